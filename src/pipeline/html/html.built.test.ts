import { HtmlValidate, metadataHelper } from "html-validate";
import { pages, read } from "../__tests__/site";
import { attribute, isCode, textOf } from "./nodes";

// The standard allows `blocking` beside rel="expect" too, which the validator has yet to learn.
const allowed = metadataHelper.allowedIfAttributeHasValue("rel", ["expect", "stylesheet"]);
const validator = new HtmlValidate({
  root: true,
  extends: ["html-validate:standard"],
  elements: ["html5", { link: { attributes: { blocking: { allowed } } } }],
});

test.each(pages)("$route is valid HTML", async ({ html }) => {
  const { results } = await validator.validateString(html);
  const faults = results
    .flatMap(({ messages }) => messages)
    .map(
      ({ ruleId, message, offset }) =>
        `${ruleId}: ${message} At: ${html.slice(offset, offset + 80)}`,
    );
  expect(faults).toEqual([]);
  expect(html).not.toContain("\0");
});

test.each(pages)("$route loads this build's scripts, from one data block", (page) => {
  const { route, block, all } = page;
  const data = JSON.parse(read(`/page-data${route === "/" ? "/index" : route}/page-data.json`));
  expect(all("script", { id: "page-scripts" })).toHaveLength(1);
  expect(block.globals).toEqual({
    pagePath: route,
    ___webpackCompilationHash: JSON.parse(read("/page-data/app-data.json")).webpackCompilationHash,
  });
  expect(block.scripts).toContainEqual(expect.stringContaining(`/${data.componentChunkName}-`));

  expect(page.elements.filter(isCode).map((script) => attribute(script, "id"))).toEqual(["boot"]);
  expect(page.meta("generator")).toBeUndefined();
});

test.each(pages)("$route holds the icons it shows", ({ all }) => {
  const shown = new Set(all("use").map((use) => attribute(use, "href")));
  const held = all("path").flatMap((path) => attribute(path, "id") ?? []);
  expect(shown.size).toBeGreaterThan(3);
  expect(new Set(held.map((id) => `#${id}`))).toEqual(shown);
});

test.each(pages)("$route holds this build's styles", ({ all }) => {
  expect(all("style")).not.toEqual([]);
  for (const style of all("style")) expect(textOf(style)).toBe(read(attribute(style, "data-href")));
});
