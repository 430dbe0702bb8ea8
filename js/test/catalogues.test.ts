// Holds the catalogues of the TypeScript parts to the code that uses them, and each translation to the English.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import ts from "typescript";
import { type Part, parse } from "../src/words/parse.js";

const PLUGINS = ["js/foundry/src", "js/foundry/build.ts", "js/owlbear/src", "js/owlbear/build.ts", "js/shared"];
/** Where each part's keys may be used. */
const USERS: Record<string, string[]> = {
  ui: ["js/ui/src", "site/src", ...PLUGINS],
  shim: ["js/src"],
  pairing: ["js/src/phones"],
  making: ["js/ui/src/making"],
  mapfile: ["js/src/map"],
  maps: ["js/ui/src/map"],
  codex: ["site/src/fifth"],
  atlas: ["site/src/maps"],
  site: ["site/src"],
  phones: ["site/src/phones"],
  examples: ["site/src/examples"],
  foundry: PLUGINS,
  owlbear: PLUGINS,
  plugins: PLUGINS,
  spreadsheet: ["js/src/spreadsheet"],
  statblock: ["js/src/fifth"],
};
/** A language lists other names for whichever headers and values it has some for. */
const OPTIONAL = /^spreadsheet\.(header|value)\./;

interface Texts {
  literals: string[];
  /** Each template's fixed pieces. */
  templates: string[][];
}

function filesIn(path: string): string[] {
  if (/\.tsx?$/.test(path)) return [path];
  const names = readdirSync(path, { recursive: true, encoding: "utf8" });
  return names.filter((name) => /\.tsx?$/.test(name)).map((name) => `${path}/${name}`);
}

function textsIn(sources: [file: string, code: string][]): Texts {
  const texts: Texts = { literals: [], templates: [] };
  const visit = (node: ts.Node) => {
    if (ts.isStringLiteralLike(node)) texts.literals.push(node.text);
    if (ts.isTemplateExpression(node)) {
      texts.templates.push([node.head.text, ...node.templateSpans.map(({ literal }) => literal.text)]);
    }
    ts.forEachChild(node, visit);
  };
  for (const [file, code] of sources) visit(ts.createSourceFile(file, code, ts.ScriptTarget.Latest));
  return texts;
}

/** Compares the keys of a catalogue with the texts that name one, in full or by a template such as `ui.status.${x}`. */
function mismatches(part: string, keys: string[], { literals, templates }: Texts) {
  const prefix = `${part}.`;
  const patterns = templates
    .filter(([head]) => head.startsWith(prefix) && head !== prefix)
    .map((pieces) => new RegExp(`^${pieces.map((piece) => piece.replace(/\W/g, "\\$&")).join(".+")}$`));
  // Code that adds the prefix itself names its keys without one.
  const prefixes = templates.some(([head]) => head === prefix);
  const bare = prefixes ? templates.filter(([head]) => /^\w+\.$/.test(head)).map(([head]) => prefix + head) : [];
  const named = new Set(prefixes ? literals.flatMap((text) => [text, prefix + text]) : literals);
  const used = (key: string) =>
    named.has(key) || patterns.some((pattern) => pattern.test(key)) || bare.some((head) => key.startsWith(head));
  const wanted = literals.filter((text) => text.startsWith(prefix) && /^[\w.]+\w$/.test(text));
  return {
    unused: keys.filter((key) => !OPTIONAL.test(key) && !used(key)),
    lacking: [
      ...new Set(wanted.filter((key) => !keys.includes(key) && !/\.(json|css|html|js)$/.test(key))),
      ...patterns.filter((pattern) => !keys.some((key) => pattern.test(key))).map(String),
    ],
  };
}

/** The values that a message takes, and the cases that it selects among. Plural cases differ by language. */
function placeholders(message: string): string[] {
  const within = (parts: Part[]): string[] =>
    parts.flatMap((part) => {
      if (typeof part === "string") return [];
      const cases = [...(part.cases ?? [])];
      const selected = part.kind === "select" ? cases.map(([label]) => `${part.name}=${label}`) : [];
      return [part.name, ...selected, ...cases.flatMap(([, inner]) => within(inner))];
    });
  return [...new Set(within(parse(message)))].sort();
}

function catalogue(language: string, part: string): Record<string, string> {
  const file = `languages/${language}/${part}.json`;
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

function shapeOf(messages: Record<string, string>) {
  const shapes = Object.entries(messages).map(([key, message]) => [key, placeholders(message)] as const);
  return Object.fromEntries(shapes.filter(([key]) => !OPTIONAL.test(key)));
}

test("the search finds an unused key, a lacking one and a changed placeholder", () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source code
  const source = 'say("ui.a"); say(`ui.b.${x}`); say("ui.c"); say(`ui.d.${x}`); // "ui.e"';
  assert.deepEqual(mismatches("ui", ["ui.a", "ui.b.x", "ui.e"], textsIn([["source.ts", source]])), {
    unused: ["ui.e"],
    lacking: ["ui.c", "/^ui\\.d\\..+$/"],
  });
  assert.deepEqual(placeholders("{n, plural, one {{who}} other {#}} {x, select, a {} other {}}"), [
    "n",
    "who",
    "x",
    "x=a",
    "x=other",
  ]);
});

const translations = readdirSync("languages").filter((name) => name !== "en" && !name.includes("."));

for (const [part, folders] of Object.entries(USERS)) {
  const english = catalogue("en", part);
  test(`${part}: English has every key that the code uses, and no other`, () => {
    const sources = folders.flatMap(filesIn).map((file): [string, string] => [file, readFileSync(file, "utf8")]);
    assert.deepEqual(mismatches(part, Object.keys(english), textsIn(sources)), { unused: [], lacking: [] });
  });
  for (const language of translations) {
    test(`${part}: ${language} has the same keys and placeholders`, () => {
      assert.deepEqual(shapeOf(catalogue(language, part)), shapeOf(english));
    });
  }
}

/** Only a program can cause these files' errors, by a wrong call. They name its arguments, and stay in English. */
const FOR_PROGRAMMERS =
  /^js\/(src\/(index|input|module|bridge|fight|fifth\/(notices|hero)|words\/\w+|together\/(options|wire|files|browser))|ui\/src\/elements\/\w+|\w+\/build)\.tsx?$/;
/** The same, for single errors in other files, by how they start. */
const ALSO_FOR_PROGRAMMERS =
  /^(A callback given|A player's client needs|A change needs a|An id must|That cannot be sent as JSON)/;

/** What the stat block reader matches, and never shows. */
const PATTERN = /^WHO(SE)? /;

function sentences({ literals, templates }: Texts): string[] {
  const texts = [...literals, ...templates.map((pieces) => pieces.join("X"))];
  return texts.filter(
    (text) => /^[A-Z][\w']* [a-z]+ .*[.?:]$/.test(text) && !ALSO_FOR_PROGRAMMERS.test(text) && !PATTERN.test(text),
  );
}

test("the search finds an error in English", () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source code
  const source = 'throw new Error("It is gone."); tell(`${who} is not here.`); say("ui.gone"); // It is fine.';
  assert.deepEqual(sentences(textsIn([["source.ts", source]])), ["It is gone.", "X is not here."]);
});

test("no error that a person can cause is left in English", () => {
  const files = ["js/src", "js/ui/src", "site/src", ...PLUGINS].flatMap(filesIn);
  const found = files
    .filter((file) => !FOR_PROGRAMMERS.test(file) && !file.includes("/test/"))
    .flatMap((file) => sentences(textsIn([[file, readFileSync(file, "utf8")]])).map((text) => `${file}: ${text}`));
  assert.deepEqual(found, []);
});
