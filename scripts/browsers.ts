// Finds Firefox and WebKit for `make test-browsers`. As a program it installs whichever is missing.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { aptInstall, chosenBy, onPath, runnable } from "./programs.js";

const HOW = "See “Browsers” in docs/contribute/development.md.";

function firefox(): string | undefined {
  const usual = ["firefox-esr", "firefox"].map(onPath).find(Boolean);
  return chosenBy("FIREFOX", HOW) ?? usual ?? ["/Applications/Firefox.app/Contents/MacOS/firefox"].find(runnable);
}

/** WebKitGTK's own small browser, which is in no folder on PATH. */
function webkit(): string | undefined {
  if (!["WebKitWebDriver", "xvfb-run", "xauth", "dbus-launch"].every(onPath)) return undefined;
  const inside = (folder: string, name: RegExp) =>
    existsSync(folder) ? readdirSync(folder).flatMap((each) => (name.test(each) ? [join(folder, each)] : [])) : [];
  return ["/usr/libexec", "/usr/lib", ...inside("/usr/lib", /-linux-/)]
    .flatMap((folder) => inside(folder, /^webkit2?gtk-/))
    .map((folder) => join(folder, "MiniBrowser"))
    .find(runnable);
}

const browsers = {
  firefox: { search: firefox, packages: ["firefox-esr"] },
  webkit: { search: webkit, packages: ["webkit2gtk-driver", "xvfb", "xauth", "dbus-x11"] },
};
export type BrowserName = keyof typeof browsers;

/** Both, or those that BROWSERS names. */
export const wanted = (process.env.BROWSERS || "firefox,webkit").split(",").map((name) => {
  if (!Object.hasOwn(browsers, name)) throw new Error(`BROWSERS takes "firefox" and "webkit", not "${name}".`);
  return name as BrowserName;
});

export function findBrowser(name: BrowserName): string {
  const { search, packages } = browsers[name];
  const path = search();
  if (!path) throw new Error(`No ${name} was found. Run: sudo apt-get install ${packages.join(" ")}\n${HOW}`);
  return path;
}

if (process.argv[1]?.endsWith(join("scripts", "browsers.ts"))) {
  try {
    const missing = wanted.flatMap((name) => (browsers[name].search() ? [] : browsers[name].packages));
    if (missing.length) {
      console.error(`Installing ${missing.join(", ")}`);
      aptInstall(...missing);
    }
    wanted.forEach(findBrowser);
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
}
