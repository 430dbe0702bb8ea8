import { expect } from "@playwright/test";
import { expectAccessible, test } from "./site.js";
import { button, command, dialog, dock, fold, log, tap, visit } from "./user.js";

test("a character and a creature are made by the game's steps, equipped from the Market, and fight", async ({
  page,
}) => {
  await visit(page, "Fights");
  await tap(page, "New fight: Guildsmen", "New character", "Make a character", "Isser", "Thieves", "Heavy gun");
  // A species without the Tough for it gives up the heavy gun.
  await tap(page, "Locess");
  await expect(button(page, "Heavy gun")).toBeDisabled();
  await tap(page, ...Array(3).fill("One step more in Throwdown"));
  await expect(button(page, "One step more in Throwdown")).toBeDisabled();
  await expect(dialog(page)).toContainText("Spend 1 more step. Roll for luck.");
  await expect(button(page, "Use this sheet")).toBeDisabled();
  await tap(page, "One step more in Medic", "Roll");
  await expectAccessible(page, "making a character");
  await tap(page, "Use this sheet");
  await expect(dialog(page)).toContainText("Throwdown 3");
  await fold(dialog(page), "Weapons");
  await page.getByLabel("Add to Weapons from the Market").selectOption("shock rod");

  await tap(page, "Done", "New creature", "Make a creature", "Severe", "Beast", "Use this sheet");
  await expect(dialog(page).getByRole("definition").first()).toHaveText("Severe");
  await page.getByLabel("Max Harm", { exact: true }).fill("16");
  await expect(dialog(page).getByRole("definition").first()).toHaveText("Deadly");

  await tap(page, "Done", "Start the fight");
  await command(page, "Begin");
  await expect(dock(page)).toBeVisible();
  await command(page, /^Attack/, /^New creature/);
  await expect(log(page)).toContainText("with shock rod");
  await expect(page.getByText("shock rod (9 left)")).toBeVisible();
});
