// Finds the delimiter, the row of headers and the game.

import { FrayError } from "../errors.js";
import { textOf, valueIn } from "./cells.js";
import { readingsOf } from "./headers.js";
import { GAME, type Layout } from "./parts.js";
import { type Line, linesOf, MAX_ROWS, tooMuch } from "./text.js";
import { fold, type Words } from "./words.js";

/** How many filled rows may be a title and notes, with the headers. */
const TOP = 20;
/** How many of a row's cells decide whether it is the headers. */
const PROBED = 40;

export interface Grid {
  /** Undefined for cells that came without headers. */
  header?: Line;
  lines: Line[];
}

const filled = ({ cells }: Line) => cells.map(textOf).filter(Boolean);

const known = ({ root }: Layout, line: Line) =>
  filled(line)
    .slice(0, PROBED)
    .filter((cell) => readingsOf(root, cell).some(({ loose }) => !loose)).length;

const hasNumber = (line: Line) => filled(line).some((cell) => /^[-+]?\d+$/.test(cell));

/** The first of those that score most. */
const best = <T>(all: T[], score: (one: T) => number) =>
  all.map((one) => ({ one, score: score(one) })).sort((a, b) => b.score - a.score)[0]?.one;

/** The mark that splits the headers, in a file where no delimiter does. */
function otherMark(text: string, layouts: Layout[]): string | undefined {
  const lines = text
    .slice(0, 2 ** 14)
    .split("\n")
    .filter((line) => line.trim());
  for (const [i, line] of lines.slice(0, TOP).entries()) {
    const marks = new Set(line.match(/[^\p{L}\p{M}\p{N}\t,;" ]/gu));
    // A title has spaces too, but it would stand above rows that have a delimiter.
    if (!lines.some((one) => /[\t,;]/.test(one))) marks.add(" ");
    for (const mark of marks) {
      const split = { row: 0, cells: line.split(mark), broken: false };
      if (lines[i + 1]?.includes(mark) && layouts.some((layout) => known(layout, split) > 1)) return mark;
    }
  }
  return undefined;
}

export function gridOf(text: string, layouts: Layout[], words: Words): Grid {
  const guesses = ["\t", ",", ";"].flatMap((delimiter) =>
    linesOf(text, delimiter, TOP, words).map((line) => {
      const width = Math.min(filled(line).length, PROBED);
      const matches = Math.max(...layouts.map((layout) => known(layout, line)));
      // One familiar word among many is more likely a creature's "shield" than a header.
      const isHeader = matches > 1 || (matches > 0 && !hasNumber(line));
      return { delimiter, line, isHeader, score: (isHeader ? matches * (PROBED + 1) : 0) + width };
    }),
  );
  const guess = best(guesses, ({ score }) => score);
  if (!guess || !/[^\s,;]/.test(text)) throw new FrayError("invalid_input", words.say("empty"));

  const mark = guess.isHeader ? undefined : otherMark(text, layouts);
  if (mark) throw new FrayError("invalid_input", words.say(mark === " " ? "spaces" : "otherMark", { mark }));

  const all = linesOf(text, guess.delimiter, TOP + MAX_ROWS + 1, words);
  const header = guess.isHeader || !hasNumber(guess.line) ? guess.line : undefined;
  const below = all.filter(({ row }) => row > (header?.row ?? 0));
  const broken = [guess.line, ...all].find((line) => line.broken && (line.row >= guess.line.row || !header));
  if (broken) throw new FrayError("invalid_input", words.say("quotes", { row: broken.row }));
  if (below.length > MAX_ROWS) throw tooMuch("rows", words);
  // Long tables repeat their headers, and rule lines off with dashes.
  const headers = fold(header?.cells.join() ?? "");
  const repeats = (line: Line) => line.cells[0] === header?.cells[0] && fold(line.cells.join()) === headers;
  return { header, lines: below.filter((line) => filled(line).length && !repeats(line)) };
}

/** The game that the file names, or else the only one that its headers fit best. */
export function gameOf({ header, lines }: Grid, layouts: Layout[]): Layout | undefined {
  const [first, second] = layouts;
  if (!first || !second) return first;
  if (!header) return undefined;
  for (const [index, cell] of header.cells.entries()) {
    const place = readingsOf(first.root, textOf(cell))[0]?.place;
    if (place?.key !== GAME) continue;
    for (const { cells } of lines) {
      const named = valueIn(place.part, textOf(cells[index] ?? ""), first.words);
      const layout = layouts.find(({ rules }) => rules === named);
      if (layout) return layout;
    }
  }
  const scores = layouts.map((layout) => known(layout, header));
  const [fittest, rival] = layouts.filter((_, i) => scores[i] === Math.max(...scores));
  return rival ? undefined : fittest;
}
