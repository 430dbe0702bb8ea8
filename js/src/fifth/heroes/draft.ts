// A hero on their way to being a sheet.

import type { FifthAbility, FifthSheet, FifthTrait, FifthWeapon } from "../../types/index.js";
import { castingOf, modifierOf, proficiencyOf, spell, spellGaps } from "../spells.js";
import { weapon } from "../weapons.js";

export const SCORES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"] as const;
export type Score = (typeof SCORES)[number];
export type Skill = keyof NonNullable<FifthSheet["skills"]>;

/** One class with its subclass. */
export interface Career {
  hitDie: number;
  /** At level 1, in the order of SCORES: the standard array, with a background's 2 and 1. */
  scores: readonly [number, number, number, number, number, number];
  /** The scores that each Ability Score Improvement raises by 1 apiece, by level. */
  raises: Record<number, [Score, Score]>;
  saves: [Score, Score];
  skills: Skill[];
  build(hero: Draft): void;
}

const SKILLS: Record<Score, Skill[]> = {
  strength: ["athletics"],
  dexterity: ["acrobatics", "sleightOfHand", "stealth"],
  constitution: [],
  intelligence: ["arcana", "history", "investigation", "nature", "religion"],
  wisdom: ["animalHandling", "insight", "medicine", "perception", "survival"],
  charisma: ["deception", "intimidation", "performance", "persuasion"],
};

// Slots of each level, from character level 1 up.
const FULL_CASTER = ["2", "3", "42", "43", "432", "433", "4331", "4332", "43331", "43332"];

export class Draft {
  readonly weapons: FifthWeapon[] = [];
  readonly abilities: FifthAbility[] = [];
  readonly traits: FifthTrait[] = [];
  readonly pools: NonNullable<FifthSheet["pools"]> = [];
  readonly unread: string[] = [];
  readonly level: number;
  readonly proficiency: number;

  constructor(readonly sheet: FifthSheet & { level: number }) {
    this.level = sheet.level;
    this.proficiency = proficiencyOf(sheet);
  }

  mod(score: Score) {
    return modifierOf(this.sheet[score]);
  }

  /** The DC of a feature that goes by a score. */
  dc(score: Score) {
    return 8 + this.mod(score) + this.proficiency;
  }

  /** Whether they have reached a level. */
  at(level: number) {
    return this.level >= level;
  }

  /** The value of the highest level that they have reached. */
  by<T>(table: { 1: T } & Record<number, T>): T {
    return Object.entries(table).reduce((last, [level, it]) => (this.at(Number(level)) ? it : last), table[1]);
  }

  set(fields: Partial<FifthSheet>) {
    Object.assign(this.sheet, fields);
  }

  /** Adds their proficiency to skills, once more for expertise. */
  train(...skills: Skill[]) {
    const all = { ...this.sheet.skills };
    for (const it of skills)
      all[it] =
        (all[it] ?? this.mod(SCORES.find((score) => SKILLS[score].includes(it)) ?? "wisdom")) + this.proficiency;
    this.sheet.skills = all;
  }

  /** Adds half of their proficiency to every other skill. */
  dabble() {
    const half = SCORES.flatMap((score) =>
      SKILLS[score].map((it) => [it, this.mod(score) + Math.floor(this.proficiency / 2)]),
    );
    this.sheet.skills = { ...Object.fromEntries(half), ...this.sheet.skills };
  }

  wield(mastery: boolean, ...names: string[]) {
    for (const name of names) this.weapons.push(weapon(name, this.sheet, { mastery }) as FifthWeapon);
  }

  /** A pool that a long rest fills, and a short one gives some of back. */
  pool(name: string, size: number, shortRest = 0) {
    this.pools.push({ name, size: Math.max(1, size), ...(shortRest > 0 && { shortRest }) });
    return { pool: name };
  }

  ability(level: number, name: string, row: FifthAbility) {
    if (this.at(level)) this.abilities.push({ name, ...row });
  }

  /** An ability with a pool of its own. */
  rationed(level: number, name: string, size: number, shortRest: number, row: FifthAbility) {
    if (this.at(level)) this.ability(level, name, { ...this.pool(name, size, shortRest), ...row });
  }

  trait(level: number, name: string, ...rows: Omit<FifthTrait, "name">[]) {
    if (this.at(level)) this.traits.push(...rows.map((it) => ({ name, ...it })));
  }

  /** Names what is not played, under the level at which it comes. */
  leave(names: Record<number, string[]>) {
    for (const [level, some] of Object.entries(names)) if (this.at(Number(level))) this.unread.push(...some);
  }

  /** Gives them a full caster's slots, or with `half` those of half their level. */
  slots(half = false) {
    this.sheet.slots = [...(FULL_CASTER[(half ? Math.ceil(this.level / 2) : this.level) - 1] ?? "")].map(Number);
  }

  /** Prepares spells, under the level at which each is first prepared. `adjust` is what their features do to each. */
  prepare(names: Record<number, string[]>, adjust?: (row: FifthAbility) => void) {
    for (const name of Object.entries(names).flatMap(([level, some]) => (this.at(Number(level)) ? some : []))) {
      const row = spell(name, castingOf(this.sheet));
      this.unread.push(...(row ? spellGaps(name) : [name]));
      if (row) {
        adjust?.(row);
        this.abilities.push(row);
      }
    }
  }
}
