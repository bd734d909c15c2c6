// Whether things may move. The state lives on <html>, where the boot script first sets it.
import { useEffect, useState, useSyncExternalStore, type RefObject } from "react";
import { remember } from "../../lib/storage";
import { isKeyboardOpen, onViewportChange } from "../../lib/viewport";

const REDUCED = "(prefers-reduced-motion: reduce)";
/** From a finger's touch to the rest, and from its lifting to the end of it. */
const [REST_MS, RESUME_MS] = [20, 300];
const CHANGE = "motion-change";

const flagged = (name: string): boolean => document.documentElement.hasAttribute(name);

function flag(name: string, on: boolean): void {
  document.documentElement.toggleAttribute(name, on);
  document.dispatchEvent(new Event(CHANGE));
}

function subscribe(notify: () => void): () => void {
  const stop = new AbortController();
  document.addEventListener(CHANGE, notify, { signal: stop.signal });
  document.addEventListener("visibilitychange", notify, { signal: stop.signal });
  matchMedia(REDUCED).addEventListener("change", notify, { signal: stop.signal });
  return () => stop.abort();
}

const useFlag = (read: () => boolean): boolean =>
  useSyncExternalStore(subscribe, read, () => false);

export function setPaused(paused: boolean): void {
  remember("motion-paused", paused ? "1" : null);
  flag("data-paused", paused);
}

export const usePaused = (): boolean => useFlag(() => flagged("data-paused"));

/** Motion rests while an on-screen keyboard is open. Returns how to stop watching. */
export const watchKeyboard = (): (() => void) =>
  onViewportChange(() => flag("data-keyboard", isKeyboardOpen()));

export const useTapping = (): boolean => useFlag(() => flagged("data-tapping"));

/** The video and the strips rest under a tap, whose answer would wait behind their frames. */
export function watchTaps(): () => void {
  const stop = new AbortController();
  const mark = (control?: Element): void => {
    // The menu and search are about to cover the page: see base.css.
    const covers = !!control?.matches("header :is(button, summary)");
    document.documentElement.toggleAttribute("data-covering", covers);
    flag("data-tapping", !!control);
  };
  const start = ({ pointerType, target }: PointerEvent): void => {
    const control = pointerType === "touch" && (target as Element).closest("a, button, summary");
    if (control) setTimeout(mark, REST_MS, control);
  };
  const end = (): void => void setTimeout(() => mark(), RESUME_MS);
  addEventListener("pointerdown", start, stop);
  addEventListener("pointerup", end, stop);
  addEventListener("pointercancel", end, stop);
  return () => stop.abort();
}

/** Whether an element may move now. Also marks it `data-offscreen`, for CSS. */
export function useMayMove(ref: RefObject<HTMLElement>): boolean {
  const [onScreen, setOnScreen] = useState(false);
  const allowed = useFlag(
    () =>
      !(
        document.hidden ||
        flagged("data-paused") ||
        flagged("data-keyboard") ||
        matchMedia(REDUCED).matches
      ),
  );

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      const { isIntersecting, target } = entries.at(-1)!;
      target.toggleAttribute("data-offscreen", !isIntersecting);
      setOnScreen(isIntersecting);
    });
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, [ref]);

  return allowed && onScreen;
}
