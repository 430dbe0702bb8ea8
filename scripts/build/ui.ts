// The fight screen: fray-engine/ui, and the components and style sheet that it is made of.

import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build, type Plugin } from "esbuild";
import { buildTypes, common } from "./shim.js";

const BUNDLED = ["preact", "@use-gesture/vanilla"];

/** The modules that js/ui/src/elements/built.d.ts declares. */
const inlineStyle: Plugin = {
  name: "inline style",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^fray:style\// }, ({ path }) => ({ path: basename(path), namespace: "fray" }));
    onLoad({ filter: /./, namespace: "fray" }, async ({ path }) => {
      const css = await build({ ...common, entryPoints: [`js/ui/src/css/${path}.css`], minify: true, write: false });
      return { contents: css.outputFiles[0]?.text, loader: "text" };
    });
  },
};

/** It needs js/dist/words, and the types of the rest of the package. */
export async function buildUI(folder: string): Promise<void> {
  const out = `${folder}/ui`;
  buildTypes(out, "js/ui/tsconfig.build.json");
  await build({
    ...common,
    entryPoints: ["js/ui/src/elements/index.ts"],
    outdir: out,
    splitting: true,
    chunkNames: "parts/[name]-[hash]",
    minify: true,
    lineLimit: 300,
    banner: {
      js: "/*! Fray, MIT licence. Includes Preact, (c) Jason Miller, and use-gesture, (c) Paul Henschel: both MIT. */",
    },
    plugins: [inlineStyle],
  });
  await build({
    ...common,
    entryPoints: ["js/ui/src/preact.ts", "js/ui/src/internal.ts"],
    // One copy of the components, so that both entries see the same FrayRoot.
    splitting: true,
    chunkNames: "components/[name]-[hash]",
    outdir: out,
    external: ["preact", "fray-engine"],
    define: { "process.env.NODE_ENV": '"production"' },
    banner: { js: "/*! Includes use-gesture, (c) Paul Henschel, MIT licence. */" },
    plugins: [inlineStyle],
  });
  await build({ ...common, entryPoints: ["js/ui/src/css/style.css"], outdir: out });
  const notices = BUNDLED.map((name) => `# ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
  writeFileSync(`${out}/THIRD-PARTY.txt`, notices.join("\n"));
}
