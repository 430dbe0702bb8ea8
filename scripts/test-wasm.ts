// Runs Go tests in Chromium through wasmbrowsertest. Its arguments go to `go test`.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { go, WASM } from "./build/wasm.js";
import { chromeArgs, findChrome } from "./chrome.js";

const folder = resolve(".cache/test-wasm");
const quote = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

const command = (words: string[]) => words.map(quote).join(" ");

/** Writes a script that runs `before`, and then `words` with its own arguments. */
function script(name: string, words: string[], before = ""): string {
  const file = join(folder, name);
  writeFileSync(file, `#!/bin/sh\n${before}exec ${command(words)} "$@"\n`, { mode: 0o755 });
  return file;
}

mkdirSync(folder, { recursive: true });
// wasmbrowsertest has no setting for the browser, but looks for these names on PATH first and last.
for (const name of ["headless_shell", "google-chrome"]) script(name, [findChrome(), ...chromeArgs]);

// It copies its whole environment into the test, where Go has room for 8 kB, so it gets a small one.
const kept = Object.entries(process.env).filter(([name]) =>
  /^(HOME|TMPDIR|LD_LIBRARY_PATH|RAPID_.*|FRAY_.*)$/.test(name),
);
// In wasm the collector takes its time from the tests' one thread, so it is run less often.
const environment = [`PATH=${folder}:/usr/local/bin:/usr/bin:/bin`, "GOGC=400", ...kept.map((pair) => pair.join("="))];
const tuner = [resolve("node_modules/.bin/tsx"), resolve("scripts/tune-wasm.ts")];
// The tests of these two reach all the rest, and tuning takes longer than most other packages' tests.
const tuning = `case "$1" in */engine.test*|*/wasm.test*) ${command(tuner)} "$1" || exit;; esac\n`;
const runner = script("run", ["env", "-i", ...environment, go(["tool", "-n", "wasmbrowsertest"]).trim()], tuning);

// With -trimpath the tests reuse what the package's build compiled. `make lint` vets this target.
const args = ["test", "-trimpath", "-vet=off", "-timeout=30m", "-exec", `"${runner}"`, ...process.argv.slice(2)];
process.exit(spawnSync("go", args, { stdio: "inherit", env: { ...process.env, ...WASM } }).status ?? 1);
