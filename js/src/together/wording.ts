import { english } from "fray:english";
import type { Language } from "../types/index.js";
import { checkLanguage, type Say, speaker, worded } from "../words/index.js";
import { shimEnglish, TogetherError } from "./error.js";
import type { Problem } from "./types.js";

/** Puts what the authority sends into one language. */
export class Wording {
  static readonly #english = new Wording(undefined);
  static readonly #kept = new WeakMap<Language, Wording>();
  readonly #say: Say;
  readonly #copies = new WeakMap<object, unknown>();

  /** A file is checked once, and a malformed message is refused by its key. */
  static of(language: Language | undefined): Wording {
    if (language === undefined) return Wording.#english;
    const kept = Wording.#kept.get(language);
    if (kept) return kept;
    const [mistake] = checkLanguage(language);
    if (mistake) throw new TogetherError(mistake.code, mistake.message, mistake.path);
    const wording = new Wording(language);
    Wording.#kept.set(language, wording);
    return wording;
  }

  private constructor(language: Language | undefined) {
    this.#say = speaker(language, english, shimEnglish);
  }

  /** The same data gives the same copy, so that a screen can tell what has not changed. */
  data<T>(data: T): T {
    if (typeof data !== "object" || data === null) return data;
    if (!this.#copies.has(data)) this.#copies.set(data, worded(data, this.#say));
    return this.#copies.get(data) as T;
  }

  error(error: unknown): unknown {
    if (!(error instanceof TogetherError) || !error.phrase) return error;
    const { code, message, path, phrase } = error;
    const label = worded(error.label, this.#say);
    // As in the engine, a message starts with its field: the label for one who names a language, or else the path.
    const place = message.startsWith(`${path}: `) ? `${(this !== Wording.#english && label) || path}: ` : "";
    return new TogetherError(code, place + this.#say(phrase.$key, phrase.values), path, undefined, label);
  }

  readonly problem = ({ kind, message, phrase }: Problem): Problem => ({
    kind,
    message: phrase ? this.#say(phrase.$key, phrase.values) : message,
  });
}
