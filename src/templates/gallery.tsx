import type { PageProps } from "gatsby";
import type { ReactElement } from "react";
import { Contact } from "../features/contact/contact";
import { Diagram } from "../features/diagram/diagram";
import { DowntimeCalculator } from "../features/downtime-calculator/downtime-calculator";
import "../features/embed/add-on";
import { Estimate } from "../features/estimate/estimate";
import { Example } from "../features/example/example";
import { Gallery } from "../features/gallery/gallery";
import { Portal } from "../features/portal/portal";
import { SecurityCheck } from "../features/security-check/security-check";
import { FRAME_SAMPLES } from "../layout/frame-samples";
import type { GalleryEntry, SectionType, StandardType } from "../schema/joined";
import { Hero } from "../sections/hero";
import { Sections, type Components } from "../sections/sections";
import { Section } from "../ui/section";

// An interactive type without a component here fails the type check.
const INTERACTIVE: Components<Exclude<SectionType, StandardType>> = {
  contact: Contact,
  "downtime-calculator": DowntimeCalculator,
  estimate: Estimate,
  portal: Portal,
  "security-check": SecurityCheck,
};

type Entry = GalleryEntry & { element?: ReactElement };

function render({ section, diagram, example, hero, element }: Entry): ReactElement {
  if (element) return element;
  if (diagram) return <Diagram diagram={diagram} />;
  if (example) {
    return (
      <Section heading={example} layout="bare">
        <Example example={example} />
      </Section>
    );
  }
  if (hero) return <Hero hero={hero} />;
  return <Sections sections={section ? [section] : []} extra={INTERACTIVE} />;
}

export default function GalleryPage({
  pageContext,
}: PageProps<object, { entries: GalleryEntry[] }>): ReactElement {
  return <Gallery entries={[...pageContext.entries, ...FRAME_SAMPLES]} render={render} />;
}

export const Head = (): ReactElement => <title>Gallery</title>;
