// Ready-made player characters: each of the twelve classes, with its subclass, at levels 1 to 10.

import { FrayError } from "../errors.js";
import type { FifthSheet } from "../types/index.js";
import { bard, cleric, druid, sorcerer, warlock, wizard } from "./heroes/casters.js";
import { Draft, SCORES, type Score } from "./heroes/draft.js";
import { barbarian, fighter, monk, paladin, ranger, rogue } from "./heroes/martial.js";
import { modifierOf } from "./spells.js";
import type { Entry } from "./types.js";

const CAREERS = { barbarian, bard, cleric, druid, fighter, monk, paladin, ranger, rogue, sorcerer, warlock, wizard };

export type HeroClass = keyof typeof CAREERS;

export const classes = Object.keys(CAREERS) as readonly HeroClass[];

/** The highest level that `hero` makes. */
export const topLevel = 10;

export interface HeroOptions {
  class: HeroClass | (string & {});
  level: number;
  /** Scores to use in place of the usual ones. Attacks, DCs, saves and Hit Points follow them. */
  scores?: Partial<Record<Score, number>> | undefined;
}

/** A player character with usual scores, gear and spells. What is not played of them is in their sheet's `unread`. */
export function hero({ class: given, level, scores }: HeroOptions): Entry & { sheet: FifthSheet } {
  const id = classes.find((it) => it === String(given).trim().toLowerCase());
  if (!id)
    throw new FrayError("invalid_input", `No class is called "${given}". Choose from ${classes.join(", ")}.`, "class");
  if (!Number.isInteger(level) || level < 1 || level > topLevel)
    throw new FrayError("invalid_input", `The level must be from 1 to ${topLevel}.`, "level");
  const career = CAREERS[id];
  const raised = Object.entries(career.raises).flatMap(([at, two]) => (level >= Number(at) ? two : []));
  const own = Object.fromEntries(
    SCORES.map((it, i) => [it, scores?.[it] ?? (career.scores[i] ?? 10) + raised.filter((one) => one === it).length]),
  );
  // The die's most at level 1, and then its mean rounded up.
  const gain = (die: number) => Math.max(1, die + modifierOf(own.constitution));
  const hp = gain(career.hitDie) + (level - 1) * gain(career.hitDie / 2 + 1);
  const h = new Draft({ class: id, level, hp, hitDie: career.hitDie, type: "humanoid", speed: 30, ...own });
  h.set({ saves: Object.fromEntries(career.saves.map((it) => [it, h.mod(it) + h.proficiency])) });
  h.train(...career.skills);
  career.build(h);
  const { weapons, abilities, traits, pools, unread } = h;
  const lists = Object.entries({ weapons, abilities, traits, pools, unread }).filter(([, list]) => list.length > 0);
  const sheet: FifthSheet = { ...h.sheet, ...Object.fromEntries(lists) };
  // A wizard is met with the day's Mage Armor already cast.
  const armor = abilities.find((it) => it.name === "Mage Armor")?.causes;
  const entry = {
    name: id.replace(/^./, (it) => it.toUpperCase()),
    player: true,
    sheet: { ...sheet, ...(armor && { slotsSpent: [1] }) },
    conditions: armor,
  };
  return JSON.parse(JSON.stringify(entry));
}
