import { navigate } from "gatsby";
import { createContext, useContext, type AnchorHTMLAttributes, type ReactElement } from "react";
import { encodeItem, notePress, type Item } from "../lib/attach";
import { attachToDraft } from "../lib/stored-draft";

export interface LinkProps extends AnchorHTMLAttributes<HTMLAnchorElement> {
  to: string;
  /** For a link to the contact form: what the visitor is asking about. */
  attach?: Item;
}

/** The address of the page on show. */
export const Here = createContext<string | undefined>(undefined);

// The router throws on a bare %, which a full load mends.
const isPage = (to: string): boolean => /^\/[^.%]*$/.test(to);

/** Every link on the site: to a page, an anchor, a file, a phone or another site. */
export function Link({ to, attach, children, ...rest }: LinkProps): ReactElement {
  const here = useContext(Here);
  if (!isPage(to)) {
    return (
      <a href={to.replaceAll(" ", "%20")} {...rest}>
        {children}
      </a>
    );
  }
  // Not Gatsby's <Link>, each of which starts an observer for the prefetching that is switched off.
  return (
    <a
      href={to}
      aria-current={to === here ? "page" : undefined}
      data-attaches={attach && encodeItem(attach)}
      {...rest}
      onClick={(event) => {
        const { currentTarget, metaKey, ctrlKey, shiftKey, altKey } = event;
        rest.onClick?.(event);
        // With one of these keys the visitor stays on this page.
        if (metaKey || ctrlKey || shiftKey || altKey) return;
        attachToDraft(notePress(currentTarget));
        if (event.defaultPrevented || rest.target) return;
        event.preventDefault();
        void navigate(to, { replace: to === here });
      }}
    >
      {children}
    </a>
  );
}
