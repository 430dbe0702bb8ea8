import en from "../../../../languages/en/statblock.json";
import es from "../../../../languages/es/statblock.json";
import { type Language, type Say, speaker, type Values } from "../../words/index.js";

/** Stops the reading of a text that cannot be made into a creature. */
export class Refusal {
  constructor(
    readonly key: string,
    readonly values?: Values,
  ) {}
}

export function wordsIn(language: Language | undefined): Say {
  const spanish = language?.language.split("-")[0] === "es" ? { language: "es", messages: es } : undefined;
  const say = speaker(language, spanish, { language: "en", messages: en });
  return (key, values) => say(`statblock.${key}`, values);
}
