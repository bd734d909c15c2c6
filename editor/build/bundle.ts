// Builds the editor as a static site. It shares the site's code and nothing of its build.
import fs from "node:fs";
import path from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { inRoot, remove, ROOT } from "../../scripts/lib/project.mjs";
import { ICON_FILE } from "../../src/pipeline/art/write-icons";
import { lookPath } from "../../src/pipeline/brand/addresses";
import { listFiles, loadSettings } from "../../src/pipeline/load-model";
import { LOOKS } from "../../src/schema/site/brand";
import type { Settings } from "../forms/config";
import { kindsOf } from "./baked.mjs";
import { editorHeaders } from "./headers";
import { withInside } from "./inside";
import { reworded, withoutTranslations } from "./words";

const SVELTIA = inRoot("node_modules/@sveltia/cms/npm");

function templates(): string {
  const names = listFiles(inRoot("src/templates"))
    .flatMap((file) => /^([\w-]+)\.tsx$/.exec(file)?.[1] ?? [])
    .filter((name) => name !== "gallery");
  return [
    // Any draft may gain an embed.
    'import "./src/features/embed/add-on";',
    ...names.map((name, index) => `import * as t${index} from "./src/templates/${name}";`),
    `export const TEMPLATES = { ${names.map((name, index) => `"${name}": t${index}`)} };`,
  ].join("\n");
}

const forBrowser: Plugin = {
  name: "for-browser",
  setup({ onResolve, onLoad }) {
    // The preview sets the colors and the look itself, from the draft.
    onResolve({ filter: /^(site-templates|theme\.css)$/ }, ({ path }) => ({
      path,
      namespace: "made",
    }));
    onLoad({ filter: /./, namespace: "made" }, ({ path }) => ({
      contents: path === "site-templates" ? templates() : "",
      resolveDir: ROOT,
    }));
    // Sveltia has its fonts beside it, yet its styles also ask a CDN for them.
    onLoad({ filter: /@sveltia[\\/]cms[\\/]npm[\\/]index\.js$/ }, ({ path }) => ({
      contents: reworded(withInside(path)).replace(/@font-face\s*\{[^}]*jsdelivr[^}]*\}/g, ""),
    }));
  },
};

/** What the site's components need, outside Gatsby. */
export const FOR_SITE = {
  loader: { ".woff2": "file", ".svg": "file" },
  alias: { gatsby: "./editor/preview/gatsby" },
  plugins: [withoutTranslations, forBrowser],
  define: {
    ICON_ADDRESS: JSON.stringify(ICON_FILE.address),
    BUILD_YEAR: String(new Date().getFullYear()),
    "process.env.NODE_ENV": '"production"',
    "process.env": "{}",
  },
} satisfies BuildOptions;

/** `project` has the content/ that will be edited. Without a repository, that is a checkout. */
export async function bundleEditor(
  out: string,
  project: string,
  repository?: string,
): Promise<void> {
  const settings: Settings = {
    repository,
    folder: path.basename(project),
    content: kindsOf(listFiles(path.join(project, "content"))),
    static: listFiles(inRoot("static")),
    locale: loadSettings(path.join(project, "content")).content?.company.locale,
  };
  remove(out);
  await build({
    absWorkingDir: ROOT,
    entryPoints: [
      ...["main.ts", "preview/frame.tsx", "preview/pane.css"].map((file) => `editor/${file}`),
      ...LOOKS.map((look) => `${lookPath(look)}.css`),
    ],
    entryNames: "[name]",
    outdir: out,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    ...FOR_SITE,
    define: { ...FOR_SITE.define, SETTINGS: JSON.stringify(settings) },
    logLevel: "warning",
  });

  const put = (name: string, data: string | Buffer): void => {
    fs.mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
    fs.writeFileSync(path.join(out, name), data);
  };
  const copy = (from: string, name: string): void => put(name, fs.readFileSync(from));
  copy(inRoot("editor/index.html"), "index.html");
  copy(inRoot("editor/preview/frame.html"), "frame.html");
  for (const file of listFiles(inRoot("static/styles")))
    copy(inRoot("static/styles", file), `styles/${file}`);
  for (const file of listFiles(`${SVELTIA}/assets`))
    copy(`${SVELTIA}/assets/${file}`, `assets/${file}`);
  const art = inRoot(lookPath("precise"), "art");
  for (const file of listFiles(art)) copy(`${art}/${file}`, `art/${file}`);
  put(ICON_FILE.address, ICON_FILE.svg);
  const headers = Object.entries(editorHeaders(!!repository));
  put("_headers", `/*\n${headers.map(([name, value]) => `  ${name}: ${value}\n`).join("")}`);
}
