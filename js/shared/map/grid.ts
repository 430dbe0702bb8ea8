// Turns a host's pixels into the engine's feet, and back.

import type { Options, Point } from "fray-engine";

export interface Pixel {
  x: number;
  y: number;
}

export interface Box {
  centre: Pixel;
  width: number;
  height: number;
}

export type Diagonals = NonNullable<Options["diagonals"]>;

/** A scene's grid, as its host describes it. */
export interface Grid {
  /** A cell's width in pixels, and in the scene's `unit`. */
  pixels: number;
  distance: number;
  unit: string;
  /** The engine's nearest rule. Undefined for a grid that is drawn at a slant. */
  diagonals: Diagonals | undefined;
  /** The key of a message that says how that rule differs from the host's ruler. */
  caveat?: string;
}

/** A grid that can be measured in feet. */
export interface Scale {
  /** A cell's width. */
  pixels: number;
  feet: number;
  diagonals: Diagonals;
}

const feetPerUnit: [RegExp, number][] = [
  [/^(ft|feet|foot|pies?|'|′)$/, 1],
  [/^(yds?|yards?|yardas?)$/, 3],
  [/^(m|met(er|re|ro)s?)$/, 1 / 0.3048],
  [/^(km|kil[oó]met(er|re|ro)s?)$/, 1000 / 0.3048],
  [/^(mi|miles?|millas?)$/, 5280],
];

/** Undefined for a slanting grid, and for a unit that is no length, such as squares. */
export function scaleOf({ pixels, distance, unit, diagonals }: Grid): Scale | undefined {
  const word = unit.trim().toLowerCase().replace(/\.$/, "");
  const feet = distance * (feetPerUnit.find(([pattern]) => pattern.test(word))?.[1] ?? 0);
  return diagonals && feet > 0 && pixels > 0 ? { pixels, feet, diagonals } : undefined;
}

/** The engine takes no place farther out than this. */
const mostFeet = 1_000_000;

/** Counted from the middle of the first cell, so that the cells of a 5 ft grid need no rounding. */
const feetAlong = (pixel: number, { pixels, feet }: Scale) => Math.round((pixel / pixels - 0.5) * feet) || 0;

export function placeOf({ x, y }: Pixel, scale: Scale): Point | undefined {
  const place: Point = [feetAlong(x, scale), feetAlong(y, scale)];
  return place.every((feet) => Math.abs(feet) <= mostFeet) ? place : undefined;
}

/** Prefers a cell's middle or edge that rounds to the same feet, so that a token goes back exactly where it stood. */
export function pixelOf([x, y]: Point, scale: Scale): Pixel {
  function along(feet: number) {
    const cells = feet / scale.feet + 0.5;
    const snapped = (Math.round(cells * 2) / 2) * scale.pixels;
    return feetAlong(snapped, scale) === feet ? snapped : cells * scale.pixels;
  }
  return { x: along(x), y: along(y) };
}

export const samePlace = (a: number[] | undefined, b: number[] | undefined) => String(a) === String(b);

/** A pixel's leeway, for a host that keeps whole pixels on a scene where one is more than a foot. */
export function standsAt({ centre }: Box, at: Point, scale: Scale): boolean {
  const { x, y } = pixelOf(at, scale);
  return samePlace(placeOf(centre, scale), at) || Math.hypot(x - centre.x, y - centre.y) < 1;
}

/**
 * All of a token but one cell, since a ruler counts a giant's neighbour as one cell away. It is made even, because
 * half of it comes off a distance between places that were rounded, and that must not put a neighbour out of reach.
 */
export function sizeOf({ width, height }: Box, { pixels, feet, diagonals }: Scale): number {
  const cells = Math.round(Math.max(width, height) / pixels);
  // An even number of hexes has its centre at a corner, farther from the middle of each.
  const corner = diagonals.startsWith("hex") && cells > 0 && cells % 2 === 0 ? 0.5 : 0;
  const across = (Math.max(0, cells - 1) + corner) * feet;
  return Math.min(mostFeet, 2 * Math.ceil(across / 2));
}
