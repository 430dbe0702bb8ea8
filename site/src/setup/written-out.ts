// The engine takes presets and loose spellings, but the editor holds a setup written out as its forms would write it.

import type { Combatant, CombatantView, Cue, Field, Game, Setup } from "fray-engine";
import { asValues } from "#ui";
import { folded } from "../../../js/src/fold.js";
import { viewOf } from "../engine.js";
import { membersOf } from "../names.js";
import { wholeSetup } from "./fields.js";

/** A value that the engine has accepted, with its keys, choices and yeses spelt as the fields have them. */
function respelt(value: unknown, field: Field): unknown {
  const { type, item, fields, choices } = field;
  if (value === null || type === "json") return value;
  if (Array.isArray(value)) return item ? value.map((one) => respelt(one, item)) : value;
  if (typeof value !== "object") {
    const word = folded(String(value));
    if (type === "boolean") return word === "true" || word === "yes";
    return type === "text" ? String(value) : (choices?.find((one) => folded(one.value) === word)?.value ?? value);
  }
  if (!fields?.length) return value;
  const named = (key: string) => fields.find(({ name }) => folded(name) === folded(key));
  const members = Object.entries(asValues(value)).flatMap(([key, each]) => {
    // A view calls a condition by its `name`, and may be given back as it is.
    const inner = named(key) ?? (folded(key) === "name" ? named("condition") : undefined);
    if (!inner || each === null) return [];
    // A sheet is laid over its preset's, where a null means something.
    return [[inner.name, inner.name === "sheet" ? each : respelt(each, inner)]];
  });
  return Object.fromEntries(members);
}

/** An entry with its preset's name and numbers, and its sheet as the engine reads it. All else is left as it is. */
export function filledIn<T extends Partial<Combatant>>({ rules, options, clock }: Setup, entry: T): Omit<T, "preset"> {
  const { preset, ...rest } = entry;
  // Their state bears on the sheet, as dying does on when they fell. Alone, they can name nobody as its source.
  const conditions = entry.conditions?.map((one) => ({ ...one, source: undefined }));
  const alone = { ...entry, conditions, side: "any", count: undefined, arrives: undefined };
  const [read] = viewOf({ rules, options, clock, combatants: [alone] } as Setup).combatants;
  const { name, player, basedOn, sheet = {} } = read as CombatantView;
  return { ...rest, name, player, sheet, ...(basedOn && { basedOn }) };
}

/** A setup that has no mistakes. */
export function writtenOut(game: Game, given: unknown): Setup {
  const setup = { ...(respelt(given, wholeSetup(game)) as Setup), rules: game.id } as Setup;
  // The engine has spelt the cues' commands, and put ids for any names in them.
  const cues = setup.cues && viewOf(given as Setup).cues?.map(({ cue }) => withNewcomersFilledIn(setup, cue));
  return { ...setup, ...(cues && { cues }), combatants: membersOf(setup).map((who) => filledIn(setup, who)) } as Setup;
}

function withNewcomersFilledIn(setup: Setup, cue: Cue): Cue {
  const commands = cue.do?.map((one) =>
    one.type === "join" ? { ...one, combatant: filledIn(setup, one.combatant) } : one,
  );
  return { ...cue, ...(commands && { do: commands }) };
}
