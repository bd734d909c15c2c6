import { createServer } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { openPage } from "../../scripts/lib/chromium";
import { listen, LOOPBACK } from "../../scripts/lib/ports.mjs";
import { pages, read } from "../pipeline/__tests__/site";

// Only pages are served, so that no late font or script can move anything.
const server = createServer(async (request, response) => {
  const [route, slowly] = request.url.split("?");
  // Empty, since a script that failed would turn the strips into grids.
  if (route.endsWith(".js")) return response.end();
  if (!pages.some((page) => page.route === route)) return response.writeHead(404).end();
  response.setHeader("Content-Type", "text/html; charset=utf-8");
  const pieces = read(route).split(/(?=<\/(?:h1|p)>)/);
  for (const piece of pieces.splice(0, slowly ? 8 : 0)) {
    response.write(piece);
    await pause(150);
  }
  response.write(pieces.join(""));
  // A frame can come between the last element and the end of the page.
  if (slowly) await pause(300);
  response.end();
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
  // The browser glides there.
  const onScreen = await page.waitForFunction(
    (text) => {
      const all = [...document.querySelectorAll("h2")];
      const { top } = all.findLast((h2) => h2.textContent === text).getBoundingClientRect();
      return top > 0 && top < innerHeight && scrollY;
    },
    {},
    words,
  );
  expect(await onScreen.jsonValue()).toBeGreaterThan(850);
});
