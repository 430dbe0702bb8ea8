// Turns callers' values into text for the engine. It checks only what the engine could not see once they are text.

import { FrayError, invalid, messageOf } from "./errors.js";

const MB = 1 << 20;
const MAX_NESTING = 32;
const CHUNK_SEPARATOR = "\x1e";

/** "Object", "Array", "Map" and so on, whichever window or realm made the value. */
export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

function describe(value: unknown): string {
  if (value == null || typeof value === "number") return String(value);
  const kind = typeof value === "object" ? kindOf(value) : typeof value;
  return `${/^[aeio]/i.test(kind) ? "an" : "a"} ${kind}`;
}

export function wrongType(what: string, wanted: string, value: unknown, path?: string): FrayError {
  return invalid(`${what} must be ${wanted}, not ${describe(value)}.`, path);
}

function tooBig(what: string, megabytes: number): FrayError {
  return new FrayError("limit", `${what} is over the limit of ${megabytes} MB.`, undefined, {
    phrase: { $key: "shim.tooBig", values: { n: megabytes } },
  });
}

function withinLimit(text: string, what: string, megabytes: number): string {
  const limit = megabytes * MB;
  let bytes = text.length;
  if (bytes * 3 > limit) {
    for (let i = 0; i < text.length && bytes <= limit; i++) {
      const unit = text.charCodeAt(i);
      // Each half of a surrogate pair stands for two of its four bytes.
      if (unit > 0x7f) bytes += unit < 0x800 || unit >> 11 === 0x1b ? 1 : 2;
    }
  }
  if (bytes > limit) throw tooBig(what, megabytes);
  return text;
}

/** Compact JSON. Unlike JSON.stringify it refuses what it cannot keep, and gives up at the limits. */
export function toJson(root: unknown, what: string): string {
  const parents: unknown[] = [];
  const keys: (string | number)[] = [];
  let json = "";

  const path = () => keys.map((key, i) => (typeof key === "number" ? `[${key}]` : i ? `.${key}` : key)).join("");
  const refuse = (fault: string) => invalid(`${what} ${fault}${keys.length ? `, at ${path()}` : ""}.`, path());

  function writeText(text: string): void {
    if (text.length > MB) throw tooBig(what, 1);
    json += JSON.stringify(text);
  }

  function writeList(list: unknown[]): void {
    json += "[";
    for (let i = 0; i < list.length; i++) {
      if (i) json += ",";
      keys.push(i);
      write(list[i]);
      keys.pop();
    }
    json += "]";
  }

  function writeObject(object: Record<string, unknown>): void {
    let comma = "";
    json += "{";
    for (const key of Object.keys(object)) {
      keys.push(key);
      const value = object[key];
      if (value !== undefined) {
        json += comma;
        comma = ",";
        writeText(key);
        json += ":";
        write(value);
      }
      keys.pop();
    }
    json += "}";
  }

  function write(value: unknown): void {
    if (json.length > MB) throw tooBig(what, 1);
    if (typeof value === "string") writeText(value);
    else if (value === null || typeof value === "boolean" || Number.isFinite(value)) json += value;
    else {
      const isList = Array.isArray(value);
      if (!isList && kindOf(value) !== "Object") throw refuse(`has ${describe(value)}, which JSON cannot hold`);
      if (parents.includes(value)) throw refuse("has a cycle, which JSON cannot hold");
      if (parents.push(value) > MAX_NESTING) {
        throw new FrayError("limit", `${what} is nested deeper than the limit of ${MAX_NESTING}.`, path(), {
          phrase: { $key: "shim.tooDeep", values: { n: MAX_NESTING } },
        });
      }
      if (isList) writeList(value);
      else writeObject(value as Record<string, unknown>);
      parents.pop();
    }
  }

  try {
    write(root);
  } catch (error) {
    throw error instanceof FrayError ? error : refuse(`could not be read (${messageOf(error)})`);
  }
  return withinLimit(json, what, 1);
}

/** A setup or a command, given as an object or as JSON text. */
export function documentText(value: unknown, what: string): string {
  if (typeof value === "string") return withinLimit(value, what, 1);
  if (kindOf(value) !== "Object") throw wrongType(what, "an object or JSON text", value);
  return toJson(value, what);
}

export function notationText(notation: unknown): string {
  if (typeof notation !== "string") throw wrongType("Dice notation", 'text, such as "2d6+1"', notation);
  return withinLimit(notation, "The notation", 1);
}

export function saveText(save: unknown): string {
  const parts: unknown[] = Array.isArray(save) ? save : [save];
  if (!parts.length) throw invalid("The list is empty. Give a save, and then any of its later chunks.");
  let length = 0;
  for (const [i, part] of parts.entries()) {
    if (typeof part !== "string") throw wrongType("A save", "text from save()", part, parts === save ? `[${i}]` : "");
    length += part.length;
  }
  if (length > 64 * MB) throw tooBig("The save", 64);
  return withinLimit(parts.join(CHUNK_SEPARATOR), "The save", 64);
}

export function readOptions(options: unknown): Record<string, unknown> {
  if (options === undefined) return {};
  if (kindOf(options) !== "Object") throw wrongType("Options", "an object", options);
  return options as Record<string, unknown>;
}

/**
 * Options as the engine takes them, less `language`, which travels beside them.
 * A seat must never get lost on the way, because no seat means the GM.
 */
export function optionsText(given: unknown): string {
  if (given === undefined) return "";
  const { language: _, ...options } = readOptions(given);
  // Spreading misses a seat that is inherited, such as a class's getter.
  if ("seat" in (given as object)) options.seat ??= readOptions(given).seat;
  for (const key in options) {
    if (options[key] == null && key.trim().toLowerCase() === "seat") {
      throw wrongType("A seat", '"gm" or { controls: [ids] }', options[key], "seat");
    }
  }
  return toJson(options, "The options object");
}
