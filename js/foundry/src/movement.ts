// How Foundry moves tokens: in parts, between levels, and with a history that its ruler shows.

import { type Pixel, placeOf, samePlace } from "../../shared/map/grid.js";
import type { Sending, Token } from "../../shared/map/surface.js";

type Document = TokenDocument.Implementation;

/** Version 14 adds `level`, which the community's types lack. */
type Position = Pixel & { width: number; height: number; level?: string };

/** By default from the source, since the document's own place changes with each frame of an animation. */
export const centreOf = (token: Document, { x, y, width, height }: Position = token._source): Pixel =>
  token.getCenterPoint({ x, y, width, height });

/** In the order in which they were made, so that adding one renumbers none. Version 13 has none. */
const levelsOf = ({ parent }: Document): string[] =>
  (parent as { levels?: { contents: { id: string }[] } } | null)?.levels?.contents.map(({ id }) => id) ?? [];

const floorOf = (token: Document, { level = "" }: Position = token._source) =>
  Math.max(0, levelsOf(token).indexOf(level));

const ways = new WeakMap<Document, Pixel[]>();

/** Gathers each move's waypoints, since every part of it tells only its own. */
export function watchWays(): void {
  Hooks.on("moveToken", (token, { chain, origin, passed }) => {
    const before = (chain.length > 0 && ways.get(token)) || [centreOf(token, origin)];
    const turns = passed.waypoints.filter(({ explicit }) => explicit);
    ways.set(token, [...before, ...turns.map((waypoint) => centreOf(token, waypoint))]);
  });
}

export function motionOf(token: Document): Pick<Token, "centre" | "floor" | "moving" | "way" | "undo"> {
  const { id, method, state } = token.movement;
  return {
    centre: centreOf(token),
    floor: floorOf(token),
    moving: state === "pending",
    way: ways.get(token),
    undo: method === "undo" ? id : undefined,
  };
}

/** Resolves with false if another module vetoes it. */
export async function moveToken(token: Document, to: Pixel, { floor, back, scale }: Sending) {
  const isThere = (position: Position) =>
    samePlace(placeOf(centreOf(token, position), scale), placeOf(to, scale)) && floorOf(token, position) === floor;
  // Each recorded move sets out from the waypoint before its first, and the oldest from its own first.
  const retraced = token.movementHistory.findLast(({ movementId }, index, all) => {
    const previous = all[index - 1];
    return back && previous?.movementId !== movementId && isThere(previous ?? all[0] ?? token._source);
  });
  if (retraced && !(await token.revertRecordedMovement(retraced.movementId ?? undefined))) return false;
  if (retraced && isThere(token._source)) return true;

  const [{ x, y }, from] = [token._source, centreOf(token)];
  const level = floor === floorOf(token) ? undefined : levelsOf(token)[floor];
  const place = { x: Math.round(x + to.x - from.x), y: Math.round(y + to.y - from.y), ...(level && { level }) };
  // Displacing costs nothing on the ruler, and no wall stops it.
  return token.move({ ...place, action: "displace" });
}
