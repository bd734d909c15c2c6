import "theme.css";
import "./src/styles/tokens.css";
import "./src/styles/base.css";
import "./src/styles/print.css";
import type { GatsbyBrowser } from "gatsby";
import { startTransition, type ReactNode } from "react";
import { createRoot, hydrateRoot } from "react-dom/client";
import { announce } from "./src/lib/site-events";

export { wrapPageElement } from "./src/layout/wrap-page";

// Pages are fetched when a link is pointed at, not for every link in view.
export const disableCorePrefetching: GatsbyBrowser["disableCorePrefetching"] = () => true;

// As a transition, React hydrates in short slices, and the page answers taps in between.
export const replaceHydrateFunction = () => (app: ReactNode, container: Element) => {
  // Under `npm run dev` there is no HTML to hydrate.
  if (container.firstChild) startTransition(() => void hydrateRoot(container, app));
  else createRoot(container).render(app);
};

export const onInitialClientRender: GatsbyBrowser["onInitialClientRender"] = () => {
  // After the first effects have run, so that a held tap meets the page's settled state.
  setTimeout(() => {
    document.documentElement.toggleAttribute("data-ready", true);
    document.dispatchEvent(new Event("site-ready"));
  });
};

export const onRouteUpdate: GatsbyBrowser["onRouteUpdate"] = ({ location, prevLocation }) => {
  if (!prevLocation) return;
  if (location.pathname !== prevLocation.pathname) announce("page_view");
  const anchor = document.getElementById(decodeURI(location.hash.slice(1)));
  if (!anchor) return scrollTo(0, 0);
  if (anchor.tabIndex < 0) anchor.tabIndex = -1;
  const focus = (): void => anchor.focus({ preventScroll: true });
  focus();
  // The router is about to focus the whole of a new page, from which Tab would lead to the top.
  if (location.pathname !== prevLocation.pathname)
    anchor.closest("#gatsby-focus-wrapper")?.addEventListener("focus", focus, { once: true });
};

// Gatsby scrolls only to an anchor, and on the first render only if the reader has not scrolled.
export const shouldUpdateScroll: GatsbyBrowser["shouldUpdateScroll"] = ({
  prevRouterProps,
  routerProps,
}) => !!routerProps.location.hash && (!!prevRouterProps || scrollY === 0);
