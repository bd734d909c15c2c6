import { document } from "../__tests__/content-copy";
import { modelWith, routeAt } from "../__tests__/model";

/** Newest first. */
function drawingsOf(titles) {
  const posts = titles.map((title, index) => [
    `posts/${title}.md`,
    document(
      "Words.",
      `title: ${title}\ndescription: On ${title}.\ndate: 2026-01-1${titles.length - index}`,
    ),
  ]);
  const { cards } = routeAt(modelWith(Object.fromEntries(posts)), "/blog").content;
  return titles.map((title) => cards.find((card) => card.title === title).cover.art);
}

// Titles with the same letters would pick the same drawing.
const TITLES = ["stop", "pots", "tops", "spot"];

test("no two neighbors in the blog share a drawing", () => {
  const drawings = drawingsOf(TITLES);
  expect(drawings.filter((art, index) => art === drawings[index + 1])).toEqual([]);
});

test("a new post changes no older cover", () => {
  expect(drawingsOf(["post", ...TITLES]).slice(1)).toEqual(drawingsOf(TITLES));
});
