import type { Action, Command, View, Wall } from "fray-engine";
import { findIn } from "../base/names.js";
import { asValues } from "../base/paths.js";
import type { Say } from "../base/root.js";
import type { Table } from "../table/table.js";

export const isUseOf = (door: Wall) => (action: Action) =>
  action.type === "useDoor" && asValues(action.command).door === door.id;

/** What this seat can do to a door: use it if whoever has the turn can, and as the GM set it whoever is near. */
export function doorChoices({ gm }: Table, actions: Action[], door: Wall, say: Say): [string, Command][] {
  const use = actions.find(isUseOf(door));
  const own: [string, Command][] = use && !use.reason ? [[use.label, use.command]] : [];
  if (!gm) return own;
  const set = (change: object) => ({ type: "setDoor", door: door.id, ...change }) as Command;
  if (!own.length) own.push([say(door.open ? "maps.door.shut" : "maps.door.open"), set({ open: !door.open })]);
  if (!door.open) own.push([say(door.locked ? "maps.door.unlock" : "maps.door.lock"), set({ locked: !door.locked })]);
  return own;
}

/** Clockwise from the right. */
const ARROWS = "→↘↓↙←↖↑↗";

/** The doors that can be used now. Where there are several, an arrow tells each from the others. */
export function doorsAtHand(view: View, actions: Action[]): [string, Command][] {
  const uses = actions.filter(({ type, reason }) => type === "useDoor" && !reason);
  return uses.map((use) => {
    const door = view.map?.walls.find((wall) => isUseOf(wall)(use));
    const at = findIn(view, use.actor)?.at;
    if (uses.length < 2 || !door || !at) return [use.label, use.command];
    const toward = (i: 0 | 1) => (door.from[i] + door.to[i]) / 2 - at[i];
    return [`${use.label} ${ARROWS.at(Math.round((4 * Math.atan2(toward(1), toward(0))) / Math.PI))}`, use.command];
  });
}
