export { spreadsheetFields } from "./places.js";
export { readSpreadsheet } from "./read.js";
export { MAX_BYTES, MAX_ROWS } from "./text.js";
export type { Column, Entry, Problem, ReadOptions, Row, Spreadsheet, WriteOptions } from "./types.js";
export { delimiterFor, writeSpreadsheet } from "./write.js";
