import type { ComponentType, ReactElement } from "react";
import { ADD_ONS } from "../lib/add-ons";
import type { JoinedSection, SectionOf, SectionType, StandardType } from "../schema/joined";
import { Cards } from "./cards";
import { Comparison } from "./comparison";
import { Cta } from "./cta";
import { Downloads } from "./downloads";
import { Examples } from "./examples";
import { Facts } from "./facts";
import { Families } from "./families";
import { Faq } from "./faq";
import { Figures } from "./figures";
import { Guides } from "./guides";
import { Logos } from "./logos";
import { People } from "./people";
import { Playbooks } from "./playbooks";
import { Posts } from "./posts";
import { Prose } from "./prose";
import { Situations } from "./situations";
import { Solutions } from "./solutions";
import { Statement } from "./statement";
import { Steps } from "./steps";
import { Testimonials } from "./testimonials";
import { Webinars } from "./webinars";

export type Components<Types extends SectionType> = {
  [Type in Types]: ComponentType<SectionOf<Type>>;
};

// A section type without a component here fails the type check.
const STANDARD: Components<Exclude<StandardType, "embed">> = {
  cards: Cards,
  comparison: Comparison,
  cta: Cta,
  downloads: Downloads,
  examples: Examples,
  facts: Facts,
  families: Families,
  faq: Faq,
  figures: Figures,
  guides: Guides,
  logos: Logos,
  people: People,
  playbooks: Playbooks,
  posts: Posts,
  prose: Prose,
  situations: Situations,
  solutions: Solutions,
  statement: Statement,
  steps: Steps,
  testimonials: Testimonials,
  webinars: Webinars,
};

export interface SectionsProps {
  sections: JoinedSection[];
  /** The component of an interactive section, which only its own template loads. */
  extra?: Partial<Components<SectionType>>;
}

export function Sections({ sections, extra }: SectionsProps): ReactElement {
  const components = { ...STANDARD, ...ADD_ONS, ...extra };
  return (
    <>
      {sections.map((section, index) => {
        const Component = components[section.type] as ComponentType<JoinedSection>;
        return <Component key={index} {...section} />;
      })}
    </>
  );
}
