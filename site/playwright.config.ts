import { defineConfig } from "@playwright/test";
import { suite } from "../scripts/playwright.js";

export default defineConfig(suite({ viewport: { width: 360, height: 640 }, patience: 60_000, hosts: ["lan.test"] }), {
  testDir: "test",
  outputDir: "test-results",
  // The longest suite, which would otherwise be left running alone on one core.
  workers: 2,
  use: { serviceWorkers: "block" },
});
