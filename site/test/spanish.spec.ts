import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { test } from "./site.js";
import { button, change, DESKTOP, dialog, downloaded, tap } from "./user.js";

const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** Every word that a language's messages can print: without the names of values and of cases. */
function vocabulary(tag: string): Set<string> {
  const read = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
  const messages = {
    ...read(`../../js/dist/languages/${tag}.json`).messages,
    ...read(`../../languages/${tag}/site.json`),
  };
  const printed = Object.values<string>(messages).map((message) =>
    message.replace(/(?<=(select|plural),|\})\s*=?\w+ \{/g, " ").replace(/\{\w+(, \w+,)?/g, " "),
  );
  return new Set(wordsIn(printed.join(" ")));
}

const [english, spanish] = [vocabulary("en"), vocabulary("es")];
const englishIn = (text: string) => [
  ...new Set(wordsIn(text).filter((word) => english.has(word) && !spanish.has(word))),
];

/** All that can be seen, hovered over or read aloud. */
async function textOf(page: Page): Promise<string> {
  const hints = await page.evaluate(() =>
    [...document.querySelectorAll("[aria-label], [title], [placeholder]")].flatMap((it) =>
      ["aria-label", "title", "placeholder"].map((name) => it.getAttribute(name)),
    ),
  );
  return [await page.title(), await page.locator("body").innerText(), ...hints].join("\n");
}

const expectSpanish = async (page: Page, screen: string) =>
  expect.soft(englishIn(await textOf(page)), screen).toEqual([]);
const open = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX" });

  for (const game of ["Guildsmen", "Tharsis"]) {
    test(`${game}'s example is played to its end with no English on screen`, async ({ page }) => {
      await page.setViewportSize(DESKTOP);
      await open(page, "Combates");
      await tap(page, `Ejemplo del libro: ${game}`);
      const [tv] = await Promise.all([page.waitForEvent("popup"), tap(page, "Jugadores")]);
      for (const panel of [page.locator(".f-who").last(), button(page, "DJ"), button(page, "Sopesar")]) {
        await panel.click();
        await expect(dialog(page).locator(".f-menu button, .f-verdict").first()).toBeVisible();
        await expectSpanish(page, "a panel");
        await tap(page, "Cerrar");
      }
      while (!(await button(page.locator(".f-dock"), "Siguiente combate").isVisible())) {
        await change(page, async () => {
          await page.locator(".f-screen button[data-primary]").first().press("Enter");
          await expectSpanish(page, "the fight");
          const panel = page.locator("dialog[open]");
          if (await panel.count()) await panel.locator("[data-primary]").first().press("Enter");
        });
      }
      const lines = page.locator(".f-event button");
      await lines.first().press("Enter");
      await lines.evaluateAll((all: HTMLElement[]) => void all.slice(1).map((line) => line.click()));
      await expect(page.locator(".f-workings")).toHaveCount(await lines.count());
      await tap(page, "Resumen");
      await expectSpanish(page, "the summary, and the log's workings");
      await expectSpanish(tv, "the players' window");
      expect.soft(englishIn(await downloaded(page, "Registro completo")), "the exported log").toEqual([]);
      await tap(page, "Siguiente combate con los supervivientes");
      await expectSpanish(page, "the next setup");
      await page.locator(".side li button").first().click();
      await expectSpanish(page, "a sheet");
    });
  }

  test("the other pages have no English either", async ({ page }) => {
    for (const mode of ["Prueba", "d20", "Dados", "Un golpe"]) {
      await tap(page, mode, /^Tirar/);
      await expectSpanish(page, mode);
    }
    for (const name of ["Combates", "Biblioteca"]) {
      await open(page, name);
      await expectSpanish(page, name);
    }
    // The same search does find English where there is some.
    await page.getByLabel("Idioma").selectOption("English");
    await expect(page.getByLabel("Language")).toBeVisible();
    expect(englishIn(await textOf(page))).toEqual(expect.arrayContaining(["library", "search", "credits"]));
  });
});
