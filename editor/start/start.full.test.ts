// The first screen, and the words around it, on a copy of the released content.
import axe from "axe-core";
import { startEditor } from "../__tests__/browser";
import { openCheckout, releasedTexts } from "../__tests__/checkout";
import { maintainer } from "../__tests__/maintainer";
import { firstScreen } from "./__tests__/first-screen";

let editor, page, me, start;

beforeAll(async () => {
  editor = await startEditor("fixtures/released");
  ({ page } = editor);
  [me, start] = [maintainer(page), firstScreen(page)];
  await openCheckout(editor);
}, 180_000);
afterAll(() => editor?.stop());

const { saved } = releasedTexts(() => page);
const textsOf = (selector) =>
  page.$$eval(selector, (all) => all.map(({ textContent }) => textContent.trim()));

test("the editor opens on the five steps, with nothing of the empty list that they stand in", async () => {
  await start.says("Make it yours");
  expect(await textsOf(".steps h2 b")).toHaveLength(5);
  const shown = await page.$eval("main", ({ innerText }) => innerText);
  expect(shown).toMatch(/^Make it yours/);
  expect(shown).not.toMatch(/administrator|entries/);
});

test("an entry opens its field; a refused save does not say to wait; a save leads back", async () => {
  await start.follow("The phone number", "phone");
  await me.fill("phone", "call us");
  await me.fill("name", "{phone}");
  await me.press("Save");
  const dialog = await page.waitForSelector("dialog[open]:has(.error)");
  const words = await dialog.evaluate(({ innerText }) => innerText);
  expect(words).toMatch(/^Name: .*\nPhone: .* cannot be dialed/m);
  expect(words).not.toContain("try again");
  await me.press("OK");
  await page.waitForSelector("dialog[open]", { hidden: true });

  await me.fill("name", "Harbor IT");
  await me.fill("phone", "(313) 400-2000");
  await me.press("Save");
  await start.says("Make it yours");
  expect((await textsOf(".first-screen .opens")).join()).not.toContain("The phone number");
});

test("claims are confirmed by a tick, in one save, also one that launch.json does not list", async () => {
  const claims = ["Nationwide coverage", "Privacy Policy"];
  await start.confirm((what) => claims.includes(what));
  const launch = JSON.parse(await saved("site/launch.json"));
  const confirmed = [...launch.claims, ...launch.legal].filter(({ confirmed }) => confirmed);
  expect(confirmed.map(({ what }) => what)).toEqual(claims);
  expect(launch.claims.at(-1)).toEqual({ what: "Nationwide coverage", confirmed: true });
  expect(await textsOf(".claims b")).not.toContain("Privacy Policy");
});

test("a new post is a draft of today, marked in its list and on the first screen", async () => {
  await start.follow("Write a post");
  await me.fill("title", "Hello");
  await me.fill("description", "A first post.");
  await me.fill("body", "We are here.");
  await me.press("Save");
  await start.says("Hello");
  expect(await saved("posts/hello.md")).toMatch(/^(?=.*\ndraft: true\n).*\ndate: \d{4}-/s);
  await page.goto(`${page.url().replace("Start", "Post")}`);
  await page.waitForSelector("[role=row]::-p-text(Hello)");
  expect(await textsOf("[role=row] code")).toEqual(["Draft"]);
});

test("Home heads the pages, and a search finds a setting before its file exists", async () => {
  await page.goto(page.url().replace("Post", "Page"));
  await page.waitForSelector("[role=row]::-p-text(About)");
  expect((await textsOf("[role=row] .title"))[0]).toBe("Home");
  await page.type(".search-bar input", "logo");
  await start.press(".results > :first-child ::-p-text(Brand › Logo)");
  await me.inField("logo");
});

test("a look and an icon are chosen by sight with the keyboard, and each section has a sketch", async () => {
  await (await me.inField("look", ":checked")).focus();
  await page.keyboard.press("ArrowRight");
  await me.fill("accent", "f60");
  await me.save();
  expect(JSON.parse(await saved("site/brand.json"))).toEqual({ accent: "f60", look: "warm" });

  await me.open("Solution/entries/saas");
  await (await me.inField("icon", "summary")).focus();
  for (const key of ["Enter", "Tab", "ArrowRight"]) await page.keyboard.press(key);
  const icon = await page.evaluate(() => document.activeElement.value);
  await me.press("Add Section", "sections");
  await page.waitForSelector(".sketched:focus");
  expect(await textsOf("dialog[open] [role=menuitem]:not(.sketched)")).toEqual([]);
  await page.keyboard.press("Escape");
  await me.save();
  expect(await saved("solutions/saas.json")).toContain(`\n  "icon": "${icon}",`);
});

test.each([
  ["light", 1440],
  ["dark", 390],
])("every step passes axe in %s at %i px, and nothing scrolls sideways", async (value, width) => {
  await page.emulateMediaFeatures([
    { name: "prefers-color-scheme", value },
    { name: "prefers-reduced-motion", value: "reduce" },
  ]);
  await page.setViewport({ width, height: 900 });
  await start.show();
  await page.evaluate(axe.source);
  for (const step of ["Facts", "Switch off", "Your own words", "Launch"]) {
    await start.step(step);
    // Sveltia's own bars stand outside any landmark.
    const rules = { region: { enabled: false } };
    const { violations } = await page.evaluate((rules) => window.axe.run({ rules }), rules);
    expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
    expect(await page.$eval(".first-screen", (all) => all.scrollWidth - all.clientWidth)).toBe(0);
  }
  expect(editor.errors.filter((error) => !error.includes("cannot be dialed"))).toEqual([]);
});
