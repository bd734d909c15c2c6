import { afterFrame } from "../../lib/after-frame";

/** Each draws a new screen, which takes a slow phone several frames. */
const SLOW = 'header summary, [aria-haspopup=dialog], a[href^="/"]:not([target])';

/** Lets the browser paint its highlight on a tapped control, and only then does what it asks. */
export function answerTapsFirst(): void {
  // An iPhone raises its keyboard only for a focus that is given during the tap.
  if (CSS.supports("-webkit-touch-callout", "none")) return;
  const slowIn = (event: PointerEvent): HTMLElement | null =>
    event.pointerType === "touch" ? (event.target as Element).closest(SLOW) : null;
  // Meanwhile the strips rest, or the answer would wait behind their frames.
  const flag = (on: boolean): boolean =>
    document.documentElement.toggleAttribute("data-tapping", on);

  addEventListener("pointerdown", (event) => flag(!!slowIn(event)));
  addEventListener("pointercancel", () => flag(false));
  addEventListener(
    "click",
    (event) => {
      const control = slowIn(event as PointerEvent);
      if (!control) return void flag(false);
      event.preventDefault();
      event.stopPropagation();
      afterFrame(() => control.click());
    },
    true,
  );
}
