// How long a press takes to reach the screen on a slow phone, beside a bare page's <dialog>.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "puppeteer-core";
import { pagesIn } from "../../lib/built-site";
import { columns } from "../../lib/columns";
import { LOOPBACK } from "../../lib/ports.mjs";
import { remove, UserError } from "../../lib/project.mjs";
import { type Cdn, serveBuild } from "./cdn";
import { median } from "./report";

interface Press {
  name: string;
  url: string;
  /** What is tapped. */
  target: string;
  /** If given, it is typed there, and the slowest key counts and not the tap. */
  keys?: string;
}

const TARGET = 1.5;
/** A finger rests about this long, in which a link's page may arrive. */
const TOUCH_MS = 80;
const PHONE = { width: 390, height: 844, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const BARE = `<!doctype html><html data-ready><meta name="viewport" content="width=device-width">
<button onclick="this.nextSibling.showModal()">Open</button><dialog><input autofocus></dialog>`;

/** By template. A site that has no such page is not measured there. */
const PRESSES: [name: string, template: RegExp, target: string, keys?: string][] = [
  ["The heading, which does nothing", /./, "h1"],
  ["Menu", /./, "header div > details > summary"],
  ["Search", /./, "#open-search"],
  ["A link to another page", /./, 'main a[href^="/"]:not([href*="#"])'],
  ["Menu, on a solution", /^solution/, "header div > details > summary"],
  ["Search, on a solution", /^solution/, "#open-search"],
  ["Typing in the form", /^contact/, "textarea[name=message]", "Hello"],
  ["Typing in the downtime calculator", /^downtime/, "main input[inputmode]", "12"],
  ["Typing in the estimate", /^estimate/, "main input[inputmode]", "1"],
];

interface Times {
  /** By the browser's own Event Timing, as INP takes it. It counts in steps of 8 ms. */
  answered: number;
  /** Until a frame has been made of the menu, the dialog or the next page. */
  drawn?: number;
}

async function timesOf(page: Page, act: () => Promise<void>): Promise<Times> {
  const seen = await page.evaluateHandle(() => {
    const times: Times = { answered: 0 };
    const heading = document.querySelector("h1");
    let lifted = 0;
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries())
        if (Reflect.get(entry, "interactionId"))
          times.answered = Math.max(times.answered, entry.duration);
    }).observe({ type: "event", durationThreshold: 16 } as PerformanceObserverInit);
    addEventListener("pointerup", (event) => (lifted = event.timeStamp));
    new MutationObserver((changes, observer) => {
      if (heading?.isConnected !== false && !changes.some((each) => each.attributeName)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => (times.drawn = performance.now() - lifted)));
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["open"] });
    return times;
  });
  await act();
  await sleep(1500);
  const times = await seen.jsonValue();
  if (!times.answered) throw new UserError(`Chromium timed no press on ${page.url()}.`);
  return times;
}

/** A new visitor's first press, once the page has settled. `trace` is a file to record it in. */
async function timeOf(browser: Browser, { url, target, keys }: Press, trace?: string) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  // A change outside the real window is never painted, whatever the emulated screen.
  const session = await page.createCDPSession();
  const { windowId } = await session.send("Browser.getWindowForTarget");
  await session.send("Browser.setWindowBounds", { windowId, bounds: { width: 500, height: 1000 } });
  await page.setViewport(PHONE);
  await page.goto(url);
  await page.waitForSelector("html[data-ready]:not(:has([data-waiting]))");
  const element = (await page.$(target))!;
  if (!(await element.isIntersectingViewport())) await element.scrollIntoView();
  if (keys) await element.tap();
  await sleep(1000);
  const { x, y } = await element.clickablePoint();
  await page.emulateCPUThrottling(4);
  if (trace) await page.tracing.start({ path: trace });
  const time = await timesOf(page, async () => {
    if (keys) return page.keyboard.type(keys, { delay: 200 });
    const finger = await page.touchscreen.touchStart(x, y);
    await sleep(TOUCH_MS);
    await finger.end();
  });
  if (trace) await page.tracing.stop();
  await context.close();
  return time;
}

async function serveBare(): Promise<Cdn> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "bare-dialog-"));
  fs.writeFileSync(path.join(folder, "index.html"), BARE);
  return serveBuild(folder).finally(() => remove(folder));
}

/** A table of each press's median. `port` is the browser's, and `site` serves `build`. */
export async function measurePresses(
  site: Cdn,
  build: string,
  { port, runs, save }: { port: number; runs: number; save?: string },
): Promise<string> {
  const { connect } = await import("puppeteer-core");
  const browser = await connect({ browserURL: `http://${LOOPBACK}:${port}` });
  const bare = await serveBare();
  const pages = pagesIn(build);
  const presses: Press[] = [
    { name: "A bare page's dialog", url: bare.origin, target: "button" },
    ...PRESSES.flatMap(([name, template, target, keys]) => {
      const page = pages.find((each) => template.test(each.template));
      return page ? { name, url: site.origin + page.route, target, keys } : [];
    }),
  ];
  const times = presses.map((): Times[] => []);
  // In rounds, so that all meet the same spells of load.
  for (let round = 1; round <= runs; round++) {
    console.error(`Presses, round ${round} of ${runs}`);
    for (const [index, press] of presses.entries()) {
      const trace = save && path.join(save, `press-${index}-${round}.trace.json`);
      times[index]!.push(await timeOf(browser, press, trace));
    }
  }
  bare.close();
  await browser.disconnect();

  const answers = times.map((runs) => runs.map(({ answered }) => answered));
  const rows = answers.map((own, index) => {
    const drawn = times[index]!.flatMap((run) => run.drawn ?? []);
    const whole = drawn.length > 0 ? median(drawn).toFixed(0) : "";
    const ratio = median(own) / median(answers[0]!);
    const range = `${Math.min(...own)} to ${Math.max(...own)}`;
    const mark = ratio > TARGET ? "*" : " ";
    return [presses[index]!.name, String(median(own)), range, ratio.toFixed(2) + mark, whole];
  });
  return [
    `From a press to the next paint, at 390 px with the processor slowed four times, median of ${runs}\n`,
    columns([["Press", "ms", "Range", "Times ", "Drawn, ms"], ...rows], true),
    `\n* is over ${TARGET} times the bare dialog's. "Drawn" runs to the first frame of the menu, dialog or page.`,
  ].join("\n");
}
