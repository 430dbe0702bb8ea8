// The parts of the package that come from TypeScript.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { build, type Plugin } from "esbuild";
import { notices } from "../../js/src/fifth/notices.js";
import { engineEnglish } from "./languages.js";
import { toolchain } from "./wasm.js";

/** The modules that js/src/built.d.ts declares. */
function builtModules(): Plugin {
  const { version, release, loader } = toolchain();
  const modules: Record<string, string> = {
    release: `export const version = ${JSON.stringify(version)}, release = ${JSON.stringify(release)};`,
    english: `export const english = ${JSON.stringify(engineEnglish())};`,
    // The parameters shadow the real globals, so the loader runs unedited and leaves nothing behind.
    "go-loader": `export function createGo(globalThis, setTimeout) {
      const fs = { writeSync: (fd, bytes) => globalThis.fs.writeSync(fd, bytes) };
      ${readFileSync(loader, "utf8")}
      return new globalThis.Go();
    }`,
  };
  return {
    name: "built modules",
    setup(build) {
      build.onResolve({ filter: /^fray:/ }, ({ path }) => ({ path: path.slice(5), namespace: "fray" }));
      build.onLoad({ filter: /./, namespace: "fray" }, ({ path }) => ({ contents: modules[path] }));
    },
  };
}

/** Keeps one copy of the shim, so that both entries throw the same FrayError class. */
const sharedShim: Plugin = {
  name: "shared shim",
  setup(build) {
    build.onResolve({ filter: /^(fray-engine|(\.\.\/)+(index|errors)\.js)$/ }, () => ({
      path: "../index.js",
      external: true,
    }));
  },
};

export const common = {
  bundle: true,
  format: "esm",
  target: "es2022",
  logLevel: "warning",
  // A linked node_modules would otherwise leave its real path in the output.
  preserveSymlinks: true,
} as const;

export async function buildShim(folder: string): Promise<void> {
  // The worker has its own copy of the bridge, so that it works wherever a bundler puts it.
  await build({
    ...common,
    entryPoints: ["js/src/index.ts", "js/src/worker.ts"],
    outdir: folder,
    minify: true,
    // Node prints the whole line that an uncaught error came from.
    lineLimit: 300,
    banner: { js: "/*! Fray, MIT licence. Includes Go's loader, (c) The Go Authors, BSD licence. */" },
    // Tools that guess a file's format miss the minified export, and see the loader's `exports.mem`.
    footer: { js: "export {};" },
    plugins: [builtModules()],
  });
  await build({
    ...common,
    entryPoints: ["js/src/together/index.ts"],
    outdir: `${folder}/together`,
    banner: {
      js: "/*! Fray, MIT licence. Includes noble's ciphers, curves and hashes, (c) Paul Miller, MIT licence, idb, (c) Jake Archibald, ISC licence, and fossil-delta, (c) Dmitry Chestnykh and D. Richard Hipp, BSD licence. */",
    },
    plugins: [sharedShim, builtModules()],
  });
  await build({
    ...common,
    // A file for each end and for each of its halves, so that a bundler gives a page only those that it uses.
    entryPoints: ["index", "host", "serve", "phone", "seat"].map((name) => `js/src/phones/${name}.ts`),
    splitting: true,
    outdir: `${folder}/phones`,
    banner: {
      js: "/*! Fray, MIT licence. With Trystero, (c) Dan Motzenbecker, and noble, (c) Paul Miller: MIT licence; and fossil-delta, (c) Dmitry Chestnykh and D. Richard Hipp, BSD licence. */",
    },
    plugins: [sharedShim, builtModules()],
  });
  await build({ ...common, entryPoints: ["js/src/words/index.ts"], outdir: `${folder}/words` });
  await build({ ...common, entryPoints: ["js/src/map/index.ts"], outdir: `${folder}/map`, plugins: [sharedShim] });
  await build({
    ...common,
    entryPoints: ["js/src/spreadsheet/index.ts"],
    outdir: `${folder}/spreadsheet`,
    banner: { js: "/*! Fray, MIT licence. Includes Papa Parse, (c) Matthew Holt, MIT licence. */" },
    plugins: [sharedShim],
  });
}

export async function buildFifth(folder: string): Promise<void> {
  await build({
    ...common,
    entryPoints: ["js/src/fifth/index.ts"],
    outdir: `${folder}/fifth`,
    minify: true,
    lineLimit: 300,
    banner: { js: `/*! Fray, MIT licence.\n${notices.join("\n")} */` },
    plugins: [sharedShim],
  });
}

export function buildTypes(folder: string, config = "js/tsconfig.build.json"): void {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", config, "--outDir", folder], { stdio: "inherit" });
}
