// Plans and cues name combatants by their ids, which change as a setup does: a second "bandit" makes it "bandit1".

import type { CombatantView, Cue, Setup } from "fray-engine";
import type { Plan } from "fray-engine/ui/preact";
import { cuesRenamed, renamedIn, under } from "#ui";
import { fray, gameOf, tried, viewOf } from "../engine.js";
import { membersOf, sameSide } from "../names.js";
import { setupOf } from "../store/library.js";

/** Everyone, with their row as their `meta`. It asks only about what decides an id, so a mistake elsewhere is no matter. */
export function everyoneIn(setup: Setup): CombatantView[] | undefined {
  const preset = gameOf(setup.rules).presets[0]?.id;
  const outline = membersOf(setup).map(({ id, name = id, side, count, hidden, arrives, player, neutral }, meta) => ({
    ...{ preset, meta, id, name, count, hidden, arrives, neutral },
    player: !!player,
    side: side.trim() || "-",
  }));
  const mistakes = fray.check(setupOf(setup.rules, outline));
  const sound = outline.map((who, i) => ({
    ...who,
    ...Object.fromEntries(under(mistakes, `combatants.${i}`).map(({ path }) => [path, undefined])),
  }));
  return tried(() => viewOf(setupOf(setup.rules, sound)).combatants).value;
}

type From = (number | undefined)[];

/** What has become of each id and side after an edit. `from` has, for each row now, the row that it was. */
function changesOf(before: Setup, after: Setup, from: From) {
  const [were, are] = [everyoneIn(before), everyoneIn(after)];
  if (!were || !are) return undefined;
  /** Someone keeps their place in their row. When all of a row are `named`, so are those who are added to it. */
  const idsOf = (id: string, named: string[] = []) => {
    const row = were.find((who) => who.id === id)?.meta as number | undefined;
    if (row === undefined) return [];
    const was = were.filter(({ meta }) => meta === row).map(({ id }) => id);
    const now = are.filter(({ meta }) => meta === from.indexOf(row)).map(({ id }) => id);
    const nth = was.indexOf(id);
    const whole = was.length > 1 && nth === was.length - 1 && was.every((one) => named.includes(one));
    return now.slice(nth, whole ? undefined : nth + 1);
  };
  const [old, now] = [membersOf(before), membersOf(after)];
  const sideOf = (side: string) => {
    if (now.some((who) => sameSide(who.side, side))) return side;
    // A side is renamed when its last member goes to a side that is new.
    const moved = now.find((_, i) => sameSide(old[from[i] ?? -1]?.side ?? `not ${side}`, side));
    return moved && !old.some((who) => sameSide(who.side, moved.side)) ? moved.side : undefined;
  };
  return { idsOf, sideOf };
}

/** The plan for a setup after an edit. */
export function planAfter(plan: Plan, before: Setup, after: Setup, from: From): Plan {
  const changes = changesOf(before, after, from);
  return changes ? renamedIn(plan, (id) => changes.idsOf(id)[0], changes.sideOf) : plan;
}

/** The cues that a setup had, after an edit to its combatants. */
export function cuesAfter(before: Setup, after: Setup, from: From): Cue[] | undefined {
  const changes = before.cues?.length ? changesOf(before, after, from) : undefined;
  if (!changes || !before.cues) return before.cues;
  return cuesRenamed(before.cues, changes.idsOf, (side) => changes.sideOf(side) ?? side);
}
