// What the plugins need of a host's scene, and what any page can tell from it.

import type { Combatant, CombatantView, Command, Point, Rules, TerrainMap, View } from "fray-engine";
import type { SeatState } from "fray-engine/together";
import { worded } from "fray-engine/words";
import { sizeIn } from "../fifth.js";
import { say } from "../words.js";
import {
  type Box,
  type Grid,
  type Pixel,
  pixelOf,
  placeOf,
  type Scale,
  samePlace,
  scaleOf,
  sizeOf,
  standsAt,
} from "./grid.js";
import { type DoorState, mapOf, type Terrain } from "./terrain.js";

export interface Token extends Box {
  hidden: boolean;
  /** What `hold()` last stored. A player can write it too, so it is only ever shown. */
  held: unknown;
  floor?: number;
  /** More of its move is still to come. */
  moving?: boolean;
  /** Where its last move began, and each waypoint after. */
  way?: Pixel[];
  /** The id of its last move, if that was the host's own undo. */
  undo?: string;
}

/** A place with its floor. */
export type Spot = [x: number, y: number, floor: number];

export const spotOf = ({ at, floor = 0 }: CombatantView): Spot | undefined => at && [...at, floor];

export function spotUnder({ centre, floor = 0 }: Token, scale: Scale): Spot | undefined {
  const at = placeOf(centre, scale);
  return at && [...at, floor];
}

export const isOn = (token: Token, [x, y, floor]: Spot, scale: Scale) =>
  (token.floor ?? 0) === floor && standsAt(token, [x, y], scale);

/** Reasons for holding a token that nobody walked to where it is. */
export const stuck = JSON.stringify({ $key: "plugins.tokenStuck" });
export const tookBack = JSON.stringify({ $key: "plugins.tookBack" });

export interface Sending {
  scale: Scale;
  floor: number;
  /** A move is being taken back, so it comes off the host's ruler too. */
  back: boolean;
}

/** The fight's scene. Ids are those of combatants. */
export interface Surface {
  grid: Grid;
  /** False when the GM has turned the map off. */
  on: boolean;
  /** False when the GM has turned its walls and ground off. */
  walled: boolean;
  /** Undefined while the host may still be drawing it. */
  terrain(): Terrain | undefined;
  /** Opens, shuts or locks one of its doors. Resolves once `terrain()` shows it, or with false if the host refuses. */
  swing?(id: string, state: DoorState): Promise<boolean>;
  /** As it stands now. Undefined for someone who has no token on this scene. */
  token(id: string): Token | undefined;
  /** Resolves once `token()` shows it, or with false if the host refuses. */
  move(id: string, centre: Pixel, how: Sending): Promise<unknown>;
  /** Stores on a token why its drag was refused, for its owner's page and the GM's to show. */
  hold(id: string, reason: string | undefined): Promise<unknown>;
}

/** Undefined when nothing is measured. */
export const measureOf = (surface: Surface | undefined): Scale | undefined =>
  surface?.on ? scaleOf(surface.grid) : undefined;

/** Undefined where nothing is in the way, or the GM has turned that off. */
export function mapOn(surface: Surface | undefined): TerrainMap | undefined {
  const scale = measureOf(surface);
  const terrain = scale && surface?.walled && surface.terrain();
  return terrain ? mapOf(terrain, scale) : undefined;
}

/** A size is given even with the map off, since it cannot be given later. */
export function standingOf(
  surface: Surface | undefined,
  id: string,
  rules: Rules,
): Pick<Combatant, "at" | "floor" | "size"> {
  const [token, scale] = [surface?.token(id), surface && scaleOf(surface.grid)];
  if (!token || !scale) return {};
  const [at, size] = [surface?.on && placeOf(token.centre, scale), sizeIn(rules, sizeOf(token, scale))];
  return { ...(at && { at }), ...(at && token.floor && { floor: token.floor }), ...(size > 0 && { size }) };
}

export const isRefusal = (error: unknown) => (error as { code?: string } | undefined)?.code === "not_allowed";

/** Resolves with whether the token went. */
export const sendTo = async (surface: Surface, scale: Scale, id: string, [x, y, floor]: Spot, back: boolean) =>
  (await surface.move(id, pixelOf([x, y], scale), { scale, floor, back })) !== false;

/** A token that is not where the fight has it. */
export interface Drag {
  who: CombatantView;
  to: Spot;
  via: Point[];
  /** Nobody walked there, so it uses no movement. */
  free: boolean;
}

/** Its waypoints count only if it set out from where the fight has it, which after a pause it did not. */
export function dragOf(who: CombatantView, token: Token, to: Spot, scale: Scale): Drag {
  const [from, ...rest] = (token.way ?? []).map((pixel) => placeOf(pixel, scale));
  const via = samePlace(from, who.at) ? rest.filter((point) => point !== undefined) : [];
  if (samePlace(via.at(-1), to.slice(0, 2))) via.pop();
  return { who, to, via, free: token.held === stuck || token.held === tookBack };
}

export const placing = (target: string, [x, y, floor]: Spot): Command => ({ type: "place", target, at: [x, y], floor });

export const moving = ({ who, to: [x, y, floor], via }: Drag): Command => ({
  type: "move",
  actor: who.id,
  to: [x, y],
  via,
  floor,
});

/** Makes a drag stand. In the mover's own turn it uses up movement, as any move does. */
export async function letStand(send: (command: Command) => Promise<unknown>, view: View, drag: Drag) {
  const { who, to, free } = drag;
  if (free || view.turn !== who.id || who.status !== "active" || !who.at) return send(placing(who.id, to));
  const move = moving(drag);
  return send(move).catch((error) => (isRefusal(error) ? send({ ...move, force: true }) : Promise.reject(error)));
}

/** A drag that waits for the GM's word. */
export interface Held extends Drag {
  from: Spot;
  text: string;
}

function reasonIn(held: string): string {
  try {
    const reason: unknown = worded(JSON.parse(held), say);
    return typeof reason === "string" ? reason.slice(0, 300) : "";
  } catch {
    return "";
  }
}

/** All of them for the GM, and a player's own. */
export function heldFor(fight: SeatState | null | undefined, surface: Surface | undefined): Held[] {
  const scale = measureOf(surface);
  if (!fight || !scale || fight.view.over) return [];
  const { seat, view } = fight;
  return view.combatants.flatMap((who) => {
    const token = seat === "gm" || seat.controls.includes(who.id) ? surface?.token(who.id) : undefined;
    const [from, to] = [spotOf(who), token && spotUnder(token, scale)];
    if (!from || !token || !to || typeof token.held !== "string" || isOn(token, from, scale)) return [];
    const drag = dragOf(who, token, to, scale);
    const values = { name: who.label, reason: reasonIn(token.held) };
    return { ...drag, from, text: drag.free ? say("plugins.astray", values) : say("plugins.dragRefused", values) };
  });
}

/** Returns the function to give what is held now. It calls `tell` once for each token that has come to be. */
export function announcer(tell: (text: string) => void): (held: Held[]) => void {
  let known: string[] = [];
  return (held) => {
    for (const { who, text } of held) if (!known.includes(who.id)) tell(text);
    known = held.map(({ who }) => who.id);
  };
}
