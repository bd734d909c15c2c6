import { afterFrame } from "../../lib/after-frame";

const PARTS = ":is(main section, [data-part], article > *, footer):not([hidden])";
const WAITING = "[data-waiting]";
// A slice can overrun by a whole part, and must stay short on a phone four times as slow.
const SLICE_MS = 2;
const HEAD_START_MS = 500;

function setWaiting(part: Element, waiting: boolean): void {
  part.toggleAttribute("data-waiting", waiting);
  // Hidden this way, it takes no work, yet find-in-page and a link to its text still reach it.
  if (waiting) part.setAttribute("hidden", "until-found");
  else part.removeAttribute("hidden");
}

const waitingParts = (): NodeListOf<Element> => document.querySelectorAll(WAITING);

const showAll = (): void => waitingParts().forEach((part) => setWaiting(part, false));

function fillScreen(): void {
  for (const part of waitingParts()) {
    // Measuring inside a waiting part would lay it out.
    if (part.parentElement!.closest(WAITING)) continue;
    if (part.getBoundingClientRect().top < innerHeight) setWaiting(part, false);
  }
}

function showInSlices(): void {
  const end = performance.now() + SLICE_MS;
  for (const part of waitingParts()) {
    setWaiting(part, false);
    // Lays it out now, apart from the frame that paints it.
    part.getBoundingClientRect();
    if (performance.now() > end) return afterFrame(showInSlices);
  }
}

/** The scripts get the processor first, unless they are slow to come. */
const afterScripts = (): Promise<unknown> =>
  new Promise((resolve) => {
    document.addEventListener("site-ready", resolve, { once: true });
    setTimeout(resolve, HEAD_START_MS);
  });

/**
 * Leaves all but the first screen out of the first paint, then lays that out a slice a frame.
 * Whatever the visitor does in the meantime meets a whole page.
 */
export function stageLayout(painted: Promise<void>): void {
  // Going to an anchor takes the true height of all above it, and a background tab has no frames.
  if (location.hash || document.hidden) return;
  // The first frame can come before the page's end. A part hidden after it would count as moving.
  let staged = false;
  const stage = (): void => {
    if (!staged) for (const part of document.querySelectorAll(PARTS)) setWaiting(part, true);
    staged = true;
  };
  document.addEventListener("DOMContentLoaded", stage);
  requestAnimationFrame(() => {
    stage();
    fillScreen();
  });
  for (const type of ["scroll", "resize"]) addEventListener(type, fillScreen);
  for (const type of ["click", "keydown", "beforematch", "popstate", "beforeprint"])
    addEventListener(type, showAll, true);
  void painted.then(afterScripts).then(showInSlices);
}
