import type { PageFacts } from "../../layout/place";
import type { SearchEntry } from "../../lib/site-data";
import type { Seo } from "../../schema/joined";

/** One page of the site. */
export interface Route {
  path: string;
  /** Inside content/. A list of posts or guides has none. */
  file?: string;
  title: string;
  /** Its name in src/templates. */
  template: string;
  /** Only then does it load the code and styles of one. */
  hasEmbed?: boolean;
  /** What its template's query selects from. */
  content: { seo: Seo } & Record<string, unknown>;
  layout?: PageFacts;
  /** The ids that a link may name. */
  anchors: string[];
  search?: SearchEntry;
  family?: string;
  updated?: string;
}
