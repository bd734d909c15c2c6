import path from "node:path";
import type { CreatePagesArgs } from "gatsby";
import type { Site } from "../model/site";
import { BLOG_PATH } from "../schema/collections";
import type { GalleryEntry } from "../schema/joined";
import { INTERACTIVE_TYPES } from "../schema/sections";
import { viewIn } from "./views";

const template = (name: string): string => path.resolve(`src/templates/${name}.tsx`);

// Gatsby gives a template a chunk of its own for each content file, and add-on-loader.cjs fills it.
const WITH_EMBED = `?__contentFilePath=${path.resolve("src/features/embed/add-on.tsx")}`;

/** A page for each solution's slug, each other file of content/, and each list. */
export function createContentPages({ routes, parts }: Site, args: CreatePagesArgs): void {
  const { createPage, createRedirect } = args.actions;
  // In development, an open page may gain an embed at any save.
  const isDev = process.env.NODE_ENV === "development";
  for (const { path, file, layout, template: name, hasEmbed } of routes) {
    const component = template(name) + (hasEmbed || isDev ? WITH_EMBED : "");
    createPage({ path, component, context: { file, address: path, ...layout } });
  }
  if (!isDev) return;

  // A build writes these to _redirects.
  for (const { from, to } of parts.moved)
    createRedirect({ fromPath: from, toPath: to, isPermanent: true, redirectInBrowser: true });
  // At every edit, Gatsby would warn of the query of a template that no page has.
  const { file } = routes.find((route) => route.template === "page") ?? {};
  for (const name of [
    "listing",
    ...INTERACTIVE_TYPES.map((type) => `${type}-page`),
    "video-page",
  ]) {
    if (routes.some((route) => route.template === name)) continue;
    const context = { file, address: BLOG_PATH };
    createPage({ path: `/gallery/unused-${name}`, component: template(name), context });
  }
  // As context, because a build has no such page.
  const entries = viewIn<GalleryEntry[]>(args, "gallery");
  createPage({ path: "/gallery", component: template("gallery"), context: { entries } });
}
