// A bare page with the built elements on it, and what a user does there.

import { join } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import type { Command, Engine, Fight, Language, Setup } from "fray-engine";
import type { FrayTableElement } from "fray-engine/ui";
import { fixSeeds } from "../../../scripts/playwright.js";
import { serve } from "../../../scripts/serve.js";

/** The strictest that docs/build/ui.md promises to work under. */
export const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";

const FILES: Record<string, [type: string, text: string]> = {
  "/": [
    "text/html",
    `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Table</title>
    <main><fray-table close-on-back></fray-table></main><script type="module" src="/main.js"></script>`,
  ],
  "/main.js": [
    "text/javascript",
    `import { load } from "/fray/index.js";
    import "/fray/ui/index.js";
    const spanish = fetch("/fray/languages/es.json").then((response) => response.json());
    window.ready = Promise.all([load(), spanish]).then(([engine, spanish]) => {
      Object.assign(window, { engine, spanish, table: document.querySelector("fray-table") });
    });`,
  ],
};

declare global {
  // What the page has, for `evaluate`.
  const ready: Promise<void>;
  const engine: Engine;
  const spanish: Language;
  const table: Omit<FrayTableElement, "fight"> & { fight: Fight };
}

/** Every test gets the page, and fails on an uncaught error or a breach of the policy. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const server = await serve(
      { "/fray/": join(import.meta.dirname, "../../dist") },
      {
        headers: { "content-security-policy": POLICY },
        handle(request, response) {
          const [type, text] = FILES[request.url ?? ""] ?? [];
          return !!type && !!response.writeHead(200, { "content-type": type }).end(text);
        },
      },
    );
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await page.addInitScript(fixSeeds);
    await page.goto(server.url);
    await page.evaluate(() => ready);
    await use(page);
    await server.close();
    expect(faults).toEqual([]);
  },
});

/** Shows a fight, after some commands. */
export async function start(page: Page, setup: Setup, ...commands: Command[]): Promise<void> {
  await page.evaluate(
    async ([setup, commands]) => {
      await ready;
      const fight = engine.start(setup);
      for (const command of commands) fight.do(command);
      Object.assign(table, { engine, fight });
    },
    [setup, commands] as const,
  );
  await expect(page.locator(".f-screen")).toHaveAttribute("aria-busy", "false");
}

/** Changes the fight from outside the screen. */
export const run = (page: Page, ...commands: Command[]) =>
  page.evaluate((commands) => void commands.map((command) => table.fight.do(command)), commands);
export const view = (page: Page) => page.evaluate(() => table.fight.view());

/** A setup from presets' ids, whose dice are typed in. The first list is the party. */
export function presets(rules: Setup["rules"], party: string[], foes: string[]): Setup {
  const side = (ids: string[], side: string) => ids.map((id) => ({ id, preset: id, side }));
  return { rules, seed: "ui", roller: "table", combatants: [...side(party, "party"), ...side(foes, "foes")] };
}

type Name = string | RegExp;

export const button = (within: Page | Locator, name: Name) => within.getByRole("button", { name, exact: true });
export const dialog = (page: Page) => page.getByRole("dialog");
export const dock = (page: Page) => page.locator(".f-dock");
export const row = (page: Page, name: string) =>
  page.locator(".f-who").filter({ has: page.locator(".f-name").getByText(name, { exact: true }) });
export const fold = (within: Page | Locator, title: Name) =>
  within.locator("summary", { hasText: title }).first().click();
/** The button of that name that can be reached: the open panel's, if there is one. */
export const reachable = (page: Page, name: Name) =>
  button(page.locator("dialog, .f-screen:not([inert])"), name).first();

export async function tap(page: Page, ...names: Name[]): Promise<void> {
  for (const name of names) await reachable(page, name).click();
}

/** Two taps on one spot, whatever is there by the second. */
export async function doubleTap(page: Page, target: Locator, gap = 100): Promise<void> {
  await target.click({ trial: true });
  await expect(page.locator("[data-tapped]")).toHaveCount(0);
  const box = (await target.boundingBox()) as { x: number; y: number; width: number; height: number };
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  // Each carries its own time, so that a slow machine cannot stretch the gap.
  const input = await page.context().newCDPSession(page);
  const now = Date.now();
  for (const [i, after] of [0, gap].entries()) {
    await page.waitForTimeout(after);
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      const timestamp = (now + after) / 1000;
      await input.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: i + 1, timestamp });
    }
  }
  await expect(page.locator("[data-tapped]")).toHaveCount(0);
}
