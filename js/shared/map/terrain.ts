// Turns a scene's walls and ground into the engine's map.

import type { Engine, Rules, Spot, TerrainMap, Wall, Zone } from "fray-engine";
import { language } from "../words.js";
import type { Pixel, Scale } from "./grid.js";

export type DoorState = Pick<Wall, "open" | "locked">;

/** As the engine's map, but in the scene's pixels. */
export interface Terrain {
  bounds?: [Pixel, Pixel];
  walls: (Omit<Wall, "from" | "to"> & { from: Pixel; to: Pixel })[];
  /** Difficult ground. Each has its outline, and then those of its holes. */
  zones: { id: string; name?: string; rings: Pixel[][] }[];
  /** For the GM: what the scene has that the engine cannot play as it is. */
  caveats: string[];
}

const same = (a: Spot, b: Spot | undefined) => a[0] === b?.[0] && a[1] === b[1];

/** Undefined for a scene with nothing in the way, where bodies do not block either. */
export function mapOf({ bounds, walls, zones }: Terrain, scale: Scale): TerrainMap | undefined {
  // From the middle of the first cell, as places are, and to the hundredth that the engine keeps.
  const feet = (pixel: number) => Math.round((pixel / scale.pixels - 0.5) * scale.feet * 100) / 100 || 0;
  const spot = ({ x, y }: Pixel): Spot => [feet(x), feet(y)];
  const map = {
    walls: walls
      .map((wall) => ({ ...wall, from: spot(wall.from), to: spot(wall.to) }))
      .filter(({ from, to }) => !same(from, to))
      // A host's own order changes with each edit, and the wall that was drawn last is often the secret door.
      .sort((a, b) => a.from[0] - b.from[0] || a.from[1] - b.from[1] || a.to[0] - b.to[0] || a.to[1] - b.to[1]),
    zones: zones
      .map(
        ({ rings, ...zone }): Zone => ({
          ...zone,
          difficult: true,
          points: joined(rings.map((ring) => ring.map(spot))),
        }),
      )
      .filter(({ points }) => points.length >= 3),
  };
  if (map.walls.length + map.zones.length === 0) return undefined;
  return { ...map, ...(bounds && { bounds: bounds.flatMap(spot) }) };
}

/** One outline that goes out to each hole, round it, and back the same way. */
function joined([outline = [], ...holes]: Spot[][]): Spot[] {
  const start = outline.slice(0, 1);
  const points = [...outline, ...holes.flatMap((hole) => [...start, ...hole, ...hole.slice(0, 1)])];
  return points.filter((point, at) => !same(point, points[at - 1]));
}

/** Why the engine will not take a map, as when it is past a limit. */
export function faultIn(engine: Engine, rules: Rules, map: TerrainMap): string | undefined {
  const problems = engine.check({ rules, map, combatants: [] }, { language: language() });
  return problems.find(({ path }) => path?.startsWith("map"))?.message;
}
