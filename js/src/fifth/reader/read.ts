import type { Engine } from "../../types/index.js";
import type { Language } from "../../words/index.js";
import type { Entry } from "../types.js";
import { limitsOf, readAction } from "./actions.js";
import { readLists } from "./casting.js";
import { Draft, idOf, tidy } from "./draft.js";
import { readHead } from "./head.js";
import { type Block, blockOf, LONGEST, type Paragraph } from "./layout.js";
import { linesOf } from "./lines.js";
import { readMultiattack } from "./multiattack.js";
import { plainFor } from "./plain.js";
import { isQuiet } from "./quiet.js";
import { meanOf } from "./terms.js";
import { readTrait } from "./traits.js";
import { Refusal, wordsIn } from "./words.js";

/** The most text that is read, in bytes of UTF-8. */
export const MAX_STAT_BLOCK = 100_000;

export interface StatBlock {
  /** Null when the text cannot be made into a creature. `problems` then says why. */
  combatant: Entry | null;
  /** What is wrong with the text: a part that is missing, or numbers that disagree. */
  problems: { message: string }[];
  /** For each name in the sheet's `unread`, the text that it had. That is empty for a spell. */
  unread: { name: string; text: string }[];
}

const isMultiattack = ({ name, section }: Paragraph) => section === "actions" && /^multi-?attack$/i.test(name);

/** Each paragraph comes after those that it may name. */
function rank(it: Paragraph): number {
  if (/following (\w+ )?spells/.test(it.text)) return 1;
  if (it.section === "actions" && /attack(?: roll)?:|saving throw/i.test(it.text)) return 0;
  return isMultiattack(it) ? 3 : { traits: 2, actions: 2, bonus: 4, reactions: 4, legendary: 5, other: 6 }[it.section];
}

/** Returns what it did not understand. */
function readParagraph(draft: Draft, it: Paragraph): string {
  if (it.text.length > LONGEST) return it.name;
  const text = draft.plain(it.text);
  const limits = limitsOf(draft, it);
  if (isQuiet(it.name, text)) return "";
  if (!limits || !text || it.section === "other" || it.name.startsWith("Variant")) return it.name;
  // Heads bring their own attacks and reactions.
  if (
    draft.sheet.heads &&
    /^(@ makes as many \w+ attacks as it has heads|for each head @ has beyond one, [^.]*only for opportunity attack)\.$/.test(
      text,
    )
  )
    return "";
  if (isMultiattack(it)) return readMultiattack(draft, text);
  if (it.section !== "traits" || text.includes("as bonus action on each")) return readAction(draft, it, limits);
  return readLists(draft, it) ?? (limits.recharge ? text : readTrait(draft, it.name, text, limits.uses as number));
}

function checkText(draft: Draft, { paragraphs, endsAt, stray, preambles }: Block): void {
  const last = paragraphs.at(-1);
  if (endsAt) draft.doubt("endsAt", { heading: endsAt });
  else if (
    last &&
    !/[.!?]["”)]?$/.test(last.text) &&
    !/(at will|\/day|slots?\))[^.]*[^,:]$/i.test(last.text.slice(-LONGEST))
  ) {
    draft.doubt("cutOff", { name: last.name });
    draft.leave(last.name, last.text);
  }
  if (!endsAt && paragraphs.every(({ section }) => section === "traits")) draft.doubt("noActions");
  const { legendary, ...others } = preambles;
  for (const text of [stray.join(" "), ...Object.values(others)]) {
    if (text) draft.doubt("stray", { text: text.length > 60 ? `${text.slice(0, 60)}…` : text });
  }
  for (const { name, text } of paragraphs.filter((it) => it.text.length <= LONGEST)) {
    for (const [, mean, given = ""] of text.matchAll(/\b(\d+) ?\((\d+d\d+(?: ?[+-] ?\d+)?)\)/g)) {
      const dice = given.replace(/ /g, "");
      if (Math.max(1, meanOf(dice)) !== Number(mean)) draft.doubt("average", { name, mean, dice });
    }
  }
}

/** Reads a text into a sheet that the engine has not yet checked. It throws a Refusal. */
export function draftOf(text: string): { name: string; draft: Draft } {
  const block = blockOf(linesOf(text));
  const { paragraphs, name } = block;
  const subjects = paragraphs
    .filter(isMultiattack)
    .flatMap((it) => /^The ([\w ]{1,30}?) (?:makes|can)/.exec(it.text)?.[1] ?? []);
  const draft = new Draft(paragraphs, plainFor(name, subjects));
  readHead(draft, block);
  for (const it of [...paragraphs].sort((a, b) => rank(a) - rank(b))) {
    if (readParagraph(draft, it)) draft.leave(it.name, it.text);
  }
  checkText(draft, block);
  const { sheet, rows, traits } = draft;
  if (rows.some(({ takes }) => takes === "legendary")) {
    const given = /uses: (\d+)|take (\d+) legendary/i.exec(block.preambles.legendary ?? "");
    if (!given) draft.doubt("legendaryUses");
    sheet.legendaryUses = Number(given?.[1] ?? given?.[2] ?? 3);
  }
  for (const spared of draft.spared) {
    const row = rows.find(({ id }) => id === idOf(spared.name));
    if (row) row.only = { ...(row.only as object), ...spared.only };
  }
  const { magicWeapons, ...kept } = sheet;
  const weapons = rows.filter(({ kind }) => kind).map((row) => (magicWeapons ? { ...row, magical: true } : row));
  const unread = draft.unread.map((it) => it.name);
  draft.result = tidy({ ...kept, weapons, abilities: rows.filter(({ kind }) => !kind), traits, unread });
  return { name, draft };
}

/** Reads one creature's stat block, in the 2024 or the 2014 layout, as plain text or as Markdown. */
export function readStatBlock(
  fray: Pick<Engine, "check"> & { readonly language?: Language },
  text: string,
  { language = fray.language }: { language?: Language } = {},
): StatBlock {
  const say = wordsIn(language);
  try {
    if (typeof text !== "string") throw new Refusal("notText");
    if (text.length > MAX_STAT_BLOCK || new TextEncoder().encode(text).length > MAX_STAT_BLOCK)
      throw new Refusal("tooLong");
    const { name, draft } = draftOf(text);
    const combatant = { name, sheet: draft.result } as Entry;
    const mistakes = fray.check({ rules: "fifth", combatants: [{ ...combatant, side: "foes" }] }, { language });
    const problems = draft.problems.map(({ key, values }) => ({ message: say(key, values) }));
    for (const { message, path = "" } of mistakes) {
      const [, list = "", at] = /\.sheet\.(weapons|abilities|traits)\[(\d+)/.exec(path) ?? [];
      const about = (draft.result[list] as { name: string }[] | undefined)?.[Number(at)]?.name ?? name;
      problems.push({ message: say("about", { name: about, message }) });
    }
    return { combatant: mistakes.length ? null : combatant, problems, unread: draft.unread };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { combatant: null, problems: [{ message: say(error.key, error.values) }], unread: [] };
  }
}
