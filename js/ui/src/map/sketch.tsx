import type { Action, Game, Point, View } from "fray-engine";
import { findIn } from "../base/names.js";
import type { Disc, Frame } from "./frame.js";
import type { Hand } from "./gestures.js";
import { placed } from "./placed.js";
import { Tokens } from "./tokens.js";
import { Viewport } from "./viewport.js";

export interface Props {
  game: Game;
  view: View;
  /** The reach of each of these is drawn round its actor. */
  actions?: Action[];
  /** A point that has been picked, the area round it or aimed at it and whom that catches, or the way to it. */
  mark?: { at?: Point; radius?: number; corners?: number[][]; caught?: string[]; from?: Point };
  hand?: Hand;
}

/** How far along both axes the corner of a range lies, for each way of measuring that has corners. */
const CORNERS: Record<string, number> = { equal: 1, alternating: 2 / 3, sum: 1 / 2 };

/** The SVG path round all that is within `r` of a point. */
function outline([x, y]: Point, r: number, diagonals = ""): string {
  const c = r * (CORNERS[diagonals] ?? 0);
  const rise = (r * Math.sqrt(3)) / 2;
  const hexes: Record<string, number[]> = {
    hexRows: [r, 0, r / 2, rise, -r / 2, rise],
    hexColumns: [rise, -r / 2, rise, r / 2, 0, r],
  };
  const half = c ? [r, 0, c, c, 0, r, -c, c] : hexes[diagonals];
  if (!half) return `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
  return `M${[...half, ...half.map((n) => -n)].map((n, i) => n + (i % 2 ? y : x)).join(" ")}z`;
}

/** How far the one in turn can move and reach, and what has been picked. */
function Ranges({ view, actions = [], mark = {}, frame: { pixels, scale } }: Props & { frame: Frame }) {
  const all = placed(view);
  const moves = all.flatMap(({ at, movement }) =>
    movement && !mark.radius && !mark.corners ? [{ at, radius: movement }] : [],
  );
  const reaches = all.flatMap(({ id, at, size = 0 }) => {
    const own = actions.flatMap(({ actor, reach }) => (actor === id && reach ? [reach] : []));
    return [...new Set(own)].map((reach) => ({ at, radius: reach + size / 2 }));
  });
  const ring = (kind: string) => (disc: Disc) => (
    <path
      key={kind + disc.radius}
      class={kind}
      d={outline(pixels(disc.at), disc.radius * scale, view.options.diagonals)}
    />
  );
  const { at, radius, corners, from = at } = mark;
  return (
    <svg aria-hidden="true">
      {moves.map(ring("f-stride"))}
      {reaches.map(ring("f-reach"))}
      {at && radius && ring("f-area")({ at, radius })}
      {!!corners?.length && <path class="f-area" d={`M${corners.map((at) => pixels(at as Point)).join(" ")}z`} />}
      {at && from && <path class="f-way" d={`M${pixels(from)} ${pixels(at)}m-7 0h14m-7-7v14`} />}
    </svg>
  );
}

/** The map itself, layer by layer. Without a `hand` it is only a picture. */
export function Sketch(props: Props) {
  const { game, view, actions, mark, hand } = props;
  // An area that starts at its user is in sight whichever way it is turned.
  const shaped = mark?.caught && actions?.find(({ shape }) => shape);
  const beyond = (id: string) => (shaped ? (shaped.actor === id ? shaped.radius : 0) : mark?.radius) ?? 0;
  const all = placed(view).map(({ id, at, size = 0 }) => ({ at, radius: size / 2 + beyond(id) }));
  return (
    <Viewport hand={hand} subjects={{ all, lead: findIn(view, view.shownTurn)?.at, picked: mark?.at }}>
      {(frame) => (
        <>
          <Ranges {...props} frame={frame} />
          <Tokens {...{ game, view, frame }} caught={mark?.caught} tappable={!!hand} />
        </>
      )}
    </Viewport>
  );
}
