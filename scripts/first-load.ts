import { buildSync } from "esbuild";

/** A built module, and the files that must be fetched before it runs. What it imports with `import()` is left out. */
export function firstLoad(entry: string): string[] {
  const { inputs } = buildSync({
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
    format: "esm",
  }).metafile;
  const files = new Set([entry]);
  for (const file of files)
    for (const { path, kind } of inputs[file]?.imports ?? []) if (kind === "import-statement") files.add(path);
  return [...files];
}
