import type { ButtonHTMLAttributes, ReactElement, ReactNode } from "react";
import { cx } from "../lib/class-names";
import type { IconName } from "../lib/icon-names";
import type { LinkData } from "../schema/fields";
import * as css from "./button.module.css";
import { Icon } from "./icon";
import { Link, type LinkProps } from "./link";

interface Look {
  variant?: "primary" | "secondary";
  icon?: IconName;
}

const classes = (variant: Look["variant"], extra?: string): string =>
  cx(css.button, variant === "secondary" ? css.secondary : css.primary, extra);

export function Button({
  variant,
  icon,
  className,
  children,
  ...rest
}: Look & ButtonHTMLAttributes<HTMLButtonElement>): ReactElement {
  return (
    <button type="button" className={classes(variant, className)} {...rest}>
      <span className={css.label}>{children}</span>
      {icon && <Icon name={icon} />}
    </button>
  );
}

export function ButtonLink({
  variant,
  icon,
  className,
  children,
  ...rest
}: Look & LinkProps): ReactElement {
  return (
    <Link className={classes(variant, className)} {...rest}>
      <span className={css.label}>{children}</span>
      {icon && <Icon name={icon} />}
    </Link>
  );
}

/** A label may wrap, but not inside the number that it dials. */
function withNumberWhole(label: string, to: string): ReactNode {
  const { 0: number, index: at = 0 } = /[+(]*\d[\d\s()./-]+\d/.exec(label) ?? {};
  if (!number || !to.startsWith("tel:")) return label;
  return (
    <>
      {label.slice(0, at)}
      <span className={css.number}>{number}</span>
      {label.slice(at + number.length)}
    </>
  );
}

/** A row of buttons from content, the first of them the main one, and any further controls. */
export function Actions({
  links = [],
  children,
}: {
  links?: LinkData[];
  children?: ReactNode;
}): ReactElement | null {
  if (links.length === 0 && !children) return null;
  return (
    <div className={css.actions}>
      {links.map(({ label, to, subject }, index) => (
        <ButtonLink
          key={index}
          to={to}
          attach={subject ? { title: subject } : undefined}
          variant={index ? "secondary" : "primary"}
          icon={to.startsWith("tel:") ? "phone" : index ? undefined : "arrow-right"}
        >
          {withNumberWhole(label, to)}
        </ButtonLink>
      ))}
      {children}
    </div>
  );
}
