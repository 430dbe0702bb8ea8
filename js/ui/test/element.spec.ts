// What docs/build/ui.md promises of the element.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import axe from "axe-core";
import { firstLoad } from "../../../scripts/first-load.js";
import { button, dock, presets, row, run, start, tap, test } from "./table.js";

const duel = presets("guildsmen", ["mara"], ["bandit", "assassin"]);

test("what it loads at first is within 70 kB gzipped, and all its own", () => {
  const files = firstLoad("js/dist/ui/index.js");
  const sizes = files.map((file) => gzipSync(readFileSync(file), { level: 9 }).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(70_000);
  expect(files.filter((file) => !file.startsWith("js/dist/ui/"))).toEqual([]);
});

test("it takes no style from the page but its variables, and gives none", async ({ page }) => {
  await start(page, duel);
  const look = () =>
    row(page, "Mara").evaluate((row) => {
      const { color, font, letterSpacing, textTransform, padding } = getComputedStyle(row);
      return [color, font, letterSpacing, textTransform, padding];
    });
  const style = (css: string) =>
    page.evaluate((css) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      document.adoptedStyleSheets.push(sheet);
    }, css);
  expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(0);
  const before = await look();
  await style(
    "*, .f-who { color: red; font: 40px serif; letter-spacing: 3px; text-transform: uppercase; padding: 1px }",
  );
  expect(await look()).toEqual(before);
  await style("body { --fray-ink: rgb(1, 2, 3) }");
  await expect(row(page, "Mara")).toHaveCSS("color", "rgb(1, 2, 3)");
});

test("it keeps its styles in another window, and on its return", async ({ page }) => {
  await start(page, duel);
  await expect(row(page, "Mara")).toBeVisible();
  const [home, away, back] = await page.evaluate(() => {
    const other = window.open("") as Window;
    return [document, other.document, document].map(({ body, defaultView }) => {
      body.append(table);
      const style = defaultView?.getComputedStyle(table.shadowRoot?.querySelector(".f-who") as Element);
      return [style?.display, style?.padding, style?.color];
    });
  });
  expect([away, back]).toEqual([home, home]);
});

test("a second copy leaves the tag to the first, and takes its own", async ({ page }) => {
  const kept = await page.evaluate(
    async ([setup, copy]) => {
      const first = customElements.get("fray-table");
      // Given its fight before it has a class.
      const early = Object.assign(document.createElement("my-table"), { engine, fight: engine.start(setup) });
      document.body.prepend(early);
      (await import(copy)).define("my-table");
      return customElements.get("fray-table") === first && !(early instanceof (first as typeof HTMLElement));
    },
    [duel, "/fray/ui/index.js?second"] as const,
  );
  expect(kept).toBe(true);
  await expect(button(page.locator("my-table"), "Begin")).toBeVisible();
});

test("a player's seat has no secrets and no GM's tools, and follows the fight", async ({ page }) => {
  await start(page, duel, { type: "setHidden", target: "assassin", hidden: true });
  await page.evaluate(() => Object.assign(table, { seat: { controls: ["mara"] } }));
  await expect(dock(page)).toContainText("Waiting for GM");
  await run(page, { type: "begin", firstSide: "party" });
  await expect(button(page, /^Attack with/)).toBeVisible();
  await expect(page.locator(".f-who")).toHaveText([/^Mara.*0\/10/, /^Bandit foes\s*$/]);
  await expect(button(page, /^(GM|Undo)$/)).toHaveCount(0);

  // Foundry suspends its own keys while the page's focused element has this as true.
  await tap(page, /^Attack with/);
  expect(await page.evaluate(() => document.activeElement?.getAttribute("data-keyboard-focus"))).toBe("false");
  await page.evaluate(axe.source);
  const faults = await page.evaluate("axe.run('fray-table', { preload: false }).then((result) => result.violations)");
  expect(faults).toEqual([]);
});

test("a mistake in its properties is shown, until they are mended", async ({ page }) => {
  await page.evaluate((setup) => Object.assign(table, { fight: engine.start(setup) }), duel);
  await expect(page.getByRole("alert")).toContainText("Set `engine` too");
  await page.evaluate(() => Object.assign(table, { engine }));
  await tap(page, "Begin");
  await expect(button(page, "End turn")).toBeVisible();
});

test("a meter slides, unless the reader has asked for less motion", async ({ page }) => {
  await start(page, presets("tharsis", ["ilse"], ["ogre"]));
  const bar = row(page, "Ilse").locator(".f-bar i").first();
  await expect(bar).not.toHaveCSS("transition-duration", "0s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(bar).toHaveCSS("transition-duration", "0s");
});

test("the log stays true as its oldest lines leave, part way through a command's", async ({ page }) => {
  const note = (n: number) => ({ type: "note" as const, text: `Note ${n}` });
  // The opening is three lines, and the screen shows the last 80.
  await start(page, duel, { type: "begin", firstSide: "party" }, ...Array.from({ length: 77 }, (_, n) => note(n)));
  const oldest = page.locator(".f-event").first();
  await expect(oldest).toHaveText("The fight begins.");
  await run(page, note(77));
  await expect(oldest).toHaveText("Round 1.");
});
