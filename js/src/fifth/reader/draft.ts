// A sheet while it is being read. The engine checks the whole of it at the end.

import type { Values } from "../../words/index.js";
import type { Paragraph } from "./layout.js";

export type Fields = Record<string, unknown>;
export type Tests = Record<string, unknown>;

export interface Save {
  with: string;
  against: number;
  half?: boolean;
  repeat?: boolean;
  immune?: boolean;
  later?: boolean;
}

export interface Trait extends Fields {
  name: string;
  if?: Tests;
}

export interface Effect extends Fields {
  condition: string;
  save?: Save;
  traits?: Trait[];
}

/** A weapon or an ability. Only a weapon has a `kind`. */
export interface Row extends Fields {
  id: string;
  name: string;
  kind?: "melee" | "ranged";
  causes?: Effect[];
}

/** What casts a creature's spells. */
export interface Casting {
  dc: number;
  bonus: number;
  modifier: number;
  casterLevel?: number;
}

export const idOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/'/g, "")
    .match(/[\p{L}\d]+/gu)
    ?.join("-") ?? "action";

/** Drops the members that say nothing. */
export const tidy = <T extends object>(fields: T): T =>
  Object.fromEntries(
    Object.entries(fields).filter(([, it]) => it !== undefined && it !== false && !(Array.isArray(it) && !it.length)),
  ) as T;

export class Draft {
  readonly sheet: Fields = {};
  readonly rows: Row[] = [];
  readonly traits: Trait[] = [];
  /** The rows that each paragraph gave. */
  readonly gave = new Map<Paragraph, Row[]>();
  readonly unread: { name: string; text: string }[] = [];
  readonly problems: { key: string; values?: Values }[] = [];
  /** Its speeds in feet, with "walk" for the first. */
  readonly speeds: Record<string, number> = {};
  /** The spells that it can cast at any time, which other actions may name. */
  readonly atWill: { name: string; level?: number; row: Row }[] = [];
  /** The attacks that its holding someone puts a limit on. */
  readonly spared: { name: string; only: Tests }[] = [];
  /** The whole sheet, once all is read. */
  result: Fields = {};
  proficiency = 2;
  casting?: Casting;

  constructor(
    readonly paragraphs: Paragraph[],
    readonly plain: (text: string) => string,
  ) {}

  /** Names something that is not played, or not all of it. */
  leave(name: string, text: string): void {
    if (!this.unread.some((it) => it.name === name)) this.unread.push({ name, text });
  }

  doubt(key: string, values?: Values): void {
    this.problems.push({ key, values });
  }

  /** An id that no row has yet. */
  freeId(name: string): string {
    let id = idOf(name);
    for (let n = 2; this.rows.some((row) => row.id === id); n++) id = `${idOf(name)}-${n}`;
    return id;
  }

  add(from: Paragraph, row: Row): Row {
    const kept = tidy(row);
    this.rows.push(kept);
    this.gave.set(from, [...(this.gave.get(from) ?? []), kept]);
    return kept;
  }

  /** Adds to one of the sheet's lists. */
  push(field: string, ...items: unknown[]): void {
    if (items.length) this.sheet[field] = [...new Set([...((this.sheet[field] as unknown[]) ?? []), ...items])];
  }

  /** The farthest that it moves in a turn, over ground or through the air. */
  get pace(): number {
    return Math.max(Number(this.sheet.speed), this.speeds.fly ?? 0);
  }
}
