// What stands for a post or guide that has no picture.
import { PATTERNS, SUBJECTS, type Card } from "../../schema/listed";
import type { Content } from "./content";
import type { Document } from "./documents";
import { solutionsNamed } from "./tiles";

type Cover = Card["cover"];

/** The title picks the drawing, and the first related solution gives the icon and the color. */
function draw(content: Content, { title, tags, related }: Document, neighbor?: Cover): Cover {
  const [solution] = solutionsNamed(content, related);
  const seed = [...title].reduce((sum, letter) => sum + letter.codePointAt(0)!, 0);
  const apt = [...PATTERNS, ...SUBJECTS.filter((name) => name === solution?.family)];
  const skip = apt[seed % apt.length] === neighbor?.art ? 1 : 0;
  const art = apt[(seed + skip) % apt.length]!;
  return { art, tag: tags[0], icon: solution?.icon, family: solution?.family };
}

/** From the end of each list, so that a new post changes no older cover. */
function drawAll(content: Content): Map<string, Cover> {
  const covers = new Map<string, Cover>();
  const last = new Map<Document["collection"], Cover>();
  for (const document of content.documents.toReversed()) {
    const cover = draw(content, document, last.get(document.collection));
    covers.set(document.path, cover);
    last.set(document.collection, cover);
  }
  return covers;
}

const drawn = new WeakMap<Content, Map<string, Cover>>();

/** No two neighbors in the blog or the guides share a drawing. */
export function coverOf(content: Content, { path }: Document): Cover {
  if (!drawn.has(content)) drawn.set(content, drawAll(content));
  return drawn.get(content)!.get(path)!;
}
