import { useState, type ReactElement } from "react";
import type { EmbedData } from "../../schema/joined";
import { IconBadge } from "../../ui/icon";
import * as css from "./embed.module.css";

const ICONS = { video: "play", map: "map-pin", calendar: "calendar" } as const;

const takeFocus = (frame: HTMLElement | null): void => frame?.focus();

/** A link to another service, which a press turns into its frame. Until then, nothing is asked of it. */
export function Embed({ kind, src, href, title, note }: EmbedData): ReactElement {
  const [shown, setShown] = useState<string>();
  return (
    <div className={css.embed} data-kind={kind}>
      {shown === src ? (
        <iframe
          ref={takeFocus}
          src={src}
          title={title}
          allow="autoplay; fullscreen; encrypted-media; picture-in-picture"
        />
      ) : (
        <a
          href={href}
          onClick={(event) => {
            if (event.metaKey || event.ctrlKey || event.shiftKey) return;
            event.preventDefault();
            setShown(src);
          }}
        >
          <IconBadge name={ICONS[kind]} />
          <strong>{title}</strong> {note}
        </a>
      )}
    </div>
  );
}
