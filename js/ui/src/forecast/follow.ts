// Keeps a plan true to a roster that has changed, since the engine refuses a plan that names anyone who is not there.

import type { Plan } from "../table/forecaster.js";

/** What an id or a side has become, or undefined if it is gone. */
type Renaming = (was: string) => string | undefined;

/** The plan with its combatants and sides renamed, less whatever was said of those who are gone. */
export function renamedIn(plan: Plan, idOf: Renaming, sideOf: Renaming): Plan {
  const tactics = plan.tactics?.flatMap((row) => {
    const combatant = row.combatant === undefined ? undefined : idOf(row.combatant);
    const side = row.side === undefined ? undefined : sideOf(row.side);
    const lost = (was: unknown, now: unknown) => was !== undefined && now === undefined;
    return lost(row.combatant, combatant) || lost(row.side, side) ? [] : given({ ...row, combatant, side });
  });
  const begin = Object.entries(plan.begin ?? {}).map(([key, value]) => {
    // How a fight begins names sides in its texts, and combatants in its lists.
    if (key !== "type" && typeof value === "string") return [key, sideOf(value)];
    return [key, key !== "dice" && Array.isArray(value) ? value.flatMap((id) => idOf(String(id)) ?? []) : value];
  });
  return given({ tactics, begin: given(Object.fromEntries(begin)) }, true);
}

/** Without its undefined members and empty lists and, if `whole`, its empty objects. */
function given<T extends object>(values: T, whole = false): T {
  const empty = (value: unknown) =>
    value === undefined || ((whole || Array.isArray(value)) && !Object.keys(value as object).length);
  return Object.fromEntries(Object.entries(values).filter(([, value]) => !empty(value))) as T;
}

/** What the plan says of those who are here. */
export function planAmong(plan: Plan, people: { id: string; side: string }[]): Plan {
  const plain = (side: string) => String(side).trim().toLowerCase();
  return renamedIn(
    plan,
    (was) => people.find(({ id }) => id === was)?.id,
    (was) => people.find(({ side }) => plain(side) === plain(was))?.side,
  );
}
