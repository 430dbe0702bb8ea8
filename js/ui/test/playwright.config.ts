import { suite } from "../../../scripts/playwright.js";

export default {
  ...suite({ viewport: { width: 360, height: 640 }, patience: 60_000, hosts: ["ui.test"], motion: true }),
  outputDir: "../test-results",
};
