// A value to a cell's text and back. What cannot be read is passed on as text, for the engine to say what is wrong.

import { literally } from "./habits.js";
import type { Part } from "./parts.js";
import { fold, type Words } from "./words.js";

/** What a spreadsheet would run, or what is read here as a blank, behind any number of guarding apostrophes. */
export const NEEDS_GUARD = /^'*[=+\-@−–—]/;

/** A cell's text, or "" for one that holds nothing. */
export function textOf(cell: string): string {
  const text = cell.trim();
  if (/^[-−–—]+$/.test(text)) return "";
  return text.startsWith("'") && NEEDS_GUARD.test(text) ? text.slice(1) : text;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function json(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** "12.0" is twelve, but "1.000" is one to some people and a thousand to others. */
function whole(text: string): number | string {
  const [, sign, digits] = /^([-+−–]?)\s*(\d{1,15})(?:[.,]00?)?$/.exec(text) ?? [];
  return digits ? (sign && sign !== "+" ? 0 - Number(digits) : Number(digits)) : text;
}

export const isPercent = ({ field }: Part) => /%|percent/i.test(field.name + field.label);

const piecesOf = (text: string) => text.split(/[,;\n]/).flatMap((piece) => piece.trim() || []);

/** Such as "slashing: 40, blunt 10". */
function pairs(part: Part, text: string, words: Words): unknown {
  const members = new Map<string, unknown>();
  for (const piece of piecesOf(text)) {
    const at = piece.search(/[\s:=][^\s:=]+$/);
    const name = piece.slice(0, Math.max(at, 0)).replace(/[:=]/g, " ").trim();
    const member = part.parts.find(({ names }) => names.has(fold(name)));
    const [key, kind] = member ? [member.field.name, member] : [name, part.item];
    if (!name || members.has(key)) return text;
    members.set(key, kind ? valueIn(kind, piece.slice(at + 1), words) : piece.slice(at + 1));
  }
  return Object.fromEntries(members);
}

/** A save as a stat block has it, such as "DC 13 Dex, half", or a summons, such as "2 Gray wolf". */
function phrase({ parts }: Part, text: string, words: Words): unknown {
  const [what, amount, ...switches] = parts as [Part, Part, ...Part[]];
  const members: Record<string, unknown> = {};
  const rest = text.split(/[\s,;()]+/).filter((word) => {
    const number = /^[x×]?(\d{1,9})[x×]?$/.exec(word)?.[1];
    const named = [amount, ...switches].find(({ names, json }) => names.has(fold(word)) || json === fold(word));
    const key = (number ? amount : named !== amount && named) || undefined;
    // A second number is left in the name, so that it is not lost without a word.
    if (key && key.field.name in members) return true;
    if (key) members[key.field.name] = number ? Number(number) : true;
    return word && !number && !named;
  });
  return rest.length ? { [what.field.name]: valueIn(what, rest.join(" "), words), ...members } : members;
}

export function valueIn(part: Part, text: string, words: Words): unknown {
  const { field, item, main, choices } = part;
  switch (field.type) {
    case "text":
    case "combatant":
      return text;
    case "integer":
      return whole(isPercent(part) ? text.replace(/\s?%$/, "") : text);
    case "dice":
      return whole(text);
    case "boolean": {
      const is = (key: string) => words.aliases(key).includes(text.toLowerCase());
      return is("yes") || (is("no") ? false : text);
    }
    case "choice": {
      // Without its punctuation, the choice "1/2" would pass for twelve.
      if (field.or === "integer" && typeof whole(text) === "number") return whole(text);
      const name = fold(text);
      const choice = choices.find(({ value }) => value === text) ?? choices.find(({ names }) => names.has(name));
      return text.startsWith('"') ? json(text) : (choice?.value ?? whole(text));
    }
    case "list":
      return text.startsWith("[") || !item ? json(text) : piecesOf(text).map((piece) => valueIn(item, piece, words));
    case "map":
    case "object":
      if (text.startsWith("{")) return json(text);
      if (["save", "summons"].includes(field.name) && !text.includes(":")) return phrase(part, text, words);
      return main ? { [main.field.name]: valueIn(main, text, words) } : pairs(part, text, words);
    default:
      if (!choices.length || text.startsWith("{")) return json(text);
      return { preset: choices.find(({ names }) => names.has(fold(text)))?.value ?? text };
  }
}

function plainly(part: Part, value: unknown, words: Words): string {
  const { item, choices } = part;
  if (typeof value === "boolean") return words.translated(value ? "yes" : "no") ?? (value ? "yes" : "no");
  if (item && Array.isArray(value)) return value.map((one) => plainly(item, one, words)).join(", ");
  if (item && isRecord(value)) {
    return Object.entries(value)
      .map(([key, one]) => `${key}: ${plainly(item, one, words)}`)
      .join(", ");
  }
  if (choices.length && isRecord(value)) return String(value.preset ?? "");
  return choices.find((choice) => choice.value === value)?.title ?? (typeof value === "object" ? "" : String(value));
}

/** The cell that reads back as this value, if one does. Only a number is left a number, so that it is not guarded. */
export function cellOf(part: Part, value: unknown, words: Words): string | number | undefined {
  const written = JSON.stringify(value);
  // Forms hand over text such as "3" or "Wolf ", which to the engine is the same as 3 or "Wolf".
  const typed = typeof value === "string" && ["text", "dice", "integer"].includes(part.field.type);
  const text = [plainly(part, value, words).trim(), written].find(
    (one, i) => one && ((typed && i === 0) || JSON.stringify(valueIn(part, one, words)) === written),
  );
  if (text === undefined) return undefined;
  const cell = literally(part, text, words);
  return typeof value === "number" && cell === text ? value : cell;
}
