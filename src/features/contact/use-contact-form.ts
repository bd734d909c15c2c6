import {
  startTransition,
  useCallback,
  useEffect,
  useRef,
  useState,
  type FormEvent,
  type RefObject,
} from "react";
import { flushSync } from "react-dom";
import { isSameItem, type Item } from "../../lib/attach";
import { validate, type FieldErrors } from "../../lib/contact-rules";
import type { SectionOf } from "../../schema/joined";
import { useSite } from "../../ui/site-context";
import { closeAwayNotice, showAwayNotice } from "./away-notice";
import { controlOf } from "./controls";
import type { Draft } from "./draft";
import { clearSuccess, isSending, sendDraft, useStatus, type Status } from "./sending";
import { useDraft } from "./use-draft";

interface ContactForm {
  draft: Draft;
  errors: FieldErrors;
  status: Status;
  token: string;
  /** How many sends have ended. Each spends its token, whatever the outcome. */
  sends: number;
  onToken: (token: string) => void;
  onInput: (event: FormEvent) => void;
  onAttach: (item: Item) => void;
  onRemove: (item: Item) => void;
  onSubmit: (event: FormEvent) => Promise<void>;
}

function focusFirst(form: HTMLFormElement, names: string[]): void {
  const selectors = names.map((name) => `[name="${name}"],[data-name="${name}"]`);
  form.querySelector<HTMLElement>(selectors.join())?.focus();
}

export function useContactForm(
  ref: RefObject<HTMLFormElement>,
  { ownFields, errorWords, send: wording }: SectionOf<"contact">,
): ContactForm {
  const { close } = useSite().wording.controls;
  const status = useStatus();
  const { draft, save } = useDraft(ref, ownFields, status);
  const [errors, setErrors] = useState<FieldErrors>({});
  const [token, setToken] = useState("");
  // A press can come between a token's arrival and the render that shows it.
  const latestToken = useRef("");
  const [sends, setSends] = useState(0);

  useEffect(closeAwayNotice, []);

  // The function's rules may be newer than this page's.
  useEffect(() => {
    if (status.is === "error") setErrors(status.fields);
  }, [status]);

  const onToken = useCallback((token: string): void => {
    latestToken.current = token;
    setToken(token);
    if (token) setErrors((now) => ({ ...now, token: undefined }));
  }, []);

  const onInput = ({ target }: FormEvent): void => {
    const { name } = target as HTMLInputElement;
    // The stand-in's box has no name, and a render now would undo its tick.
    if (!name) return;
    // The text is stored at once, and the key shows before the form is drawn again.
    startTransition(() => {
      save();
      setErrors((now) => ({ ...now, [name]: undefined }));
    });
    clearSuccess();
  };

  const onAttach = (item: Item): void => {
    save([...draft.about, item]);
    clearSuccess();
  };

  const onRemove = (item: Item): void => {
    save(draft.about.filter((other) => !isSameItem(other, item)));
    setErrors((now) => ({ ...now, about: undefined }));
  };

  const onSubmit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const form = ref.current!;
    // Two submits can come before the render that disables the button.
    if (controlOf(form, "website").value || isSending()) return;

    clearSuccess();
    const now = save();
    const token = latestToken.current;
    const found = validate({ ...now, token }, errorWords, ownFields);
    // Rendered first, so that a screen reader finds the error on the field it lands on.
    flushSync(() => setErrors(found));
    if (Object.keys(found).length) return focusFirst(form, Object.keys(found));

    const formPath = location.pathname;
    const unseen = await sendDraft(now, token);
    if (unseen) showAwayNotice({ status: unseen, wording, close, formPath });
    onToken("");
    setSends((count) => count + 1);
  };

  return { draft, errors, status, token, sends, onToken, onInput, onAttach, onRemove, onSubmit };
}
