import en from "../../../languages/en/spreadsheet.json";
import es from "../../../languages/es/spreadsheet.json";
import { plainly } from "../fold.js";
import { type Language, type Say, speaker } from "../words/index.js";

/** Both are always understood, so that a file opens whichever language it was written in. */
const BUNDLED: Language[] = [
  { language: "es", messages: es },
  { language: "en", messages: en },
];

const FILLERS = new Set(["of", "the", "de", "del", "el", "la"]);

/** The words and numbers of a header, without case, accents or punctuation. */
export function wordsOf(text: string): string[] {
  return (plainly(text).match(/\p{L}+|\d+/gu) ?? []).filter((word) => !FILLERS.has(word));
}

export const fold = (text: string) => wordsOf(text).join("");

export interface Words {
  say: Say;
  /** Every way to write the first of these keys that each language has. */
  aliases(...keys: string[]): string[];
  /** The way that an export writes it in each language but English. */
  titles(...keys: string[]): string[];
  /** The way to write it in the reader's language, unless that is English or has none. */
  translated(...keys: string[]): string | undefined;
}

export function wordsIn(language: Language): Words {
  const [code] = language.language.split("-");
  const own = [language, ...BUNDLED.filter((one) => one.language === code)];
  const listed = (languages: Language[], keys: string[]) =>
    languages.flatMap(
      ({ messages }) =>
        keys
          .map((key) => messages[`spreadsheet.${key}`])
          .find(Boolean)
          ?.split(", ") ?? [],
    );
  const say = speaker(...own, BUNDLED.at(-1));
  const kept = new Map<string, string[]>();
  return {
    say: (key, values) => say(`spreadsheet.${key}`, values),
    // Some are asked for at every cell.
    aliases(...keys) {
      const id = keys.join();
      if (!kept.has(id)) kept.set(id, listed([language, ...BUNDLED], keys));
      return kept.get(id) as string[];
    },
    titles: (...keys) =>
      [language, ...BUNDLED].flatMap((one) => (one.language === "en" ? [] : listed([one], keys).slice(0, 1))),
    translated: (...keys) => (code === "en" ? undefined : listed(own, keys)[0]),
  };
}
