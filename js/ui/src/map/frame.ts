// Which part of the ground is in sight. Nothing here decides anything: the engine measures.

import type { Point } from "fray-engine";

/** Something round, in feet. */
export interface Disc {
  at: Point;
  radius: number;
}

/** `corner` is the point at the top left, so a box that only gets shorter moves nothing. `scale` is pixels to the foot. */
export interface Camera {
  corner: Point;
  scale: number;
}

/** A fitted map never shows less than this many feet each way. */
const LEAST_FEET = 30;
/** The feet left round everyone, across and down, for them to move into. */
const SPARE: Point = [10, 5];
/** The pixels kept between a token's middle and the edge. Across, that clears the buttons that zoom. */
const MARGIN: Point = [50, 22];
const MOST_SCALE = 40;
const LEAST_SCALE = 1e-5;

const each = (value: (axis: 0 | 1) => number): Point => [value(0), value(1)];

function boundsOf(discs: Disc[]) {
  const low = each((i) => Math.min(...discs.map(({ at, radius }) => at[i] - radius)));
  const high = each((i) => Math.max(...discs.map(({ at, radius }) => at[i] + radius)));
  return { low, high };
}

/** Shows all the discs, in the middle of a box of pixels. */
export function fitted(discs: Disc[], box: Point): Camera {
  if (!discs.length) return fitted([{ at: [0, 0], radius: 0 }], box);
  const { low, high } = boundsOf(discs);
  const scales = each(
    (i) => Math.max(1, box[i] - 2 * MARGIN[i]) / Math.max(LEAST_FEET, high[i] - low[i] + 2 * SPARE[i]),
  );
  const scale = Math.min(...scales);
  return { scale, corner: each((i) => (low[i] + high[i] - box[i] / scale) / 2) };
}

/** The pixels kept round a map that is shown whole. */
export const RIM: Point = [14, 14];
/** A whole map is shown if that is at least this share of the scale that would show everyone, or this many pixels to the foot. */
const WHOLE = { share: 0.6, scale: 5 };

/** Shows all of a map that has edges, unless those who are on it would be lost in it. */
export function framed(discs: Disc[], whole: number[] | undefined, box: Point): Camera {
  const close = fitted(discs, box);
  if (!whole) return close;
  const [low, high] = [whole.slice(0, 2), whole.slice(2)] as [Point, Point];
  const scale = Math.min(...each((i) => Math.max(1, box[i] - 2 * RIM[i]) / (high[i] - low[i])));
  if (discs.length && scale < Math.min(WHOLE.scale, WHOLE.share * close.scale)) return close;
  return { scale, corner: each((i) => (low[i] + high[i] - box[i] / scale) / 2) };
}

/** Slides no further than it takes to show the discs, and zooms out only if sliding will not do. */
export function showing(camera: Camera, discs: Disc[], box: Point, margin = MARGIN): Camera {
  if (!discs.length) return camera;
  const { scale, corner } = camera;
  const { low, high } = boundsOf(discs);
  const most = each((i) => low[i] - margin[i] / scale);
  const least = each((i) => high[i] + (margin[i] - box[i]) / scale);
  if (least[0] > most[0] || least[1] > most[1]) return fitted(discs, box);
  return { scale, corner: each((i) => Math.max(least[i], Math.min(most[i], corner[i]))) };
}

/** Brings the ground that is at one pixel to another, and magnifies it there. */
export function carried({ corner, scale }: Camera, from: Point, to: Point, zoom = 1): Camera {
  const next = Math.max(LEAST_SCALE, Math.min(MOST_SCALE, scale * zoom));
  return { scale: next, corner: each((i) => corner[i] + from[i] / scale - to[i] / next) };
}

/** All that whatever is drawn on the map needs to know of the view. */
export interface Frame {
  scale: number;
  box: Point;
  pixels(at: Point): Point;
  /** The whole foot that is nearest to a pixel, and in the box. */
  feet(pixel: Point): Point;
}

export function frameOf({ corner, scale }: Camera, box: Point): Frame {
  const within = (feet: number, i: 0 | 1) =>
    Math.max(Math.ceil(corner[i]), Math.min(Math.floor(corner[i] + box[i] / scale), feet));
  return {
    scale,
    box,
    pixels: (at) => each((i) => (at[i] - corner[i]) * scale),
    // Adding 0 turns -0 into 0.
    feet: (pixel) => each((i) => within(Math.round(corner[i] + pixel[i] / scale), i) + 0),
  };
}
