// What a column's cells say, where its header is not enough.

import { isPercent } from "./cells.js";
import type { Match } from "./headers.js";
import { GAME } from "./parts.js";
import type { Place } from "./places.js";
import { fold, type Words } from "./words.js";

/** The filled cells of a column. */
type Cells = (column: number) => string[];

/** Whether a file names its game and has Fray's own titles, as an export does, so that each means its own field. */
const isExport = (matches: Match[], headers: string[], cellsIn: Cells) =>
  matches.some(({ place }, i) => place?.key === GAME && cellsIn(i).length) &&
  matches.every(({ place }, i) => {
    const header = headers[i] ?? "";
    return !place || place.label !== place.part.title || place.key === header || place.part.titles.has(fold(header));
  });

/** The only candidate whose choices most of the cells are among, as "undead" and "beast" are types of creature. */
function byChoices({ candidates }: Match, cells: string[]): Place | undefined {
  const names = cells.map((cell) => fold(cell.replace(/\(.*/, "")));
  const [only, another] = candidates.filter(
    ({ part, key }) =>
      !key.includes("[") &&
      names.filter((name) => part.choices.some((it) => it.names.has(name))).length * 2 > names.length,
  );
  return another ? undefined : only;
}

/** Gives a doubted column to a field whose choices it holds, or to its percentage, as armor's is, if it shows one. */
export function settled(matches: Match[], headers: string[], cellsIn: Cells): Match[] {
  return matches.map((match, i) => {
    const chosen = byChoices(match, match.candidates.length ? cellsIn(i) : []);
    const place = chosen ?? match.candidates.find(({ part, key }) => isPercent(part) && !key.includes("["));
    const wants = (other: Match) => [other.place, ...other.candidates].some((one) => one?.key === place?.key);
    if (!place || matches.some((other) => other !== match && wants(other))) return match;
    const figures = cellsIn(i).filter((cell) => /[1-9]/.test(cell));
    const marked = headers[i]?.includes("%") || (figures.length > 0 && figures.every((cell) => cell.endsWith("%")));
    return chosen || marked || isExport(matches, headers, cellsIn) ? { place, candidates: [] } : match;
  });
}

/** Reads a "Player" column that says who plays each, and not yes or no. Undefined for one that is not of that kind. */
export function playedBy(cells: string[], words: Words): ((cell: string) => boolean | undefined) | undefined {
  const is = (key: string, cell: string) => words.aliases(key).includes(cell.toLowerCase());
  // Beside a "yes", any other word is more likely a slip than a person.
  if (cells.some((cell) => is("yes", cell))) return undefined;
  return (cell) => (/\p{L}/u.test(cell) ? !is("no", cell) && !is("nobody", cell) : undefined);
}
