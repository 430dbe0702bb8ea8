import css from "fray:style/ground";
import type { Point } from "fray-engine";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../base/bits.js";
import { useStyle } from "../base/later.js";
import { useSay } from "../base/root.js";
import { type Subjects, useCamera } from "./camera.js";
import type { Frame } from "./frame.js";
import { type Hand, useGestures } from "./gestures.js";
import { useZoom } from "./zoom.js";

/** The widths that a square of the grid may have, in feet, and the least that it may have in pixels: half that on a map with edges. */
const SQUARES = [5, 10, 50, 100, 1000, 10_000, 100_000];
const LEAST_SQUARE = 18;
const ZOOM_STEP = 1.5;

function useBox() {
  const ref = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState<Point>([0, 0]);
  useLayoutEffect(() => {
    const field = ref.current as HTMLElement;
    const measure = () => setBox([field.clientWidth, field.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(field);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, box] as const;
}

interface Props {
  subjects: Subjects;
  /** Without one it is only a picture. */
  hand?: Hand;
  /** Another button, under those that zoom. */
  extra?: ComponentChildren;
  children(frame: Frame): ComponentChildren;
}

/** A window on the ground, with a grid, that pans and zooms. It knows nothing of what its children draw. */
export function Viewport({ subjects, hand, extra, children }: Props) {
  const say = useSay();
  useStyle(css);
  const [ref, box] = useBox();
  const { frame, carry, fit } = useCamera(subjects, box);
  useZoom(ref, hand && carry);
  const square = SQUARES.find((feet) => feet * frame.scale >= LEAST_SQUARE / (subjects.whole ? 2 : 1)) ?? 1e6;
  const [side, [left, top]] = [square * frame.scale, frame.pixels([0, 0])];
  const middle: Point = [box[0] / 2, box[1] / 2];
  return (
    <div class="f-viewport">
      {/* biome-ignore lint/a11y/useSemanticElements: A fieldset that flexes can clip all that is positioned in it. */}
      <div
        role="group"
        ref={ref}
        class="f-ground"
        aria-label={say("ui.map")}
        style={{ backgroundSize: `${side}px ${side}px`, backgroundPosition: `${left}px ${top}px` }}
        {...useGestures(hand, frame, carry)}
      >
        {hand && <button type="button" class="f-anywhere" aria-label={hand.label} />}
        {children(frame)}
        <small>{say("ui.map.square", { n: square })}</small>
      </div>
      {hand && (
        <div class="f-zoom" data-repeats>
          <IconButton icon="plus" label={say("ui.map.zoomIn")} onClick={() => carry(middle, middle, ZOOM_STEP)} />
          <IconButton icon="minus" label={say("ui.map.zoomOut")} onClick={() => carry(middle, middle, 1 / ZOOM_STEP)} />
          <IconButton icon="fit" label={say("ui.map.fit")} onClick={fit} />
          {extra}
        </div>
      )}
    </div>
  );
}
