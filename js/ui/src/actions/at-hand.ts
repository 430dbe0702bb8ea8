// Which of a turn's actions get a button of their own. The rest are one tap further.

import type { Action, Role, View } from "fray-engine";
import { findIn } from "../base/names.js";
import { isAlly, threatens } from "../base/sides.js";
import type { Closing } from "../table/table.js";
import { isFirstAid, needsCare } from "./care.js";
import { gearOf } from "./drafts.js";

/** Most wanted first. */
const AT_HAND: (Role | undefined)[] = ["rise", "strike", "bareStrike", "hold", "rearm", "struggle", "power"];
const MOST_AT_HAND = 3;
const MOST_BESIDES = 4;

/** What could be used now or after closing, less bare hands for someone who has better. */
function wanted(view: View, listed: Action[]): Action[] {
  const useful = (action: Action) =>
    action.hostile ? threatens(view, action) || action.approaches : !action.reason && !action.free;
  const all = AT_HAND.flatMap((role) => listed.filter((action) => action.role === role && useful(action)));
  const armed = all.some(({ role }) => role === "strike");
  const best = all.filter(({ role }) => !armed || role !== "bareStrike");
  // Someone with this many ways to harm by a power is a caster, whose dagger is a last resort.
  const [power, ...more] = best.filter(({ role, hostile }) => role === "power" && hostile);
  if (!power || more.length < MOST_AT_HAND || best[0]?.role === "rise") return best;
  return [power, ...best.filter((action) => action !== power)];
}

const usable = (view: View) => (action: Action) => !action.hostile || threatens(view, action);

/** How to close with one enemy, or else with the nearest: by an action that then reaches, if there is one. */
export function closingWith(view: View, listed: Action[], enemy?: string): Closing | undefined {
  const all = wanted(view, listed).flatMap((action) => {
    const way = action.approaches?.find(({ target }) => target === (enemy ?? target));
    return way && (enemy || !threatens(view, action)) ? [{ action, way }] : [];
  });
  return all.find(({ way }) => way.reaches) ?? all[0];
}

/** The main buttons, the likeliest first. With none, the turn is as good as over. */
export function atHand(view: View, listed: Action[]): (Action | Closing)[] {
  const now = wanted(view, listed).filter(usable(view));
  const closing = now.some(({ type }) => type === "attack") ? undefined : closingWith(view, listed);
  if (!closing) {
    // A dragon's claws, bite and tail must not crowd out its breath.
    const power = now.slice(MOST_AT_HAND - 1).find(({ role }) => role === "power");
    return power ? [...now.slice(0, MOST_AT_HAND - 1), power] : now.slice(0, MOST_AT_HAND);
  }
  // Closing comes after whatever is pressing or reaches already, and before a friendly ability.
  const before = now.filter(({ role, hostile }) => hostile || role !== "power").slice(0, MOST_AT_HAND - 1);
  return [...before, closing, ...now.filter((action) => !before.includes(action))].slice(0, MOST_AT_HAND);
}

/** What costs no action, and so has a button all through the turn without keeping it from ending. */
export const freeNow = (view: View, listed: Action[]) =>
  listed.filter((action) => (action.free || action.type === "useDoor") && !action.reason).filter(usable(view));

/** The few other actions that matter now: care for the hurt, a way out for the failing, and other ways to strike. */
export function besidesThose(view: View, listed: Action[], shown: Action[]): Action[] {
  const legal = listed.filter(({ reason, type }) => !reason && type !== "give");
  const mends = (action: Action) => {
    const { heals, cures } = gearOf(view, action.command);
    const patients = view.combatants.filter(({ id }) => action.targets?.includes(id) && isAlly(view, action, id));
    return (isFirstAid(action) || heals || cures) && patients.some(needsCare);
  };
  const failing = ({ actor }: Action) => {
    const who = findIn(view, actor);
    return 2 * (who?.damage ?? 0) >= (who?.maxDamage ?? 1);
  };
  const strikes = legal.filter(
    (action) => action.hostile && action.odds && !AT_HAND.includes(action.role) && threatens(view, action),
  );
  const likely = new Set([
    ...wanted(view, legal).filter(usable(view)),
    ...legal.filter(mends),
    ...legal.filter((action) => action.role === "retreat" && failing(action)),
    ...legal.filter(({ steps }) => steps),
    ...strikes.filter((action) => strikes.find(({ type }) => type === action.type) === action),
  ]);
  return [...likely].filter((action) => !shown.includes(action)).slice(0, MOST_BESIDES);
}
