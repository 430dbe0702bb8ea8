// The book's weapons, as rows for a sheet's `weapons`.

import type { FifthSheet, FifthWeapon } from "../types/index.js";
import { plus } from "./spells/parts.js";
import { modifierOf, proficiencyOf } from "./spells.js";

const TABLE: Record<string, FifthWeapon & { damage: string; twoHands?: string }> = {
  Battleaxe: { damage: "1d8", damageType: "slashing", mastery: "topple", properties: ["versatile"], twoHands: "1d10" },
  Blowgun: {
    damage: "1",
    damageType: "piercing",
    mastery: "vex",
    properties: ["ammunition", "loading"],
    kind: "ranged",
    range: 25,
    longRange: 100,
  },
  Club: { damage: "1d4", damageType: "bludgeoning", mastery: "slow", properties: ["light"] },
  Dagger: {
    damage: "1d4",
    damageType: "piercing",
    mastery: "nick",
    properties: ["finesse", "light", "thrown"],
    range: 20,
    longRange: 60,
  },
  Dart: {
    damage: "1d4",
    damageType: "piercing",
    mastery: "vex",
    properties: ["finesse", "thrown"],
    kind: "ranged",
    range: 20,
    longRange: 60,
  },
  Flail: { damage: "1d8", damageType: "bludgeoning", mastery: "sap" },
  Glaive: { damage: "1d10", damageType: "slashing", mastery: "graze", properties: ["heavy", "reach", "twoHanded"] },
  Greataxe: { damage: "1d12", damageType: "slashing", mastery: "cleave", properties: ["heavy", "twoHanded"] },
  Greatclub: { damage: "1d8", damageType: "bludgeoning", mastery: "push", properties: ["twoHanded"] },
  Greatsword: { damage: "2d6", damageType: "slashing", mastery: "graze", properties: ["heavy", "twoHanded"] },
  Halberd: { damage: "1d10", damageType: "slashing", mastery: "cleave", properties: ["heavy", "reach", "twoHanded"] },
  "Hand Crossbow": {
    damage: "1d6",
    damageType: "piercing",
    mastery: "vex",
    properties: ["ammunition", "light", "loading"],
    kind: "ranged",
    range: 30,
    longRange: 120,
  },
  Handaxe: {
    damage: "1d6",
    damageType: "slashing",
    mastery: "vex",
    properties: ["light", "thrown"],
    range: 20,
    longRange: 60,
  },
  "Heavy Crossbow": {
    damage: "1d10",
    damageType: "piercing",
    mastery: "push",
    properties: ["ammunition", "heavy", "loading", "twoHanded"],
    kind: "ranged",
    range: 100,
    longRange: 400,
  },
  Javelin: {
    damage: "1d6",
    damageType: "piercing",
    mastery: "slow",
    properties: ["thrown"],
    range: 30,
    longRange: 120,
  },
  Lance: { damage: "1d10", damageType: "piercing", mastery: "topple", properties: ["heavy", "reach", "twoHanded"] },
  "Light Crossbow": {
    damage: "1d8",
    damageType: "piercing",
    mastery: "slow",
    properties: ["ammunition", "loading", "twoHanded"],
    kind: "ranged",
    range: 80,
    longRange: 320,
  },
  "Light Hammer": {
    damage: "1d4",
    damageType: "bludgeoning",
    mastery: "nick",
    properties: ["light", "thrown"],
    range: 20,
    longRange: 60,
  },
  Longbow: {
    damage: "1d8",
    damageType: "piercing",
    mastery: "slow",
    properties: ["ammunition", "heavy", "twoHanded"],
    kind: "ranged",
    range: 150,
    longRange: 600,
  },
  Longsword: { damage: "1d8", damageType: "slashing", mastery: "sap", properties: ["versatile"], twoHands: "1d10" },
  Mace: { damage: "1d6", damageType: "bludgeoning", mastery: "sap" },
  Maul: { damage: "2d6", damageType: "bludgeoning", mastery: "topple", properties: ["heavy", "twoHanded"] },
  Morningstar: { damage: "1d8", damageType: "piercing", mastery: "sap" },
  Musket: {
    damage: "1d12",
    damageType: "piercing",
    mastery: "slow",
    properties: ["ammunition", "loading", "twoHanded"],
    kind: "ranged",
    range: 40,
    longRange: 120,
  },
  Pike: { damage: "1d10", damageType: "piercing", mastery: "push", properties: ["heavy", "reach", "twoHanded"] },
  Pistol: {
    damage: "1d10",
    damageType: "piercing",
    mastery: "vex",
    properties: ["ammunition", "loading"],
    kind: "ranged",
    range: 30,
    longRange: 90,
  },
  Quarterstaff: {
    damage: "1d6",
    damageType: "bludgeoning",
    mastery: "topple",
    properties: ["versatile"],
    twoHands: "1d8",
  },
  Rapier: { damage: "1d8", damageType: "piercing", mastery: "vex", properties: ["finesse"] },
  Scimitar: { damage: "1d6", damageType: "slashing", mastery: "nick", properties: ["finesse", "light"] },
  Shortbow: {
    damage: "1d6",
    damageType: "piercing",
    mastery: "vex",
    properties: ["ammunition", "twoHanded"],
    kind: "ranged",
    range: 80,
    longRange: 320,
  },
  Shortsword: { damage: "1d6", damageType: "piercing", mastery: "vex", properties: ["finesse", "light"] },
  Sickle: { damage: "1d4", damageType: "slashing", mastery: "nick", properties: ["light"] },
  Sling: {
    damage: "1d4",
    damageType: "bludgeoning",
    mastery: "slow",
    properties: ["ammunition"],
    kind: "ranged",
    range: 30,
    longRange: 120,
  },
  Spear: {
    damage: "1d6",
    damageType: "piercing",
    mastery: "sap",
    properties: ["thrown", "versatile"],
    range: 20,
    longRange: 60,
    twoHands: "1d8",
  },
  Trident: {
    damage: "1d8",
    damageType: "piercing",
    mastery: "topple",
    properties: ["thrown", "versatile"],
    range: 20,
    longRange: 60,
    twoHands: "1d10",
  },
  "War Pick": { damage: "1d8", damageType: "piercing", mastery: "sap", properties: ["versatile"], twoHands: "1d10" },
  Warhammer: { damage: "1d8", damageType: "bludgeoning", mastery: "push", properties: ["versatile"], twoHands: "1d10" },
  Whip: { damage: "1d4", damageType: "slashing", mastery: "slow", properties: ["finesse", "reach"] },
};

export const weaponNames: readonly string[] = Object.keys(TABLE);

/**
 * A weapon's row as a sheet's owner wields it with proficiency, or undefined for an unknown name. It has its mastery
 * only if that is asked for.
 */
export function weapon(name: string, sheet: FifthSheet, { mastery = false } = {}): FifthWeapon | undefined {
  const known = weaponNames.find((it) => it.toLowerCase() === name.trim().toLowerCase());
  const entry = known && structuredClone(TABLE[known]);
  if (!entry) return undefined;
  const [strength, dexterity] = [modifierOf(sheet.strength), modifierOf(sheet.dexterity)];
  const usual = entry.kind === "ranged" ? dexterity : strength;
  const modifier = entry.properties?.includes("finesse") ? Math.max(strength, dexterity) : usual;
  if (!mastery) delete entry.mastery;
  return {
    name: known,
    kind: "melee",
    bonus: modifier + proficiencyOf(sheet),
    ...entry,
    damage: entry.damage.includes("d") ? plus(entry.damage, modifier) : entry.damage,
    ...(entry.twoHands && { twoHands: plus(entry.twoHands, modifier) }),
  };
}
