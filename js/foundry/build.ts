// Builds the module into js/foundry/dist. With --zip it also writes dist/fray-foundry.zip. Run from the root.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { bundling, languagesOf } from "../shared/build.js";
import { foundryKey } from "./src/keys.js";

const home = "js/foundry";
const out = `${home}/dist`;
const read = (path: string) => readFileSync(path, "utf8");
const writeJson = (path: string, value: unknown) => writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);

rmSync(out, { recursive: true, force: true });
mkdirSync(`${out}/lang`, { recursive: true });

const languages = languagesOf("foundry");
await build({ ...bundling(languages), entryPoints: { fray: `${home}/src/main.ts` }, outdir: out, splitting: true });

// The engine looks for both beside the file that it was bundled into.
for (const file of ["fray.wasm", "worker.js"]) copyFileSync(`js/dist/${file}`, `${out}/${file}`);
copyFileSync("LICENSE", `${out}/LICENSE`);
writeFileSync(
  `${out}/THIRD-PARTY.txt`,
  `${read("js/dist/THIRD-PARTY.txt")}\n\n# Preact\n\n${read("node_modules/preact/LICENSE")}`,
);

function forFoundry({ messages }: { messages: Record<string, string> }): object {
  const file: Record<string, unknown> = {};
  for (const [key, message] of Object.entries(messages)) {
    const steps = foundryKey(key).split(".");
    const name = steps.pop() ?? "";
    let within = file;
    for (const step of steps) {
      within[step] ??= {};
      within = within[step] as typeof file;
    }
    if (name in within) throw new Error(`${key} and another message are both ${foundryKey(key)} in Foundry.`);
    within[name] = message;
  }
  return file;
}

const listed = languages.map((file) => {
  const lang = file.language;
  const path = `lang/${lang}.json`;
  writeJson(`${out}/${path}`, forFoundry(file));
  return { lang, name: new Intl.DisplayNames(lang, { type: "language" }).of(lang), path };
});
const { version } = JSON.parse(read("package.json"));
writeJson(`${out}/module.json`, { ...JSON.parse(read(`${home}/module.json`)), version, languages: listed });

if (process.argv.includes("--zip")) {
  const files = readdirSync(out, { recursive: true, encoding: "utf8" }).filter((file) =>
    statSync(`${out}/${file}`).isFile(),
  );
  const entries = files.map((file) => [`fray/${file.replaceAll("\\", "/")}`, readFileSync(`${out}/${file}`)]);
  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/fray-foundry.zip", zipSync(Object.fromEntries(entries), { level: 9 }));
}
