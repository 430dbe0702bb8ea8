import { defineConfig } from "@playwright/test";
import { suite } from "../../../scripts/playwright.js";
import { CAMERA } from "./camera.js";

const args = [
  // Real connections on a machine with no network, and no names announced to any network that it has.
  "--allow-loopback-in-peer-connection",
  "--disable-features=WebRtcHideLocalIpsWithMdns",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--use-fake-ui-for-media-stream",
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-video-capture=${CAMERA}`,
];

export default defineConfig(suite({ viewport: { width: 360, height: 640 }, patience: 60_000, hosts: [], args }), {
  testMatch: "*.phones.ts",
  outputDir: "../../test-results/phones",
  use: { serviceWorkers: "block" },
});
