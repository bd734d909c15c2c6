import { decodeItems } from "../lib/attach";
import { browse } from "../pipeline/__tests__/browser";

const tab = browse();

test("a key shows before its sums, and a press that follows at once carries them", async () => {
  await tab.open("/downtime-calculator");
  await tab.ready();
  const carried = await tab.page.evaluate(async () => {
    const link = document.querySelector("main a[data-attaches*='&tool=']");
    const field = document.querySelector("main input");
    field.focus();
    field.select();
    document.execCommand("insertText", false, "137");
    // Only microtasks pass, as when a busy phone has the key and the press waiting together.
    await null;
    const afterKey = link.dataset.attaches;
    link.focus();
    await null;
    return [afterKey, link.dataset.attaches];
  });
  const [afterKey, atPress] = carried.map((each) => decodeItems(each)[0].text);
  expect(afterKey).not.toContain("137");
  expect(atPress).toContain("137");
});
