// The changes that the editor makes to a map.

import type { Spot, TerrainMap, Wall, Zone } from "fray-engine";
import { along, apart, type Box, closest, encloses, type Line, levelWith, nearestOn, wallAt } from "../shapes.js";

export const SQUARE = 5;
/** A line whose ends are this few feet from a wall's lies on that wall. */
const ON_WALL = 0.75;
/** In feet. Less of a wall than this is not kept. */
const SLIVER = 0.05;

const clamp = (n: number, least = -Infinity, most = Infinity) => Math.max(least, Math.min(most, n));

export function inside({ bounds }: TerrainMap, [x, y]: Spot): Spot {
  return [clamp(x, bounds?.[0], bounds?.[2]), clamp(y, bounds?.[1], bounds?.[3])];
}

/** Where a point is meant to be: on a wall's end that is near, so that rooms close, or else at a corner of the grid. */
export function snapped(map: TerrainMap, at: Spot, near: number, grid: boolean): Spot {
  const ends = (map.walls ?? []).flatMap(({ from, to }) => [from, to]);
  const corner = at.map((n) => Math.round(n / SQUARE) * SQUARE + 0) as Spot;
  return closest(ends, (end) => apart(end, at), Math.min(near, SQUARE / 2)) ?? inside(map, grid ? corner : at);
}

/** The whole foot nearest the middle of a point's square, which is clear of walls that follow the grid. */
export const inSquare = (at: Spot) => at.map((n) => Math.floor(n / SQUARE) * SQUARE + 2) as Spot;

/** The stretch of a wall, in feet from its start, that a line lies on. */
function stretchOf(wall: Wall, line: Line): [number, number] | undefined {
  const [a, b] = [levelWith(wall, line.from), levelWith(wall, line.to)];
  const stretch = [Math.max(0, Math.min(a, b)), Math.min(apart(wall.from, wall.to), Math.max(a, b))] as [
    number,
    number,
  ];
  const lies = (feet: number) => apart(along(wall, feet), nearestOn(line, along(wall, feet))) <= ON_WALL;
  const parallel = Math.abs(a - b) > 0.95 * apart(line.from, line.to);
  return parallel && stretch[1] - stretch[0] > SLIVER && stretch.every(lies) ? stretch : undefined;
}

/** Adds a wall in place of whatever it lies on, since a door in a wall that is still whole would lead nowhere. */
export function withWall(map: TerrainMap, added: Wall): TerrainMap {
  if (apart(added.from, added.to) <= SLIVER) return map;
  const joins: Spot[] = [];
  const kept = (map.walls ?? []).flatMap((wall) => {
    const stretch = stretchOf(wall, added);
    if (!stretch) return wall;
    const [start, end] = stretch.map((feet) => along(wall, feet)) as [Spot, Spot];
    joins.push(start, end);
    const { id, ...rest } = wall;
    return [
      { ...wall, to: start },
      { ...rest, from: end },
    ].filter(({ from, to }) => apart(from, to) > SLIVER);
  });
  // An imported wall may be a little off the grid, and a gap beside the new one would let sight through.
  const joined = (at: Spot) => closest(joins, (join) => apart(join, at), ON_WALL) ?? at;
  return { ...map, walls: [...kept, { ...added, from: joined(added.from), to: joined(added.to) }] };
}

/** The doorway, a square wide, that a tap on a wall asks for. On a door or a short wall it is all of that. */
export function doorwayAt(map: TerrainMap, at: Spot, near: number, grid: boolean): Line | undefined {
  const wall = wallAt(map.walls ?? [], at, near);
  if (!wall) return undefined;
  const length = apart(wall.from, wall.to);
  if (length <= SQUARE || wall.kind === "door") return { from: wall.from, to: wall.to };
  const middle = grid ? (inSquare(at).map((n) => n + 0.5) as Spot) : at;
  const start = clamp(levelWith(wall, middle) - SQUARE / 2, 0, length - SQUARE);
  return { from: along(wall, start), to: along(wall, start + SQUARE) };
}

function areaOf(points: Spot[]): number {
  const twice = points.reduce((sum, [x, y], i) => {
    const [lastX, lastY] = points.at(i - 1) as Spot;
    return sum + lastX * y - x * lastY;
  }, 0);
  return Math.abs(twice) / 2;
}

/** A zone's id is what cues know it by, so it outlasts a change of name. Numbering them would give a secret one away. */
export function withZone(map: TerrainMap, zone: Zone): TerrainMap {
  const { zones = [] } = map;
  if (areaOf(zone.points) < 1) return map;
  let id = `zone ${zone.points[0]?.map(Math.round)}`;
  while (zones.some((other) => other.id === id)) id += "+";
  return { ...map, zones: [...zones, { id, ...zone }] };
}

export interface Part {
  list: "walls" | "zones";
  index: number;
}

/** The wall that is near a point, or else the smallest zone that it is in. */
export function partAt({ walls = [], zones = [] }: TerrainMap, at: Spot, near: number): Part | undefined {
  const wall = wallAt(walls, at, near);
  if (wall) return { list: "walls", index: walls.indexOf(wall) };
  const around = zones.filter(({ points }) => encloses(points, at));
  const zone = closest(around, ({ points }) => areaOf(points), Infinity);
  return zone && { list: "zones", index: zones.indexOf(zone) };
}

/** With no `now`, the part is taken out. */
export const withPart = (map: TerrainMap, { list, index }: Part, ...now: (Wall | Zone)[]) =>
  ({ ...map, [list]: (map[list] as (Wall | Zone)[]).toSpliced(index, 1, ...now) }) as TerrainMap;

/** The walls that a stroke from one point to the next passes near. */
export function wallsAlong({ walls = [] }: TerrainMap, stroke: Line, near: number): Wall[] {
  const steps = Math.ceil(apart(stroke.from, stroke.to) / near);
  const points = Array.from({ length: steps }, (_, i) => along(stroke, i * near)).concat([stroke.to]);
  return walls.filter((wall) => points.some((at) => apart(at, nearestOn(wall, at)) <= near));
}

/** The same map at another scale. */
export function scaled(map: TerrainMap, by: number): TerrainMap {
  const times = <T extends number[]>(numbers: T) => numbers.map((n) => Math.round(n * by * 100) / 100) as T;
  return {
    bounds: map.bounds && times(map.bounds as Box),
    walls: (map.walls ?? [])
      .map((wall) => ({ ...wall, from: times(wall.from), to: times(wall.to) }))
      .filter(({ from, to }) => apart(from, to) > 0),
    zones: (map.zones ?? []).map((zone) => ({ ...zone, points: zone.points.map(times) })),
  };
}
