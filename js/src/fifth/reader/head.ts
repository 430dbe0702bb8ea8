// The labelled lines at the head of a stat block.

import { type Draft, tidy } from "./draft.js";
import type { Block } from "./layout.js";
import { bonusOf, CONDITIONS, DAMAGE_TYPES, meanOf, modifierOf, SCORES, SIZES, TYPES } from "./terms.js";
import { Refusal } from "./words.js";

const SCORE_NAME = /\b(str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b/gi;
const scoreNamed = (word: string) => SCORES.find((score) => score.startsWith(word.toLowerCase().slice(0, 3)));
const numberIn = (text = "") => Number(/^\d[\d,]*(?![\d.]*d\d|\.\d)/.exec(text)?.[0].replace(/,/g, ""));

/** Each score with the bonuses that follow it: its modifier, and in the newer layout its save. */
function scoresIn(text: string): { score: number; bonuses: number[] }[] {
  const cells: { score: number; bonuses: number[] }[] = [];
  // The newer layout names each score before its numbers, where a bonus may lack its sign.
  const named = text.split(SCORE_NAME).filter((part, at) => at > 0 && at % 2 === 0 && /\d/.test(part));
  for (const part of named.length === 6 ? named : [text]) {
    for (const [at, [number]] of [...part.matchAll(/\( ?[+-]? ?\d+ ?\)|[+-] ?\d+|\d+/g)].entries()) {
      const isBonus = named.length === 6 ? at > 0 : /^\D/.test(number);
      if (isBonus) cells.at(-1)?.bonuses.push(bonusOf(number.replace(/[()]/g, "")));
      else cells.push({ score: Number(number), bonuses: [] });
    }
  }
  return cells;
}

function readScores(draft: Draft, { head }: Block): void {
  const text = head.scores ?? "";
  const names = [...text.matchAll(SCORE_NAME)].map(([word]) => scoreNamed(word) as string);
  const saves: Record<string, number> = {};
  for (const [at, { score, bonuses }] of scoresIn(text).entries()) {
    const [name = "", [modifier = modifierOf(score), save = modifier]] = [names[at], bonuses];
    draft.sheet[name] = score;
    if (modifier !== modifierOf(score))
      draft.doubt("modifier", { name: name.slice(0, 3).toUpperCase(), score, modifier });
    if (save !== modifier) saves[name] = save;
  }
  for (const [word, bonus] of bonusesIn(draft, "Saving Throws", head.saves)) {
    const name = scoreNamed(word);
    if (name) saves[name] = bonus;
    else draft.leave("Saving Throws", word);
  }
  if (Object.keys(saves).length) draft.sheet.saves = saves;
}

const itemsOf = (text = "") => text.split(/[,;] ?(?![^()]*\))/).filter((item) => !/^(|-|—|⏤|none)$/i.test(item.trim()));

function bonusesIn(draft: Draft, label: string, text?: string): [string, number][] {
  return itemsOf(text).flatMap((item): [string, number][] => {
    const [, word, bonus] = /^([a-z ]+?) ?([+-] ?\d+)\.?$/i.exec(item.trim()) ?? [];
    if (!word || !bonus) draft.leave(label, item);
    return word && bonus ? [[word.toLowerCase(), bonusOf(bonus)]] : [];
  });
}

/** The skills that a fight can call for. */
const SKILLS = ["acrobatics", "athletics", "medicine", "perception", "stealth"];

export function readSpeed(draft: Draft, text: string): void {
  for (const item of itemsOf(text)) {
    const [, way = "walk", feet, more] =
      /^(?:(walk|burrow|climb|fly|swim) )?(\d+) ?(?:ft\.?|feet|')? ?(.*)$/i.exec(item.trim()) ?? [];
    if (feet && /^(\(hover\))?\.?$/i.test(more ?? "")) draft.speeds[way.toLowerCase()] = Number(feet);
    else draft.leave("Speed", item);
    if (feet && !draft.speeds.walk && way === "walk") draft.speeds.walk = Number(feet);
  }
  const { walk = 0, fly, swim = 0 } = draft.speeds;
  // A map has no water of its own, so what can hardly walk is taken to be where it can swim.
  const speed = walk <= 10 && !fly ? Math.max(walk, swim) : walk;
  Object.assign(draft.sheet, tidy({ speed, fly, hover: /hover/i.test(text) }));
}

/** Such as "cold; bludgeoning and piercing from nonmagical attacks". */
export function readDefenses(draft: Draft, field: string, label: string, text = ""): void {
  const percent = { resistances: 50, immunities: 0, vulnerabilities: 200 }[field];
  for (const group of text.toLowerCase().replace(/\.$/, "").split(/; ?/)) {
    const [, words = "", mundane, more] =
      /^(.*?)(?: damage)?( from nonmagical (?:attacks|weapons)(.*))?$/.exec(group) ?? [];
    const items = itemsOf(words.replace(/,? and /g, ", ")).map((item) =>
      item.trim().replace("exhausted", "exhaustion"),
    );
    const isType = (item: string) => DAMAGE_TYPES.includes(item);
    const isCondition = (item: string) => field === "immunities" && CONDITIONS.includes(item);
    const odd = items.filter((item) => !isType(item) && !isCondition(item));
    if (odd.length || more) draft.leave(label, group);
    // Words after the last type may limit all those before it.
    if (odd.some((item) => / (from|while|if|that|except) /.test(item) && !item.includes("("))) continue;
    for (const damageType of items.filter(isType)) {
      if (!mundane || !/^(bludgeoning|piercing|slashing)$/.test(damageType)) draft.push(field, damageType);
      else draft.traits.push({ name: label, on: "hurt", if: { damageType }, unless: { magical: true }, percent });
    }
    draft.push("conditionImmunities", ...items.filter(isCondition));
  }
}

function readKind(draft: Draft, kind: string): void {
  const [what = ""] = kind.toLowerCase().split(/,(?![^()]*\))/);
  const words: string[] = what.match(/[a-z]+/g) ?? [];
  const sizeCategory = SIZES.find((size) => size === words[0]);
  const type = TYPES.find((one) => words.includes(one) || words.includes(`${one}s`));
  if (!sizeCategory || !type) draft.doubt(sizeCategory ? "noType" : "noKind");
  const tags = /\((.*)\)/.exec(what)?.[1]?.split(/, ?/);
  Object.assign(draft.sheet, tidy({ sizeCategory, type, tags }));
}

function readChallenge(draft: Draft, { head }: Block): void {
  const [rating] = /^(1\/[248]|0?\.(5|25|125)|\d+)(?![\d/])/.exec((head.cr ?? "").replace("⁄", "/")) ?? [];
  if (rating === undefined) {
    if (!/^(none|-|—)/i.test(head.cr ?? "")) draft.doubt("noChallenge");
  } else {
    draft.sheet.cr = rating.includes(".") ? `1/${1 / Number(rating)}` : rating.includes("/") ? rating : Number(rating);
  }
  const given = /(?:PB|Bonus) \+(\d+)/i.exec(`${head.cr} PB ${head.proficiency}`)?.[1];
  draft.proficiency = Number(given ?? Math.max(2, Math.ceil((Number(rating) || 0) / 4) + 1));
}

export function readHead(draft: Draft, block: Block): void {
  const { head } = block;
  const [ac, hp] = [numberIn(head.ac), numberIn(head.hp)];
  const named = new Set([...(head.scores ?? "").matchAll(SCORE_NAME)].map(([word]) => scoreNamed(word)));
  const lacking = tidy({
    name: !block.name,
    ac: Number.isNaN(ac),
    hp: Number.isNaN(hp),
    speed: !/\d/.test(head.speed ?? ""),
    scores: named.size !== 6 || scoresIn(head.scores ?? "").length !== 6,
  });
  const parts = Object.keys(lacking).map((part) => ({ $key: `statblock.part.${part}` }));
  if (parts.length) throw new Refusal("lacks", { parts });

  readKind(draft, block.kind);
  readChallenge(draft, block);
  Object.assign(draft.sheet, { ac, hp });
  const dice = /\((\d+d\d+(?: ?[+-] ?\d+)?)\)/.exec(head.hp ?? "")?.[1]?.replace(/ /g, "");
  if (dice && Math.max(1, meanOf(dice)) !== hp) draft.doubt("hitPoints", { hp, dice });
  // Such as "12 (15 with mage armor)".
  if (/\d/.test((head.ac ?? "").replace(/^\d+|initiative.*/gi, ""))) draft.leave("Armor Class", head.ac ?? "");
  readSpeed(draft, head.speed ?? "");
  readScores(draft, block);
  const initiative = /initiative:? ([+-] ?\d+)/i.exec(`${head.ac} initiative ${head.initiative}`)?.[1];
  if (initiative && bonusOf(initiative) !== modifierOf(Number(draft.sheet.dexterity))) {
    draft.sheet.initiative = bonusOf(initiative);
  }
  const skills = bonusesIn(draft, "Skills", head.skills).filter(([skill]) => SKILLS.includes(skill));
  if (skills.length) draft.sheet.skills = Object.fromEntries(skills);
  readDefenses(draft, "vulnerabilities", "Vulnerabilities", head.vulnerabilities);
  readDefenses(draft, "resistances", "Resistances", head.resistances);
  readDefenses(draft, "immunities", "Immunities", head.immunities);
  for (const [, sense = "", feet] of (head.senses ?? "").matchAll(/(blindsight|truesight) (\d+)/gi)) {
    draft.sheet[sense.toLowerCase()] = Number(feet);
  }
}
