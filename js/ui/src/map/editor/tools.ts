// What a tap and a drag do with each of the editor's tools.

import type { Spot, TerrainMap, Wall, Zone } from "fray-engine";
import { apart, boxOf, cornersOf } from "../shapes.js";
import {
  doorwayAt,
  inSquare,
  type Part,
  partAt,
  snapped,
  wallsAlong,
  withPart,
  withWall,
  withZone,
} from "./drawing.js";

export const TOOLS = ["select", "wall", "door", "zone", "erase"] as const;
export type ToolName = (typeof TOOLS)[number];

/** What is begun and not yet in the map. */
export interface Pending {
  /** The corners so far, of a wall or a zone. */
  corners?: Spot[];
  /** The walls that the eraser has passed over. */
  doomed?: Wall[];
  selected?: Part;
  cursor?: Spot;
  dragging?: boolean;
}

export interface Bench {
  map: TerrainMap;
  pending: Pending;
  /** The feet that a finger covers. */
  near: number;
  grid: boolean;
  /** What a new wall or zone is like. */
  wall: Partial<Wall>;
  zone: Partial<Zone>;
}

/** What is pending afterwards, and the map if it has changed. */
export type Outcome = Pending & { map?: TerrainMap };

export interface Tool {
  tap(bench: Bench, at: Spot): Outcome;
  /** Without these a drag pans. */
  grab?(bench: Bench, at: Spot): Outcome;
  drag?(bench: Bench, at: Spot): Outcome;
  drop?(bench: Bench, at: Spot): Outcome;
}

const snap = ({ map, near, grid }: Bench, at: Spot) => snapped(map, at, near, grid);

const stretching: Pick<Tool, "grab" | "drag"> = {
  grab: (bench, at) => ({ corners: [snap(bench, at)], dragging: true }),
  drag: (bench, at) => ({ ...bench.pending, cursor: snap(bench, at) }),
};

function walled(bench: Bench, at: Spot): TerrainMap | undefined {
  const from = bench.pending.corners?.[0];
  return from && withWall(bench.map, { from, to: snap(bench, at), ...bench.wall });
}

export function zoned({ map, zone }: Bench, points: Spot[]): Outcome {
  const now = withZone(map, { ...zone, points });
  return now === map ? {} : { map: now, selected: { list: "zones", index: map.zones?.length ?? 0 } };
}

export const tools: Record<ToolName, Tool> = {
  select: { tap: ({ map, near }, at) => ({ selected: partAt(map, at, near) }) },
  wall: {
    ...stretching,
    drop: (bench, at) => ({ map: walled(bench, at) }),
    tap(bench, at) {
      const corner = snap(bench, at);
      return `${corner}` === `${bench.pending.corners?.[0]}` ? {} : { map: walled(bench, at), corners: [corner] };
    },
  },
  door: {
    ...stretching,
    drop: (bench, at) => ({ map: walled(bench, at) }),
    tap(bench, at) {
      const { map, near, grid, pending } = bench;
      if (pending.corners) return { map: walled(bench, at) };
      const doorway = doorwayAt(map, at, near, grid);
      return doorway ? { map: withWall(map, { ...doorway, ...bench.wall }) } : { corners: [snap(bench, at)] };
    },
  },
  zone: {
    ...stretching,
    drop: (bench, at) => zoned(bench, cornersOf(boxOf([...(bench.pending.corners ?? []), snap(bench, at)]))),
    tap(bench, at) {
      const { corners = [] } = bench.pending;
      const corner = snap(bench, at);
      const again = corners.some((old) => apart(old, corner) === 0);
      const home = corners.length > 2 && (again || (!bench.grid && apart(corners[0] as Spot, at) <= bench.near));
      return home ? zoned(bench, corners) : { corners: again ? corners : [...corners, corner] };
    },
  },
  erase: {
    grab: (_, at) => ({ cursor: at, doomed: [], dragging: true }),
    drag({ map, near, pending: { cursor, doomed = [] } }, at) {
      const met = wallsAlong(map, { from: cursor ?? at, to: at }, near / 2);
      return { cursor: at, doomed: [...new Set([...doomed, ...met])], dragging: true };
    },
    drop({ map, pending: { doomed = [] } }) {
      return doomed.length ? { map: { ...map, walls: map.walls?.filter((wall) => !doomed.includes(wall)) } } : {};
    },
    tap({ map, near }, at) {
      const part = partAt(map, at, near);
      return { map: part && withPart(map, part) };
    },
  },
};

/** Where someone who is put at a point stands. */
export const standing = ({ grid }: Bench, at: Spot) => (grid ? inSquare(at) : at);
