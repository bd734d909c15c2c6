// The little of Gatsby that the site's components use in a browser.

/** A query selects from what the model gives, so the preview hands over all of that instead. */
export const preview = { parts: {} };
export const graphql = (): void => {};
export const useStaticQuery = (): object => preview.parts;

export function navigate(to: string): void {
  dispatchEvent(new CustomEvent("show-page", { detail: to.split("#")[0] }));
}
