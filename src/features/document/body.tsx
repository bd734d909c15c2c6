// Draws the body of a post, guide or legal text, which arrives as data.
import {
  createContext,
  createElement,
  useContext,
  useMemo,
  type ComponentProps,
  type ElementType,
  type ReactElement,
  type ReactNode,
} from "react";
import { ADD_ONS } from "../../lib/add-ons";
import type { BodyNode } from "../../lib/body";
import type { LinkData } from "../../schema/fields";
import type { Tile } from "../../schema/joined";
import type { PictureData } from "../../schema/picture";
import { Actions } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Link } from "../../ui/link";
import { Figure, Picture } from "../../ui/picture";
import { useSite } from "../../ui/site-context";
import { Tiles } from "../../ui/tiles";
import { AnalyticsNotice } from "../consent/analytics-notice";
import * as css from "./running-text.module.css";
import { Table } from "./table";

export interface BodyContent {
  /** A list of BodyNode, as JSON. */
  body: string;
  pictures: { src: string; picture: PictureData }[];
}

const Pictures = createContext<BodyContent["pictures"]>([]);
const SIZES = "(min-width: 44rem) 40rem, 92vw";

function Anchor({ href: to = "", id, children }: ComponentProps<"a">): ReactElement {
  // A browser scrolls to quoted words only when it loads the page itself.
  if (to.includes(":~:")) return <a href={to}>{children}</a>;
  return (
    <Link to={to} id={id}>
      {children}
    </Link>
  );
}

function usePicture({ src = "", alt = "", title }: ComponentProps<"img">): PictureData {
  const found = useContext(Pictures).find((each) => decodeURI(each.src) === decodeURI(src));
  return { src, ...found?.picture, alt, caption: title };
}

function InlinePicture(props: ComponentProps<"img">): ReactElement {
  return <Picture image={usePicture(props)} sizes={SIZES} />;
}

function PictureAlone(props: ComponentProps<"img">): ReactElement {
  return <Figure image={usePicture(props)} sizes={SIZES} />;
}

function Task({ checked, label }: { checked: boolean; label: string }): ReactElement {
  return <input type="checkbox" defaultChecked={checked} aria-label={label} disabled />;
}

function Footnotes({ children }: { children: ReactNode }): ReactElement {
  return (
    <footer className={css.notes}>
      <p className="label">{useSite().wording.document.notes}</p>
      {children}
    </footer>
  );
}

function Return({ href }: { href: string }): ReactElement {
  return (
    <a href={href} className={css.back} aria-label={useSite().wording.document.backToText}>
      <Icon name="arrow-left" />
    </a>
  );
}

const Solution = (tile: Tile): ReactElement => (
  <div className={css.component}>
    <Tiles tiles={[tile]} compact />
  </div>
);

const Action = (link: LinkData): ReactElement => (
  <div className={css.component}>
    <Actions links={[link]} />
  </div>
);

const COMPONENTS: Record<string, ElementType> = {
  a: Anchor,
  img: InlinePicture,
  table: Table,
  Action,
  Analytics: AnalyticsNotice,
  Figure: PictureAlone,
  Footnotes,
  Return,
  Solution,
  Task,
};

function draw(node: BodyNode, key: number): ReactNode {
  if (typeof node === "string") return node;
  const [tag, props, ...children] = node;
  return createElement(
    COMPONENTS[tag] ?? ADD_ONS[tag] ?? tag,
    { key, ...props },
    ...children.map(draw),
  );
}

export function Body({ body, pictures }: BodyContent): ReactElement {
  const drawn = useMemo(() => (JSON.parse(body) as BodyNode[]).map(draw), [body]);
  return <Pictures.Provider value={pictures}>{drawn}</Pictures.Provider>;
}
