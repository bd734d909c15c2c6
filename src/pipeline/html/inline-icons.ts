import { iconPaths } from "../art/icons";
import { ICON_FILE } from "../art/write-icons";

// No anchor has a period.
const PREFIX = "icon.";
const USE = new RegExp(`<use href="${ICON_FILE.address}#([^"]+)"`, "g");

/**
 * Puts a page's own icons in its HTML, so that they are in the first paint. Hydration leaves
 * attributes as they are, and what React draws later takes its icons from the file.
 */
export function inlineIcons(html: string): string {
  const names = new Set([...html.matchAll(USE)].map(([, name]) => name!));
  const icons = `<div hidden><svg>${iconPaths([...names], PREFIX)}</svg></div>`;
  const page = html.replace(USE, `<use href="#${PREFIX}$1"`);
  const end = page.lastIndexOf("</body>");
  return page.slice(0, end) + icons + page.slice(end);
}
