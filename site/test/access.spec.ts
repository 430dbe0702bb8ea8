import { expect, type Locator, type Page } from "@playwright/test";
import { expectAccessible, test } from "./site.js";
import {
  attack,
  button,
  change,
  command,
  DESKTOP,
  dialog,
  dock,
  example,
  fold,
  log,
  meter,
  PHONE,
  row,
  tap,
  type,
  visit,
} from "./user.js";

async function tabTo(page: Page, target: Locator) {
  await target.waitFor();
  for (let i = 0; i < 60 && !(await target.evaluate((it) => it === document.activeElement)); i++)
    await page.keyboard.press("Tab");
  await press(page, target);
}

async function press(page: Page, focused: Locator) {
  await expect(focused).toBeFocused();
  await page.keyboard.press("Enter");
}

test("a whole fight by keyboard alone, with each result announced", async ({ page }) => {
  const step = (focused: Locator) => change(page, () => press(page, focused));
  const dice = async (faces: string) => {
    await expect(page.getByLabel("Or type")).toBeFocused();
    await page.keyboard.type(faces);
    await step(page.getByLabel("Or type"));
  };
  const news = page.locator(".f-table").getByRole("status");
  const swing = button(page, "Attack with sword");
  await tabTo(page, page.getByRole("link", { name: "Fights" }));
  await tabTo(page, button(page, "We roll real dice"));
  await tabTo(page, button(page, "Book example: Guildsmen"));
  await tabTo(page, swing);
  await expect(dialog(page)).toBeVisible();
  await page.keyboard.press("Escape");

  // From here the focus is always on the likeliest next step.
  await press(page, swing);
  await step(button(dialog(page), /^Bandit/));
  await expect(news).toContainText("reaction");
  await step(button(page, /^Nimble/));
  await dice("4 5");
  await dice("4 4");
  await expect(news).toContainText("3 Harm");
  await step(button(page, "End turn"));
  await expect(news).toContainText("Bandit");

  await press(page, swing);
  await step(button(dialog(page), /^Mara/));
  await step(button(page, /^Throwdown/));
  await dice("1 1");
  await dice("6 6");
  await step(button(page, "End turn"));

  await press(page, swing);
  await step(button(dialog(page), /^Bandit/));
  await step(button(page, /^Nimble/));
  await dice("6 6");
  await dice("1 1");
  await expect(dock(page)).toContainText("Victory: party");
  await change(page, () => tabTo(page, button(page, "Undo")));
  await expect(news).toContainText("Undone");
  await expect(meter(page, "Bandit")).toHaveAccessibleName(/^Harm 3 of/);
  await change(page, () => tabTo(page, button(page, "Redo")));
  await expect(news).toContainText("Harm");
});

test("the bottom buttons stay above a keyboard that lies over the page, as Safari's does", async ({ page }) => {
  const see = (height: number, offsetTop: number, scale = 1) =>
    page.evaluate(
      (values) => {
        for (const [key, value] of Object.entries(values))
          Object.defineProperty(visualViewport, key, { value, configurable: true });
        visualViewport?.dispatchEvent(new Event("resize"));
      },
      { height, offsetTop, scale },
    );
  const bottom = (name: string) => button(page, name).evaluate((it) => it.getBoundingClientRect().bottom);
  await visit(page, "Fights");
  await tap(page, "New fight: Tharsis", "Add Maud", /^Maud/);
  await see(340, 20);
  for (const name of ["Done", "Start the fight"]) expect(await bottom(name)).toBeLessThanOrEqual(360);
  await see(320, 20, 2);
  expect(await bottom("Done")).toBeGreaterThan(600);
});

for (const [viewport, colorScheme] of [
  [PHONE, "light"],
  [DESKTOP, "dark"],
] as const) {
  test.describe(`${viewport.width} px, ${colorScheme}`, () => {
    test.use({ viewport, colorScheme });

    test("no screen has an axe violation", async ({ page }) => {
      test.slow();
      const check = (screen: string) => expectAccessible(page, screen);
      const panel = async (...names: (string | RegExp)[]) => {
        await tap(page, ...names);
        await check(names.join(" > "));
        await tap(page, "Close");
      };
      for (const mode of ["Check", "d20", "Dice", "Any blow"]) {
        await tap(page, mode, /^Roll/);
        await check(mode);
      }
      await visit(page, "Fights");
      await panel(/^Import a setup/);
      await tap(page, "New fight: Tharsis", "Add Maud", "Add Ogre", "Keep party");
      await check("setup");
      await tap(page, /^Maud/);
      await page.getByRole("textbox", { name: "Strength" }).fill("x");
      for (const title of [/^Weapons/, /^1 staff/, /^Efficacy/]) await fold(dialog(page), title);
      await check("a sheet with a mistake");
      await page.getByRole("textbox", { name: "Strength" }).fill("9");
      await tap(page, "Done");
      await panel("House rules");
      await panel("Share");
      await tap(page, "Size it up");
      await expect(dialog(page)).toContainText("Chance to win");
      await check("size it up");
      await tap(page, "Close", "Start the fight");
      await panel("Who goes first…");

      await example(page, "Guildsmen");
      await check("a fight");
      await panel("All actions");
      await panel("GM");
      await panel("GM", "Add a combatant");
      await panel("GM", "Change the order");
      await row(page, "Mara").getByRole("button").click();
      await panel();
      await tap(page, /^Attack with/);
      await fold(dialog(page), "Options");
      await panel();
      await attack(page, "Bandit");
      await check("a reaction");
      await command(page, /^Nimble/);
      await check("the keypad");
      await type(page, 6, 6);
      await type(page, 1, 1);
      await button(log(page), /Harm/).first().click();
      await check("the end, with a number explained");
      await panel("Summary");
      await visit(page, "Fights");
      await tap(page, /^Delete Maud/);
      await check("fights");
      await visit(page, "Library");
      await fold(page, "Deleted");
      await check("library");
    });
  });
}
