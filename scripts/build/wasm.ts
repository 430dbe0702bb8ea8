// The parts of the package that come from Go.

import { execFileSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { notices as fifthNotices } from "../../js/src/fifth/notices.js";
import { TRIED, tuned } from "./passes.js";

export const WASM = { GOOS: "js", GOARCH: "wasm" };

/** Inlining buys no measurable speed in these packages, and costs size. */
const COLD = [
  "live/input",
  "live/views",
  "live/outlook",
  "live/save",
  "forecast/odds",
  "core/setup",
  "core/traits",
  "core/cues",
  "core/game",
  "core/snapshot",
  "wire",
  "core/schema",
  "live/play",
];
const NOT_INLINED = [...COLD.map((name) => `./engine/internal/${name}`), "math/big"].map(
  (name) => `-gcflags=${name}=-l`,
);

export function go(args: string[], env: Record<string, string> = {}): string {
  try {
    const options = { env: { ...process.env, ...env }, encoding: "utf8", maxBuffer: 1 << 28 } as const;
    return execFileSync("go", args, { ...options, stdio: ["ignore", "pipe", "inherit"] });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    throw new Error(
      "Go is not on PATH. Building Fray, which an install from git does too, needs it: https://go.dev/dl/",
    );
  }
}

export function toolchain() {
  const { GOROOT: root, GOVERSION } = JSON.parse(go(["env", "-json", "GOROOT", "GOVERSION"]));
  const version: string = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version;
  // Go's loader can change between major versions such as 1.26 and 1.27.
  const series = /go\d+\.\d+/.exec(GOVERSION)?.[0] ?? GOVERSION;
  const release = `${version} (${series})`;
  return { root: root as string, version, series, release, loader: join(root, "lib/wasm/wasm_exec.js") };
}

/** Writes the module as Go's linker leaves it. */
export function linkWasm(goPackage: string, file: string, linkerFlags = "-s -w"): void {
  go(["build", "-trimpath", "-buildvcs=false", `-ldflags=${linkerFlags}`, ...NOT_INLINED, "-o", file, goPackage], WASM);
}

export function compileWasm(goPackage: string, file: string, linkerFlags?: string): void {
  linkWasm(goPackage, file, linkerFlags);
  tune(file);
}

/** Rewrites what Go's linker wrote into a smaller and faster module that does the same. */
export function tune(file: string, { series = toolchain().series, keepTraces = false } = {}): void {
  if (TRIED.includes(series)) writeFileSync(file, tuned(readFileSync(file), keepTraces));
  else console.error(`The .wasm is left untuned, and so larger and slower: its rewriter was not tried with ${series}.`);
}

/** Adds the release as a custom section, which the shim checks before it runs anything. Both lengths fit in a byte. */
export function stamp(file: string): void {
  const section = Buffer.from(`\x04fray${toolchain().release}`);
  appendFileSync(file, Buffer.concat([Buffer.of(0, section.length), section]));
}

export function buildWasm(folder: string): void {
  const file = join(folder, "fray.wasm");
  compileWasm("./wasm", file);
  stamp(file);
}

export function buildSchema(folder: string): void {
  writeFileSync(join(folder, "setup.schema.json"), go(["run", "-trimpath", "./engine/cmd/schema"]));
}

/** The licences of Go, of the modules linked into the .wasm and of what is bundled, which must travel with them. */
export function buildNotices(folder: string): void {
  const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}";
  const modules = new Set(go(["list", "-deps", "-f", format, "./wasm"], WASM).split("\n").filter(Boolean));
  const papa = `Papa Parse (in fray-engine/spreadsheet)\t${dirname(createRequire(import.meta.url).resolve("papaparse"))}`;
  const idb = `idb (in fray-engine/together)\t${dirname(createRequire(import.meta.url).resolve("idb/package.json"))}`;
  const fossil = "fossil-delta (in fray-engine/together)\tnode_modules/fossil-delta";
  const noble = ["ciphers", "curves", "hashes"].map((part) => {
    const home = dirname(createRequire(import.meta.url).resolve(`@noble/${part}/utils.js`));
    return `@noble/${part} (in fray-engine/together)\t${home}`;
  });
  const phones = ["trystero", "@noble/secp256k1"].map(
    (name) => `${name} (in fray-engine/phones)\tnode_modules/${name}`,
  );
  const notices = [
    `Go (https://go.dev/LICENSE)\t${toolchain().root}`,
    ...modules,
    papa,
    idb,
    fossil,
    ...noble,
    ...phones,
  ].map((line) => {
    const [name, home = ""] = line.split("\t");
    const files = readdirSync(home).filter((file) => /^(LICEN[CS]E|NOTICE)/i.test(file));
    return [`# ${name}`, ...files.map((file) => readFileSync(join(home, file), "utf8"))].join("\n\n");
  });
  notices.push(["# Fifth edition", ...fifthNotices].join("\n\n"));
  writeFileSync(join(folder, "THIRD-PARTY.txt"), notices.join("\n\n"));
}
