// Ready-made heroes among a setup's rows.

import type { Combatant, FifthSheet } from "fray-engine";
import { classes, hero, topLevel } from "fray-engine/fifth";
import { same } from "../same.js";
import type { Row } from "../setup/rows.js";

export const LEVELS = Array.from({ length: topLevel }, (_, i) => i + 1);

/** The class and level of someone whose sheet is still as `hero` made it. */
export function asMade({ sheet }: Combatant) {
  const { class: id = "", level = 0 } = (sheet ?? {}) as FifthSheet;
  const known = classes.some((one) => one === id) && LEVELS.includes(level);
  return known && same(sheet, hero({ class: id, level }).sheet) ? { class: id, level } : undefined;
}

/** Takes the unchanged heroes of one level to another. A sheet that someone has edited is left alone. */
export function levelled(rows: Row[], from: number, level: number): Row[] {
  return rows.map((row) => {
    const made = asMade(row.who);
    if (made?.level !== from) return row;
    return { ...row, who: { ...row.who, sheet: hero({ ...made, level }).sheet } as Combatant };
  });
}
