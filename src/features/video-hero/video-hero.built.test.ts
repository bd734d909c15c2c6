import { browse } from "../../pipeline/__tests__/browser";

const tab = browse();

const playing = (name) =>
  tab.page.waitForSelector(`video[data-shown][src$="hero-${name}.mp4"]`, { timeout: 10_000 });

async function openWide() {
  await tab.open("/", 1280);
  return playing("desktop");
}

test("a window that is made upright gets the upright video", async () => {
  await openWide();
  await tab.page.setViewport({ width: 600, height: 800 });
  expect(await playing("phone")).not.toBeNull();
});

test("a shape that does not last, as in a screenshot of the whole page, keeps the video", async () => {
  const video = await openWide();
  await tab.page.evaluate(() => {
    window.restarts = 0;
    addEventListener("emptied", () => window.restarts++, true);
    // Timers stand still, so that a slow machine cannot make the shape last.
    window.setTimeout = () => 0;
  });
  const frames = () =>
    tab.page.evaluate(async () => {
      for (let count = 0; count < 5; count++) await new Promise(requestAnimationFrame);
    });
  for (const width of [600, 1280]) {
    await tab.page.setViewport({ width, height: 800 });
    await frames();
  }
  expect(await video.evaluate(() => window.restarts)).toBe(0);
});
