// fray-engine/fifth: fifth edition's creatures and spells, as data that the engine plays.

export { classes, type HeroClass, type HeroOptions, hero, topLevel } from "./hero.js";
export { type Monster, monsters } from "./monsters.js";
export { notices } from "./notices.js";
export { MAX_STAT_BLOCK, readStatBlock, type StatBlock } from "./reader/read.js";
export { type Casting, type SpellInfo, spell, spells, withSpell } from "./spells.js";
export type { Entry } from "./types.js";
export { weapon, weaponNames } from "./weapons.js";
