import { useEffect, useRef, useState, type ReactElement, type ReactNode } from "react";
import { cx } from "../../lib/class-names";
import { onViewportChange, VIEWPORT } from "../../lib/viewport";
import { useMayMove } from "./motion-state";
import * as css from "./strip.module.css";

/**
 * A row of <li> that loops endlessly, or stands still and wraps where nothing may move. The class
 * sets --item, --gap and --loop (the time of one loop), and --still-item and --still-gap.
 */
export function Strip({
  className,
  still,
  children,
}: {
  className?: string;
  still?: boolean;
  children: ReactNode;
}): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const [copies, setCopies] = useState(1);
  const moving = useMayMove(ref) && !still;

  useEffect(() => {
    // A paused row is wrapped, so its width says nothing. One off screen may not be laid out yet.
    if (!moving) return;
    let measuredAt = -Infinity;
    const measure = (): void => {
      if (Math.abs(innerWidth - measuredAt) <= VIEWPORT.optimizerThreshold) return;
      measuredAt = innerWidth;
      const row = ref.current?.querySelector("ul")?.offsetWidth;
      // Enough to cover the widest the window can get before the next measurement.
      if (row) setCopies(Math.ceil((innerWidth + VIEWPORT.optimizerThreshold) / row));
    };
    measure();
    return onViewportChange(measure);
  }, [moving]);

  return (
    <div
      ref={ref}
      className={cx(css.strip, className)}
      data-moves={still ? undefined : ""}
      data-moving={moving ? "" : undefined}
    >
      {/* A new count restarts every row, or an added one would run out of step. */}
      {Array.from({ length: still ? 1 : copies + 1 }, (_, index) => (
        <ul key={`${index}/${copies}`} className={css.row} aria-hidden={index > 0 || undefined}>
          {children}
        </ul>
      ))}
    </div>
  );
}
