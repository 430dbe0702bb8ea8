// A plan names combatants by their ids, which change as a setup does: a second bandit makes "bandit" into "bandit1".

import type { CombatantView, Setup } from "fray-engine";
import { type Plan, renamedIn, under } from "fray-engine/ui/preact";
import { fray, gameOf, tried, viewOf } from "../engine.js";
import { membersOf, sameSide } from "../names.js";
import { setupOf } from "../store/library.js";

/** Everyone, with their row as their `meta`. It asks only about what decides an id, so a mistake elsewhere is no matter. */
function everyoneIn(setup: Setup): CombatantView[] | undefined {
  const preset = gameOf(setup.rules).presets[0]?.id;
  const outline = membersOf(setup).map(({ id, name = id, side, count, hidden, arrives }, meta) => ({
    ...{ preset, meta, id, name, count, hidden, arrives },
    side: side.trim() || "-",
  }));
  const mistakes = fray.check(setupOf(setup.rules, outline));
  const sound = outline.map((who, i) => ({
    ...who,
    ...Object.fromEntries(under(mistakes, `combatants.${i}`).map(({ path }) => [path, undefined])),
  }));
  return tried(() => viewOf(setupOf(setup.rules, sound)).combatants).value;
}

/** The plan for a setup after an edit. `from` has, for each row now, the row that it was. */
export function planAfter(plan: Plan, before: Setup, after: Setup, from: (number | undefined)[]): Plan {
  const [were, are] = [everyoneIn(before), everyoneIn(after)];
  if (!were || !are) return plan;
  const idOf = (id: string) => {
    const row = were.find((who) => who.id === id)?.meta as number | undefined;
    if (row === undefined) return undefined;
    const nth = were.filter(({ meta }) => meta === row).findIndex((who) => who.id === id);
    return are.filter(({ meta }) => meta === from.indexOf(row))[nth]?.id;
  };
  const [old, now] = [membersOf(before), membersOf(after)];
  const sideOf = (side: string) => {
    if (now.some((who) => sameSide(who.side, side))) return side;
    // A side is renamed when its last member goes to a side that is new.
    const moved = now.find((_, i) => sameSide(old[from[i] ?? -1]?.side ?? `not ${side}`, side));
    return moved && !old.some((who) => sameSide(who.side, moved.side)) ? moved.side : undefined;
  };
  return renamedIn(plan, idOf, sideOf);
}
