// One page of the site, from its own template.
import { type ReactElement, Suspense } from "react";
import { renderToString } from "react-dom/server";
import { TEMPLATES } from "site-templates";
import { wrapPageElement } from "../../gatsby-browser";
import type { Route } from "../../src/model/site/route";
import { preview } from "./gatsby";

export function pageOf({ template, file, path, layout }: Route, data: object): ReactElement {
  const { default: Template } = TEMPLATES[template]!;
  preview.parts = data;
  // Templates start afresh at a new `path`, which an edit of the address should not make them do.
  const props = { data, path: file ?? path, pageContext: { address: path, ...layout } };
  const whole = wrapPageElement({ element: <Template {...props} />, props: props as never });
  return <Suspense>{whole}</Suspense>;
}

/** As a build writes it. The page on show keeps its own data. */
export function markupOf(route: Route, data: object): string {
  const { parts } = preview;
  try {
    return renderToString(pageOf(route, data));
  } finally {
    preview.parts = parts;
  }
}
