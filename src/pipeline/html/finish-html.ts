import type { PageScripts } from "../../features/boot/load-scripts";
import { attribute, isCode, isElement, nodesOf, textOf, type HtmlNode } from "./nodes";

export interface FinishedHtml {
  html: string;
  /** The text of what stays inline, for the Content Security Policy. */
  scripts: string[];
  styles: string[];
}

/** Gatsby's scripts stand directly in <body>, after the page, with their slice's markers. */
const isGatsbyScript = (node: HtmlNode): boolean =>
  node.parentNode?.nodeName === "body" &&
  ["script", "#comment", "#text"].includes(node.nodeName) &&
  !(isElement(node) && attribute(node, "id") === "boot");

const isGenerator = (node: HtmlNode): boolean =>
  isElement(node) && node.tagName === "meta" && attribute(node, "name") === "generator";

/**
 * Puts one data block in place of Gatsby's scripts. It cuts the text rather than writing the tree
 * back, so what React will hydrate stays as React wrote it.
 */
export function finishHtml(source: string, pageScripts: PageScripts): FinishedHtml {
  const nodes = nodesOf(source);
  const dropped = nodes.filter((node) => isGatsbyScript(node) || isGenerator(node));

  const rest = dropped.reduceRight((text, { sourceCodeLocation: place }) => {
    // A line break after </html> counts as text of the body, and must not take </body> with it.
    const end = Math.min(place!.endOffset, text.lastIndexOf("</body>"));
    return end < place!.startOffset ? text : text.slice(0, place!.startOffset) + text.slice(end);
  }, source);
  const json = JSON.stringify(pageScripts).replaceAll("<", "\\u003c");
  const block = `<script type="application/json" id="page-scripts">${json}</script>`;
  const end = rest.lastIndexOf("</body>");

  const kept = nodes.filter((node) => !dropped.includes(node)).filter(isElement);
  return {
    html: rest.slice(0, end) + block + rest.slice(end),
    scripts: kept.filter(isCode).map(textOf).filter(Boolean),
    styles: kept.filter(({ tagName }) => tagName === "style").map(textOf),
  };
}
