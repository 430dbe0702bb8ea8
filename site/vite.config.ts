import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { policyTags, relaysFrom } from "./policy.js";

/** Only in a build, because the dev server injects styles. */
const policy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) => html.replace("<title>", `${policyTags(relaysFrom(process.env))}<title>`),
};

/** Vite lists the licences of the JavaScript and the font. This adds those of what is inside the .wasm. */
const engineLicenses: Plugin = {
  name: "engine-licenses",
  generateBundle() {
    const folder = dirname(createRequire(import.meta.url).resolve("fray-engine/fray.wasm"));
    this.emitFile({
      type: "asset",
      fileName: "licenses-engine.txt",
      source: readFileSync(join(folder, "THIRD-PARTY.txt")),
    });
  },
};

/** Every folder of languages/ with a site.json is offered, and fetched when it is wanted. English is built in. */
export const translations: Plugin = {
  name: "translations",
  resolveId: (id) => (id === "virtual:translations" ? `\0${id}` : undefined),
  load(id) {
    if (id !== "\0virtual:translations") return;
    const own = (tag: string) => join(import.meta.dirname, "../languages", tag, "site.json");
    const fetch = (path: string) => `import(${JSON.stringify(path)})`;
    const entries = readdirSync(join(import.meta.dirname, "../languages"))
      .filter((tag) => tag !== "en" && existsSync(own(tag)))
      .map((tag) => `"${tag}": () => Promise.all([${fetch(`fray-engine/languages/${tag}.json`)}, ${fetch(own(tag))}])`);
    return `export const translations = { ${entries.join(", ")} };`;
  },
};

export default defineConfig({
  root: import.meta.dirname,
  // Relative addresses and routes in the fragment let one build work under any sub-path.
  base: "./",
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false }, license: { fileName: "licenses.txt" } },
  worker: { format: "es" },
  plugins: [
    policy,
    engineLicenses,
    translations,
    VitePWA({
      // A new version waits until src/update.ts lets it in.
      registerType: "prompt",
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: "Fray",
        short_name: "Fray",
        description: "Run tabletop fights with exact odds, on a phone, offline.",
        display: "standalone",
        theme_color: "#f4ecdc",
        background_color: "#f4ecdc",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,woff2,svg,png}"],
        maximumFileSizeToCacheInBytes: 16 << 20,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // The site has one page. A fallback would also answer for a neighbour's pages below the same path.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
