// Where things are drawn, and what lies under a finger. What they do to a fight is for the engine to say.

import type { Spot, Wall } from "fray-engine";

export type Line = Pick<Wall, "from" | "to">;

export const apart = (a: Spot, b: Spot) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The point so many feet along a line, to the hundredth that the engine keeps. */
export function along({ from, to }: Line, feet: number): Spot {
  const share = feet / (apart(from, to) || 1);
  const part = (i: 0 | 1) => Math.round((from[i] + share * (to[i] - from[i])) * 100) / 100 + 0;
  return [part(0), part(1)];
}

/** How many feet along a line, and perhaps past either end, a point is level with. */
export const levelWith = ({ from, to }: Line, at: Spot) =>
  ((at[0] - from[0]) * (to[0] - from[0]) + (at[1] - from[1]) * (to[1] - from[1])) / (apart(from, to) || 1);

export const nearestOn = (line: Line, at: Spot) =>
  along(line, Math.max(0, Math.min(apart(line.from, line.to), levelWith(line, at))));

/** The item with the least gap, if that is within `most`. */
export function closest<T>(items: T[], gap: (item: T) => number, most: number): T | undefined {
  let [best, least]: [T | undefined, number] = [undefined, most];
  for (const item of items) {
    const own = gap(item);
    if (own <= least) [best, least] = [item, own];
  }
  return best;
}

export const wallAt = (walls: Wall[], at: Spot, within: number) =>
  closest(walls, (wall) => apart(at, nearestOn(wall, at)), within);

export function encloses(points: Spot[], [x, y]: Spot): boolean {
  const crossed = points.filter(([ax, ay], i) => {
    const [bx, by] = points.at(i - 1) as Spot;
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossed.length % 2 === 1;
}

/** Left, top, right and bottom. */
export type Box = [number, number, number, number];

export function boxOf(points: Spot[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

export const cornersOf = ([left, top, right, bottom]: Box): Spot[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** SVG paths. */
export const through = (points: Spot[]) => `M${points.join(" ")}`;
export const round = (points: Spot[]) => `${through(points)}z`;
