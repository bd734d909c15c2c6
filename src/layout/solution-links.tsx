import type { ReactElement } from "react";
import { fill } from "../lib/facts";
import type { MenuFamily } from "../schema/joined";
import type { NavigationEntry } from "../schema/site/navigation";
import { Link } from "../ui/link";
import { useSite, type Site } from "../ui/site-context";

export type MenuEntry = NavigationEntry & { family?: MenuFamily };

/** Gives each link to a family's page that family. Families that share a page follow its link. */
export function withFamilies({ menus }: Site, items: NavigationEntry[]): MenuEntry[] {
  return items.flatMap((item) => {
    const own = menus.families.filter(({ to }) => to === item.to);
    if (!own[0]?.sharesPage) return { ...item, family: own[0] };
    return [item, ...own.map((family) => ({ name: family.title, to: family.to, family }))];
  });
}

interface Props {
  family: MenuFamily;
  className?: string;
}

export function SolutionLinks({ family, className }: Props): ReactElement | null {
  const { count, nodes } = family;
  const rest = { name: fill(useSite().wording.header.allSolutions, { count }), to: family.to };
  if (count === 0) return null;
  return (
    <ul className={className}>
      {(count > nodes.length ? [...nodes, rest] : nodes).map(({ name, to }) => (
        <li key={to}>
          <Link to={to}>{name}</Link>
        </li>
      ))}
    </ul>
  );
}
