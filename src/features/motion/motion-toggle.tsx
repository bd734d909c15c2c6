import { useEffect, type ReactElement } from "react";
import { cx } from "../../lib/class-names";
import { Icon } from "../../ui/icon";
import { useSite } from "../../ui/site-context";
import { setPaused, usePaused, watchKeyboard, watchTaps } from "./motion-state";
import * as css from "./motion-toggle.module.css";

/** The one control for all motion. It shows while something marked `data-moves` is on screen. */
export function MotionToggle(): ReactElement {
  const { pause, play } = useSite().wording.controls;
  const paused = usePaused();
  useEffect(watchKeyboard, []);
  useEffect(watchTaps, []);

  return (
    <div className={css.holder}>
      <button
        type="button"
        className={cx("label needs-script screen-only", css.toggle)}
        onClick={() => setPaused(!paused)}
      >
        <Icon name={paused ? "play" : "pause"} />
        <span>{paused ? play : pause}</span>
      </button>
    </div>
  );
}
