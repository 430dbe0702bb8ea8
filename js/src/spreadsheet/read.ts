import { FrayError } from "../errors.js";
import type { Mistake } from "../types/index.js";
import { textOf, valueIn } from "./cells.js";
import { playedBy, settled } from "./doubts.js";
import { asidesOf, assemble, type Given, tellApart, unsaid } from "./entry.js";
import { gameOf, gridOf } from "./grid.js";
import { meaningOf } from "./habits.js";
import { matchHeaders } from "./headers.js";
import { GAME, type Layout, layoutsOf, whichGame } from "./parts.js";
import { asChoices, mainOf, type Place, placeAt } from "./places.js";
import { type Line, letterOf, textFrom } from "./text.js";
import type { Column, Entry, Judge, Problem, ReadOptions, Row, Spreadsheet } from "./types.js";
import { fold } from "./words.js";

const PLAYER = "player";
/** The path of a mistake in the id of some gear, with its list. */
const CLASH = /^combatants\[0\]\.(.+)\[\d+\]\.id$/;

interface Table extends Layout {
  engine: Judge;
  columns: Column[];
  /** Where each column's cells go. */
  places: (Place | undefined)[];
  /** How many cells the row of headers has. */
  width: number;
  /** Reads a "Player" column of people's names. */
  played: ReturnType<typeof playedBy>;
  /** The highest count that the engine has allowed so far. */
  allowed: number;
}

/** Reads a CSV or TSV file, or pasted cells. It throws only when nothing can be read. */
export function readSpreadsheet(
  engine: Judge,
  input: string | ArrayBuffer | Uint8Array,
  options: ReadOptions = {},
): Spreadsheet {
  const layouts = layoutsOf(engine, options.rules, options.language);
  const { words } = layouts[0] as Layout;
  const grid = gridOf(textFrom(input, words), layouts, words);
  const layout = gameOf(grid, layouts);
  if (!layout) throw whichGame(engine, words);

  const { header, lines } = grid;
  const widest = Math.max(header?.cells.length ?? 0, ...lines.map(({ cells }) => cells.length));
  const headers = Array.from({ length: widest }, (_, i) => textOf(header?.cells[i] ?? ""));
  const assigned = assignments(layout, options.columns);
  const cellsIn = (column: number) => lines.flatMap(({ cells }) => textOf(cells[column] ?? "") || []);
  const matches = settled(matchHeaders(layout, headers, assigned), headers, cellsIn);
  const samples: string[] = [];
  for (const { cells } of lines) for (const [i, cell] of cells.entries()) samples[i] ||= textOf(cell);
  const columns = matches.map(({ place, candidates }, index): Column => {
    const guessed = place ? "matched" : candidates.length ? "ambiguous" : "unknown";
    return {
      index,
      letter: letterOf(index),
      header: headers[index] ?? "",
      sample: samples[index] ?? "",
      status: assigned.has(index) ? (place ? "assigned" : "skipped") : guessed,
      field: place?.key ?? null,
      label: place?.label ?? null,
      candidates: asChoices(candidates),
    };
  });

  const places = matches.map(({ place }) => place);
  const width = header?.cells.length ?? widest;
  const played = playedBy(cellsIn(places.findIndex((place) => place?.key === PLAYER)), words);
  const table: Table = { ...layout, engine, columns, places, width, played, allowed: 2 };
  const rows = judged(table, lines);
  return {
    rules: layout.rules,
    headerRow: header?.row ?? 0,
    columns: columns.filter((column) => column.header || column.sample),
    rows,
    combatants: rows.flatMap(({ combatant }) => combatant ?? []),
    problems: rows.flatMap(({ problems }) => problems),
  };
}

function assignments({ root, words }: Layout, columns: ReadOptions["columns"]): Map<number, Place | null> {
  const assigned = new Map<number, Place | null>();
  for (const [index, key] of Object.entries(columns ?? {})) {
    const place = key === null ? null : placeAt(root, String(key));
    if (place === undefined || !/^\d+$/.test(index)) {
      throw new FrayError("invalid_input", words.say("noField", { index, key }), `columns.${index}`);
    }
    assigned.set(Number(index), place);
  }
  return assigned;
}

function problemAt({ columns }: Table, { row, cells }: Line, index: number | undefined, message: string): Problem {
  const column = columns[index ?? -1];
  if (!column) return { row, column: null, cell: null, header: "", text: "", message };
  const { header, letter } = column;
  return { row, column: column.index, cell: letter + row, header, text: cells[column.index]?.trim() ?? "", message };
}

/** A row before the engine has seen it. */
function draft(table: Table, line: Line) {
  const { places, columns, words, rules } = table;
  const problems: Problem[] = [];
  const given: Given[] = [];
  const asides: Given[] = [];
  for (const [column, cell] of line.cells.entries()) {
    const [place, text] = [places[column], textOf(cell)];
    if (text && column >= table.width && columns[column]?.status === "unknown" && !problems.length) {
      problems.push(problemAt(table, line, column, words.say("noHeader")));
    }
    if (!place || !text) continue;
    const { text: meant, more, problem } = meaningOf(place.part, text, words);
    if (problem) problems.push(problemAt(table, line, column, words.say(problem, { text })));
    if (more) asides.push(...asidesOf(place, more, column));
    if (!meant) continue;
    const value = (place.key === PLAYER ? table.played?.(meant) : undefined) ?? valueIn(place.part, meant, words);
    if (place.key !== GAME) given.push({ steps: place.steps, value, column });
    else if (value !== rules) problems.push(problemAt(table, line, column, words.say("otherGame", { rules })));
  }
  const { entry, origins, repeats } = assemble([...given, ...unsaid(asides, given)]);
  // A row of sums would pass for a mighty creature. An export's rows name their game, so they are never doubted.
  const isSums = words.aliases("total").includes(fold(String(entry.name)));
  if (isSums && !line.cells[places.findIndex((place) => place?.key === GAME)]) {
    problems.push(problemAt(table, line, origins.get("name"), words.say("sums")));
  }
  problems.push(...repeats.map((column) => problemAt(table, line, column, words.say("twice"))));
  return { line, entry, origins, problems };
}

type Draft = ReturnType<typeof draft>;

function judged(table: Table, lines: Line[]): Row[] {
  const drafts = lines.map((line) => draft(table, line));
  const byId = new Map(drafts.map(({ entry }) => [entry.id, entry]));
  return drafts.map((one) => {
    const { line, entry } = one;
    // After a slipped or a foreign row's first problem, the engine's would only be noise.
    const problems = one.problems.length ? one.problems : mistakes(table, one, byId);
    const name = String(entry.name ?? entry.id ?? entry.preset ?? "");
    return { row: line.row, name, combatant: problems.length ? null : (entry as Entry), problems };
  });
}

/** What the engine has against a row's entry, once the gear that it cannot tell apart is numbered. */
function verdict(table: Table, entry: Draft["entry"], byId: Map<unknown, object>): Mistake[] {
  // A condition may name another row as its source.
  const sources = Array.isArray(entry.conditions) ? entry.conditions.map((one) => one?.source) : [];
  const others = [...new Set(sources)].flatMap((id) => (id && id !== entry.id && byId.get(id)) || []);
  // The engine makes each of a count. Two show all that more would, once so many are known to be allowed.
  const count = typeof entry.count === "number" && !sources.some(Boolean) ? entry.count : 0;
  const own = count > 2 && count <= table.allowed ? { ...entry, count: 2 } : entry;
  const combatants = [own, ...others.map((other) => ({ ...other, conditions: [] }))];
  const found = table.engine
    .check({ rules: table.rules, combatants: combatants.map((one) => ({ side: "any", ...one })) })
    .filter(({ path = "" }) => !/^combatants\[[1-9]/.test(path));
  if (!found.length) table.allowed = Math.max(table.allowed, count);
  const lists = found.flatMap(({ path = "" }) => placeAt(table.root, CLASH.exec(path)?.[1] ?? "") ?? []);
  return lists.some((list) => tellApart(entry, list)) ? verdict(table, entry, byId) : found;
}

/** A row's mistakes, each at the cell that it came from. */
function mistakes(table: Table, { line, entry, origins }: Draft, byId: Map<unknown, object>): Problem[] {
  return verdict(table, entry, byId).map(({ path = "", message }) => {
    const key = path.replace(/^combatants\[0\]\.?/, "");
    const sentence = message.replace(`${path}: `, "");
    const column = columnOf(table, origins, key);
    const label = column === undefined && (placeAt(table.root, key)?.label || key);
    return problemAt(table, line, column, label ? table.words.say("about", { label, sentence }) : sentence);
  });
}

/** The column that a path came from, or in which its value is missing. */
function columnOf({ places, root }: Table, origins: Map<string, number>, key: string): number | undefined {
  const holding = (wanted = "") => places.findIndex((place) => place?.key === wanted);
  for (let path = key; path; path = path.slice(0, Math.max(0, path.search(/\.[^.[]*$|\[\d+\]$/)))) {
    const from = places[origins.get(path) ?? -1];
    if (!from) continue;
    // Closing up a list moves its items, so the column's own key says where this one is.
    const depth = path.split(/[.[]/).length;
    if (from.steps.length <= depth) return origins.get(path);
    const own =
      from.key
        .split(/(?=[.[])/)
        .slice(0, depth)
        .join("") + key.slice(path.length);
    const place = placeAt(root, own);
    const blank = Math.max(holding(own), holding(place && mainOf(place).key));
    return blank >= 0 ? blank : path === key && depth > 1 ? origins.get(path) : undefined;
  }
  const blank = holding(key || "name");
  return blank >= 0 ? blank : undefined;
}
