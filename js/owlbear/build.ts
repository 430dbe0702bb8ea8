// Builds the extension. Run from the root: tsx js/owlbear/build.ts BASE_URL FOLDER

import { copyFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { load } from "fray-engine";
import { bundling, languagesOf } from "../shared/build.js";

const home = "js/owlbear";
const read = (path: string) => readFileSync(path, "utf8");
const [address = "", out = `${home}/dist`] = process.argv.slice(2);

if (!/^https?:\/\/[^\s?#]+$/.test(address) || !URL.canParse(address)) {
  console.error(`OWLBEAR_URL must be the folder's whole address, such as https://example.org/fray/, not "${address}".`);
  process.exit(1);
}
const base = new URL(address.replace(/\/?(manifest\.json)?$/, "/"));

if (existsSync(out) && readdirSync(out).length > 0 && !existsSync(`${out}/_headers`)) {
  console.error(`${out} holds something other than an earlier build, so it is left alone.`);
  process.exit(1);
}
rmSync(out, { recursive: true, force: true });
cpSync(`${home}/public`, out, { recursive: true });
// The engine looks for it beside the file that it was bundled into.
copyFileSync("js/dist/worker.js", `${out}/worker.js`);
copyFileSync("LICENSE", `${out}/LICENSE`);

const games = JSON.stringify((await load()).games({ language: "keys" }));

// Names carry a hash, so that a cache cannot pair one release's code with another's .wasm.
const { metafile } = await build({
  ...bundling(languagesOf("owlbear"), { "fray:games": `export default ${games};` }),
  entryPoints: [`${home}/src/background.ts`, `${home}/src/popover.tsx`],
  outdir: out,
  entryNames: "[name]-[hash]",
  splitting: true,
  metafile: true,
  loader: { ".wasm": "file" },
});

for (const [script, { entryPoint, cssBundle }] of Object.entries(metafile.outputs)) {
  // What is imported only when wanted counts as an entry point too.
  if (!entryPoint?.startsWith(`${home}/src/`)) continue;
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:">
<title>Fray</title>
${cssBundle ? `<link rel="stylesheet" href="${basename(cssBundle)}">` : ""}
<script type="module" src="${basename(script)}"></script>
<main></main>
</html>
`;
  writeFileSync(`${out}/${basename(entryPoint).replace(/\.tsx?$/, ".html")}`, html);
}

// Owlbear resolves a path against the origin, so a sub-path needs whole addresses.
const at = (file: string) => new URL(file, base).href;
const { version, author } = JSON.parse(read("package.json"));
const manifest = {
  name: "Fray",
  description:
    "Runs fights by the rules of Guildsmen, Tharsis or Fifth edition, with exact odds, undo and hidden enemies.",
  version,
  manifest_version: 1,
  author,
  icon: at("logo.svg"),
  action: { title: "Fray", icon: at("icon.svg"), popover: at("popover.html"), width: 400, height: 680 },
  background_url: at("background.html"),
};
writeFileSync(`${out}/manifest.json`, `${JSON.stringify(manifest, null, 2)}\n`);

const bundled = new Set(Object.keys(metafile.inputs).map((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]));
const notices = [...bundled].flatMap((folder) => {
  if (!folder) return [];
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `# ${folder.replace(/.*node_modules\//, "")}\n\n${read(`${folder}/${file}`)}`;
});
writeFileSync(`${out}/THIRD-PARTY.txt`, [read("js/dist/THIRD-PARTY.txt"), ...notices.sort()].join("\n\n"));
