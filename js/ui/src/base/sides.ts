// Whom an action is meant for. The engine lists everyone whom it may be aimed at, friends included.

import type { Action, CombatantView, View } from "fray-engine";
import { findIn } from "./names.js";
import { asValues } from "./paths.js";

export const isAlly = (view: View, { actor }: Action, id: unknown) =>
  findIn(view, id)?.side === findIn(view, actor)?.side;

export function isEnemy(view: View, action: Action, id: unknown): boolean {
  const who = findIn(view, id);
  return !!who && !who.neutral && !isAlly(view, action, id);
}

/** Whether aiming an action at someone would turn it on its user's own side. */
export const harmsAlly = (view: View, action: Action, id: unknown) => !!action.hostile && isAlly(view, action, id);

/** Whom an action is aimed at until the user says otherwise. A hostile one with no enemy in reach has nobody. */
export function usualTarget(view: View, action: Action): string | undefined {
  const first = (asValues(action.command).target as string | undefined) ?? action.targets?.[0];
  return !action.hostile || isEnemy(view, action, first) ? first : undefined;
}

/** Whether an action can be aimed at an enemy who is still fighting. */
export const threatens = (view: View, action: Action) =>
  !action.reason && !!action.targets?.some((id) => isEnemy(view, action, id) && findIn(view, id)?.status === "active");

/** The nearest enemy who is still fighting, in reach or not. */
export const nearestEnemy = (view: View, action: Action) =>
  Object.entries(action.distances ?? {})
    .sort(([, a], [, b]) => a - b)
    .map(([id]) => id)
    .find((id) => isEnemy(view, action, id) && findIn(view, id)?.status === "active");

/** Those who go on to the next fight: the players' sides, or else the winners. */
export function partyIn({ combatants, winner }: View): CombatantView[] {
  const sides = combatants.filter(({ player }) => player).map(({ side }) => side);
  return combatants.filter(({ side, arrives }) => !arrives && (sides.length ? sides.includes(side) : side === winner));
}
