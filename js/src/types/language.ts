import type { Language, Phrase } from "../words/types.js";

export type { Language, Phrase };

/** What stands for a text under `language: "keys"`. A string, such as a typed name, is the same in every language. */
export type Words = string | Phrase;

export interface Worded {
  /** The language of this call alone. A file is read once, so do not change it afterwards. */
  language?: Language | undefined;
}

export interface Unworded {
  /** Gives each text as a phrase, for a client with no engine to word. */
  language: "keys";
}

type TextMember = "text" | "label" | "sideLabel" | "help" | "credit" | "ends" | "undo" | "redo" | "reason" | "purpose";
/** These hold input, which no language changes. */
type InputMember = "command" | "answer" | "default" | "sheet" | "setup" | "begin";

/** A result under `language: "keys"`. */
export type Phrased<T> = T extends (infer Item)[]
  ? Phrased<Item>[]
  : T extends object
    ? { [K in keyof T]: PhrasedMember<K, T[K]> }
    : T;

type PhrasedMember<K, T> = K extends InputMember
  ? // A game's `sheet` is a list of fields, and no input.
    T extends unknown[]
    ? Phrased<T>
    : T
  : K extends TextMember | "roll" | "trait" | "what"
    ? T | Phrase
    : K extends "facts"
      ? { label: Words; value: Words; mark?: boolean }[]
      : K extends "edges" | "things"
        ? Words[]
        : Phrased<T>;
