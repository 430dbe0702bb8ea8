import type { Spot, TerrainMap, Wall, Zone } from "fray-engine";
import type { ComponentChildren } from "preact";
import { useContext, useId, useMemo } from "preact/hooks";
import { MapPicture } from "./backdrop.js";
import type { Frame } from "./frame.js";
import { Picture } from "./picture.js";
import { type Box, boxOf, cornersOf, round, through } from "./shapes.js";
import { useMapWords } from "./words.js";

/** About how many pixels a letter of a zone's name takes, across and down. */
const LETTER = [6.2, 14] as const;

/** An SVG layer that is drawn in feet. */
export function InFeet({ frame, children }: { frame: Frame; children: ComponentChildren }) {
  return (
    <svg aria-hidden="true" class="f-terrain">
      <g transform={`translate(${frame.pixels([0, 0])}) scale(${frame.scale})`}>{children}</g>
    </svg>
  );
}

export const groundOf = (zone: Pick<Zone, "difficult" | "impassable" | "obscured">) =>
  (["impassable", "obscured", "difficult"] as const).find((kind) => zone[kind]) ?? "other";

/** An open door stands ajar on its first end. */
function leafOf({ from, to, open }: Wall): Spot[] {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  return [from, open ? [from[0] + 0.3 * x + 0.75 * y, from[1] + 0.3 * y - 0.75 * x] : to];
}

/** One path for each look, so that thousands of walls are a few elements. */
function Walls({ walls }: { walls: Wall[] }) {
  const paths = new Map<string, string>();
  for (const wall of walls) {
    const flags = (["open", "locked", "secret"] as const).filter((flag) => wall[flag]);
    const look = [wall.kind ?? "wall", ...flags].join(" ");
    paths.set(look, (paths.get(look) ?? "") + through(leafOf(wall)));
  }
  // Doors go on top.
  const all = [...paths].sort(([a], [b]) => +a.startsWith("door") - +b.startsWith("door"));
  return ["f-casing", "f-wall"].map((layer) =>
    all.map(([look, d]) => <path key={layer + look} class={layer} data-look={look} d={d} />),
  );
}

function Zones({ zones }: { zones: Zone[] }) {
  const hatch = `${useId()}-hatch`;
  return (
    <>
      <pattern id={hatch} width="2.5" height="2.5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect class="f-hatch" width="0.35" height="2.5" />
      </pattern>
      {zones.map((zone, i) => (
        <g key={i} class="f-zone" data-look={groundOf(zone)} data-secret={zone.secret || undefined}>
          <path d={round(zone.points)} />
          {zone.difficult && <path d={round(zone.points)} style={{ fill: `url(#${hatch})` }} />}
        </g>
      ))}
    </>
  );
}

/** A zone's name lies along its top, or up its side if only that has room. */
function Name({ zone: { name = "", points }, frame }: { zone: Zone; frame: Frame }) {
  const [left, top, right, bottom] = boxOf(points.map(frame.pixels));
  const [long, high] = [name.length * LETTER[0], LETTER[1]];
  if (right - left >= long && bottom - top >= high)
    return <text transform={`translate(${(left + right) / 2} ${top + high - 2})`}>{name}</text>;
  if (bottom - top >= long && right - left >= high)
    return <text transform={`translate(${left + high - 2} ${(top + bottom) / 2}) rotate(-90)`}>{name}</text>;
  return null;
}

interface Props {
  map: TerrainMap & { key?: string };
  /** Zones that gear has left. */
  left?: Zone[];
  frame: Frame;
  /** Draws the grid over the picture too. */
  grid?: boolean;
  /** Boxes to shade, under the walls. */
  shade?: number[][];
}

/** The picture, the zones and the walls. */
export function Terrain({ map, left = [], frame, grid, shade }: Props) {
  const say = useMapWords();
  const picture = useContext(MapPicture);
  const { walls = [] } = map;
  const bounds = map.bounds as Box | undefined;
  const zones = [...(map.zones ?? []), ...left];
  const drawn = useMemo(() => <Walls walls={walls} />, [map.key ?? map.walls]);
  const doors = walls.filter(({ kind }) => kind === "door").length;
  const names = zones.map((zone) => zone.name || say("maps.zone.kind", { kind: groundOf(zone) }));
  const sight = round(cornersOf([-1, -1, frame.box[0] + 1, frame.box[1] + 1]));
  return (
    <>
      {picture && bounds && <Picture {...{ picture, bounds, frame }} />}
      {picture && grid && <div class="f-grid" />}
      <InFeet frame={frame}>
        <Zones zones={zones} />
        {!!shade?.length && <path class="f-shade" d={shade.map((box) => round(cornersOf(box as Box))).join("")} />}
        {drawn}
      </InFeet>
      <svg aria-hidden="true" class="f-terrain">
        {bounds && <path class="f-beyond" d={sight + round(cornersOf(bounds).map(frame.pixels))} />}
        {zones.map((zone, i) => (
          <Name key={i} {...{ zone, frame }} />
        ))}
      </svg>
      <p class="f-unseen">{say("maps.summary", { walls: walls.length - doors, doors, zones: zones.length, names })}</p>
    </>
  );
}
