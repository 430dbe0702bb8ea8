import type { Action, Game, Point, Spot, View } from "fray-engine";
import type { ComponentChildren } from "preact";
import { findIn } from "../base/names.js";
import { useSay } from "../base/root.js";
import type { Disc, Frame } from "./frame.js";
import type { Hand } from "./gestures.js";
import { placed } from "./placed.js";
import { through } from "./shapes.js";
import { Terrain } from "./terrain.js";
import { Tokens } from "./tokens.js";
import { Viewport } from "./viewport.js";

export interface Props {
  game: Game;
  view: View;
  /** The reach of each of these is drawn round its actor, and the `ground` of a move is shaded. */
  actions?: Action[];
  /** A point that has been picked, the area round it or aimed at it and whom that catches, or the way to it. */
  mark?: { at?: Point; radius?: number; corners?: number[][]; caught?: string[]; from?: Point };
  /** The move toward that point. */
  walk?: Pick<Action, "way" | "feet">;
  hand?: Hand;
  /** Draws the grid over the picture too. */
  grid?: boolean;
  extra?: ComponentChildren;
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

export const hasTerrain = ({ map, leftZones }: View) => !!(map || leftZones?.length);

interface CursorProps {
  frame: Frame;
  at: Spot;
  /** It leads toward the point, and may stop short. */
  way?: Spot[];
  feet?: number | string;
}

/** A point that has been picked. The feet stand well above it, clear of a finger. */
export function Cursor({ frame: { pixels, box }, at, way = [at], feet }: CursorProps) {
  const say = useSay();
  const [x, y] = pixels(at);
  const line = `${through(way.map(pixels))}M${x - 7} ${y}h14m-7-7v14`;
  return (
    <>
      <svg aria-hidden="true">
        <path class="f-rest" d={through([pixels(way.at(-1) ?? at), [x, y]])} />
        <path class="f-halo" d={line} />
        <path class="f-way" d={line} />
      </svg>
      {!!feet && (
        <svg aria-hidden="true" class="f-terrain f-cursor">
          <text x={Math.max(36, Math.min(box[0] - 36, x))} y={y > 56 ? y - 40 : y + 48}>
            {say("ui.map.feet", { n: feet })}
          </text>
        </svg>
      )}
    </>
  );
}

/** How far the one in turn can move and reach, and what has been picked. */
function Ranges({ view, actions = [], mark = {}, frame: { pixels, scale } }: Props & { frame: Frame }) {
  const all = placed(view);
  const moves = all.flatMap(({ at, movement }) =>
    movement && !hasTerrain(view) && !mark.radius && !mark.corners ? [{ at, radius: movement }] : [],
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
  const { at, radius, corners } = mark;
  return (
    <svg aria-hidden="true">
      {moves.map(ring("f-stride"))}
      {reaches.map(ring("f-reach"))}
      {at && radius && ring("f-area")({ at, radius })}
      {!!corners?.length && <path class="f-area" d={`M${corners.map((at) => pixels(at as Point)).join(" ")}z`} />}
    </svg>
  );
}

/** The map itself, layer by layer. Without a `hand` it is only a picture. */
export function Sketch(props: Props) {
  const { game, view, actions, mark, walk, hand, extra } = props;
  // An area that starts at its user is in sight whichever way it is turned.
  const shaped = mark?.caught && actions?.find(({ shape }) => shape);
  const beyond = (id: string) => (shaped ? (shaped.actor === id ? shaped.radius : 0) : mark?.radius) ?? 0;
  const all = placed(view).map(({ id, at, size = 0 }) => ({ at, radius: size / 2 + beyond(id) }));
  const subjects = { all, whole: view.map?.bounds, lead: findIn(view, view.shownTurn)?.at, picked: mark?.at };
  const shade = actions?.flatMap(({ ground = [] }) => ground);
  const way = walk?.way ?? (mark?.from && mark.at && !hasTerrain(view) ? [mark.from, mark.at] : undefined);
  return (
    <Viewport {...{ hand, subjects, extra }}>
      {(frame) => (
        <>
          {hasTerrain(view) && (
            <Terrain map={view.map ?? {}} left={view.leftZones} frame={frame} grid={props.grid} shade={shade} />
          )}
          <Ranges {...props} frame={frame} />
          {mark?.at && <Cursor {...{ frame, way }} at={mark.at} feet={walk?.feet} />}
          <Tokens {...{ game, view, frame }} caught={mark?.caught} tappable={!!hand} />
        </>
      )}
    </Viewport>
  );
}
