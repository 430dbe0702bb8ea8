// Turns a host's tokens into the engine's setup.

import type { Combatant, Engine, Options, Roller, Rules, Setup, View } from "fray-engine";
import type { Plan } from "fray-engine/ui/preact";
import { planAmong } from "#ui";
import type { Found } from "./fifth.js";
import { mapOn, measureOf, type Surface, standingOf } from "./map/surface.js";
import { faultIn } from "./map/terrain.js";
import { numbered } from "./names.js";
import { reasonOf } from "./words.js";

/** The GM's choices, kept for the next fight. */
export interface Choices {
  rules: Rules;
  roller: Roller;
  options: Partial<Record<Rules, Options>>;
  /** What forecasts assume. */
  plans: Partial<Record<Rules, Plan>>;
}

/** Whatever was stored, with the defaults for what is missing or makes no sense. */
export function choicesFrom(
  stored: Partial<Choices> | null | undefined,
  games: { id: Rules }[],
  usual?: Rules,
): Choices {
  const { rules = usual, roller, options, plans } = stored ?? {};
  return {
    rules: (games.find(({ id }) => id === rules) ?? games[0])?.id as Rules,
    roller: roller === "table" ? "table" : "engine",
    options: options && typeof options === "object" ? options : {},
    plans: plans && typeof plans === "object" ? plans : {},
  };
}

/** Less whatever it says of those of an earlier fight. */
export function planFor({ plans }: Choices, rules: Rules, people: { id: string; side: string }[]): Plan {
  const { tactics, begin } = plans[rules] ?? {};
  return planAmong({ tactics: Array.isArray(tactics) ? tactics.filter(Boolean) : [], begin }, people);
}

export const withPlan = (choices: Choices, rules: Rules, plan: Plan): Choices => ({
  ...choices,
  plans: { ...choices.plans, [rules]: plan },
});

/** A copy with just those of `fields` that it has. Players can write to a token, so never take all that is there. */
export const only = <T extends object>(stored: T, fields: readonly (keyof T)[]) =>
  Object.fromEntries(fields.flatMap((field) => (stored[field] == null ? [] : [[field, stored[field]]]))) as T;

type Named = Combatant & { id: string; name: string; hidden: boolean };

export interface Entrant<Token = unknown> {
  token: Token;
  combatant: Named;
  /** Its name without a number. */
  kind: string;
  /** Why what is stored on it could not be read. */
  unreadable?: string;
  /** Where its sheet came from, if Fray found it. */
  source?: string;
  /** Why that sheet is not enough to fight with. */
  lacks?: string | undefined;
}

export interface TokenReader<Token> {
  rules: Rules;
  /** Where they stand. */
  surface: Surface | undefined;
  /** What the host itself says of a token. */
  given(token: Token): Named;
  /** What Fray has stored on it, which wins. It throws when that cannot be read. */
  stored(token: Token): Partial<Combatant> | undefined;
  /** A sheet from elsewhere, given all the above. It wins over that. */
  found(token: Token, known: Named): Found | undefined;
}

/** The tokens as combatants with names of their own, less any who are already in `fight`. */
export function entrantsFrom<Token>(tokens: Token[], reader: TokenReader<Token>, fight?: View): Entrant<Token>[] {
  const present = fight?.combatants ?? [];
  const entrants = tokens.flatMap((token) => {
    const own = reader.given(token);
    const given = { ...own, ...standingOf(reader.surface, own.id, reader.rules) };
    if (present.some(({ id }) => id === given.id)) return [];
    try {
      const known = { ...given, ...reader.stored(token) };
      const { kept, note, lacks } = reader.found(token, known) ?? {};
      return { token, combatant: { ...known, ...kept }, ...(note && { source: note, lacks }) };
    } catch (error) {
      return { token, combatant: given, unreadable: reasonOf(error) };
    }
  });
  const names = numbered(
    entrants.map(({ combatant }) => combatant),
    present.map(({ name }) => name),
  );
  return entrants.map((entrant, at) => {
    const kind = entrant.combatant.name;
    return { ...entrant, kind, combatant: { ...entrant.combatant, name: names[at] ?? kind } };
  });
}

/** The `clock` runs on from the last fight, since sheets hold times by it. A map that is refused is left out. */
export function setupOf(
  engine: Engine,
  entrants: Entrant[],
  choices: Choices,
  surface: Surface | undefined,
  clock = 0,
): Setup {
  const { rules, roller } = choices;
  const diagonals = measureOf(surface)?.diagonals;
  const options = { ...choices.options[rules], ...(diagonals && { diagonals }) };
  const drawn = mapOn(surface);
  const map = drawn && !faultIn(engine, rules, drawn) ? drawn : undefined;
  // On a map the engine would find a place for someone who has no token here.
  const combatants = entrants.map(({ combatant }) => (map ? { at: null, ...combatant } : combatant));
  return { rules, roller, clock, options, combatants, ...(map && { map }) } as Setup;
}
