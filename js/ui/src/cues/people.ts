// Whom a cue can name, and what becomes of a cue when they change.

import type { Choice, Combatant, Cue } from "fray-engine";
import { asValues, type Values } from "../base/paths.js";

/** Someone in a fight or a setup, by the id that the engine gives them. */
export interface Person {
  id: string;
  name?: string;
  label?: string;
  side: string;
  player?: boolean;
  neutral?: boolean;
}

/** What the blanks of a cue offer. */
export interface Cast {
  people: Choice[];
  sides: Choice[];
  zones: Choice[];
}

export const commandsOf = (cue: Cue): Values[] => (cue.do ?? []).map(asValues);

/** The entries that the cues bring into the fight. */
export const newcomersIn = (cues: Cue[]) =>
  cues.flatMap(commandsOf).flatMap(({ combatant }) => (combatant ? (combatant as Combatant) : []));

/** Those who now stand for an id. `named` are all that its list names, or it alone. */
type Recasting = (id: string, named: string[]) => string[];

/**
 * The cues with their combatants and sides renamed. Whoever is gone leaves a blank, which the engine points out: with
 * that part taken away, a cue would fire at another time.
 */
export function cuesRenamed(cues: Cue[], idsOf: Recasting, sideOf: (side: string) => string): Cue[] {
  const brought = newcomersIn(cues).map(({ id }) => id);
  const all = (ids: string[]) => [...new Set(ids.flatMap((id) => (brought.includes(id) ? id : idsOf(id, ids))))];
  const one = (id: string) => all([id])[0];
  const keys = (rename: (key: string) => string | undefined) => (shares: object) =>
    Object.fromEntries(Object.entries(shares).map(([key, share]) => [rename(key) ?? "", share]));
  const renamings: Record<string, (value: never) => unknown> = {
    ...{ down: all, up: all, wounded: keys(one), inside: keys(one), losses: keys(sideOf) },
    ...{ targets: all, target: one, source: one, side: sideOf, winner: sideOf },
    combatant: (who: Combatant) => ({ ...who, side: who.side && sideOf(who.side) }),
  };
  const renamed = (values: object) =>
    Object.fromEntries(
      Object.entries(values).flatMap(([key, value]) => {
        const now = value && Object.hasOwn(renamings, key) ? renamings[key]?.(value as never) : value;
        return now === undefined ? [] : [[key, now]];
      }),
    );
  return cues.map((cue) => ({ ...cue, when: renamed(cue.when), ...(cue.do && { do: cue.do.map(renamed) }) }) as Cue);
}

/** The cues for a fight that lacks some whom they name: less the commands for nobody, and those that wait for nobody. */
export function withoutBlanks(cues: Cue[]): Cue[] {
  const blank = (part: unknown) => (Array.isArray(part) ? !part.length : "" in asValues(part));
  const aimless = ({ type, target, targets, side, zone }: Values) =>
    !["join", "end", "note", "setOptions", "setRoller", "setDoor", "setMap"].includes(String(type)) &&
    !(target || zone || (targets as unknown[] | undefined)?.length || (side && type !== "setSide"));
  return cues
    .filter(({ when }) => !Object.values(when).some(blank))
    .map((cue) => ({ ...cue, do: cue.do?.filter((command) => !aimless(asValues(command))) }));
}
