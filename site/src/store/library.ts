// The parties, creatures and house rules that are kept for next time.

import type { Combatant, Game, Preset, Rules, Setup, Sheet } from "fray-engine";
import { sized } from "#ui";
import { gameOf } from "../engine.js";
import { labelOf, membersOf, nameOf, plainly } from "../names.js";
import { tell } from "../toast.js";
import { say } from "../words.js";
import { askToPersist } from "./durability.js";
import { fresh, type Kept, newId, type SetupRecord } from "./records.js";
import { store } from "./store.js";

export const keptFor = (kind: SetupRecord["kind"], rules: Rules) =>
  (store.list(kind) as SetupRecord[]).filter(({ setup }) => setup.rules === rules);

/** The house rules of new fights and of Roll. */
export const rulesInUse = (rules: Rules) => keptFor("rules", rules).find(({ spare }) => !spare);

/** Puts one kept set of a game's house rules in use, or none. */
export function chooseRules(rules: Rules, id: string | undefined): void {
  for (const record of keptFor("rules", rules)) {
    const spare = record.id !== id;
    if (spare !== !!record.spare) store.save({ ...record, spare });
  }
}

export type Keepable = Pick<SetupRecord, "kind" | "name" | "setup">;

/** The names on a thing's shelf, as they are compared, less that of `except`. */
export const namesTaken = ({ kind, setup }: Omit<Keepable, "name">, except?: string) =>
  new Set(keptFor(kind, setup.rules).flatMap(({ id, name }) => (id === except ? [] : plainly(name))));

/** Its name, with a number if another has that. */
export function freeName(thing: Keepable, taken = namesTaken(thing)): string {
  let free = thing.name;
  for (let n = 2; taken.has(plainly(free)); n++) free = `${thing.name} (${n})`;
  return free;
}

/** A creature's name is part of it. A party's or a set of rules' is the GM's own label. */
export const named = ({ kind, name, setup }: Keepable): Keepable => ({
  kind,
  name,
  setup: kind === "creature" ? ({ ...setup, combatants: [{ ...membersOf(setup)[0], name }] } as Setup) : setup,
});

/** Keeps something, as new or in place of `old`, whose content goes to the bin. Returns its id. */
export function keep(thing: Keepable, old?: SetupRecord): string {
  const { kind, name, setup } = named(thing);
  const id = old?.id ?? newId();
  if (old) {
    const earlier = { ...old, id: newId(), spare: kind === "rules" || undefined };
    store.save(earlier);
    store.bin(earlier.id, true);
  }
  store.save({ ...fresh(name), id, kind, setup: { combatants: [], ...setup } });
  if (kind === "rules") chooseRules(setup.rules, id);
  askToPersist();
  return id;
}

export function discard({ id, name }: Pick<Kept, "id" | "name">): void {
  store.bin(id, true);
  tell(say("site.deleted", { name }), { action: [say("site.undo"), () => store.bin(id, false)] });
}

/** A kept creature goes by its record's name. */
export const creatureOf = ({ name, setup }: Keepable): Combatant => ({ side: "", ...membersOf(setup)[0], name });

/** What a creature is from fight to fight, less its place and its state in this one. */
export function asCreature(who: Combatant): Combatant {
  const { name, side, player, basedOn, sheet } = sized(who);
  return { name, side, player, basedOn, sheet };
}

/** A ready-made combatant, or one of the user's own. */
export type Choosable = Preset & { own?: boolean; basedOn?: string };

export function asPreset(game: Game, id: string, who: Combatant): Choosable {
  const { name = "", player = false, sheet = {}, basedOn } = asCreature(who);
  const label = nameOf(game, who);
  return { id, name, label, player, sheet: sheet as Sheet, help: say("site.yours"), credit: "", own: true, basedOn };
}

/** The game, with the user's own creatures ahead of its ready-made ones. */
export function withCreatures(rules: Rules): Game {
  const game = gameOf(rules);
  const readyMade = new Set(game.presets.map((preset) => plainly(labelOf(preset))));
  const own = keptFor("creature", rules).map((record) => {
    const preset = asPreset(game, record.id, creatureOf(record));
    const name = labelOf(preset);
    return readyMade.has(plainly(name)) ? { ...preset, label: say("site.yoursName", { name }) } : preset;
  });
  return { ...game, presets: [...own, ...game.presets] };
}

/** A combatant with a preset's numbers copied in, so that they can be edited. */
export function cast({ id, name, player, sheet, own, basedOn }: Choosable, side: string): Combatant {
  return { name, side, player, sheet, basedOn: own ? basedOn : id };
}

export const setupOf = (rules: Rules, combatants: Combatant[]) => ({ rules, combatants }) as Setup;
