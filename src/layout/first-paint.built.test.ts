import { createServer } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { openPage } from "../../scripts/lib/chromium";
import { listen, LOOPBACK } from "../../scripts/lib/ports.mjs";
import { pages, read } from "../pipeline/__tests__/site";

// Only pages are served, so that no late font or script can move anything.
const server = createServer(async (request, response) => {
  const [route, slowly] = request.url.split("?");
  if (!pages.some((page) => page.route === route)) return response.writeHead(404).end();
  response.setHeader("Content-Type", "text/html; charset=utf-8");
  const pieces = read(route).split(/(?=<\/(?:h1|p)>)/);
  for (const piece of pieces.splice(0, slowly ? 8 : 0)) {
    response.write(piece);
    await pause(150);
  }
  response.end(pieces.join(""));
});

let page, origin;
beforeAll(async () => {
  origin = `http://${LOOPBACK}:${await listen(server)}`;
  page = await openPage();
});
afterAll(async () => {
  await page.browser().close();
  server.close();
});

async function open(address, width) {
  await page.setViewport({ width, height: 850 });
  await page.goto(origin + address);
}

test.each([
  ["/?slowly", 390],
  ["/?slowly", 1440],
  ["/services", 1440],
  ["/contact", 1440],
])("nothing moves as %s arrives and is laid out at %i px", async (address, width) => {
  await open(address, width);
  await page.waitForSelector("footer:not([data-waiting])");
  const shifts = await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().map(({ value }) => value);
  });
  expect(shifts).toEqual([]);
});

test("a search engine's link to words far down a page brings them on screen", async () => {
  const words = pages
    .find(({ route }) => route === "/")
    .html.match(/(?<=<h2>)[^<&]+/g)
    .at(-1);
  await open("/404", 390);
  await page.goto(`${origin}/#:~:text=${encodeURIComponent(words).replaceAll("-", "%2D")}`);
  await page.waitForFunction(() => scrollY > 0 && !document.querySelector("[data-waiting]"));
  const top = await page.$$eval(
    "h2",
    (all, text) => all.findLast((h2) => h2.textContent === text).getBoundingClientRect().top,
    words,
  );
  expect(top).toBeGreaterThan(0);
  expect(top).toBeLessThan(850);
});

// A page for each version of the sheet.
const byVersion = new Map(pages.map((each) => [/<style>.*?<\/style>/s.exec(each.html)?.[0], each]));
const trimmed = [...byVersion.values()].filter(({ block }) => block.styles.length > 0);

test.each(trimmed)("$route looks the same once its whole style sheet has come", async (built) => {
  const boxes = () =>
    page.$$eval("#___gatsby *", (elements) =>
      elements.map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const { color, background, border, font } = getComputedStyle(element);
        return [element.className, x, y, width, height, color, background, border, font].join();
      }),
    );
  await open(`${built.route}#main`, trimmed.indexOf(built) % 2 ? 390 : 1440);
  const before = await boxes();
  for (const sheet of built.block.styles) await page.addStyleTag({ content: read(sheet) });
  expect(await boxes()).toEqual(before);
});
