// The spells, as rows for a sheet's `abilities`. The engine works out higher slots and a cantrip's growth from each row.

import type { FifthAbility, FifthSheet } from "../types/index.js";
import { cantrips } from "./spells/cantrips.js";
import { level1 } from "./spells/level1.js";
import { level2 } from "./spells/level2.js";
import { level3 } from "./spells/level3.js";
import { level4 } from "./spells/level4.js";
import { higher, level5 } from "./spells/level5.js";
import { classLists, peaceable } from "./spells/lists.js";

/** Who casts a spell, and how. */
export interface Casting {
  /** Their spell save DC, spell attack bonus and spellcasting modifier. */
  dc?: number | undefined;
  bonus?: number | undefined;
  modifier?: number | undefined;
  /** Their Dexterity modifier, which Mage Armor needs. */
  dexterity?: number | undefined;
  /** It is cast with the sheet's slots. Otherwise it takes none. */
  slots?: boolean | undefined;
  /** The level at which it is cast with no slot, if that is not its own. */
  level?: number | undefined;
  /** What a cantrip grows by, on a sheet with no `level`. */
  casterLevel?: number | undefined;
}

/** A spell that Fray plays. */
export interface SpellInfo {
  name: string;
  /** 0 for a cantrip. */
  level: number;
  classes: string[];
  /** The parts of it that are not played, as `unread` names them. */
  gaps: string[];
}

const fold = (name: string) => name.toLowerCase().replace(/[^a-z]/g, "");
const chapters = { ...[cantrips, level1, level2, level3, level4, level5], ...higher };
const book = new Map(
  Object.entries(chapters).flatMap(([level, chapter]) =>
    Object.entries(chapter as typeof cantrips).map(([name, make]) => [
      fold(name),
      { name, level: Number(level), make },
    ]),
  ),
);

function made(name: string, { dc = 10, bonus = dc - 8, modifier = 0, dexterity = 0 }: Casting) {
  const entry = book.get(fold(name));
  if (!entry) return undefined;
  const { gaps = [], ...row } = entry.make({ dc, bonus, modifier, dexterity, name: entry.name });
  return { ...entry, row, gaps: gaps.map((gap) => `${entry.name}: ${gap}`) };
}

/** A spell's row for a sheet's `abilities`, or undefined if Fray does not play it. */
export function spell(name: string, casting: Casting = {}): FifthAbility | undefined {
  const it = made(name, casting);
  if (!it) return undefined;
  const castAt = it.level ? (casting.slots ? undefined : Math.max(it.level, casting.level ?? 0)) : casting.casterLevel;
  // Rows share parts, and this gives the caller one of their own with nothing undefined in it.
  return JSON.parse(JSON.stringify({ name: it.name, level: it.level, castAt, ...it.row }));
}

/** The parts of a spell that are not played, for a sheet's `unread`. */
export const spellGaps = (name: string): string[] => made(name, {})?.gaps ?? [];

/** False for a spell of the book's that takes no part in a fight, such as Detect Magic. */
export const bearsOnFights = (name: string): boolean => !peaceable.some((it) => fold(it) === fold(name));

/** Every spell that Fray plays, by level and then by name. */
export const spells: readonly SpellInfo[] = [...book.values()].map(({ name, level }) => ({
  name,
  level,
  classes: Object.keys(classLists).filter((it) => classLists[it]?.includes(name)),
  gaps: spellGaps(name),
}));

const CASTS_WITH: Record<string, "intelligence" | "wisdom" | "charisma"> = {
  bard: "charisma",
  cleric: "wisdom",
  druid: "wisdom",
  paladin: "charisma",
  ranger: "wisdom",
  sorcerer: "charisma",
  warlock: "charisma",
  wizard: "intelligence",
};

export const modifierOf = (score = 10) => Math.floor(score / 2) - 5;

export const proficiencyOf = (sheet: FifthSheet) =>
  sheet.proficiency ?? 2 + Math.floor((Math.max(1, sheet.level ?? 0, Number(sheet.cr) || 0) - 1) / 4);

/** The numbers with which a sheet casts: by its class's score, or else by the best of the three. */
export function castingOf(sheet: FifthSheet) {
  const score = CASTS_WITH[fold(sheet.class ?? "")];
  const modifier = modifierOf(
    score ? sheet[score] : Math.max(sheet.intelligence ?? 10, sheet.wisdom ?? 10, sheet.charisma ?? 10),
  );
  const bonus = modifier + proficiencyOf(sheet);
  return {
    dc: 8 + bonus,
    bonus,
    modifier,
    dexterity: modifierOf(sheet.dexterity),
    slots: !!sheet.slots?.some(Boolean),
  };
}

/**
 * A copy of a sheet with one more spell, cast with the sheet's own numbers and slots unless `casting` says otherwise.
 * What is not played of it is added to `unread`.
 */
export function withSpell(sheet: FifthSheet, name: string, casting: Casting = {}): FifthSheet {
  const row = spell(name, { ...castingOf(sheet), ...casting });
  const unread = [
    ...new Set([...(sheet.unread ?? []), ...(row ? spellGaps(name) : bearsOnFights(name) ? [name] : [])]),
  ];
  const others = (sheet.abilities ?? []).filter((it) => it.name !== row?.name);
  return { ...sheet, ...(row && { abilities: [...others, row] }), ...(unread.length > 0 && { unread }) };
}
