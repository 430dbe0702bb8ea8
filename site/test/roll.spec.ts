import { expect } from "@playwright/test";
import { test } from "./site.js";
import { button, fold, log, tap, visit } from "./user.js";

test("a check shows its chance first, and its dice add up", async ({ page }) => {
  // 2d6 reaches 8 in 15 of 36 and 6 in 26 of 36. Two tries at that fail in 100 of 1296.
  const roll = button(page, /^Roll /);
  await expect(roll).toContainText("42%");
  await tap(page, "Raise Modifier", "Raise Modifier");
  await expect(roll).toContainText("72%");
  await expect(page.locator(".f-chart .f-good")).toHaveText(["8", "9", "10", "11", "12", "13", "14"]);
  await tap(page, "Advantage");
  await expect(roll).toContainText("92%");
  await roll.click();
  const stage = page.locator(".stage");
  await expect(stage.getByRole("img")).toHaveCount(4);
  const kept = await stage.getByRole("img", { name: /^d6: \d$/ }).allInnerTexts();
  await expect(stage.locator("b")).toHaveText(`${Number(kept[0]) + Number(kept[1]) + 2}`);
  await expect(page.getByRole("listitem")).toContainText("Check +2 against 8, advantage");
});

test("a d20, and any notation", async ({ page }) => {
  await tap(page, "d20", "Lower Modifier");
  await expect(button(page, /^Roll /)).toContainText("50%");
  await tap(page, "Disadvantage");
  await expect(button(page, /^Roll /)).toContainText("25%");
  await tap(page, "Dice");
  const notation = page.getByLabel("Dice notation");
  await notation.fill("2d");
  await expect(button(page, "Roll")).toBeDisabled();
  await expect(page.getByRole("alert")).toBeVisible();
  await notation.fill("2d2+10");
  await expect(page.getByRole("figure").getByRole("img")).toHaveAccessibleName("12: 25%, 13: 50%, 14: 25%");
  await notation.press("Enter");
  await expect(page.getByRole("listitem")).toHaveText(/^1[234]2d2\+10/);
});

test("any blow, in each game", async ({ page }) => {
  await tap(page, "Any blow");
  await page.getByRole("combobox", { name: "Defender" }).selectOption("Wolf");
  // A beast cannot react, so it is 2d6+2 against 8.
  await expect(page.getByText("72% to hit")).toBeVisible();
  await page.getByRole("combobox", { name: "Game" }).selectOption("Tharsis");
  // d20+5 against Defense 4 misses only on a natural 1.
  await expect(page.getByText("95% to hit")).toBeVisible();
  await tap(page, "Roll");
  await expect(log(page)).toContainText("broadsword");
  await page.getByRole("combobox", { name: "Game" }).selectOption("Fifth edition");
  await page.getByRole("combobox", { name: "Attacker" }).selectOption("Ogre");
  await page.getByRole("combobox", { name: "Defender" }).selectOption("Fighter · Level 1");
  // d20+6 reaches Armor Class 17 on 11 or more.
  await expect(page.getByText("50% to hit")).toBeVisible();
  await tap(page, "Roll");
  await expect(log(page)).toContainText("Greatclub");
});

test("a check goes by the kept house rules, and a mistake in them is named", async ({ page }) => {
  await visit(page, "Fights");
  await tap(page, "New fight: Guildsmen", "House rules");
  await page.getByRole("combobox", { name: /^Disadvantage/ }).selectOption("flat");
  await tap(page, "Use in new fights");
  await visit(page, "Roll");
  await page.getByRole("combobox", { name: "Difficulty" }).selectOption("easy");
  await tap(page, "Disadvantage");
  // 2d6-2 reaches 6 in 15 of 36.
  await expect(button(page, /^Roll /)).toContainText("42%");
  await page.getByRole("textbox", { name: "Modifier" }).fill("−2");
  await tap(page, /^Roll /);
  await expect(page.getByRole("listitem")).toContainText("Check −2 against 6, disadvantage −2");

  await page.getByRole("link", { name: /^In use/ }).click();
  await page.getByRole("textbox", { name: /^Unarmed bonus/ }).fill("x");
  await visit(page, "Roll");
  for (const mode of ["Check", "Any blow"]) {
    await tap(page, mode);
    await expect(page.getByRole("alert")).toContainText(/house rules have a mistake.*Unarmed bonus/);
  }
});

test("any blow offers kept parties, keeps its edits, and says what stops a blow", async ({ page }) => {
  await visit(page, "Fights");
  await tap(page, "New fight: Guildsmen", "Add Brann", "Add Osk", "Keep party");
  await visit(page, "Roll");
  await tap(page, "Any blow");
  await page.getByRole("combobox", { name: "Attacker" }).selectOption("Brann · Brann and Osk");
  await fold(page, "Attacker’s sheet");
  await fold(page, /^Stats/);
  const tough = page.getByRole("textbox", { name: "Tough" });
  await tough.fill("0");
  await expect(page.getByText(/^Not with maul: .*Tough \+2/)).toBeVisible();
  await tough.fill("x");
  await tap(page, "d20", "Any blow");
  await expect(page.getByRole("alert").first()).toContainText("Attacker’s sheet");
  await expect(tough).toHaveValue("x");
});
