import css from "fray:style/map-editor";
import type { Game, Point, TerrainMap, View, Wall, Zone } from "fray-engine";
import { useRef, useState } from "preact/hooks";
import { IconButton, Problems } from "../../base/bits.js";
import { useStyle } from "../../base/later.js";
import { findIn, nameIn } from "../../base/names.js";
import { besides, type Problem, under } from "../../base/paths.js";
import { sideClass } from "../../roster/roster.js";
import type { Frame } from "../frame.js";
import { FINGER, type Hand } from "../gestures.js";
import { placed } from "../placed.js";
import { apart, type Box, boxOf, cornersOf, round, through } from "../shapes.js";
import { Cursor } from "../sketch.js";
import { groundOf, InFeet, Terrain } from "../terrain.js";
import { Tokens } from "../tokens.js";
import { Viewport } from "../viewport.js";
import { useMapWords } from "../words.js";
import { Details } from "./details.js";
import { inSquare, withPart } from "./drawing.js";
import { type Bench, type Outcome, type Pending, standing, TOOLS, type ToolName, tools, zoned } from "./tools.js";

/** One of the two. */
export interface Whom {
  id?: string;
  side?: string;
}

export interface MapEditorProps {
  game: Game;
  value: TerrainMap;
  onChange(value: TerrainMap): void;
  /** With paths that start from `value`. */
  problems?: Problem[];
  /** Shows who stands on the map. */
  view?: View;
  /** Lets them be moved: one to a point, or a whole side round it. */
  onPlace?(whom: Whom, at: Point): void;
}

/** What each tool can draw, the usual first. */
const KINDS: Partial<Record<ToolName, string[]>> = {
  wall: ["wall", "window", "low"],
  door: ["door", "locked", "secret"],
  zone: ["difficult", "impassable", "obscured", "other"],
};

const ICONS: Record<ToolName, string> = {
  select: "M6 3l12 9-5.500 1.500L10 20z",
  wall: "M3 6h18v12H3zM3 12h18M9 6v6M15 12v6",
  door: "M4 21h16M7 21V3h10v18M14 12v1",
  zone: "M4 8l9-4 7 6-3 10-11-2z",
  erase: "M9 20l-5-5L15 4l6 6-10 10zM9 20h11M9 10l6 6",
};

/** Draws walls, doors and zones, and places combatants. It fills a column, and leaves undo to its owner. */
export function MapEditor({ game, value: map, onChange, problems = [], view, onPlace }: MapEditorProps) {
  useStyle(css);
  const say = useMapWords();
  const [tool, setTool] = useState<ToolName>("select");
  const [kinds, setKinds] = useState<Partial<Record<ToolName, string>>>({});
  const [grid, setGrid] = useState(true);
  const [detailed, setDetailed] = useState(false);
  /** Whom the next tap places. */
  const [carried, carry] = useState<Whom>({});
  // A drag's events come faster than draws.
  const held = useRef<{ map: TerrainMap; pending: Pending; scale: number }>({ map, pending: {}, scale: 1 }).current;
  const [, redraw] = useState({});
  // After an undo, what was pending belongs to another map.
  if (held.map !== map) Object.assign(held, { map, pending: {} });
  const { corners = [], doomed = [], selected, cursor, dragging } = held.pending;
  const part = selected && map[selected.list]?.[selected.index];
  const kind = kinds[tool] ?? KINDS[tool]?.[0] ?? "";

  const bench = (): Bench => ({
    ...{ map: held.map, pending: held.pending, grid, near: FINGER / held.scale },
    wall: (tool === "door" ? { kind: tool, ...(kind !== tool && { [kind]: true }) } : { kind }) as Partial<Wall>,
    zone: kind === "other" ? {} : { [kind]: true },
  });
  function apply({ map: now, ...pending }: Outcome = {}): void {
    const changed = now && now !== held.map;
    Object.assign(held, { pending }, changed && { map: now });
    if (changed) onChange(now);
    if (changed && tool === "zone" && kind === "other" && !detailed && pending.selected) setDetailed(true);
    redraw({});
  }
  function cancel(): void {
    carry({});
    apply();
  }

  const people = view ? placed(view) : [];
  const movable = !!onPlace && tool === "select";
  function place(whom: Whom, at: Point): void {
    onPlace?.(whom, standing(bench(), at));
    cancel();
  }
  function tap(at: Point): void {
    if (carried.id || carried.side) place(carried, at);
    else apply(tools[tool].tap(bench(), at));
  }
  const bounds = map.bounds as Box | undefined;
  const middle = bounds ? inSquare([(bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2]) : people[0]?.at;
  // The keys step from a corner of the grid to draw, and from the middle of a square to pick or place.
  const last = useRef<Point>(middle ?? [2, 2]);
  const keyed = (at: Point): Point => (grid ? (inSquare(at).map((n) => n - (KINDS[tool] ? 2 : 0)) as Point) : at);
  const hand: Hand = {
    label: say("ui.map.keys"),
    start: (id) => (id && id !== carried.id && view && findIn(view, id)?.at) || cursor || keyed(last.current),
    drags: (id) => (id ? movable : !!tools[tool].grab),
    grab: (at, id) => id || apply(tools[tool].grab?.(bench(), at)),
    point(at, id) {
      last.current = at;
      if (id) carry({ id });
      apply(held.pending.dragging ? tools[tool].drag?.(bench(), at) : { ...held.pending, cursor: at });
    },
    drop: (at, id) => (id ? place({ id }, at) : apply(tools[tool].drop?.(bench(), at))),
    press: tap,
    tap(id) {
      carry(id === carried.id ? {} : { id });
      apply();
    },
    confirm: () => tap(cursor ?? keyed(last.current)),
    cancel: corners.length || cursor || selected || carried.id || carried.side ? cancel : undefined,
  };

  const chip = (label: string, pressed: boolean | undefined, onClick: () => void, more = "") => (
    <button key={label} type="button" class={`f-button ${more}`} aria-pressed={pressed} onClick={onClick}>
      {label}
    </button>
  );
  const kindLabel = (kind = "wall", zone = tool === "zone") =>
    say(zone ? "maps.zone.kind" : "maps.wall.kind", { kind });
  const nameOf = (part: Wall | Zone) =>
    "points" in part ? part.name || kindLabel(groundOf(part), true) : kindLabel(part.kind, false);
  const sides = new Map(view?.combatants.map(({ side, sideLabel = side }) => [side, sideLabel]));
  function choices() {
    if (part)
      return [
        chip(say("maps.edit"), undefined, () => setDetailed(true)),
        chip(say("maps.tool", { tool: "erase" }), undefined, () => apply({ map: withPart(map, selected) })),
      ];
    if (corners.length && !dragging)
      return chip(say("maps.finish"), undefined, () => apply(tool === "zone" ? zoned(bench(), corners) : {}));
    if (view && movable)
      return [...sides].map(([side, label]) => {
        const pick = () => carry(side === carried.side ? {} : { side });
        return chip(say("maps.place", { side: label }), side === carried.side, pick, sideClass(view, side));
      });
    return KINDS[tool]?.map((one) => chip(kindLabel(one), one === kind, () => setKinds({ ...kinds, [tool]: one })));
  }
  function hint() {
    const name = carried.side ? sides.get(carried.side) : view && carried.id && nameIn(view, carried.id);
    if (name) return say("maps.hint.place", { name });
    if (part) return nameOf(part);
    return say(corners.length && !dragging ? "maps.hint.next" : "maps.hint", { tool: movable ? "place" : tool });
  }

  function layers(frame: Frame) {
    held.scale = frame.scale;
    const line = cursor && corners.length ? [...corners, cursor] : corners;
    const shape = dragging && tool === "zone" && cursor ? cornersOf(boxOf(line)) : line;
    const walls = part && "from" in part ? [part] : doomed;
    const [from] = corners.slice(-1);
    const size = boxOf(line);
    const feet =
      tool === "zone" && dragging ? `${Math.round(size[2] - size[0])} × ${Math.round(size[3] - size[1])}` : 0;
    return (
      <>
        <Terrain {...{ map, frame }} grid />
        <InFeet frame={frame}>
          <path class="f-picked" d={walls.map(({ from, to }) => through([from, to])).join("")} />
          {part && "points" in part && <path class="f-picked" d={round(part.points)} />}
          {shape.length > 1 && <path class="f-picked" d={(tool === "zone" ? round : through)(shape)} />}
          <path class="f-corners" d={corners.map((at) => through([at, at])).join("")} />
        </InFeet>
        {view && <Tokens {...{ game, view, frame }} tappable={movable} caught={carried.id ? [carried.id] : []} />}
        {cursor && <Cursor {...{ frame }} at={cursor} feet={from && (feet || Math.round(apart(from, cursor)))} />}
      </>
    );
  }

  const own = selected ? under(problems, `${selected.list}.${selected.index}`) : [];
  const ends = bounds ? [] : (map.walls ?? []).flatMap(({ from, to }) => [from, to]);
  // It is framed once, so that the ground does not slide under a pen.
  const [all] = useState([...people.map(({ at }) => at), ...ends].map((at) => ({ at, radius: 10 })));
  return (
    <div class="f-editor">
      <Viewport hand={hand} subjects={{ all: bounds ? [] : all, whole: bounds, picked: dragging ? undefined : cursor }}>
        {layers}
      </Viewport>
      <Problems list={detailed && own.length ? [] : besides(problems, [])} />
      <div class="f-line f-hint">
        <small role="status" class="f-wide" dir="auto">
          {hint()}
        </small>
        <label class="f-line">
          <input type="checkbox" checked={grid} onChange={() => setGrid(!grid)} /> {say("maps.snap")}
        </label>
      </div>
      <div class="f-offers">
        {choices()}
        {hand.cancel && <IconButton icon="close" label={say("ui.map.cancel")} onClick={cancel} />}
      </div>
      <fieldset class="f-kit" aria-label={say("maps.tools")}>
        {TOOLS.map((name) => (
          <button
            key={name}
            type="button"
            class="f-tool"
            aria-pressed={name === tool}
            onClick={() => {
              setTool(name);
              cancel();
            }}
          >
            <svg class="f-icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={ICONS[name]} />
            </svg>
            {say("maps.tool", { tool: name })}
          </button>
        ))}
      </fieldset>
      {detailed && part && (
        <Details
          {...{ game, problems: own }}
          value={part}
          onChange={(now) => apply({ map: withPart(map, selected, now), selected })}
          onClose={() => setDetailed(false)}
        />
      )}
    </div>
  );
}
