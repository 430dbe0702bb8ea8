// Measures the budgets in Chromium and prints a Markdown table. Its argument picks rows: sim,odds.
// With PROFILE=1 it also prints where each row's time went. A missed budget is reported, and is not an error.

import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { build } from "esbuild";
import { compileWasm, toolchain } from "../scripts/build/wasm.js";
import { chromeArgs, findChrome } from "../scripts/chrome.js";
import { firstLoad } from "../scripts/first-load.js";
import { serve } from "../scripts/serve.js";
import { median, type Row } from "./page/measure.js";
import { buildNamedWasm, profiled } from "./profile.js";

mkdirSync(".cache/bench", { recursive: true });
const FOLDER = mkdtempSync(".cache/bench/run-");
process.on("exit", () => rmSync(FOLDER, { recursive: true }));
const IN_PAGE = [
  "do",
  "scale",
  "odds",
  "growth",
  "actions",
  "sim",
  "forecast",
  "fifth",
  "terrain",
  "allocs",
  "memory",
  "roll",
  "big",
];
const ALL = ["size", "site", "load", ...IN_PAGE];
const MODULES: Record<string, string> = { load: "empty", do: "echo", odds: "echo", allocs: "allocs" };
const profiling = Boolean(process.env.PROFILE);

const wanted = process.argv[2]?.split(",") ?? ALL;
if (wanted.some((name) => !ALL.includes(name))) {
  console.error(`ROWS takes any of ${ALL.join(",")}`);
  process.exit(1);
}

function gzipped(name: string, files: string[], budget: number): Row {
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0);
  return { name: `${name}, gzip`, value: bytes / 1000, unit: "kB", budget };
}

function line({ name, value, unit, reference, budget }: Row): string {
  const figure = (n: number) => n.toLocaleString("en", { maximumSignificantDigits: n < 1000 ? 3 : 4 });
  const amount = (n: number) => `${figure(n)} ${unit}`.trim();
  const judged = reference ? value / reference.value : value;
  const beside = reference ? [`${amount(reference.value)} (${reference.name})`, `${figure(judged)}×`] : ["", ""];
  const verdict =
    budget === undefined ? "" : `${reference ? `${budget}×` : amount(budget)}: ${judged <= budget ? "met" : "MISSED"}`;
  return `| ${[name, amount(value), ...beside, verdict].join(" | ")} |`;
}

for (const name of new Set(wanted.flatMap((row) => MODULES[row] ?? []))) {
  compileWasm(`./bench/${name}`, join(FOLDER, `${name}.wasm`));
}
for (const file of ["index.js", "worker.js", "fray.wasm"]) copyFileSync(join("js/dist", file), join(FOLDER, file));
if (profiling) buildNamedWasm(join(FOLDER, "fray.wasm"));
writeFileSync(join(FOLDER, "wasm_exec.js"), readFileSync(toolchain().loader));
writeFileSync(join(FOLDER, "index.html"), '<script type="importmap">{"imports":{"fray-engine":"/index.js"}}</script>');
await build({
  entryPoints: ["bench/page/rows.ts", "bench/page/loading.ts"],
  outdir: FOLDER,
  bundle: true,
  format: "esm",
  external: ["fray-engine", "crypto"],
  alias: { "fray-engine/fifth": "./js/dist/fifth/index.js" },
});

// An isolated page has a finer clock.
const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
const server = await serve(FOLDER, { headers });
const browser = await chromium.launch({ executablePath: findChrome(), args: chromeArgs });

async function inNewPage<T>(script: string, name: string): Promise<T> {
  const page: Page = await browser.newPage();
  try {
    await page.goto(server.url);
    const run = () => page.evaluate<T>(`import("/${script}.js").then((script) => script.${name}())`);
    return await (profiling && script === "rows" ? profiled(page, run) : run());
  } finally {
    await page.close();
  }
}

async function measure(name: string): Promise<Row[]> {
  if (IN_PAGE.includes(name)) return inNewPage("rows", name);
  if (name === "size") {
    return [
      gzipped("fray.wasm", ["js/dist/fray.wasm"], 1700),
      gzipped("The shim and its worker, with Go's loader", ["js/dist/index.js", "js/dist/worker.js"], 16),
      gzipped("fray-engine/ui", firstLoad("js/dist/ui/index.js"), 70),
      gzipped("fray-engine/fifth", ["js/dist/fifth/index.js"], 150),
    ];
  }
  if (name === "site") {
    const files = readdirSync("site/dist", { recursive: true, encoding: "utf8" }).filter((file) =>
      /^(sw|assets\/(index|worker)-.*)\.(js|css)$/.test(file),
    );
    const paths = files.map((file) => join("site/dist", file));
    return [gzipped("The site's first load, with its workers", paths, 120)];
  }
  const times = { fray: [] as number[], empty: [] as number[] };
  for (let round = 0; round < 11; round++) {
    for (const which of ["fray", "empty"] as const) times[which].push(await inNewPage("loading", which));
  }
  const reference = { name: "empty module", value: median(times.empty) };
  return [{ name: "load() to the first attack", value: median(times.fray), unit: "ms", reference, budget: 2.3 }];
}

try {
  console.log(`Chromium ${browser.version()}, Fray ${toolchain().release}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  console.log("| What | Measured | Reference | Ratio | Budget |\n|---|---|---|---|---|");
  for (const name of wanted) for (const row of await measure(name)) console.log(line(row));
} finally {
  await browser.close();
  await server.close();
}
