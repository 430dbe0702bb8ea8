// What people and their spreadsheets put in a cell that does not mean what it says: "none", "2-4", "7 (2d6)", "#REF!".

import type { Meaning } from "./meaning.js";
import type { Part } from "./parts.js";
import { fold, type Words } from "./words.js";

/** As Excel, Sheets and Calc show a formula that has failed, in English or Spanish. */
const FAILED = /^(#[¡¿]?[\p{Lu}\d/_]+[!?]|#N\/[AD]|#{3,}|Err:\d{3})$/u;
const DICE = /[dw](\d|%|f\b)/i;
const RANGE = /^(0|[1-9]\d{0,2})\s*(?:[-−–—]|\s\p{L}+\s)\s*([1-9]\d{0,2})$/u;

/** Every number of a range is as likely as any other. */
function range(low: number, high: number): string {
  if (low === high) return `${low}`;
  return `1d${high - low + 1}${low === 1 ? "" : low ? `+${low - 1}` : "-1"}`;
}

/** As "4 Feb" is, or the count of days since 1900 that a date shows once it loses its format, from 2000 to 2049. */
function isDate(text: string, words: Words): boolean {
  const month = /^\d+\s*(?:de\s+)?(\p{L}+)/u.exec(text)?.[1];
  return month ? words.aliases("months").includes(month.toLowerCase()) : Number(text) >= 36526 && Number(text) < 54789;
}

function dice(text: string, words: Words): Meaning {
  // A stat block gives the average beside the dice.
  const [, before, after] = /^\d+(?:[-–]\d+)?\s*\(([^()]+)\)$|^([^()]+[^-+*/×÷−\s])\s+\(\d+\)$/.exec(text) ?? [];
  const rolled = (before ?? after)?.trim();
  if (rolled && (DICE.test(rolled) || RANGE.test(rolled))) return dice(rolled, words);
  if (DICE.test(text)) return /\/\s*\d*[dw][\d%]/i.test(text) ? { problem: "twoRolls" } : { text };
  if (isDate(text, words)) return { problem: "notDice" };
  const [, low, high] = RANGE.exec(text) ?? [];
  const joined = !/\p{L}/u.test(text) || words.aliases("to").includes(text.replace(/[\d\s]/g, "").toLowerCase());
  if (joined && Number(low) <= Number(high)) return { text: range(Number(low), Number(high)) };
  return /\d/.test(text) && /[\p{L}\d]\s*[-−–—/]\s*[\p{L}\d]/u.test(text) ? { problem: "notDice" } : { text };
}

/** Such as "13 (natural armor)" or, for a field in feet, "30 ft.". */
function number({ field }: Part, text: string, words: Words): Meaning {
  const [, digits = text, unit = ""] = /^([-+−–]?\d+)\s*([\p{L}'’′]*)\.?(?:\s*\([^()]*\))?$/u.exec(text) ?? [];
  const inFeet = /\bfeet\b/.test(field.label) && words.aliases("feet").includes(unit.toLowerCase());
  return { text: !unit || inFeet ? digits : text };
}

/** No habit makes a longer cell, and the engine refuses it or takes it as it is. */
const LONGEST = 200;

function habitual(part: Part, text: string, words: Words): Meaning {
  const { field, choices } = part;
  if (text.length > LONGEST) return { text };
  if (FAILED.test(text)) return { problem: "failed" };
  const nothing = words.aliases("nothing").includes(text.toLowerCase());
  if (nothing && !choices.some(({ names }) => names.has(fold(text)))) return { text: "" };
  const own = part.habit?.(text, words);
  if (own) return own;
  // A stat block lists every face that recharges.
  if (field.name === "recharge" && /^[1-6]\s*[-−–—]\s*6$/.test(text)) return { text: text.charAt(0) };
  if (field.type === "dice") return dice(text, words);
  return field.type === "integer" || field.or === "integer" ? number(part, text, words) : { text };
}

const misleads = (part: Part, text: string, words: Words) => {
  const bare = text.replace(/^'+/, "");
  return habitual(part, bare, words).text !== bare;
};

/** An apostrophe has a cell taken at its word. */
export const meaningOf = (part: Part, text: string, words: Words): Meaning =>
  text.startsWith("'") && misleads(part, text, words) ? { text: text.slice(1) } : habitual(part, text, words);

/** The cell that means this very text. */
export const literally = (part: Part, text: string, words: Words) => (misleads(part, text, words) ? `'${text}` : text);
