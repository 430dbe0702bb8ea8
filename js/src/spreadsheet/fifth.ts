// What a fifth edition table puts in one cell, as a stat block would: "1d8+3 slashing", "30 ft., fly 60 ft.", "0.25".

import { Draft } from "../fifth/reader/draft.js";
import { readDefenses, readSpeed } from "../fifth/reader/head.js";
import { CONDITIONS, DAMAGE_TYPES } from "../fifth/reader/terms.js";
import type { Habit, Meaning } from "./meaning.js";
import { fold, type Words } from "./words.js";

/** The term that a word is, in any language. */
const termOf = (terms: string[], word: string, words: Words) =>
  terms.find((term) => [term, ...words.aliases(`value.${term}`)].some((name) => fold(name) === fold(word)));

const FRACTIONS: Record<string, string> = { "125": "1/8", "25": "1/4", "5": "1/2", "⅛": "1/8", "¼": "1/4", "½": "1/2" };

const challenge: Habit = (text) => {
  const bare = text.replace(/^\p{L}{2}\s*|\s*\([^()]*\)$/gu, "").replace(/^(?:0 )?1\s*[/⁄]\s*/, "1/");
  const fraction = FRACTIONS[/^0?[.,](\d+?)0*$/.exec(bare)?.[1] ?? (/^[⅛¼½]$/.test(bare) ? bare : "")];
  if (fraction || /^(1\/[248]|\d\d?([.,]00?)?)$/.test(bare)) return { text: fraction ?? bare };
  return /^\d{5}$|\d[-/ ][\p{L}\d]|\p{L}-\d/u.test(bare) && !bare.match(/^1\/\d$/) ? { problem: "fraction" } : { text };
};

const ROLL = /^(?:\d+\s*\(([^()]+)\)|([\dd\s+-]*\d))\s*\(?(\p{L}+)\)?$/iu;

function portionsIn(text: string, words: Words) {
  const joins = [...words.aliases("plus"), "\\+"].join("|");
  const portions = text
    .replace(new RegExp(`\\s(${words.aliases("ofDamage").join("|")})\\b|\\.$`, "gi"), "")
    .split(new RegExp(`(?<=\\p{L}\\)?),?\\s+(?:${joins})\\s*(?=\\d)`, "iu"))
    .map((piece) => {
      const [, within, bare, word = ""] = ROLL.exec(piece) ?? [];
      return { damage: within ?? bare, damageType: termOf(DAMAGE_TYPES, word, words) };
    });
  return portions.every(({ damageType }) => damageType) ? portions : undefined;
}

/** Dice notation takes a word after the dice for a label, which no resistance would heed. */
const damage: Habit = (text, words) => {
  const [first, ...extra] = portionsIn(text, words) ?? [];
  return first && { text: first.damage ?? "", more: { damageType: first.damageType, extra } };
};

/** A whole attack, such as "Bite +5 (1d8+3 piercing)", or only its bonus. "Longsword +1" is a name. */
const attack: Habit = (text, words) => {
  if (/^[+-]\d\d?$/.test(text)) return { text: "", more: { bonus: Number(text) } };
  const [, name = "", bonus, rest = ""] = /^(.*?)[\s:.,(]*([+-]\d\d?)[\p{L} ]*[,:;(]\s*(\d.*)$/u.exec(text) ?? [];
  if (!bonus) return undefined;
  const roll = rest.split("(").length < rest.split(")").length ? rest.replace(/\)$/, "") : rest;
  const typed = damage(roll, words);
  return { text: name, more: { bonus: Number(bonus), damage: typed?.text ?? roll, ...typed?.more } };
};

const range: Habit = (text) => {
  const [, near, far] = /^(\d+)\s*\/\s*(\d+)(?:\s*(?:ft|feet|pies)\.?)?$/.exec(text) ?? [];
  return near ? { text: near, more: { longRange: Number(far) } } : undefined;
};

/** What the stat block reader makes of one of its lines, with whatever it does not play named. */
function asLine(read: (draft: Draft) => void): Meaning {
  const draft = new Draft([], (text) => text);
  read(draft);
  const unread = draft.unread.map(({ name, text }) => `${name}: ${text.trim()}`);
  return { text: "", more: { ...draft.sheet, traits: draft.traits, unread } };
}

/** The reader knows English only. */
const inEnglish = (text: string, keys: string[], words: Words) =>
  keys.reduce((said, key) => {
    const [own, ...others] = words.aliases(`line.${key}`).toReversed();
    return others.reduce((so, other) => so.replace(new RegExp(`\\b${other}\\b`, "gi"), own ?? ""), said);
  }, text);

const speed: Habit = (text, words) => {
  const line = inEnglish(text, ["fly", "swim", "climb", "burrow", "hover", "feet"], words);
  return /\b(fly|swim|climb|burrow) \d/i.test(line) ? asLine((draft) => readSpeed(draft, line)) : undefined;
};

const defenses =
  (field: string, label: string): Habit =>
  (text, words) => {
    const terms = [...DAMAGE_TYPES, ...CONDITIONS];
    const line = inEnglish(text, ["and", "mundane"], words).replace(/\p{L}+/gu, (it) => termOf(terms, it, words) ?? it);
    // A plain list may hold the GM's own types.
    const isPlain = (piece: string) =>
      DAMAGE_TYPES.includes(piece.trim()) || !piece.split(/\P{L}+/u).some((word) => terms.includes(word));
    if (text.startsWith("[") || line.split(/[,;\n]/).every(isPlain)) return undefined;
    return asLine((draft) => readDefenses(draft, field, label, line));
  };

const creatureType: Habit = (text) => {
  const [, type, tags = ""] = /^(\p{L}+)\s*\(([^()]+)\)$/u.exec(text) ?? [];
  return type ? { text: type, more: { tags: tags.toLowerCase().split(/,\s*/) } } : undefined;
};

/** How many attacks of any kind, or which: "2 claw, bite". */
const multiattack: Habit = (text, words) => {
  if (text.startsWith("[")) return undefined;
  if (words.aliases("no").includes(text.toLowerCase())) return { text: "" };
  if (/^\d+$/.test(text)) return { text: "", more: { attacks: Number(text) } };
  if (words.aliases("yes").includes(text.toLowerCase())) return { problem: "howMany" };
  const parts = text.split(/\s*[,;+]\s*/).map((piece) => {
    const [, before, name, after] = /^(?:(\d+)\s*[x×]?\s+)?(.*?)(?:\s+[x×]\s*(\d+))?$/.exec(piece) ?? [];
    return { count: Number(before ?? after ?? 1), with: [name] };
  });
  return { text: JSON.stringify([{ parts }]) };
};

/** By a field's owner and its name. */
export const fifth: Record<string, Habit> = {
  "sheet.cr": challenge,
  "sheet.speed": speed,
  "sheet.type": creatureType,
  "sheet.multiattack": multiattack,
  "sheet.resistances": defenses("resistances", "Resistances"),
  "sheet.vulnerabilities": defenses("vulnerabilities", "Vulnerabilities"),
  "sheet.immunities": defenses("immunities", "Immunities"),
  "weapon.name": attack,
  "weapon.damage": damage,
  "weapon.range": range,
  "ability.damage": damage,
};
