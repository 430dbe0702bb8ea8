// Builds the package into js/dist. It skips what is fresh, and is safe to run several times at once.

import { buildLanguages, embeddedSources, languageSources } from "./build/languages.js";
import { buildFifth, buildShim, buildTypes } from "./build/shim.js";
import { exclusively, sources, step } from "./build/steps.js";
import { buildUI } from "./build/ui.js";
import { buildNotices, buildSchema, buildWasm, toolchain } from "./build/wasm.js";

try {
  const { release } = toolchain();
  const go = sources("engine", "wasm", "go.mod", "go.sum", ...embeddedSources());
  const typescript = sources("js/src", "js/tsconfig.build.json", "package-lock.json");
  await exclusively(async () => {
    await step("types", typescript, release, buildTypes);
    const words = sources(
      "languages/en/shim.json",
      "languages/en/pairing.json",
      "languages/en/mapfile.json",
      "languages/en/spreadsheet.json",
      "languages/es/spreadsheet.json",
    );
    await step("shim", [...typescript, ...words, ...sources(...embeddedSources())], release, buildShim);
    const fifth = sources("engine/fifth", "languages/en/statblock.json", "languages/es/statblock.json");
    await step("fifth", [...typescript, ...fifth], release, buildFifth);
    const ui = sources("js/ui/src", "js/ui/tsconfig.build.json", "languages/en");
    await step("ui", [...typescript, ...ui], release, buildUI);
    await step("languages", sources(...languageSources()), release, buildLanguages);
    await step("wasm", go, release, (folder) => {
      buildWasm(folder);
      buildSchema(folder);
      buildNotices(folder);
    });
  });
} catch (error) {
  console.error(`The build failed: ${(error as Error).message}`);
  process.exit(1);
}
