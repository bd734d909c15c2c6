import { afterFrame } from "../../lib/after-frame";

/** Each draws a new screen, which takes a slow phone several frames. */
const SLOW = 'header summary, [aria-haspopup=dialog], a[href^="/"]:not([target])';

/** Lets the browser paint its highlight on a tapped control, and only then does what it asks. */
export function answerTapsFirst(): void {
  // An iPhone raises its keyboard only for a focus that is given during the tap.
  if (CSS.supports("-webkit-touch-callout", "none")) return;
  const hold = (event: MouseEvent): void => {
    const control = (event.target as Element).closest?.<HTMLElement>(SLOW);
    if (!control || (event as PointerEvent).pointerType !== "touch") return;
    event.preventDefault();
    event.stopPropagation();
    // Two frames, since work that starts after one would slow its way to the screen.
    afterFrame(() => afterFrame(() => control.click()));
  };
  addEventListener("click", hold, true);
}
