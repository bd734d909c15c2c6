import fs from "node:fs";
import path from "node:path";
import { ICON_NAMES } from "../../lib/icon-names";
import type { Company } from "../../schema/site/company";
import { asOnePath } from "./one-path";

// Lucide has no brand icons, so these are letter forms in its line style.
const NETWORKS: Record<Company["social"][number]["network"], string> = {
  LinkedIn: "M5 10v9M5 5.5v.01M10.5 10v9m0-5a4.25 4.25 0 0 1 8.5 0v5",
  X: "M4.5 5h4l11 14h-4zM18.5 5l-5.2 5.8M5.5 19l5.2-5.8",
  Facebook: "M17 4h-2a4 4 0 0 0-4 4v12M7.5 11.5h8.5",
  YouTube:
    "M7 6h10a4 4 0 0 1 4 4v4a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4v-4a4 4 0 0 1 4-4m3.5 3.5v5l4-2.5z",
};

/** A Lucide icon (ISC license), on a 24-unit grid. */
export const lucideIcon = (name: string): string =>
  fs.readFileSync(path.resolve(`node_modules/lucide-static/icons/${name}.svg`), "utf8");

/** The path data of each icon, by name. One element an icon is the least for a browser to style. */
const SHAPES: Record<string, string> = {
  ...Object.fromEntries(ICON_NAMES.map((name) => [name, asOnePath(lucideIcon(name))])),
  ...NETWORKS,
};

export const iconPaths = (names = Object.keys(SHAPES), prefix = ""): string =>
  names.map((name) => `<path id="${prefix}${name}" d="${SHAPES[name]}"/>`).join("");
