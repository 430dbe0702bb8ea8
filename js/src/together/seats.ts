import { folded } from "../fold.js";
import type { Seat, View } from "../types/index.js";
import { failure } from "./error.js";

const spellings = [(text: string) => text.trim(), folded];

/** As in the engine: an id, or else a name, however it is spaced or cased. Only an exact id reaches someone hidden. */
function idOf(text: unknown, { combatants }: View): string | undefined {
  if (typeof text !== "string") return undefined;
  if (combatants.some(({ id }) => id === text)) return text;
  const seen = combatants.filter(({ hidden }) => !hidden);
  for (const spell of spellings) {
    for (const field of ["id", "name"] as const) {
      const [first, second] = seen.filter((who) => spell(who[field]) === spell(text));
      if (first) return second ? undefined : first.id;
    }
  }
  return undefined;
}

/** The seat of a player who controls these, less any who are not in the fight. */
export function seatOf(controls: string[], view: View): Seat {
  const owned = new Set(controls.map((text) => idOf(text, view)));
  return { controls: view.combatants.map(({ id }) => id).filter((id) => owned.has(id)) };
}

/** The seat that a call asked for. The GM may take any, and a player only a part of their own. */
export function narrowed(own: Seat, asked: Seat | undefined, view: () => View): Seat {
  if (asked === undefined) return own;
  if (own === "gm") return asked;
  const wanted = asked === "gm" ? undefined : asked?.controls;
  const whole = view();
  const controls = Array.isArray(wanted) ? wanted.map((text) => idOf(text, whole) ?? "") : undefined;
  // One message for all, so that no guess tells whether someone hidden is there.
  if (controls?.every((id) => own.controls.includes(id))) return { controls };
  throw failure("not_allowed", "shim.notYourSeat", undefined, "seat");
}
