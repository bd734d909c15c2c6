import { useEffect, type ReactElement, type ReactNode } from "react";
import { fill } from "../lib/facts";
import { whenIdle } from "../lib/preload";
import type { NavigationItem } from "../schema/site/navigation";
import { ButtonLink } from "../ui/button";
import { Icon } from "../ui/icon";
import { Link } from "../ui/link";
import { useSite } from "../ui/site-context";
import * as css from "./mobile-menu.module.css";
import { SolutionLinks, withFamilies, type MenuEntry } from "./solution-links";
import { useDisclosure } from "./use-disclosure";
import type { Place } from "./place";

interface Props {
  items: NavigationItem[];
  place: Place;
  /** The header's button, which a phone's header has no room for. */
  children: ReactNode;
}

export function MobileMenu({ items, place, children }: Props): ReactElement {
  const site = useSite();
  const words = site.wording.header;
  const menu = useDisclosure();
  // Measuring it lays it out, which the first press then does not wait for.
  useEffect(() => whenIdle(() => menu.current!.querySelector("a")?.offsetTop), [menu]);

  function entry({ name, to, family }: MenuEntry): ReactElement {
    return (
      <li key={name} data-family={family?.key}>
        <Link to={to}>{name}</Link>
        {!!family?.count && (
          <details className={css.family} open={family.key === place.family}>
            <summary>
              <span className="visually-hidden">{name}, </span>
              {fill(words.solutionCount, { count: family.count })}
              <Icon name="chevron-down" />
            </summary>
            <SolutionLinks family={family} />
          </details>
        )}
      </li>
    );
  }

  return (
    <details ref={menu} className={css.menu}>
      <summary>
        <Icon name="menu" />
        <Icon name="x" />
        <span className="visually-hidden">{words.menu}</span>
      </summary>
      <nav aria-label={words.menu}>
        <ul>
          {items.map((item) =>
            item.type === "link" ? (
              entry(item)
            ) : (
              <li key={item.name} className={css.group}>
                <span className="label">{item.name}</span>
                <ul>{withFamilies(site, item.items).map(entry)}</ul>
              </li>
            ),
          )}
        </ul>
        <div className={css.buttons}>
          {children}
          <ButtonLink to={site.company.phoneLink} variant="secondary" icon="phone">
            {words.call}
          </ButtonLink>
        </div>
      </nav>
    </details>
  );
}
