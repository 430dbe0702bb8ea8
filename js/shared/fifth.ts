// Fifth edition's ready-made sheets, for tokens that have none of their own. They are fetched only for that game.

import type { Combatant, Rules } from "fray-engine";
import { monsterFinder, type Names } from "./fifth-names.js";
import { say } from "./words.js";

export const fifth = "fifth" satisfies Rules;

type Book = typeof import("fray-engine/fifth");

let loaded: { book: Book; find(names: Names): Book["monsters"][number] | undefined } | undefined;

export async function loadBook(rules: Rules): Promise<void> {
  if (rules !== fifth || loaded) return;
  const book = await import("fray-engine/fifth").catch(() => Promise.reject(new Error(say("plugins.noBestiary"))));
  loaded = { book, find: monsterFinder(book.monsters) };
}

/** Undefined for another game, and until `loadBook` has resolved. */
export const bookOf = (rules: Rules) => (rules === fifth ? loaded?.book : undefined);

export const awaitsBook = (rules: Rules) => rules === fifth && !loaded;

export const monsterNamed = (rules: Rules, names: Names) => bookOf(rules) && loaded?.find(names);

/** A sheet that Fray has found for a token, and what the GM is told of where it came from. */
export interface Found {
  kept: Pick<Combatant, "sheet" | "status" | "conditions">;
  note: string;
  /** Why it is not enough to fight with. */
  lacks?: string | undefined;
}

/** A player's token called Druid or Knight is their own character. */
export function foundByName(rules: Rules, names: Names, player: boolean): Found | undefined {
  const monster = monsterNamed(rules, names);
  if (!monster || (player && monster.sheet?.type === "humanoid")) return undefined;
  return { kept: { sheet: monster.sheet }, note: say("plugins.fromBestiary", { name: monster.name }) };
}

/** The other games leave a token's first cell out of its size, and this one counts its whole space. */
export const sizeIn = (rules: Rules, beyondOneCell: number) => beyondOneCell + (rules === fifth ? 5 : 0);
