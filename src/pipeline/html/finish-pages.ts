import fs from "node:fs";
import type { Store } from "gatsby";
import { finishHtml, type FinishedHtml } from "./finish-html";
import { inlineIcons } from "./inline-icons";
import { inPublic, readPublicJson } from "../public-folder";

interface BuiltPage {
  path: string;
  componentChunkName: string;
}

/** Where Gatsby keeps a page until the adapter moves it from about/index.html to about.html. */
const workingFile = ({ path }: BuiltPage): string =>
  path.endsWith(".html") ? inPublic(path) : inPublic(path, "index.html");

/** Leaves each page's scripts for the boot script to load. */
export function finishPages(store: Store): FinishedHtml[] {
  const { assetsByChunkName: chunks } = readPublicJson<{
    assetsByChunkName: Record<string, string[]>;
  }>("webpack.stats.json");
  const { webpackCompilationHash } = readPublicJson<{ webpackCompilationHash: string }>(
    "page-data/app-data.json",
  );

  return [...store.getState().pages.values()].map((page: BuiltPage) => {
    const files = [...new Set([...chunks.app!, ...chunks[page.componentChunkName]!])];
    const finished = finishHtml(inlineIcons(fs.readFileSync(workingFile(page), "utf8")), {
      globals: { pagePath: page.path, ___webpackCompilationHash: webpackCompilationHash },
      scripts: files.filter((file) => file.endsWith(".js")).map((file) => `/${file}`),
    });
    fs.writeFileSync(workingFile(page), finished.html);
    return finished;
  });
}
