import type { Die, NextSetup, Rules, Setup } from "fray-engine";
import type { Plan } from "fray-engine/ui/preact";
import { asValues } from "#ui";
import type { Key } from "../words.js";

/** Every later release must read records of this format. Those of format 1 differ only in their evenings. */
export const FORMAT = 2;

export const isKnownFormat = (format: unknown) => format === 1 || format === FORMAT;

interface Common {
  format: number;
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  updated: number;
  /** Changes with every write, and is a `Link`'s to make and compare. */
  stamp: string;
  /** In the bin. */
  deleted?: boolean;
}

/** The fight itself is the engine's save and its chunks, stored beside this. */
export interface FightRecord extends Common {
  kind: "fight";
  rules: Rules;
  round: number;
  over: boolean;
  /** The sides whose numbers the players' window and log show. */
  playerSides?: string[];
  plan?: Plan;
  /** The ids of the kept parties that its players came from. */
  parties?: string[];
  /** The id of the picture under its map. */
  picture?: string;
}

/** The ids of the kept things that a combatant came from, or was kept as. */
export interface Origin {
  creature?: string;
  party?: string;
}

/** A party holds some combatants, a creature holds one, and "rules" holds the options for new setups. */
export interface SetupRecord extends Common {
  kind: "setup" | "party" | "creature" | "rules";
  setup: Setup;
  played?: boolean;
  plan?: Plan;
  /** One for each of the setup's combatants. */
  origins?: Origin[];
  /** The link or fight that it was made from, so that asking again finds it. */
  source?: string;
  /** Changed since it was made from its source. */
  edited?: boolean;
  /** House rules that are kept, but not used in new fights. */
  spare?: boolean;
  /** The id of the picture under its map. */
  picture?: string;
}

/** A map in the Library. Its setup holds only that, and the game whose traits its zones have. */
export interface MapRecord extends Common, Pick<SetupRecord, "setup" | "picture"> {
  kind: "map";
}

/** The picture itself is its one chunk, so that it is read only when it is shown. */
export interface PictureRecord extends Common {
  kind: "picture";
}

/** One fight of an evening. */
export interface Leg {
  /** The id of a kept setup. */
  setup: string;
  /** Hours of rest after it. */
  rest?: number;
  /** The id of the fight, once it has been started. */
  fight?: string;
}

/** A fight that an evening has had. It counts even if its leg is removed. */
export interface Played {
  fight: string;
  /** The party as it left them, with their dead, while it is over. */
  left?: NextSetup;
}

export interface EveningRecord extends Common {
  kind: "evening";
  legs: Leg[];
  /** The party as it sets out. */
  setup?: Setup;
  /** One for each of the party. */
  origins?: Origin[];
  /** The plain names under which its setups list those who have since been renamed, or left out of the party. */
  former?: string[];
  /** In the order of play. */
  played?: Played[];
}

export interface RollRecord extends Common {
  kind: "roll";
  total: number;
  dice: Die[];
  verdict?: string;
}

export type Kept = FightRecord | SetupRecord | EveningRecord | RollRecord | MapRecord | PictureRecord;

/** A record on its way to the store, which dates and stamps it. */
export type Draft<T = Kept> = T extends Kept ? Omit<T, "updated" | "stamp"> : never;

/** Not randomUUID, which plain HTTP lacks. */
export const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");

export const fresh = (name: string) => ({ format: FORMAT, id: newId(), name });

/** Why a stored value cannot be used, or undefined if it can. */
export function flaw(value: unknown, knownGames: string[]): Key | undefined {
  const { format, id, name, updated, stamp, kind, rules, setup, total, dice, legs, played = [] } = asValues(value);
  if (typeof format === "number" && format > FORMAT) return "site.flaw.newer";
  const damaged = "site.flaw.damaged";
  if (
    !isKnownFormat(format) ||
    typeof updated !== "number" ||
    [id, name, stamp].some((each) => typeof each !== "string")
  )
    return damaged;
  const all = (list: unknown, key: string, type: string) =>
    Array.isArray(list) && list.every((each) => typeof asValues(each)[key] === type);
  if (kind === "roll") return typeof total === "number" && all(dice, "face", "number") ? undefined : damaged;
  if (kind === "picture") return undefined;
  if (kind === "evening") {
    if (!all(legs, "setup", "string") || !all(played, "fight", "string")) return damaged;
    if ((played as Played[]).some(({ left }) => left && !all(left.combatants, "side", "string"))) return damaged;
    if (setup === undefined) return undefined;
  }
  if (kind !== "fight") {
    if (!["setup", "party", "creature", "rules", "evening", "map"].includes(kind as string)) return damaged;
    if (!all(asValues(setup).combatants, "side", "string")) return damaged;
  }
  const game = kind === "fight" ? rules : asValues(setup).rules;
  return knownGames.includes(game as string) ? undefined : "site.flaw.game";
}
