// What a strict TypeScript project must be able to write with no cast. types.test.ts compiles it; nothing runs it.

import { type Combatant, type Command, type Language, load, type Phrase, type Setup } from "fray-engine";

declare const spanish: Language;
declare const setup: Setup;
declare const anyone: Combatant;

const fray = await load({ language: spanish });
const fight = fray.start(setup);

for (const action of fight.actions()) {
  for (const target of action.targets ?? []) {
    const aimed: Command = { ...action.command, target };
    fight.odds(aimed);
    fight.do({ ...action.command, target, dice: [4, 5] });
  }
}
// @ts-expect-error A command that is written out is still checked.
fight.do({ type: "attack", actor: "mara", wepon: "sword" });
// @ts-expect-error So is what it requires.
fight.do({ type: "damage", target: "mara" });

const next = fight.next();
next.combatants.push({ preset: "wolf", side: "foes", count: 2 });
next.combatants.push({ name: "Ogre", side: "foes", sheet: { health: 40 } });
next.combatants.push({ name: "Bandit", side: "foes", sheet: { maxHarm: 8 } }, anyone);
fray.start(next);
fray.start({ ...next, combatants: [...next.combatants, { name: "Ogre", side: "foes", sheet: { health: 40 } }] });
fray.start({ ...next, combatants: [...next.combatants.filter(({ player }) => player), anyone] });
export const later: Setup = { ...next, combatants: next.combatants.concat(anyone) };
// @ts-expect-error A sheet is still checked.
next.combatants.push({ side: "foes", sheet: { helth: 40 } });
// @ts-expect-error A setup that names its game has that game's sheets.
fray.start({ rules: "guildsmen", combatants: [{ name: "Ogre", side: "foes", sheet: { health: 40 } }] });

const view = fight.view();
export const names: string[] = view.combatants.filter(({ player }) => player).map(({ name }) => name);
declare function pick<T>(list: readonly T[]): T;
pick(view.combatants).id satisfies string;
if (view.rules === "tharsis") {
  view.combatants[0]?.sheet?.health satisfies number | undefined;
  view.options.fleeTarget satisfies number | undefined;
  // @ts-expect-error Harm is Guildsmen's.
  view.combatants[0]?.sheet?.maxHarm;
} else if (view.rules === "guildsmen") {
  view.combatants[0]?.sheet?.skills?.throwdown satisfies number | undefined;
}

fight.subscribe(({ events }) => events[0]?.text satisfies string | undefined, { seat: { controls: [] } });
// @ts-expect-error Under "keys" a text may be a phrase.
fight.log({ language: "keys" })[0]?.text satisfies string | undefined;
fight.history({ language: "keys" }).undo satisfies string | Phrase | null;
await fray.simulate({ save: fight.save });
