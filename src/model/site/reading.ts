// The page that each Markdown file becomes, and the pages that list them.
import { fill } from "../../lib/facts";
import { BLOG_PATH } from "../../schema/collections";
import type { LinkData } from "../../schema/fields";
import type { Card } from "../../schema/listed";
import { dayInWords } from "../read/dates";
import { bodyOf } from "./body";
import type { Content } from "./content";
import type { Document } from "./documents";
import { embedsIn } from "./embeds";
import { FEED_PATH, listingsOf, tagsOf } from "./listings";
import { cardsOf, documentsIn, furtherReading } from "./lists";
import type { Route } from "./route";
import { documentEntry, entry } from "./search";
import { describe } from "./seo";
import { article } from "./structured-data";
import { tilesFor } from "./tiles";

const MOST_TOPICS = 12;

const isArticle = ({ collection }: Document): boolean => ["Post", "Guide"].includes(collection);

// Written here, since a browser takes a long task to load its date formats.
function bylineOf({ wording, blog, company }: Content, document: Document): string[] {
  const { date, updated = "", author = company.name, minutes } = document;
  return [
    date && dayInWords(date, company.locale),
    date && fill(blog.by, { author }),
    updated > (date ?? "") &&
      fill(wording.document.updated, { date: dayInWords(updated, company.locale) }),
    isArticle(document) && fill(wording.sections.readingTime, { minutes }),
  ].filter((part) => typeof part === "string");
}

const backOf = ({ blog, wording }: Content, { collection }: Document): LinkData | undefined =>
  ({
    Post: { label: blog.all, to: BLOG_PATH },
    Guide: wording.document.guideBack,
    Legal: wording.document.legalBack,
    TextPage: undefined,
  })[collection];

function documentRoute(content: Content, document: Document, further: Card[]): Route {
  const { anchors, ...fields } = document;
  const { path, file, title, updated, collection, noindex } = fields;
  const seo = describe(content, {
    ...fields,
    ...(collection === "Post" && {
      above: { label: content.blog.title, to: BLOG_PATH },
      feed: FEED_PATH,
    }),
    ...(isArticle(document) && {
      type: "article",
      things: (image) => [article(content.company, document, image)],
    }),
  });
  const isHidden = noindex || (fields.draft && collection === "TextPage");
  return {
    ...{
      path,
      file,
      title,
      updated,
      template: "document",
      hasEmbed: embedsIn(document).length > 0,
    },
    content: {
      ...fields,
      text: undefined,
      nodes: undefined,
      body: JSON.stringify(bodyOf(content, document)),
      byline: bylineOf(content, document),
      back: backOf(content, document),
      related: tilesFor(content, fields.related),
      further,
      topics: tagsOf([document]).map(({ name, path }) => ({ name, path })),
      seo,
    },
    anchors: ["main", ...anchors],
    search: isHidden ? undefined : documentEntry(document),
  };
}

export function documentRoutes(content: Content, documents: Document[]): Route[] {
  const after = furtherReading(content);
  return documents.map((document) =>
    documentRoute(content, document, document.collection === "Post" ? after(document) : []),
  );
}

export function listingRoutes(content: Content): Route[] {
  const { blog, wording } = content;
  const topics = tagsOf(documentsIn(content, "Post"))
    .sort((a, b) => b.posts.length - a.posts.length)
    .slice(0, MOST_TOPICS)
    .map(({ name, path }) => ({ name, path }))
    .sort((a, b) => a.name.localeCompare(b.name, content.company.locale));

  return listingsOf(content.documents, content.isTaken).map(({ tag, items, ...page }) => {
    const { path, collection, number, pages } = page;
    const words =
      collection === "Guide"
        ? {
            heading: wording.lists.guides,
            description: wording.lists.guidesDescription,
            back: wording.document.guideBack,
            topics: [],
          }
        : {
            heading: tag ?? blog.title,
            description: tag ? fill(blog.tagDescription, { tag }) : blog.description,
            back: tag ? { label: blog.all, to: BLOG_PATH } : undefined,
            feed: { label: blog.feed, to: FEED_PATH },
            topics,
          };
    const eyebrow =
      number > 1 ? fill(wording.lists.page, { number, count: pages.length }) : undefined;
    const name = tag ? `${blog.title}: ${tag}` : words.heading;
    const title = eyebrow ? `${name}, ${eyebrow}` : name;
    const description = eyebrow ? `${words.description} ${eyebrow}.` : words.description;
    const isBlog = path === BLOG_PATH;
    const seo = describe(content, {
      ...{ path, title, description, feed: words.feed?.to },
      above: collection === "Post" && !isBlog ? { label: blog.title, to: BLOG_PATH } : undefined,
    });
    const keywords = blog.keywords;
    return {
      ...{ path, title, template: "listing", anchors: ["main"] },
      content: { ...page, ...words, title, eyebrow, cards: cardsOf(content, items), seo },
      search: isBlog ? entry("Page", { path, title, description, keywords }, []) : undefined,
    };
  });
}
