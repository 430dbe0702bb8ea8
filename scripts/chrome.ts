// Finds Chrome or Chromium for the browser tests. As a program it prints the path, or nothing;
// with --install it first installs a browser if there is none.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { aptInstall, chosenBy, onPath, runnable } from "./programs.js";

/** With no windows or toolbars to draw, it takes a third less time over the tests. */
const SHELL = "chromium-headless-shell";
/** What Debian's script of that name starts. Ending the script, as wasmbrowsertest does, leaves the browser running. */
const DEBIANS_SHELL = `/usr/lib/chromium/${SHELL}`;
const NAMES = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/opt/google/chrome/chrome",
  "/snap/bin/chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
const HOW = "Install Chrome or Chromium, or name yours: make test CHROME=/path/to/chrome";

/** Flags that keep the browser off the network, beyond the pages under test. */
export const chromeArgs = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"];

function playwrightsOwn(): string | undefined {
  const { chromium } = createRequire(join(process.cwd(), "package.json"))("playwright-core");
  return [chromium.executablePath()].find(runnable);
}

function search(): string | undefined {
  const installed = [DEBIANS_SHELL, ...NAMES.map(onPath), ...PLACES].find((path) => path && runnable(path));
  return chosenBy("CHROME", HOW) ?? installed ?? playwrightsOwn();
}

/** The browser's full path, for Playwright's `executablePath`. Throws if there is none. */
export function findChrome(): string {
  const path = search();
  if (!path) throw new Error(`No Chrome or Chromium was found. Run "make chrome". ${HOW}`);
  return path;
}

function install(): void {
  // Not every apt has the shell, so it is asked for only once.
  const asked = join(".cache", `${SHELL}.asked`);
  if (!process.env.CHROME && !onPath(SHELL) && !existsSync(asked)) {
    aptInstall(SHELL);
    mkdirSync(".cache", { recursive: true });
    writeFileSync(asked, "");
  }
  if (search()) return;
  console.error("No Chrome or Chromium was found, so one will be installed.");
  aptInstall("chromium");
  if (!search()) spawnSync("npx", ["playwright", "install", "chromium"], { stdio: "inherit" });
  if (!search()) throw new Error(`A browser could not be installed. ${HOW}`);
}

if (process.argv[1]?.endsWith(join("scripts", "chrome.ts"))) {
  try {
    if (!process.argv.includes("--install")) console.log(search() ?? "");
    else install();
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
}
