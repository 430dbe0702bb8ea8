// Runs the `js` blocks of the README and the docs. A page's blocks run in order as one program, where a later
// block sees an earlier one's names and may declare them again. A block that starts with "// In ", such as
// "// In Foundry VTT:", needs a real host and is only parsed.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { load } from "fray-engine";
import { pages } from "../../scripts/docs-pages.js";
import { stalePages } from "../../scripts/docs-tables.js";

const IMPORT = /^import\s+(\{[^}]*\}|\w+)\s+from\s+("[^"]+")(?:\s+with\s+(\{[^}]*\}))?;/gm;
/** `expression; // => value` says what the expression gives, as JavaScript. */
const CLAIM = /^(\s*)(\S.*);\s*\/\/ => (.*)$/gm;

function runnable(block: string): string {
  return block
    .replace(IMPORT, (_, names, from, attributes) => {
      const pattern = names.startsWith("{") ? names.replaceAll(" as ", ": ") : `{ default: ${names} }`;
      return `const ${pattern} = await import(${from}, { with: ${attributes ?? "{}"} });`;
    })
    .replace(CLAIM, "$1claim($2, $3);")
    .replace(/^export /gm, "");
}

for (const page of pages) {
  const blocks = [...readFileSync(page, "utf8").matchAll(/^```(?:js|javascript)\n(.*?)^```/gms)].map(
    ([, code]) => code,
  );
  if (!blocks.length && page !== "README.md") continue;
  test(`the examples in ${page} run`, () => {
    assert.ok(blocks.length > 0);
    for (const block of blocks) transformSync(block, { format: "esm" });
    const here = blocks.filter((block) => !block.startsWith("// In "));
    const input = [
      'import { deepStrictEqual as claim } from "node:assert";',
      ...here.map((block) => `{\n${runnable(block)}`),
      // An example may leave a host's timers running.
      "process.exit(0);",
      "}".repeat(here.length),
    ].join("\n");
    const run = spawnSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8", timeout: 300_000 });
    assert.equal(run.status, 0, run.stderr);
  });
}

test("the tables that come from games() are current", async () => {
  const stale = (await stalePages()).map(([path]) => path);
  assert.deepEqual(stale, [], "Run `make docs`.");
});

test("the API reference has a row for every event and every field of a combatant", async () => {
  const reference = readFileSync("docs/build/api.md", "utf8");
  const section = (title: string) => reference.split(`\n## ${title}\n`)[1].split("\n## ")[0];
  const missing: string[] = [];
  const expect = (title: string, pattern: (name: string) => string, names: string[]) =>
    missing.push(...names.filter((name) => !new RegExp(pattern(name), "m").test(section(title))));
  const row = (name: string) => `^\\|[^|]*\`${name}\``;
  for (const game of (await load()).games()) {
    expect("Events", row, game.events);
    expect(
      "Setup",
      row,
      game.combatant.map(({ name }) => name),
    );
  }
  assert.deepEqual(missing, []);
});
