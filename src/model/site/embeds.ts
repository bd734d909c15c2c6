// Content from other services: what stands in its place, and which of them the site uses.
import type { BodyNode } from "../../lib/body";
import { fill } from "../../lib/facts";
import type { EmbedData } from "../../schema/joined";
import type { Page } from "../../schema/page";
import { type Frame, readEmbed } from "../read/embeds";
import type { Content } from "./content";
import type { Document } from "./documents";

/** Nothing, if the address cannot be framed. */
export function embedOf(
  { company, cookies }: Content,
  url: string,
  title: string,
): EmbedData | undefined {
  const frame = readEmbed(url, new URL(company.url).host);
  if (!("src" in frame)) return undefined;
  const { service, ...rest } = frame;
  return { ...rest, title, note: fill(cookies.embeds.note, { service }) };
}

const urlsIn = (nodes: BodyNode[]): string[] =>
  nodes.flatMap((node) => {
    if (typeof node === "string") return [];
    return node[0] === "Embed" ? String(node[1].url) : urlsIn(node.slice(2) as BodyNode[]);
  });

export const embedsIn = (page: Pick<Page, "sections"> | Pick<Document, "nodes">): string[] =>
  "nodes" in page
    ? urlsIn(page.nodes)
    : page.sections.flatMap((section) => (section.type === "embed" ? section.url : []));

/** By name, each once. */
export function servicesIn(content: Content): string[] {
  const urls = [content, content.unlisted].flatMap(({ pages, solutions, documents }) =>
    [...pages, ...solutions, ...documents].flatMap(embedsIn),
  );
  return [
    ...new Set(urls.flatMap((url) => (readEmbed(url) as Partial<Frame>).service ?? [])),
  ].sort();
}
