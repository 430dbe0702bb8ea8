import type { Mistake } from "./types/engine.js";
import type { Phrase } from "./types/language.js";
import type { ErrorCode } from "./types/results.js";

/** The one error that Fray throws. The message says what is wrong and how to mend it. */
export class FrayError extends Error {
  override readonly name = "FrayError";
  readonly code: ErrorCode;
  /** The field at fault, such as "combatants[0].sheet.maxHarm". */
  declare readonly path?: string;
  /** That field as a form calls it, such as "Combatants 1 › Sheet › Max Harm". */
  declare readonly label?: string;
  /** The message as a phrase: under `language: "keys"`, and where the engine could not be asked to word it. */
  declare readonly phrase?: Phrase;

  constructor(
    code: ErrorCode,
    message: string,
    path?: string,
    options?: { cause?: unknown; label?: string; phrase?: Phrase },
  ) {
    super(message, options);
    this.code = code;
    if (path) this.path = path;
    if (options?.label) this.label = options.label;
    if (options?.phrase) this.phrase = options.phrase;
  }

  /** An Error's message is not enumerable, so JSON would lose it on the way to a player. */
  toJSON(): Mistake {
    const { code, message, path, phrase } = this;
    return { code, message, ...(path && { path }), ...(phrase && { phrase }) };
  }
}

// Consoles show the class's own name, which minifying changes.
Object.defineProperty(FrayError, "name", { value: "FrayError" });

export function invalid(message: string, path?: string): FrayError {
  return new FrayError("invalid_input", message, path);
}

export function messageOf(error: unknown): string {
  return String((error as Error | null)?.message ?? error);
}

/** Runs a caller's callback. What it throws is the caller's bug, and must not look like a refusal by Fray. */
export function callBack<T>(callback: (value: T) => void, value: T): void {
  try {
    callback(value);
  } catch (error) {
    console.error("A callback given to Fray threw:", error);
  }
}
