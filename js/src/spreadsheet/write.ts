import { FrayError } from "../errors.js";
import type { Language } from "../words/index.js";
import { cellOf, isRecord } from "./cells.js";
import { matchHeaders } from "./headers.js";
import { GAME, isNumbered, layoutOf } from "./parts.js";
import { enter, membersOf, type Place, type Step, top } from "./places.js";
import { fileOf, MAX_ROWS, tooMuch } from "./text.js";
import type { Entry, Judge, WriteOptions } from "./types.js";
import type { Words } from "./words.js";

interface Cell {
  place: Place;
  text: string | number;
}

const given = (value: object) => Object.entries(value).filter(([, member]) => member !== undefined);

/** A cell for each member where that loses nothing, and else one cell for the whole. */
function cellsOf(place: Place, value: unknown, words: Words): Cell[] | undefined {
  const { part } = place;
  let members: [Step, unknown][] = [];
  if (isNumbered(part) && Array.isArray(value)) members = [...value.entries()];
  if (part.field.type === "object" && isRecord(value)) members = given(value);
  const cells = members.map(([step, member]) => {
    const inner = enter(place, step);
    return inner && cellsOf(inner, member, words);
  });
  if (cells.length && cells.every((some) => some !== undefined)) return cells.flat();
  const text = cellOf(part, value, words);
  return text === undefined ? undefined : [{ place, text }];
}

/** A larger group within an item, as a trait's tests are, would bury the rest of a template. */
const MOST_IN_GROUP = 20;

/** The columns of a blank template: what a form shows without being asked, and one of each list. */
function template(place: Place, inList = false): Place[] {
  const { part } = place;
  if (part.field.advanced) return [];
  if (part.field.type === "object") {
    return membersOf(place).flatMap((member) => {
      const columns = template(member, inList);
      return inList && columns.length > MOST_IN_GROUP ? [] : columns;
    });
  }
  const item = !inList && enter(place, 0);
  return item ? template(item, true) : [place];
}

/** Sorts as the game lists its fields, with each name first. Lists go last, where no plain column can seem theirs. */
function rank(root: Place, { key, steps }: Place): number[] {
  let { part } = root;
  const ranks = steps.map((step) => {
    const { parts, main, item } = part;
    part = parts.find(({ field }) => field.name === step) ?? item ?? part;
    return typeof step === "number" ? step : part === main || step === "name" ? -1 : parts.indexOf(part);
  });
  return [Number(key.includes("[") || isNumbered(part)), ...ranks];
}

function compare(a: number[], b: number[]): number {
  const at = a.findIndex((n, i) => n !== b[i]);
  return at < 0 ? a.length - b.length : (a[at] ?? 0) - (b[at] ?? -2);
}

/** Where a comma marks decimals, spreadsheets expect semicolons between cells. */
export function delimiterFor(language: Language | undefined): "," | ";" {
  return (0.5).toLocaleString(language?.language ?? "en").includes(",") ? ";" : ",";
}

/** Writes a row for each combatant, as `readSpreadsheet` reads it. With none it is a blank template. */
export function writeSpreadsheet(engine: Judge, entries: readonly Entry[], options: WriteOptions): string {
  const layout = layoutOf(engine, options);
  const { root, words, rules } = layout;
  const { delimiter = delimiterFor(options.language ?? engine.language) } = options;
  const refuse = (key: string, path?: string) => new FrayError("invalid_input", words.say(key, { path }), path);
  if (![",", ";", "\t"].includes(delimiter)) throw refuse("delimiter", "delimiter");
  if (!Array.isArray(entries) || !entries.every(isRecord)) throw refuse("notEntries");
  if (entries.length > MAX_ROWS) throw tooMuch("rows", words);

  const start = top(root);
  const rows = entries.map((entry, i) =>
    given({ ...entry, [GAME]: rules }).flatMap(([name, value]) => {
      const place = enter(start, name);
      const cells = place && cellsOf(place, value, words);
      if (!cells) throw refuse("noColumn", `[${i}].${name}`);
      return cells;
    }),
  );
  const used = rows.length ? rows.flat().map(({ place }) => place) : template(start);
  const places = [...new Map(used.map((place) => [place.key, place])).values()]
    .map((place) => ({ place, rank: rank(start, place) }))
    .sort((a, b) => compare(a.rank, b.rank))
    .map(({ place }) => place);

  // A label that would be read as something else gives way to the key, which cannot be.
  const named = new Map(places.toReversed().map(({ label, key }) => [label, key]));
  const labels = places.map(({ label, key }) => (named.get(label) === key ? label : key));
  const matches = matchHeaders(layout, labels);
  const headers = places.map(({ key }, i) => (matches[i]?.place?.key === key ? (labels[i] ?? key) : key));
  const lines = rows.map((cells) => {
    const texts = new Map(cells.map(({ place, text }) => [place.key, text]));
    return places.map(({ key }) => texts.get(key) ?? "");
  });
  return fileOf([headers, ...lines], delimiter, words);
}
