import type { Choice, Combatant, Engine, Game, Rules } from "../types/index.js";
import type { Language } from "../words/index.js";

/** What a spreadsheet needs of an engine. */
export interface Judge extends Pick<Engine, "check"> {
  readonly language?: Language;
  games(options?: { language?: Language }): Game[];
}

/** A setup's combatant, which need not be on a side yet. */
export type Entry = Omit<Combatant, "side"> & { side?: string };

export interface ReadOptions {
  /** The default is the game that the file names, or else the one that its headers fit best. */
  rules?: Rules;
  /** The default is the engine's. */
  language?: Language;
  /** By a column's index: the field that it holds, or null to skip it. */
  columns?: Record<number, string | null>;
}

export interface WriteOptions {
  rules: Rules;
  language?: Language;
  /** The default is a comma, or a semicolon in a language that marks decimals with a comma. */
  delimiter?: "," | ";" | "\t";
}

export interface Column {
  index: number;
  /** As a spreadsheet names it, such as "C". */
  letter: string;
  header: string;
  /** Its first cell that is not blank. */
  sample: string;
  /** Only a matched or an assigned column is read. */
  status: "matched" | "assigned" | "skipped" | "unknown" | "ambiguous";
  /** A path in a combatant, such as "sheet.weapons[0].damage". */
  field: string | null;
  label: string | null;
  /** What an ambiguous column may be. */
  candidates: Choice[];
}

/** A mistake in a cell or, with a null `column`, in a row. */
export interface Problem {
  row: number;
  column: number | null;
  /** Such as "C7". */
  cell: string | null;
  header: string;
  text: string;
  message: string;
}

export interface Row {
  /** Counted from 1, as a spreadsheet does. */
  row: number;
  name: string;
  /** Null when the row has a problem. */
  combatant: Entry | null;
  problems: Problem[];
}

export interface Spreadsheet {
  rules: Rules;
  /** 0 when the cells came without headers. */
  headerRow: number;
  columns: Column[];
  rows: Row[];
  /** Those of the rows that have no problem. */
  combatants: Entry[];
  problems: Problem[];
}
