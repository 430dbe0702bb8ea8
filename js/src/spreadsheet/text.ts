// From a file to rows of cells, and back.

import Papa from "papaparse";
import { FrayError } from "../errors.js";
import { NEEDS_GUARD } from "./cells.js";
import type { Words } from "./words.js";

export const MAX_BYTES = 5 * 2 ** 20;
export const MAX_ROWS = 5000;
/** As many as a spreadsheet has. */
const MAX_COLUMNS = 16_384;

export interface Line {
  row: number;
  cells: string[];
  /** Its quotation marks do not pair up. */
  broken: boolean;
}

export function tooMuch(what: "bytes" | "rows" | "columns", { say }: Words): FrayError {
  return new FrayError("limit", say(`limit.${what}`));
}

function withinLimit(text: string, words: Words): string {
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) throw tooMuch("bytes", words);
  return text;
}

function decoded(bytes: ArrayBuffer | Uint8Array, words: Words): string {
  if (typeof bytes?.byteLength !== "number") throw new FrayError("invalid_input", words.say("notInput"));
  if (bytes.byteLength > MAX_BYTES) throw tooMuch("bytes", words);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new FrayError("invalid_input", words.say("notText"), undefined, { cause });
  }
}

export function textFrom(input: string | ArrayBuffer | Uint8Array, words: Words): string {
  const text = typeof input === "string" ? withinLimit(input, words) : decoded(input, words);
  if (text.includes("\0")) throw new FrayError("invalid_input", words.say("notText"));
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/**
 * Quotes the cells that only start with a quotation mark, as `"Mad" Meg` does. Spreadsheets copy such a cell as it is,
 * so between tabs even a lone mark is text. Elsewhere that is a cell left open.
 */
function requoted(text: string, delimiter: string): string {
  const end = `${delimiter}\n`;
  const cells = new RegExp(`(^|[${end}])(?:"[^"]*(?:""[^"]*)*" *(?![^${end}])|("[^${end}]*))`, "g");
  return text.replace(cells, (whole, before: string, stray?: string) => {
    const pieces = stray?.split('"') ?? [];
    return stray && (delimiter === "\t" || pieces.length % 2) ? `${before}"${pieces.join('""')}"` : whole;
  });
}

/** The first lines that are not blank. */
export function linesOf(text: string, delimiter: string, most: number, words: Words): Line[] {
  const lines: Line[] = [];
  let row = 0;
  Papa.parse<string[]>(requoted(text, delimiter), {
    delimiter,
    newline: "\n",
    // The fast mode splits the whole text first, however few lines are wanted.
    fastMode: false,
    step({ data, errors }, parser) {
      row++;
      const cells = data.slice(0, data.findLastIndex((cell) => cell.trim()) + 1);
      if (cells.length > MAX_COLUMNS) throw tooMuch("columns", words);
      if (cells.length && lines.push({ row, cells: data.slice(0, MAX_COLUMNS), broken: errors.length > 0 }) >= most) {
        parser.abort();
      }
    },
  });
  return lines;
}

/** The byte-order mark makes Excel read it as UTF-8. */
export function fileOf(rows: (string | number)[][], delimiter: string, words: Words): string {
  if ((rows[0]?.length ?? 0) > MAX_COLUMNS) throw tooMuch("columns", words);
  const quotes = (cell: unknown) => /[,;\t]/.test(String(cell));
  return withinLimit(`\uFEFF${Papa.unparse(rows, { delimiter, quotes, escapeFormulae: NEEDS_GUARD })}\r\n`, words);
}

export function letterOf(index: number): string {
  return (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
