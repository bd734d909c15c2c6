import { parse, type Root, type Rule } from "postcss";
import selectorParser from "postcss-selector-parser";

/**
 * Each version's hash goes in the Content Security Policy. An HTTP/2 server remembers 4 KB of
 * headers, so a much longer policy would be sent again with every file.
 */
export const MOST_VERSIONS = 12;

/** React escapes quotation marks in text, so only real attributes match. */
const classesIn = (html: string): Set<string> =>
  new Set([...html.matchAll(/ class="([^"]*)"/g)].flatMap(([, names]) => names!.split(" ")));

function rulesOf(sheet: Root): Rule[] {
  const rules: Rule[] = [];
  sheet.walkRules((rule) => void rules.push(rule));
  return rules;
}

/** The classes that each of a rule's selectors needs. Those in :not() or :is() do not count. */
const classesNeeded = ({ selector }: Rule): string[][] =>
  selectorParser()
    .astSync(selector)
    .map(({ nodes }) => nodes.filter(selectorParser.isClassName).map(({ value }) => value));

function only(sheet: Root, isKept: (index: number) => boolean): string {
  const copy = sheet.clone();
  rulesOf(copy).forEach((rule, index) => isKept(index) || rule.remove());
  copy.walkAtRules("media", (block) => void (block.nodes?.length || block.remove()));
  return copy.toString();
}

/** A version of the style sheet for each page, without rules for classes that the page lacks. */
export function trimStyles(css: string, pages: string[]): string[] {
  const sheet = parse(css);
  const needs = rulesOf(sheet).map(classesNeeded);
  const usage = pages.map((html, page) => {
    const has = classesIn(html);
    const uses = needs.map((rule) => rule.some((names) => names.every((name) => has.has(name))));
    return { page, uses, order: uses.map(Number).join("") };
  });
  // Pages that use much the same rules come together, and share a version.
  usage.sort((one, other) => one.order.localeCompare(other.order));

  const versions: string[] = [];
  const groupSize = Math.ceil(pages.length / MOST_VERSIONS);
  while (usage.length > 0) {
    const group = usage.splice(0, groupSize);
    const version = only(sheet, (rule) => group.some(({ uses }) => uses[rule]));
    for (const { page } of group) versions[page] = version;
  }
  return versions;
}
