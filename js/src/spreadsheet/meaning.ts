import type { Words } from "./words.js";

/**
 * The plain text that a cell stands for, which is "" for nothing, or else the key of what is wrong with it.
 * `more` is what it also says of the fields beside its own.
 */
export type Meaning =
  { text: string; more?: Record<string, unknown>; problem?: never } | { problem: string; text?: never; more?: never };

/** One game's way with one field. Undefined for a cell that is not written that way. */
export type Habit = (text: string, words: Words) => Meaning | undefined;
