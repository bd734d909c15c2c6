import fs from "node:fs";
import type { Store } from "gatsby";
import { finishHtml, type FinishedHtml } from "./finish-html";
import { inPublic, readPublicJson } from "../public-folder";
import { inlineIcons } from "./inline-icons";
import { trimStyles } from "./trim-styles";

/** In characters. Trimming a smaller sheet saves less than its request costs. */
const WORTH_TRIMMING = 20_000;

interface BuiltPage {
  path: string;
  componentChunkName: string;
}

interface PageInHand extends BuiltPage {
  files: string[];
  html: string;
  styles: string[];
}

/** Where Gatsby keeps a page until the adapter moves it from about/index.html to about.html. */
const workingFile = ({ path }: BuiltPage): string =>
  path.endsWith(".html") ? inPublic(path) : inPublic(path, "index.html");

function trimInlineSheet(file: string, pages: PageInHand[]): void {
  const css = fs.readFileSync(inPublic(file), "utf8");
  if (css.length < WORTH_TRIMMING) return;
  const users = pages.filter(({ files }) => files.includes(file));
  const versions = trimStyles(
    css,
    users.map(({ html }) => html),
  );
  const whole = new RegExp(`<style data-href="/${file}".*?</style>`, "s");
  users.forEach((page, index) => {
    // Without its data-href, webpack no longer takes the sheet as loaded.
    page.html = page.html.replace(whole, () => `<style>${versions[index]}</style>`);
    page.styles.push(`/${file}`);
  });
}

/** Leaves in each page what its first paint needs, and the rest for the boot script to load. */
export function finishPages(store: Store): FinishedHtml[] {
  const { assetsByChunkName: chunks } = readPublicJson<{
    assetsByChunkName: Record<string, string[]>;
  }>("webpack.stats.json");
  const { webpackCompilationHash } = readPublicJson<{ webpackCompilationHash: string }>(
    "page-data/app-data.json",
  );

  const pages = [...store.getState().pages.values()].map((page: BuiltPage): PageInHand => ({
    ...page,
    files: [...new Set([...chunks.app!, ...chunks[page.componentChunkName]!])],
    html: inlineIcons(fs.readFileSync(workingFile(page), "utf8")),
    styles: [],
  }));

  // Webpack never fetches the styles of its entry, so those stay whole.
  for (const file of new Set(pages.flatMap(({ files }) => files)))
    if (file.endsWith(".css") && !chunks.app!.includes(file)) trimInlineSheet(file, pages);

  return pages.map((page) => {
    const finished = finishHtml(page.html, {
      globals: { pagePath: page.path, ___webpackCompilationHash: webpackCompilationHash },
      scripts: page.files.filter((file) => file.endsWith(".js")).map((file) => `/${file}`),
      styles: page.styles,
    });
    fs.writeFileSync(workingFile(page), finished.html);
    return finished;
  });
}
