import { useEffect } from "react";
import { afterFrame } from "../lib/after-frame";
import {
  FORM_CONFIG,
  logFailure,
  PORTAL_CONFIG,
  PORTAL_THEME,
  preloadFile,
  preloadJson,
} from "../lib/preload";
import type { Site } from "../ui/site-context";

declare const ___loader: { hovering: (path: string) => void };

const NEEDS: Record<string, () => Promise<unknown>[]> = {
  "contact-page": () => [preloadJson(FORM_CONFIG)],
  "portal-page": () => [preloadJson(PORTAL_CONFIG), preloadFile(PORTAL_THEME)],
};

/** Fetches what a page will ask for when a link to it is pointed at, tapped or focused. */
export function usePreloading(pages: Site["menus"]["pages"]): void {
  useEffect(() => {
    const stop = new AbortController();
    let last: Element | null;
    const fetchFor = (path: string): void => {
      if (!path.includes(".")) ___loader.hovering(path);
      const page = pages.find(({ to }) => to === path);
      for (const preload of NEEDS[page?.template ?? ""]?.() ?? []) preload.catch(logFailure);
    };
    const onIntent = ({ target }: Event): void => {
      const link = (target as Element).closest?.<HTMLAnchorElement>('a[href^="/"]');
      if (link === last) return;
      last = link;
      if (link) afterFrame(() => fetchFor(link.pathname));
    };
    // A finger sends "mouseover" only as it taps, so a scroll that starts on a link fetches nothing.
    for (const type of ["mouseover", "focusin"])
      document.addEventListener(type, onIntent, { signal: stop.signal });
    return () => stop.abort();
  }, [pages]);
}
