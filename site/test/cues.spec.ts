import { expect, type Page } from "@playwright/test";
import { expectAccessible, test } from "./site.js";
import { button, command, dialog, endTurn, fold, log, paste, row, startFrom, tap } from "./user.js";

const combatants = [
  { preset: "ilse", side: "party" },
  { name: "Red Meg", preset: "brigand", side: "foes" },
  { preset: "grayWolf", side: "foes", count: 2 },
];
const sentence = (page: Page, name: string) => dialog(page).locator("summary").filter({ hasText: name });

test("ready-made cues read back, follow their combatants and get their chances", async ({ page }) => {
  await paste(page, { rules: "tharsis", combatants });
  await tap(page, "Cues and goals", "Add a cue", "They yield without their leader");
  await expect(sentence(page, "They yield")).toContainText(
    "When Red Meg is out of the fight, then each of the side foes yields.",
  );
  const down = dialog(page).getByRole("group", { name: "Someone is out of the fight" });
  await down.getByLabel("Red Meg").uncheck();
  await expect(down.getByRole("alert")).toBeVisible();
  for (const wolf of ["Gray wolf 1", "Gray wolf 2"]) await down.getByLabel(wolf).check();
  await fold(dialog(page), /^They yield/);
  for (const name of ["The boss changes", "Rocks fall", "The rite is completed", "More come in waves"]) {
    await tap(page, "Add a cue", name);
    await expect(dialog(page).getByRole("alert")).toHaveCount(0);
    await expectAccessible(page, name);
    await fold(dialog(page), new RegExp(`^${name}`));
  }
  await tap(page, "Done", /^One more Gray wolf/, /^Cues and goals/);
  await expect(sentence(page, "They yield")).toContainText("Gray wolf 1, Gray wolf 2, Gray wolf 3 are all out");
  await tap(page, "Done", "Size it up");
  await expect(dialog(page).getByRole("listitem").filter({ hasText: "Rocks fall" })).toContainText(">99%");
});

test("a cue is added in play, and its goal shows until it ends the fight", async ({ page }) => {
  await startFrom(page, { rules: "tharsis", combatants });
  await tap(page, "GM", "Cues and goals", "Add a cue", "The party holds out");
  await dialog(page).getByLabel("Round", { exact: true }).fill("2");
  await dialog(page).getByLabel("Something that happens…").selectOption({ label: "Write a note" });
  await button(dialog(page), "Use these cues").click();
  await expect(dialog(page).getByRole("alert")).toBeVisible();
  await tap(page, "Remove Write a note");
  await command(page, "Use these cues");
  await expect(page.getByRole("list", { name: "Goals" })).toHaveText("At stake: The party holds out");
  for (let turn = 0; turn < 4; turn++) await endTurn(page);
  await expect(page.getByRole("list", { name: "Goals" })).toHaveText("It happened: The party holds out");
  await expect(row(page, "Red Meg")).not.toContainText("Dead");
  await tap(page, "Log");
  await expect(log(page)).toContainText("Winner: party");
});
