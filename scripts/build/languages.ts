// Merges each language's parts into the one file that the package exports.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const GAMES = readdirSync("languages/en/games").map((file) => `games/${file.replace(/\.json$/, "")}`);
const ENGINE_PARTS = ["engine", "errors", ...GAMES];
const PARTS = [...ENGINE_PARTS, "shim", "pairing", "making", "mapfile", "maps", "ui"];

const languages = () =>
  readdirSync("languages", { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));

const filesOf = (language: string, parts: string[]) =>
  parts.map((part) => `languages/${language}/${part}.json`).filter(existsSync);

/** What the package's language files are made from. */
export const languageSources = () => languages().flatMap((language) => filesOf(language, PARTS));

/** What the .wasm takes from languages/: its English, and the Go that embeds it. */
export const embeddedSources = () => [
  ...filesOf("en", ENGINE_PARTS),
  ...readdirSync("languages").flatMap((name) => (name.endsWith(".go") ? [`languages/${name}`] : [])),
];

function merged(language: string, parts: string[]) {
  const messages: Record<string, string> = {};
  for (const file of filesOf(language, parts)) {
    for (const [key, message] of Object.entries<string>(JSON.parse(readFileSync(file, "utf8")))) {
      if (Object.hasOwn(messages, key)) throw new Error(`${file} repeats the key "${key}" of another part.`);
      messages[key] = message;
    }
  }
  return { language, messages };
}

/** What a client with no engine needs to word the engine's phrases. */
export const engineEnglish = () => merged("en", ENGINE_PARTS);

export function buildLanguages(folder: string): void {
  mkdirSync(`${folder}/languages`);
  for (const language of languages()) {
    writeFileSync(`${folder}/languages/${language}.json`, `${JSON.stringify(merged(language, PARTS), null, 2)}\n`);
  }
}
