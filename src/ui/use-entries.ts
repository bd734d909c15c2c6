import {
  startTransition,
  useCallback,
  useLayoutEffect,
  useRef,
  useState,
  type FormEvent,
  type RefObject,
} from "react";
import { takeOverServed } from "./served-controls";
import { keep, kept } from "./tool-memory";

/** What the visitor typed or ticked, by the name of its input. A default value is not among them. */
export type Entries = Partial<Record<string, string>>;

/** Filled in since the page appeared, which is later than anything that was kept. */
const isUsed = (input: HTMLInputElement): boolean =>
  input.checked || input.value !== input.defaultValue;

const isText = (target: EventTarget | null): boolean =>
  (target as HTMLInputElement).type === "text";

/**
 * Follows the uncontrolled inputs inside an element, which takes `ref` and `onInput`. It reads them
 * from the page, so whatever was entered before scripts arrived counts.
 */
export function useEntries<Box extends HTMLElement>(
  key: string,
): { entries: Entries; ref: RefObject<Box>; onInput: (event: FormEvent) => void } {
  const ref = useRef<Box>(null);
  const [entries, setEntries] = useState<Entries>({});

  const onInput = useCallback(
    (event?: FormEvent) => {
      const inputs = [...ref.current!.querySelectorAll("input")];
      // Once typed in, a field is the visitor's own, even if it comes to hold its default again.
      const isOwn = (input: HTMLInputElement): boolean =>
        isUsed(input) || input === event?.target || kept<Entries>(key)?.[input.name] !== undefined;
      const filled = inputs.filter((input) =>
        input.type === "radio" ? input.checked : isOwn(input),
      );
      const read = Object.fromEntries(filled.map(({ name, value }) => [name, value]));
      keep(key, read);
      // Unchanged entries, as at hydration, are not worth drawing the tool again.
      const show = (): void =>
        setEntries((old) => (JSON.stringify(old) === JSON.stringify(read) ? old : read));
      // A key shows before its sums do.
      if (event && isText(event.target)) startTransition(show);
      else show();
    },
    [key],
  );

  // Not a plain effect: a press that was held for React must meet the entries already read.
  useLayoutEffect(() => {
    takeOverServed(ref.current!);
    const inputs = [...ref.current!.querySelectorAll("input")];
    const used = inputs.filter(isUsed).map(({ name }) => name);
    for (const input of inputs) {
      const value = kept<Entries>(key)?.[input.name];
      if (value === undefined || used.includes(input.name)) continue;
      if (input.type === "radio") input.checked = input.value === value;
      else input.value = value;
    }
    onInput();
    // Whatever is pressed next must meet the last key's sums.
    const catchUp = ({ target }: Event): void => void (isText(target) && onInput());
    const box = ref.current!;
    box.addEventListener("focusout", catchUp);
    return () => box.removeEventListener("focusout", catchUp);
  }, [key, onInput]);

  return { entries, ref, onInput };
}
