import messages from "../../../languages/en/shim.json" with { type: "json" };
import type { ErrorCode, Phrase } from "../types/index.js";
import { type Language, type Say, speaker, type Values } from "../words/index.js";

export const shimEnglish: Language = { language: "en", messages };
export const inEnglish: Say = speaker(shimEnglish);

/** `no_gm`: nothing was sent. `unconfirmed`: it was sent, and may or may not have been applied. */
export type TogetherErrorCode = ErrorCode | "no_gm" | "unconfirmed";

/** An error as it crosses a channel. */
export interface Fault {
  code: TogetherErrorCode;
  message: string;
  path?: string;
  /** The message, for the client to put into its own language. */
  phrase?: Phrase;
  /** The field at `path` as a form calls it. It crosses as a phrase. */
  label?: string;
}

/** The engine's refusal, passed on from the GM's page, or a failure to reach that page. */
export class TogetherError extends Error {
  override readonly name = "TogetherError";
  readonly code: TogetherErrorCode;
  declare readonly path?: string;
  declare readonly phrase?: Phrase;
  declare readonly label?: string;

  constructor(code: TogetherErrorCode, message: string, path?: string, phrase?: Phrase, label?: string) {
    super(message);
    this.code = code;
    if (path !== undefined) this.path = path;
    if (phrase !== undefined) this.phrase = phrase;
    if (label !== undefined) this.label = label;
  }

  /** An Error's message is not enumerable, so JSON would lose it. */
  toJSON(): Fault {
    const { label: _, ...fault } = faultOf(this);
    return fault;
  }
}

/** Another page has claimed the fight, or this one is closing. */
export class Deposed extends Error {}

export const errorOf = ({ code, message, path, phrase, label }: Fault) =>
  new TogetherError(code, message, path, phrase, label);

/** An error that a person can meet. It is in English until a client words it. */
export const failure = (code: TogetherErrorCode, $key: string, values?: Values, path?: string) =>
  new TogetherError(code, inEnglish($key, values), path, { $key, ...(values && { values }) });

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : (JSON.stringify(error) ?? "no reason given");
}

export function faultOf(error: unknown): Fault {
  const { code, path, phrase, label } = (error ?? {}) as Partial<Fault>;
  const details = { ...(path ? { path } : {}), ...(phrase && { phrase }), ...(label && { label }) };
  return { code: typeof code === "string" ? code : "internal", message: messageOf(error), ...details };
}
