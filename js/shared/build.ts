// What both plugins' builds do alike. Run from the root.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { BuildOptions, Plugin } from "esbuild";
import type { Language } from "fray-engine";

const readJson = (path: string) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});

/** The package's language files, with a plugin's own messages added. English comes first. */
export function languagesOf(plugin: "foundry" | "owlbear"): Language[] {
  const tags = new Set(["en", ...readdirSync("js/dist/languages").map((file) => file.replace(/\.json$/, ""))]);
  return [...tags].map((language) => ({
    language,
    messages: {
      ...readJson(`js/dist/languages/${language}.json`).messages,
      ...readJson(`languages/${language}/plugins.json`),
      ...readJson(`languages/${language}/${plugin}.json`),
    },
  }));
}

/** esbuild's options. `modules` holds the source of each further `fray:` module. */
export function bundling([english, ...translations]: Language[], modules: Record<string, string> = {}) {
  const sources: Record<string, string> = {
    "fray:languages": `export const english = ${JSON.stringify(english)};
      export const translations = ${JSON.stringify(translations)};`,
    ...modules,
  };
  const built: Plugin = {
    name: "built modules",
    setup(bundler) {
      bundler.onResolve({ filter: /^fray:/ }, ({ path }) => ({ path, namespace: "fray" }));
      bundler.onLoad({ filter: /./, namespace: "fray" }, ({ path }) => ({ contents: sources[path] }));
      // From the root, since a plugin's own package.json would hide the package's exports.
      bundler.onResolve({ filter: /^(fray-engine(\/|$)|#)/ }, ({ path, kind, pluginData }) =>
        pluginData ? undefined : bundler.resolve(path, { kind, resolveDir: process.cwd(), pluginData: true }),
      );
    },
  };
  return {
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    jsx: "automatic",
    jsxImportSource: "preact",
    tsconfig: "tsconfig.base.json",
    logLevel: "warning",
    plugins: [built],
  } satisfies BuildOptions;
}
