// Multiattack, as the ways in which one action can be spent.

import { namedIn, rowOf, titled } from "./casting.js";
import type { Draft, Row } from "./draft.js";
import type { Paragraph } from "./layout.js";
import { escaped, plain, type Rule, Scan } from "./plain.js";
import { countOf } from "./terms.js";

interface Part {
  count: number;
  with: string[];
}

/** A text in which each action that it names is "#" and the number of that action's rows. */
export class Mentions {
  readonly rows: Row[][] = [];
  readonly text: string;

  constructor(draft: Draft, text: string, own?: Paragraph) {
    const mark = (rows: Row[]) => `#${this.rows.push(rows) - 1}`;
    const actions = draft.paragraphs.filter(
      (it) => it.section === "actions" && it !== own && it.name !== "Multiattack",
    );
    const stem = ({ name }: Paragraph) => plain(name).replace(/s$/, "");
    const cast = (all: string, words: string) => {
      const named = namedIn(words);
      const known = draft.atWill.find(({ name }) => name === named?.name);
      if (!named || !draft.casting) return all;
      if (!known) return rowOf(draft, named, draft.casting) ? all : mark([]);
      return !named.level || named.level === known.level ? mark([known.row]) : all;
    };
    this.text = actions
      .sort((a, b) => b.name.length - a.name.length)
      .reduce(
        (all, action) =>
          all.replace(new RegExp(`(?<![\\w@])${escaped(stem(action))}s?(?!\\w)`, "g"), () =>
            mark(draft.gave.get(action) ?? []),
          ),
        text.replace(/spellcasting to cast ([a-z ]+?(?: \(level \d version\))?)(?=\.|$| or )/g, cast),
      );
    for (const kind of own || !text ? [] : ["melee", "ranged", "weapon"]) {
      const rows = draft.rows.filter(
        (row) => row.kind && !row.takes && (kind === "weapon" || row.kind === kind || (kind === "ranged" && row.range)),
      );
      this.text = this.text.replace(new RegExp(`${kind}(?= attack)`, "g"), () => mark(rows));
    }
  }

  /** The rows of the actions that a piece of the text names. */
  in(words: string): Row[] {
    return [...words.matchAll(/#(\d+)/g)].flatMap(([, at]) => this.rows[Number(at)] ?? []);
  }
}

/** One action, or a choice among several. */
export const ACTIONS = "((?:either )?(?:its )?#\\d+(?:(?:,? or|,) (?:its )?#\\d+)*)";

interface Reading {
  mentions: Mentions;
  weapons: string[];
  ways: Part[][];
}

const idsIn = (it: Reading, words: string) => it.mentions.in(words).map(({ id }) => id);
const add = (it: Reading, count: number, ids: string[]) => it.ways.at(-1)?.push({ count, with: ids });

/** Lets some of the last way's attacks give place to one use of something else. */
function replace(it: Reading, which: string, words: string): boolean {
  const [parts = [], others] = [it.ways.at(-1), idsIn(it, words)];
  const count = which.startsWith("#") ? 1 : countOf(which);
  const fits = parts.filter((part) => !which.startsWith("#") || idsIn(it, which).some((id) => part.with.includes(id)));
  const [part] = fits;
  if (!part) return false;
  if (which === "any") {
    for (const each of fits) each.with.push(...others);
  } else if (count === 1 && fits.length === 1) {
    part.count--;
    parts.push({ count: 1, with: [...part.with, ...others] });
  } else {
    const without = (one: Part) => parts.map((each) => (each === one ? { ...each, count: each.count - count } : each));
    it.ways.push(
      ...fits.filter((one) => one.count >= count).map((one) => [...without(one), { count: 1, with: others }]),
    );
  }
  return true;
}

const MAKES = "(?:(?:@|it) )?(?:then )?(?:makes|can make) ";
const RULES: Rule<Reading>[] = [
  ["(?:or|alternatively)", (it) => it.ways.push([])],
  [
    `(?:${MAKES})?COUNT (?:other )?attacks?,? using ((?:#\\d+(?:,? (?:or|and) |, )?)+) in any combination`,
    (it, count, words) => add(it, countOf(count), idsIn(it, words)),
  ],
  [`(?:${MAKES})?COUNT ${ACTIONS} attacks?(?!:)`, (it, count, words) => add(it, countOf(count), idsIn(it, words))],
  [`(?:${MAKES})?COUNT (?:attacks? )?with ${ACTIONS}`, (it, count, words) => add(it, countOf(count), idsIn(it, words))],
  [`${MAKES}COUNT (?:#\\d+ )?attacks(?=: )`, () => {}],
  [
    `${MAKES}COUNT attacks, only one of which can be (#\\d+) attack`,
    (it, count, words) => {
      add(
        it,
        countOf(count) - 1,
        it.weapons.filter((id) => !idsIn(it, words).includes(id)),
      );
      add(it, 1, it.weapons);
    },
  ],
  [`${MAKES}COUNT attacks(?=\\.|$)`, (it, count) => add(it, countOf(count), it.weapons)],
  [
    `(?:(?:@|it) )?(?:uses|can use) ${ACTIONS}( twice)?(?: if available)?`,
    (it, words, twice) => add(it, twice ? 2 : 1, idsIn(it, words)),
  ],
  [
    `(?:@|it) can replace (\\w+|#\\d+)(?: of its| of these)? attacks? with (?:use of )?${ACTIONS}(?: attack)?(?: if available)?`,
    replace,
  ],
];

/** Gives the draft its Multiattack as far as that is understood, and returns the rest. */
export function readMultiattack(draft: Draft, text: string): string {
  const mentions = new Mentions(draft, text);
  const weapons = draft.rows.filter(({ kind, takes }) => kind && !takes).map(({ id }) => id);
  const it: Reading = { mentions, weapons, ways: [[]] };
  const scan = new Scan(mentions.text);
  let sure: Part[][] = [];
  while (scan.rest && scan.apply(RULES, it)) {
    // A way counts once its sentence has ended or the next way has begun, since the rest might have limited it.
    if (scan.stopped || it.ways.at(-1)?.length === 0) sure = structuredClone(it.ways);
  }
  const ways = sure
    .map((parts) => parts.filter((part) => part.count > 0 && part.with.length > 0))
    .filter((parts) => parts.reduce((sum, { count }) => sum + count, 0) > 1);
  if (ways.length) draft.sheet.multiattack = ways.map((parts) => ({ parts }));
  const [, missing] =
    /(?:makes? \w+|use of|uses|with its) ([a-z]+(?: [a-z]+)??)(?= attack| and |\.)/.exec(scan.rest) ?? [];
  if (missing) draft.doubt("missing", { name: titled(missing) });
  return scan.rest && text;
}
