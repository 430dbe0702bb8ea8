// What the Playwright suites of the site and both plugins share.

import { defineConfig } from "@playwright/test";
import { chromeArgs, findChrome } from "./chrome.js";

interface Suite {
  viewport: { width: number; height: number };
  /** How long to wait for the screen, in milliseconds. */
  patience: number;
  /** Names for the test server. Browsers trust 127.0.0.1 as if it were HTTPS; under a name it is plain HTTP, as on a LAN. */
  hosts: string[];
  args?: string[];
  /** Keeps the animations. They are the fight screen's, so its own suite draws them and the others are spared. */
  motion?: boolean;
}

/** Long enough for a lost message to be sent again many times over. */
export const LOSSY = 45_000;

/** A test's page lives for seconds, so only the .wasm's busiest functions repay being optimised. */
const LATE_TIER_UP = "--js-flags=--wasm-tiering-budget=100000000";

export function suite({ viewport, patience, hosts, args = [], motion }: Suite) {
  const names = `--host-resolver-rules=${hosts.map((host) => `MAP ${host} 127.0.0.1`).join(",")}`;
  return defineConfig({
    testMatch: "*.spec.ts",
    workers: 1,
    reporter: "list",
    forbidOnly: true,
    // Stand-in hosts race real timers. A test that passes only the second time is listed as flaky, to be mended.
    retries: 1,
    timeout: 240_000,
    expect: { timeout: patience },
    use: {
      viewport,
      actionTimeout: patience,
      contextOptions: { reducedMotion: motion ? "no-preference" : "reduce" },
      launchOptions: {
        executablePath: findChrome(),
        args: [...chromeArgs, "--no-proxy-server", LATE_TIER_UP, names, ...args],
      },
    },
  });
}

/** Runs in a page, so that its dice and forecasts are the same in every run. Seeds are drawn in bulk, and ids are not. */
export function fixSeeds(): void {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = ((into: Uint8Array<ArrayBuffer>) =>
    into.length > 100 ? into.fill(1) : random(into)) as typeof random;
}
