import messages from "../../../languages/en/mapfile.json" with { type: "json" };
import { FrayError } from "../errors.js";
import { type Language, speaker, type Values } from "../words/index.js";

type Key = keyof typeof messages;

const LIMITS: Key[] = ["mapfile.tooLarge", "mapfile.tooManyWalls", "mapfile.tooWide"];

/** Throws. `path` is the place in the file. */
export type Refuse = (key: Key, values?: Values & { path?: string }) => never;

export const refuser =
  (language: Language | undefined): Refuse =>
  (key, values) => {
    const message = speaker(language, { language: "en", messages })(key, values);
    const code = LIMITS.includes(key) ? "limit" : "invalid_input";
    throw new FrayError(code, message, values?.path, { phrase: { $key: key, ...(values && { values }) } });
  };
