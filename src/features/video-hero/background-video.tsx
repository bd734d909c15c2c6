import { useEffect, useRef, useState, type ReactElement } from "react";
import { logFailure, preloadVideo, savesData, whenIdle } from "../../lib/preload";
import { onViewportChange } from "../../lib/viewport";
import { useTapping } from "../motion/motion-state";
import * as css from "./video-hero.module.css";

/** Where the upright picture is used. video-hero.module.css has the same query. */
export const UPRIGHT = "(max-aspect-ratio: 1/1)";

interface Props {
  desktop: string;
  phone: string;
  running: boolean;
}

/** Has no source, and so costs nothing, until the page has loaded and motion is welcome. */
export function BackgroundVideo({ desktop, phone, running }: Props): ReactElement {
  const ref = useRef<HTMLVideoElement>(null);
  const [src, setSrc] = useState<string>();
  const [shown, setShown] = useState(false);
  const plays = !useTapping() && running;

  useEffect(() => {
    if (!running || savesData()) return;
    const choose = (): void => setSrc(matchMedia(UPRIGHT).matches ? phone : desktop);
    let stop = whenIdle(() => {
      choose();
      // Only for a shape that lasts: a change of source blanks the hero for a moment.
      stop = onViewportChange(choose);
    });
    return () => stop();
  }, [running, desktop, phone]);

  useEffect(() => {
    if (src) preloadVideo(ref.current!, src).catch(logFailure);
  }, [src]);

  useEffect(() => {
    if (!src) return;
    // A browser may refuse to play, as in low-power mode. The poster then stays.
    if (plays) ref.current!.play().catch(() => {});
    else ref.current!.pause();
  }, [src, plays]);

  return (
    <video
      ref={ref}
      className={css.video}
      data-shown={shown ? "" : undefined}
      onPlaying={() => setShown(true)}
      onEmptied={() => setShown(false)}
      muted
      loop
      playsInline
      disablePictureInPicture
    />
  );
}
