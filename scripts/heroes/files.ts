import { classes, hero, topLevel } from "../../js/src/fifth/hero.js";
import { spell, spells } from "../../js/src/fifth/spells.js";

const lines = (rows: unknown[]) => `[\n${rows.map((it) => JSON.stringify(it)).join(",\n")}\n]\n`;

/** The text of each generated file, by its path. */
export const heroFiles = () => ({
  "engine/fifth/heroes.json": lines(
    classes.flatMap((it) => Array.from({ length: topLevel }, (_, i) => hero({ class: it, level: i + 1 }))),
  ),
  "engine/fifth/testdata/spells.json": lines(
    spells.map(({ name }) => spell(name, { dc: 15, bonus: 7, modifier: 4, slots: true })),
  ),
});
