// The page that each file of content/pages and content/solutions becomes.
import { anchorsIn, withAnchors } from "../../lib/anchors";
import type { LinkedSection } from "../../schema/joined";
import { fillsScreen, type Page } from "../../schema/page";
import { INTERACTIVE_TYPES } from "../../schema/sections";
import type { Solution } from "../../schema/solution";
import { addressOfFile, pictureAs } from "./assets";
import type { Content, Filed } from "./content";
import { embedsIn } from "./embeds";
import { caseStudiesOf } from "./lists";
import type { Route } from "./route";
import { isSampleLoop } from "./sample-loop";
import { pageEntry, solutionEntry } from "./search";
import { hasContent, shownSections, withLightBand } from "./sections";
import { describe } from "./seo";
import { faqPage, service } from "./structured-data";
import { relatedTiles } from "./tiles";

const anchorsOf = (sections: Parameters<typeof anchorsIn>[0][]): string[] => [
  "main",
  ...sections.flatMap((section) => [section.anchor!, ...new Set(anchorsIn(section))]),
  ...(sections.some(({ type }) => type === "contact") ? ["contact-form"] : []),
];

const questionsIn = (sections: LinkedSection[]): Solution["faq"] =>
  sections.flatMap((section) => (section.type === "faq" ? section.items : []));

export function templateOf({ hero, sections }: Page): string {
  const type = fillsScreen(hero)
    ? "video"
    : sections.find(({ type }) => INTERACTIVE_TYPES.includes(type))?.type;
  return type ? `${type}-page` : "page";
}

function heroOf({ brand, files }: Content, { hero }: Page): { hero: Page["hero"]; video?: object } {
  const { image, video } = hero;
  if (image && fillsScreen(hero)) return { hero: { ...hero, image: pictureAs(image, "backdrop") } };
  if (!video) return { hero };
  const sample = [video.desktop, video.phone].every((file) => isSampleLoop(file, files));
  // The loop is in the style of one look. The others draw a scene of their own in its place.
  if (sample && brand.look !== "precise") return { hero };
  return {
    hero,
    video: {
      poster: pictureAs({ file: video.poster, alt: "" }, "poster"),
      phonePoster: pictureAs({ file: video.phonePoster ?? video.poster, alt: "" }, "phonePoster"),
      desktop: addressOfFile(video.desktop),
      phone: addressOfFile(video.phone),
      tinted: sample && !!brand.accent,
    },
  };
}

export function pageRoute(content: Content, page: Filed<Page>): Route {
  const { path, file, title, landing, draft, hero } = page;
  const sections = withAnchors(withLightBand(shownSections(content, page.sections)));
  const template = templateOf(page);
  const seo = describe(content, { ...page, things: () => faqPage(questionsIn(sections)) });
  return {
    ...{ path, file, title, template, family: hero.family, hasEmbed: embedsIn(page).length > 0 },
    content: { ...page, ...heroOf(content, page), sections, seo },
    layout: { landing: !!landing, hasForm: template === "contact-page", draft },
    anchors: anchorsOf(sections),
    search: page.noindex || draft ? undefined : pageEntry(page, sections),
  };
}

/** Nothing, if its family is gone. */
export function solutionRoute(content: Content, solution: Filed<Solution>): Route | undefined {
  const { path, file, title, family, faq, draft } = solution;
  if (!Object.hasOwn(content.families, family)) return undefined;
  const familyDetails = content.families[family]!;
  const own = shownSections(content, solution.sections);
  const benefits = { type: "cards" as const, layout: "points" as const, ...solution.benefits };
  const related = relatedTiles(content, solution);
  const caseStudies = caseStudiesOf(content, solution);
  const words = content.wording.solution;
  const { deliverables, costs } = solution;
  const [overview, studies, offer, questions, further, cta, ...sections] = withAnchors([
    { anchor: "overview", title: "", items: [solution.overview] },
    { ...caseStudies, anchor: "" },
    {
      title: deliverables[0] ? words.deliverables : words.costs,
      items: [...deliverables, ...costs],
      anchor: "",
    },
    { anchor: "faq", title: "", items: faq },
    { title: words.related, items: related, anchor: "" },
    { title: solution.cta.title, items: [solution.cta], anchor: "" },
    ...[solution.features, ...own, benefits].filter(hasContent),
  ]);
  const fixed = [overview, studies, offer, questions, further, cta];
  const anchors = {
    studies: studies.anchor,
    offer: offer.anchor,
    related: further.anchor,
    cta: cta.anchor,
  };
  const seo = describe(content, {
    ...solution,
    above: { label: familyDetails.title, to: familyDetails.to },
    things: () => [
      service(content.company, solution, familyDetails.title),
      ...faqPage([...questionsIn(own), ...faq]),
    ],
  });
  return {
    ...{ path, file, title, family, template: "solution", hasEmbed: embedsIn(solution).length > 0 },
    content: {
      ...solution,
      sections,
      anchors,
      seo,
      more: familyDetails.more,
      related,
      caseStudies,
    },
    layout: { family, about: { title }, draft },
    anchors: anchorsOf([...fixed.filter(({ items }) => items.length > 0), ...sections]),
    search: solution.noindex || draft ? undefined : solutionEntry(solution, own),
  };
}
