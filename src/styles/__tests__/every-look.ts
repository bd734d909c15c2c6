// Each look's sheet is swapped into the build under test, which spares a build for each.
import fs from "node:fs";
import { brotliCompressSync } from "node:zlib";
import axe from "axe-core";
import { buildSync } from "esbuild";
import { PAINT_BUDGET } from "../../../scripts/lib/budgets";
import { themeCss } from "../../lib/theme/theme-css";
import { read } from "../../pipeline/__tests__/site";
import { lookPath } from "../../pipeline/brand/addresses";
import { brand, LOOKS } from "../../schema/site/brand";

/** Hard accents for their themes, and a width for each, since a look also has wide arrangements. */
const THEMES = [
  { theme: "dark", accent: "#1d3f8f", width: 320 },
  { theme: "light", accent: "#f5c400", width: 1280 },
];

const bundled = (file, options) =>
  buildSync({ entryPoints: [file], bundle: true, write: false, ...options }).outputFiles.at(-1)
    .text;

export const fontBytes = (look, names) =>
  fs
    .readdirSync(`${lookPath(look)}/fonts`)
    .filter((file) => names.test(file))
    .reduce((sum, file) => sum + fs.statSync(`${lookPath(look)}/fonts/${file}`).size, 0);

const packed = (text) => brotliCompressSync(text).length;

/** What a look adds to a page, which has the build's own sheet too: so this errs on the heavy side. */
function paintBytes(look) {
  const loader = { ".woff2": "file", ".svg": "file" };
  const sheet = bundled(`${lookPath(look)}.css`, { loader, outdir: ".", minify: true });
  return packed(sheet) + fontBytes(look, /^[a-z]+\.woff2$/);
}

function sheetOf(look) {
  const loader = { ".woff2": "dataurl", ".svg": "empty" };
  const sheet = bundled(`${lookPath(look)}.css`, { loader });
  // Under the same names, the build's own fonts would compete with these.
  const fonts = `html:root { --font-text: "Text ${look}"; --font-display: "Display ${look}" }`;
  return sheet.replace(/"(Display|Text)"/g, `"$1 ${look}"`) + fonts;
}

const SHEETS = LOOKS.map((look) => [look, sheetOf(look), paintBytes(look)]);
const TOOLS = axe.source + bundled("cypress/support/clipped-text.js", { globalName: "fit" });

/** Runs in the page. Takes out the build's own look and colors, and returns a place for others. */
function undress() {
  const holders = [...document.styleSheets];
  for (const holder of holders)
    for (const [index, rule] of [...[...holder.cssRules].entries()].reverse()) {
      if (/#___gatsby|html:root|:root \.label|--ink:/.test(rule.cssText)) holder.deleteRule(index);
      else if (rule instanceof CSSConditionRule) holders.push(rule);
      // Some link is always under a pinned bar, and scrolling frees it.
      else if (rule.style?.position === "sticky") rule.style.position = "static";
    }
  return document.body.appendChild(document.createElement("style"));
}

/** Runs in the page. Each one-line label whose capitals are off the middle of its button. */
function labelsOffCenter() {
  return [...document.querySelectorAll(".look-button")].flatMap((button) => {
    const text = document.createTreeWalker(button, NodeFilter.SHOW_TEXT).nextNode();
    const range = new Range();
    range.selectNode(text);
    if (text.data !== button.textContent || range.getClientRects().length !== 1) return [];
    const line = document.createElement("span");
    line.innerHTML = '<i style="display: inline-block; height: 1cap"></i>';
    text.replaceWith(line);
    line.append(text);
    const [outer, capitals] = [button, line.firstChild].map((box) => box.getBoundingClientRect());
    const high = (outer.top + outer.bottom - capitals.top - capitals.bottom) / 2;
    line.replaceWith(text);
    return Math.abs(high) > 0.6 ? `"${text.data}" sits ${high.toFixed(1)} px high` : [];
  });
}

/** Runs in the page. */
async function inspect(style, sheet, { look, whole }) {
  style.textContent = `${sheet}* { transition: none !important }`;
  // The model gives these looks no sample video.
  if (look !== "precise") document.querySelector("div.look-backdrop")?.replaceChildren();
  void document.body.offsetWidth;
  await document.fonts.ready;
  const { scrollWidth, clientWidth } = document.documentElement;
  const { violations } = await window.axe.run(
    whole ? document : { exclude: [".look-header", ".look-footer"] },
    {
      rules: { "target-size": { enabled: true } },
      resultTypes: ["violations"],
      selectors: false,
      preload: false,
    },
  );
  const menu = document.querySelector(".look-bar > details > nav")?.getBoundingClientRect();
  return [
    ...(menu?.width && menu.width !== clientWidth ? ["the page shows beside the menu"] : []),
    ...(scrollWidth > clientWidth ? [`scrolls ${scrollWidth - clientWidth} px sideways`] : []),
    ...window.fit.clippedText(window).map((text) => `clipped: ${text}`),
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
  ];
}

/** What axe finds, is out of place or weighs too much. Only home's header and footer get axe. */
async function faultsAt(tab, address) {
  await tab.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await tab.open(address, 1280);
  await tab.ready();
  await tab.page.evaluate(TOOLS);
  const style = await tab.page.evaluateHandle(undress);
  const html = packed(read(address));
  const faults = [];
  for (const [look, sheet, added] of SHEETS) {
    const bytes = html + added;
    if (bytes > PAINT_BUDGET)
      faults.push(`${address}, ${look}: the first paint waits for ${bytes} bytes`);
    for (const { width, ...colors } of THEMES) {
      await tab.page.setViewport({ width, height: 800 });
      const css = sheet + themeCss(brand.parse({ look, ...colors }));
      const found = [
        ...(await style.evaluate(inspect, css, { look, whole: address === "/" })),
        ...(await tab.page.evaluate(labelsOffCenter)),
      ];
      faults.push(
        ...found.map((fault) => `${address}, ${look}, ${colors.theme}, ${width} px: ${fault}`),
      );
    }
  }
  return faults;
}

/** In one tab, since opening one costs half as much as checking a page. */
export async function faultsInEveryLook(tab, addresses) {
  const faults = [];
  for (const address of addresses) faults.push(...(await faultsAt(tab, address)));
  return faults;
}
