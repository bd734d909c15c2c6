import type { ReactElement } from "react";
import type { NavigationEntry } from "../schema/site/navigation";
import { Icon, IconBadge } from "../ui/icon";
import { Link } from "../ui/link";
import { useSite } from "../ui/site-context";
import * as css from "./dropdown.module.css";
import { SolutionLinks, withFamilies } from "./solution-links";
import { useDisclosure } from "./use-disclosure";
import type { Place } from "./place";

interface Props {
  name: string;
  items: NavigationEntry[];
  place: Place;
}

export function Dropdown({ name, items, place }: Props): ReactElement {
  const entries = withFamilies(useSite(), items);
  // By family, since a long family lists only its first solutions.
  const current = entries.some(({ family }) => family && family.key === place.family);

  return (
    <details ref={useDisclosure(true)} className={css.dropdown}>
      <summary aria-current={current || undefined}>
        {name}
        <Icon name="chevron-down" />
      </summary>
      <div className={css.panel}>
        <ul>
          {entries.map(({ name, to, family }) => (
            <li key={name} data-family={family?.key}>
              <Link to={to} className={css.entry}>
                {family && <IconBadge name={family.icon} />}
                <span>
                  <strong>{name}</strong> {family?.summary}
                </span>
                {!family && <Icon name="arrow-right" />}
              </Link>
              {family && <SolutionLinks family={family} className={css.solutions} />}
            </li>
          ))}
        </ul>
      </div>
    </details>
  );
}
