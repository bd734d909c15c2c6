// Guides and posts where other pages show a few of them.
import { fill } from "../../lib/facts";
import { BLOG_PATH, GUIDES_PATH } from "../../schema/collections";
import type { LinkData } from "../../schema/fields";
import type { LinkedSection } from "../../schema/joined";
import type { Card, CaseStudies } from "../../schema/listed";
import type { Solution } from "../../schema/solution";
import { dayInWords } from "../read/dates";
import type { Content } from "./content";
import { coverOf } from "./covers";
import type { Document } from "./documents";
import { FEW_GUIDES, listingsOf, tagged, tagPath, tagsOf } from "./listings";
import type { Route } from "./route";

export const documentsIn = ({ documents }: Content, name: Document["collection"]): Document[] =>
  documents.filter(({ collection }) => collection === name);

export const cardsOf = (content: Content, documents: Document[]): Card[] =>
  documents.map((document) => {
    const { path, title, description, minutes, date, draft, image, caseStudy } = document;
    return {
      ...{ path, title, description, minutes, draft },
      day: date && dayInWords(date, content.company.locale),
      kind: caseStudy && content.blog.caseStudy,
      image: image as Card["image"],
      cover: coverOf(content, document),
    };
  });

/** For each post, three others: those that share most tags with it, then the newest. */
export function furtherReading(content: Content): (post: Document) => Card[] {
  const posts = documentsIn(content, "Post");
  // Only the newest of each tag are weighed, or a large blog would compare every pair.
  const newest = new Map(tagsOf(posts).map(({ path, posts }) => [path, posts.slice(0, 4)]));
  return (post) => {
    const alike = post.tags.flatMap((name) => newest.get(tagPath(name)) ?? []);
    const shared = (other: Document): number => alike.filter((each) => each === other).length;
    const others = [...new Set([...alike, ...posts.slice(0, 4)])].filter((each) => each !== post);
    return cardsOf(content, others.sort((a, b) => shared(b) - shared(a)).slice(0, 3));
  };
}

export function fewGuides(content: Content): { guides: Card[]; more?: LinkData } {
  const all = documentsIn(content, "Guide");
  const [first] = all.length > FEW_GUIDES ? listingsOf(all, content.isTaken) : [];
  const label = fill(content.wording.lists.allGuides, { count: all.length });
  return {
    guides: cardsOf(content, all.slice(0, FEW_GUIDES)),
    more: first && { label, to: first.path },
  };
}

/** Where /guides leads while a section has room for them all. */
export function guidesShownIn(content: Content, routes: Route[]): string | undefined {
  if (documentsIn(content, "Guide").length > FEW_GUIDES || content.isTaken(GUIDES_PATH)) return;
  for (const { path, content: view, layout } of routes) {
    const sections = (view.sections ?? []) as LinkedSection[];
    const section = sections.find((each) => each.type === "guides" && each.guides.length > 0);
    if (section && !layout?.draft) return `${path}#${section.anchor}`;
  }
}

export const latestPosts = (content: Content, tag?: string): { items: Card[]; more: LinkData } => ({
  items: cardsOf(content, tagged(documentsIn(content, "Post"), tag).slice(0, 3)),
  more: { label: content.blog.all, to: tag ? tagPath(tag) : BLOG_PATH },
});

export const caseStudiesOf = (content: Content, { slug }: Solution): CaseStudies => ({
  title: content.blog.caseStudies,
  items: documentsIn(content, "Post").flatMap(({ path, title, draft, caseStudy, related }) =>
    caseStudy && related.includes(slug) ? { path, title, draft, study: caseStudy } : [],
  ),
});
