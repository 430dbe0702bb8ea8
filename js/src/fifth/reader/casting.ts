// Actions that cast spells. The spells themselves are the package's own.

import { bearsOnFights, spell, spellGaps } from "../spells.js";
import { type Casting, type Draft, type Fields, type Row, tidy } from "./draft.js";
import type { Paragraph } from "./layout.js";
import { type Rule, Scan } from "./plain.js";
import { modifierOf } from "./terms.js";

/** A spell as a stat block names it. */
export interface Named {
  name: string;
  level?: number;
  self?: boolean;
}

export const titled = (name: string) =>
  name.replace(/(?<=^|[ /])(?!(?:of|and|with|without|from|to|the|into) )\p{L}/gu, (letter) => letter.toUpperCase());

/** Reads such as "fireball (level 5 version)". It is undefined where the brackets say anything else. */
export function namedIn(text: string): Named | undefined {
  const [, name, note = "", self] = /^([\p{L}' /]+?)(?: \((.*)\))?( on itself)?$/u.exec(text.trim()) ?? [];
  const level = /^level (\d) version$/i.exec(note)?.[1];
  if (!name || (note && !level && !/^(self only|included in ac)$/i.test(note))) return undefined;
  return tidy({
    name: titled(name.toLowerCase()),
    level: Number(level) || undefined,
    self: !!self || /^self/i.test(note),
  });
}

/** A spell's row, if it plays. What does not, and has a bearing on a fight, is listed. */
export function rowOf(draft: Draft, { name, level, self }: Named, casting: Casting): Row | undefined {
  if (!bearsOnFights(name)) return undefined;
  const row = spell(name, { ...casting, level }) as Row | undefined;
  if (!row) draft.leave(name, "");
  for (const gap of row ? spellGaps(name) : []) draft.leave(gap, "");
  return row && (self ? tidy({ ...row, self, targets: undefined }) : row);
}

interface Stated {
  score?: string;
  dc?: number;
  bonus?: number;
  casterLevel?: number;
}

const NUMBERS: Rule<Stated>[] = [
  ["(?:requiring|without) (?:no |any )?[a-z ]*components", () => {}],
  ["using same spellcasting ability as spellcasting", () => {}],
  [
    "(?:using|(?:its|@s) (?:innate )?spell ?casting ability is) SCORE(?: as (?:its )?spellcasting ability)?",
    (it, score) => (it.score = score),
  ],
  [
    "\\(spell save dc N(?:, \\+N to hit with spell attacks)?(?=\\))",
    (it, dc, bonus) => Object.assign(it, tidy({ dc: Number(dc), bonus: bonus ? Number(bonus) : undefined })),
  ],
  ["@ is N\\w\\w-level spellcaster", (it, level) => (it.casterLevel = Number(level))],
  ["(?:it|@) (?:casts one of|can innately cast|has) following (?:\\w+ )?spells(?: prepared)?", () => {}],
  ["in response to spells trigger", () => {}],
  ["spells duration is \\d+ hours", () => {}],
];

function castingIn(draft: Draft, text: string): [Casting | undefined, string] {
  const stated: Stated = {};
  const scan = new Scan(text);
  while (scan.rest && scan.apply(NUMBERS, stated)) scan.rest = scan.rest.replace(/^\)[.,: ]*/, "");
  if (!stated.score) return [draft.casting, scan.rest];
  const modifier = modifierOf(Number(draft.sheet[stated.score]));
  const dc = stated.dc ?? 8 + draft.proficiency + modifier;
  return [tidy({ dc, bonus: stated.bonus ?? dc - 8, modifier, casterLevel: stated.casterLevel }), scan.rest];
}

const LIST = /(at will|cantrips \(at will\)|\d+\/day(?: each)?|\d\w\w level \(\d slots?\)): ?/i;

/** Uses that only a long rest gives back. */
export const daily = (uses: number): Fields => ({ uses, used: 0 });

/** Lets several rows draw on one number of uses. */
function share(draft: Draft, name: string, rows: Fields[], limit: Fields): void {
  if (rows.length > 1) draft.push("pools", { name, size: limit.uses });
  for (const row of rows) Object.assign(row, rows.length > 1 ? { pool: name } : limit);
}

/** Reads Spellcasting with its lists. It returns what it did not understand, or undefined if that is not what this is. */
export function readLists(draft: Draft, from: Paragraph): string | undefined {
  const [lead = "", ...lists] = from.text.split(LIST);
  if (!/following (\w+ )?spells/.test(lead)) return undefined;
  let [casting, rest] = castingIn(draft, draft.plain(lead));
  if (!casting || !lists.length) return from.text;
  draft.casting ??= casting;
  for (let at = 0; at < lists.length; at += 2) {
    const [often = "", names = ""] = lists.slice(at, at + 2);
    const [, level, slots] = /^(\d)\w\w level \((\d)/i.exec(often) ?? [];
    if (level)
      draft.sheet.slots = Object.assign(Array<number>(Number(level)).fill(0), draft.sheet.slots, {
        [Number(level) - 1]: Number(slots),
      });
    const rows: Row[] = [];
    for (const item of names
      .replace(/\.? *$/, "")
      .split(/, (?![^()]*\))/)
      .filter(Boolean)) {
      const named = namedIn(item);
      if (!named) rest ||= item;
      const row =
        named && !/included in ac/i.test(item) && rowOf(draft, named, { ...casting, ...(level && { slots: true }) });
      if (row) rows.push(draft.add(from, { ...row, id: draft.freeId(row.name) }));
      if (row && !/\/day/i.test(often)) draft.atWill.push({ ...named, row: rows.at(-1) as Row });
    }
    const [, uses, each] = /^(\d+)\/day( each)?/i.exec(often) ?? [];
    for (const group of !uses ? [] : each ? rows.map((row) => [row]) : [rows])
      share(draft, `${from.name} (${often})`, group, daily(Number(uses)));
  }
  return rest;
}

/** Reads an action that casts a spell, or one of a few. `all` are the action's limits: what it takes, and how often. */
export function readCast(draft: Draft, from: Paragraph, text: string, all: Fields): string | undefined {
  const { uses, used, ...limits } = all;
  const casts =
    /^@ (?:uses spellcasting to cast|(?:touches another creature with its \w+ and )?(?:innately )?casts) (.+?)(?: on that creature)?(?:\.$|\. |,? (?=requiring|using|in response)|, and (?=it ))(.*)/;
  const [, names, more = ""] = casts.exec(text) ?? [];
  if (!names) return undefined;
  const [casting, rest] = castingIn(draft, more);
  const spells = (/,? or /.test(names) ? names.split(/,? or |, /) : [names]).map(namedIn);
  if (!casting || spells.includes(undefined) || /\btwice\b/.test(names)) return text;
  const rows = (spells as Named[]).flatMap((named) => {
    const listed = draft.atWill.find(({ name }) => name === named.name);
    return rowOf(draft, { level: listed?.level, ...named }, casting) ?? [];
  });
  const nameOf = (row: Row) => (spells.length > 1 ? `${from.name} (${row.name})` : from.name);
  const added = rows.map((row) =>
    draft.add(from, { ...row, ...limits, id: draft.freeId(nameOf(row)), name: nameOf(row) }),
  );
  if (uses) share(draft, from.name, added, used === undefined ? { uses } : daily(Number(uses)));
  for (const row of limits.recharge ? added.slice(1) : []) row.rechargesWith = added[0]?.id;
  return rest;
}
