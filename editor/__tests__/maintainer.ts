// What a maintainer does in the editor. A field is named by its path, such as "hero.title".
import type { Page } from "puppeteer-core";

// Sveltia puts invisible marks around the names inside its own sentences.
const MARKS = "[\u2066-\u2069]";

export function maintainer(page: Page) {
  /** Sveltia draws a field only once it has been scrolled to. */
  const inField = (path, selector = ":scope") =>
    page.waitForFunction(
      (path, selector) => {
        const steps = path.split(".");
        const [field, ...around] = steps.map((_, index) =>
          document.querySelector(
            `[data-key-path="${steps.slice(0, steps.length - index).join(".")}"]`,
          ),
        );
        const found = selector === ":scope" ? field : field?.querySelector(selector);
        const nearest = field ?? around.find(Boolean) ?? document.querySelector(".content-editor");
        (found ?? nearest?.querySelector(".placeholder"))?.scrollIntoView({ block: "center" });
        return found;
      },
      { polling: 50 },
      path,
      selector,
    );

  /** The last button or menu item of that name, inside a field or anywhere. */
  async function press(name, path?) {
    const within = path && (await inField(path));
    const control = await page.waitForFunction(
      (name, within, marks) => {
        const root = within || document;
        // A menu gives its items ids as it starts to listen, a moment after it is drawn.
        const ready = "button:enabled:not([role^=menuitem]:not([id]))";
        const found = [...root.querySelectorAll(ready)].findLast((button) => {
          const words = button.ariaLabel ?? button.dataset.label ?? "";
          const named = (words || button.textContent).replace(new RegExp(marks, "g"), "").trim();
          return (
            named.split("\n")[0] === name && button.checkVisibility() && !button.closest("[inert]")
          );
        });
        return found;
      },
      { polling: 50 },
      name,
      within,
      MARKS,
    );
    await control.evaluate(async (button) => {
      // Sveltia shuts a menu whose button leaves the screen, as it can while fields are drawn.
      for (let top; button.ariaHasPopup && top !== button.getBoundingClientRect().top;) {
        button.scrollIntoView({ block: "center" });
        top = button.getBoundingClientRect().top;
        for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      }
      button.click();
    });
  }

  async function fill(path, text) {
    const input = await inField(path, "textarea, input");
    await input.evaluate((input) => (input.focus(), input.select()));
    await page.keyboard.sendCharacter(text);
  }

  const item = (path, index, selector) =>
    inField(path, `.item-list:not(:scope .item-list *) > :nth-child(${index + 1}) ${selector}`);

  /** Waits until `test` holds for the pane beside the form, and the page inside it. */
  const preview = (test, ...values) =>
    page.waitForFunction(
      `(() => {
        const pane = document.querySelector("iframe.preview")?.contentDocument;
        const site = pane?.querySelector("iframe")?.contentDocument;
        return site?.body && (${test})({ pane, site }, ...${JSON.stringify(values)});
      })()`,
      { polling: 100 },
    );

  /** Any screen, such as "assets/content". The last one has gone by the end, preview or not. */
  const go = (route) =>
    page.evaluate(async (hash) => {
      if (location.hash === hash) return;
      location.hash = hash;
      await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    }, `#/${route}`);

  const closed = () =>
    page.waitForFunction(
      () => !document.querySelector(".content-editor") && !/\/entries\/|\/new$/.test(location.hash),
      { polling: 50 },
    );

  /** Waits for a dialog with these words, presses one of its buttons, and gives all that it said. */
  async function answer(words, button = "OK") {
    const dialog = await page.waitForFunction(
      (words) =>
        [...document.querySelectorAll("dialog[open]")].find(({ innerText }) =>
          innerText.includes(words),
        ),
      { polling: 50 },
      words,
    );
    const said = await dialog.evaluate(({ innerText }) => innerText);
    await press(button);
    await page.waitForFunction(
      (dialog) => !dialog.open || !dialog.isConnected,
      { polling: 50 },
      dialog,
    );
    return said;
  }

  return {
    inField,
    press,
    fill,
    preview,
    valueOf: async (path) =>
      (await inField(path, "textarea, input")).evaluate(({ value }) => value),
    async open(route) {
      await go(`collections/${route}`);
      await preview(({ pane }) => !pane.body.textContent.includes("Loading…"));
    },
    expand: async (path, index) =>
      (await item(path, index, "button[aria-expanded]")).evaluate((button) => button.click()),
    /** With a mouse Sveltia has a handle for the arrow keys, and without one a button. */
    async moveUp(path, index) {
      await (await item(path, index, "[data-action]")).evaluate((control) => control.focus());
      await page.keyboard.press("ArrowUp");
      await page.keyboard.press("Enter");
    },
    sees: (words) => preview(({ site }, words) => site.body.textContent.includes(words), words),
    async save() {
      await press("Save");
      await closed();
    },
    closed,
    answer,
    go,
    /** In the dialog that is open, or in the library. */
    async upload(file, button) {
      const input = await page.waitForFunction(
        () =>
          document.querySelector("dialog[open] input[type=file]") ??
          (location.hash.startsWith("#/assets") &&
            [...document.querySelectorAll("input[type=file]")].at(-1)),
      );
      await input.uploadFile(file);
      await press(button);
    },
    async deleteEntry() {
      await press("Show Editor Options");
      await press("Delete Entry");
      await answer("Are you sure", "Delete");
    },
  };
}
