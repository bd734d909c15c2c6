import { browse } from "../../pipeline/__tests__/browser";

const tab = browse();
const MENU = "header div > details";

async function open() {
  await tab.open("/");
  await tab.ready();
}

test("a tapped menu opens after the frame that answers the tap, and fills the screen", async () => {
  await open();
  const answer = await tab.page.evaluateHandle((menu) => {
    const seen = {};
    addEventListener(
      "click",
      () => requestAnimationFrame(() => (seen.open ??= document.querySelector(menu).open)),
      true,
    );
    return seen;
  }, MENU);
  await tab.page.tap(`${MENU} > summary`);
  const nav = await tab.page.waitForSelector(`${MENU}[open] nav`);
  expect(await answer.jsonValue()).toEqual({ open: false });
  const { x, y, width, height } = await nav.boundingBox();
  expect([x, width, Math.round(y + height)]).toEqual([0, 390, 800]);

  await tab.page.tap(`${MENU} a[href="/about"]`);
  await tab.page.waitForSelector(`${MENU}:not([open]) a[href="/about"][aria-current=page]`);
  expect(tab.page.url()).toMatch(/\/about$/);
});

test("what is out of view is skipped only under a finger on the header, and nothing moves", async () => {
  await open();
  const measure = () =>
    tab.page.$eval("footer", (footer) => ({
      top: Math.round(footer.getBoundingClientRect().top),
      skips: getComputedStyle(footer).contentVisibility === "auto",
    }));
  const before = await measure();
  const { x, y } = await (await tab.page.$(`${MENU} > summary`)).clickablePoint();
  const finger = await tab.page.touchscreen.touchStart(x, y);
  await tab.page.waitForSelector("html[data-covering]");
  expect(await measure()).toEqual({ ...before, skips: true });
  await finger.end();
  await tab.page.waitForSelector("html:not([data-covering])");
  expect(await measure()).toEqual({ ...before, skips: false });
});

test("tapped, search takes what is typed, and the video rests only for the tap", async () => {
  await open();
  const video = await tab.page.waitForSelector("video[data-shown]");
  const events = await video.evaluateHandle((element) => {
    const seen = [];
    element.onpause = element.onplay = ({ type }) => seen.push(type);
    return seen;
  });
  await tab.page.tap("#open-search");
  await tab.page.waitForSelector("dialog[open] input:focus");
  await tab.page.keyboard.type("backup");
  await tab.page.waitForSelector("dialog [role=option]");
  await tab.page.waitForFunction((seen) => seen.length > 1, {}, events);
  expect(await events.jsonValue()).toEqual(["pause", "play"]);
});
