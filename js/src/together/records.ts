import { failure } from "./error.js";

/** What is stored beside a save. */
export interface Head {
  /** Counts stored changes, across fights and reigns. */
  step: number;
  /** Names this very state, so that a full save can be matched with its copy. */
  mark: string;
  id: string;
  about: string;
  /** The latest undos and redos. The save itself holds the commands' ids. */
  applied: string[];
  /** Its key on the shelf, if it was taken from there and has not been changed since. */
  reopened?: string | undefined;
  /** The fight's cues, sealed, when the save beside it lacks them. */
  sealed?: string | undefined;
}

/** A save and the chunks that follow it, as found in a store. */
export interface Found {
  reign: string;
  head: Head;
  parts: string[];
  keys: string[];
}

/** Format 2 is a delta, which `withBases` has made into one of these before it is read. */
const format = 1;
const keyPattern = /^(\d{9}-[a-z0-9]{12})(-\d{9})?$/;
export const padded = (count: number) => String(count).padStart(9, "0");

/** Keys sort by reign, then by step. A bare reign is a claim. No key is ever given a second value. */
export const keyOf = (reign: string, step: number) => `${reign}-${padded(step)}`;
export const reignOf = (key: string) => keyPattern.exec(key)?.[1];
export const isClaim = (key: string) => reignOf(key) === key;

export function reignAfter(keys: string[], suffix: string): string {
  const last = keys.reduce((most, key) => (reignOf(key) ? Math.max(most, Number.parseInt(key, 10)) : most), 0);
  return `${padded(last + 1)}-${suffix}`;
}

/** A record is one line of JSON, then the engine's save or chunk. */
export function encode(head: Head & { past?: object }, save: string, chunk = false): string {
  return `${JSON.stringify({ format, ...head, chunk })}\n${save}`;
}

export function decode(
  text: unknown,
  lastStep = 1e9 - 2,
): { head: Head; save: string; chunk: boolean; past: unknown } | undefined {
  if (typeof text !== "string") return undefined;
  const end = text.indexOf("\n");
  let line: Partial<Head> & { format?: number; chunk?: boolean; past?: unknown };
  try {
    line = JSON.parse(text.slice(0, end)) ?? {};
  } catch {
    return undefined;
  }
  if (typeof line.format === "number" && line.format > format) {
    throw failure("version", "shim.newer", { format: line.format });
  }
  const { step, mark, id, about, applied } = line;
  if (typeof step !== "number" || !Number.isInteger(step) || step < 0 || step > lastStep) return undefined;
  if (typeof mark !== "string" || typeof id !== "string" || typeof about !== "string") return undefined;
  if (!Array.isArray(applied)) return undefined;
  const head = {
    step,
    mark,
    id,
    about,
    applied,
    reopened: typeof line.reopened === "string" ? line.reopened : undefined,
    sealed: typeof line.sealed === "string" ? line.sealed : undefined,
  };
  return { head, save: text.slice(end + 1), chunk: line.chunk === true, past: line.past };
}

/** Sorts a store's contents into saves with their chunks, and records that make no sense. */
export function survey(contents: Record<string, string>, lastStep?: number): { found: Found[]; broken: string[] } {
  const found: Found[] = [];
  const broken: string[] = [];
  for (const key of Object.keys(contents).sort()) {
    const reign = reignOf(key);
    if (!reign || isClaim(key)) continue;
    const record = decode(contents[key], lastStep);
    const last = found.at(-1);
    if (!record) {
      broken.push(key);
    } else if (!record.chunk) {
      found.push({ reign, head: record.head, parts: [record.save], keys: [key] });
    } else if (last?.reign === reign && last.head.step + 1 === record.head.step) {
      last.head = record.head;
      last.parts.push(record.save);
      last.keys.push(key);
    }
  }
  return { found, broken };
}

/** Newest first. Of two at the same step, only the later reign's can have been confirmed. */
export function newestFirst(a: Found, b: Found): number {
  return b.head.step - a.head.step || Number(b.reign > a.reign) - Number(b.reign < a.reign);
}
