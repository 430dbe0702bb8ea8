import { expect } from "@playwright/test";
import { expectAccessible, test } from "./site.js";
import { button, command, dialog, dock, fold, log, startFrom, tap, type, visit } from "./user.js";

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

test("a spell's target sees the odds of a Spirit Shield beside their other reactions, and loot comes from the Market", async ({
  page,
}) => {
  const witch = { name: "Witch", side: "foes", sheet: { maxHarm: 2, stats: { spirit: 2 } } };
  await startFrom(page, {
    rules: "guildsmen",
    roller: "table",
    combatants: [{ preset: "tamsin", side: "party" }, witch],
  });
  await command(page, "Cast ember rune", /^Witch/);
  await type(page, 5, 5);
  // Against 13, only a 12 wins for the shield, and an 11 ties. Nimble cannot win at all.
  await expect(button(page, /^Spirit Shield \+2/)).toContainText(/9\d% to be hit/);
  await expect(button(page, /^Nimble/)).toContainText(/100% to be hit.* 7 avg/);
  await command(page, /^Spirit Shield/);
  await type(page, 3, 3);
  await expect(log(page)).toContainText("halves the spell");

  await tap(page, /^Spoils/);
  await fold(page, "Something else that they found");
  await page.getByLabel("Add to Items from the Market").selectOption("sticky bomb");
  await command(page, "Give", "Close");
  await expect(log(page)).toContainText("sticky bomb");
});
