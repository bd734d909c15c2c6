// Loaded with the template of each page that has an embed: see src/pipeline/pages.ts.
import type { ReactElement } from "react";
import { ADD_ONS } from "../../lib/add-ons";
import type { SectionOf } from "../../schema/joined";
import { Section } from "../../ui/section";
import { Embed } from "./embed";

function EmbedSection(section: SectionOf<"embed">): ReactElement {
  return (
    <Section heading={section}>
      <Embed {...section.embed!} />
    </Section>
  );
}

Object.assign(ADD_ONS, { embed: EmbedSection, Embed });
