// Runs inline, before the first paint. It is the same on every page, so one hash in the Content
// Security Policy covers it.
import { recall } from "../../lib/storage";
import { isMobile } from "../../lib/viewport";
import { afterPaint } from "./after-paint";
import { answerTapsFirst } from "./answer-first";
import { carryItemsInAddress } from "./carry-items";
import { holdEarlyTaps } from "./early-taps";
import { loadScripts } from "./load-scripts";
import { mendLocation } from "./mend-location";
import { hideOldAnnouncement } from "./old-announcement";
import { dropSecondPress } from "./second-press";
import { stageLayout } from "./stage-layout";

const root = document.documentElement;
root.toggleAttribute("data-js", true);
root.toggleAttribute("data-mobile", isMobile());

// Storage is slow to open, so parsing does not wait for it. A background tab has no first frame.
const flagPause = () => root.toggleAttribute("data-paused", recall("motion-paused") !== null);
if (document.hidden) flagPause();
else requestAnimationFrame(flagPause);

// Every load starts at the top, a reload too.
history.scrollRestoration = "manual";

// Paper needs no React: in an emergency it may be all that is left.
addEventListener("click", ({ target }) => (target as Element).closest?.("[data-print]") && print());

const painted = afterPaint();
mendLocation();
hideOldAnnouncement();
stageLayout(painted);
dropSecondPress();
carryItemsInAddress();
answerTapsFirst();
holdEarlyTaps();
// The page is whole without its scripts.
void painted.then(loadScripts);
