// What the GM has said of a spreadsheet. It lasts until the rows are kept, so that going back to mend a cell loses none of it.

import type { Rules } from "fray-engine";
import { readSpreadsheet, type Spreadsheet } from "fray-engine/spreadsheet";
import { fray, tried } from "../engine.js";
import { useRemembered } from "../roll/remembered.js";
import { languageFile } from "../words.js";

type Cells = string | ArrayBuffer;

interface Answers {
  rules?: Rules;
  /** The cells that the game was picked for. */
  pickedFor?: Cells;
  columns: { index: number; header: string; field: string | null }[];
  as: "each" | "party";
  namesakes: "both" | "replace";
}

export const UNANSWERED: Answers = { columns: [], as: "each", namesakes: "both" };

export const useAnswers = () => useRemembered("spreadsheet", () => UNANSWERED);

/** An answer goes with its header, which may have moved since. */
const columnFor = ({ columns }: Spreadsheet, { index, header }: Answers["columns"][number]) =>
  columns.find((one) => one.index === index && one.header === header) ??
  columns.find((one) => header && one.header === header);

export function withColumn(answers: Answers, sheet: Spreadsheet, index: number, field: string | null): Answers {
  const header = sheet.columns.find((one) => one.index === index)?.header ?? "";
  const earlier = answers.rules === sheet.rules ? answers.columns : [];
  const others = earlier.filter((one) => columnFor(sheet, one)?.index !== index);
  return { ...answers, rules: sheet.rules, columns: [...others, { index, header, field }] };
}

/** Reads cells with the answers that still fit them. */
export function readWith(cells: Cells, answers: Answers): ReturnType<typeof tried<Spreadsheet>> {
  const read = (rules?: Rules, given: Answers["columns"] = []) => {
    const columns = Object.fromEntries(given.map(({ index, field }) => [index, field]));
    return tried(() => readSpreadsheet(fray, cells, { rules, columns, language: languageFile }));
  };
  const first = read(answers.rules, answers.columns);
  const sheet = first.value;
  if (!sheet || !answers.rules) return first;
  const fitting = answers.columns.flatMap((one) => {
    const column = columnFor(sheet, one);
    return column ? { ...one, index: column.index } : [];
  });
  if (!fitting.length && answers.pickedFor !== cells) {
    // It may be another file altogether, which says what its game is.
    const fresh = read();
    if (fresh.value) return fresh;
  }
  const unmoved =
    fitting.length === answers.columns.length && fitting.every(({ index }, i) => index === answers.columns[i]?.index);
  return unmoved ? first : read(answers.rules, fitting);
}
