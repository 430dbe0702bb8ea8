// Plans, the Library and imports, as a GM in a hurry uses them.

import { expect, type Page } from "@playwright/test";
import { expectAccessible, test } from "./site.js";
import { button, dialog, downloaded, fold, links, log, paste, tap, upload, visit } from "./user.js";

const name = (page: Page) => page.getByRole("textbox", { name: "Name", exact: true }).last();
const maxHarm = (page: Page) => page.getByRole("textbox", { name: /^Max.* Harm/i });
const library = (page: Page) => links(page).locator("bdi");
const summary = (page: Page, title: string) => page.locator("summary", { hasText: title }).first();

async function readCells(page: Page, cells: string): Promise<void> {
  await page.getByLabel("Or paste cells").fill(cells);
  await tap(page, "Read the cells");
}

test("a plan follows its combatants through every edit, by name", async ({ page }) => {
  await visit(page, "Fights");
  await tap(page, "New fight: Guildsmen", "Add Mara", "Add Wolf", "Add Bandit", "Size it up");
  await fold(dialog(page), "Who goes first");
  for (const who of ["Wolf", "Bandit"]) await page.getByRole("checkbox", { name: who }).check();
  await fold(dialog(page), "Tactics");
  await tap(page, "Add to Tactics");
  await page.getByLabel("Combatant", { exact: true }).selectOption("Bandit");
  const expectPlan = async (first: string, tactics: string) => {
    await tap(page, "Size it up");
    await expect(summary(page, "Who goes first")).toHaveText(`Who goes first ${first}`);
    await expect(summary(page, "Tactics")).toHaveText(`Tactics ${tactics}`);
    await expect(dialog(page).locator(".f-verdict")).toContainText("%");
    await tap(page, "Close");
  };
  await tap(page, "Close", "One more Bandit");
  await expectPlan("Ambushers Wolf, Bandit 1", "Combatant Bandit 1");

  // By way of no name at all, and of a mistake on the sheet.
  await tap(page, "Remove Wolf", /^Bandit/);
  await maxHarm(page).fill("lots");
  await name(page).clear();
  await name(page).pressSequentially("Thug");
  await maxHarm(page).fill("9");
  await tap(page, "Done");
  await expectPlan("Ambushers Thug 1", "Combatant Thug 1");

  await tap(page, "One Thug fewer", "Remove Thug", "Add Wolf");
  await expectPlan("", "");
  await tap(page, "Undo", "Undo", "Start the fight");
  await tap(page, /^Begin/);
  await expect(log(page)).toContainText("Thug has the upper hand");
});

test("the foes that Balance adds join their kind's ambush", async ({ page }) => {
  const combatants = [
    { preset: "ilse", side: "party", sheet: { health: 60 } },
    { preset: "grayWolf", side: "foes" },
  ];
  await paste(page, { setup: { rules: "tharsis", combatants } });
  await tap(page, "Size it up");
  await fold(dialog(page), "Who goes first");
  const ambushers = dialog(page).getByRole("checkbox", { name: /^Gray wolf/ });
  await ambushers.first().check();
  await tap(page, "Balance", /^Hard/);
  await expect(button(page, "Run again")).toBeVisible({ timeout: 180_000 });
  const first = button(dialog(page), /^Gray wolf ×/).first();
  const count = Number(/×(\d+)/.exec(await first.innerText())?.[1]);
  expect(count).toBeGreaterThan(1);
  await first.click();
  await expect(summary(page, "Who goes first")).toContainText(`Gray wolf ${count}`);
});

test("Any blow follows the Library, and shows its circumstances while they are folded", async ({ page }) => {
  const defender = page.getByRole("combobox", { name: "Defender" });
  const figures = page.locator(".figures");
  const anyBlow = async () => {
    await visit(page, "Roll");
    await tap(page, "Any blow");
  };
  await anyBlow();
  const usual = await figures.innerText();
  await visit(page, "Fights");
  await tap(page, "New fight: Guildsmen", "Add Wolf", /^Wolf/);
  await maxHarm(page).fill("500");
  await tap(page, "Keep for next time");
  await expect(button(page, "Add Wolf (yours) 1")).toBeVisible();
  await anyBlow();
  await defender.selectOption("Wolf (yours)");
  await expect(figures).toContainText(/\D0% to drop/);

  await visit(page, "Library");
  await links(page).click();
  await maxHarm(page).fill("1");
  await anyBlow();
  await expect(figures).not.toContainText(/\D0% to drop/);
  await visit(page, "Library");
  await tap(page, "Delete Wolf");
  await anyBlow();
  await expect(figures).toHaveText(usual, { useInnerText: true });

  await fold(page, "Circumstances");
  await page.getByRole("textbox", { name: /^Modifier/ }).fill("3");
  await visit(page, "Library");
  await anyBlow();
  await expect(summary(page, "Circumstances")).toHaveText("Circumstances Modifier 3");
});

test("Keep takes no mistake, and gives no two things one name", async ({ page }) => {
  await visit(page, "Fights");
  await tap(page, "New fight: Guildsmen", "Add Mara", "Keep party", /^Mara/);
  await maxHarm(page).fill("lots");
  await tap(page, "Done", "Keep party");
  await expect(page.getByText("First mend the mistake under “Mara”.")).toBeVisible();
  await tap(page, /^Mara/);
  await maxHarm(page).fill("30");
  await tap(page, "Done", "Keep party");
  await page.getByLabel("Name of the new one").fill(" MARA");
  await expect(button(page, "Keep both")).toBeDisabled();
  await expect(dialog(page).getByRole("alert")).toHaveText("Another in the Library has this name.");
  await tap(page, "Replace Mara");
  await visit(page, "Library");
  await fold(page, "Deleted (1)");
  await tap(page, /^Restore.* Mara/);
  await expect(library(page)).toHaveText(["Mara", "Mara (2)"]);

  for (const report of ["Kept 2.", "Kept 0. 2 already here."]) {
    await tap(page, "Import a spreadsheet");
    await readCells(page, "Name,Max Harm\nRat,1\nRat,2");
    await tap(page, "Keep 2 rows");
    await expect(page.getByText(report)).toBeVisible();
  }
  await expect(library(page)).toHaveText(["Mara", "Mara (2)", "Rat", "Rat (2)"]);
});

test("an import keeps its answers through Back, shows damage, and makes a party of the party", async ({ page }) => {
  await visit(page, "Library");
  await tap(page, "Import a spreadsheet");
  await readCells(page, "Name,HP,Oomph,Weapon,Damage\nAda,lots,14,axe,2-7");
  await page.getByRole("combobox", { name: "Game" }).selectOption("Tharsis");
  await page.getByLabel("Column C: Oomph").selectOption("Strength");
  await tap(page, "As one party", "Back");
  await readCells(page, "Name,Level,HP,Oomph,Weapon,Damage\nAda,2,20,14,axe,2-7");
  await page.goBack();
  await tap(page, "Import a spreadsheet", "Read the cells");
  await expect(dialog(page).getByRole("listitem")).toHaveText(/Health 20.*Strength 14.*axe \(Damage 1d6\+1\)/);
  await tap(page, "Keep 1 row");
  await visit(page, "Fights");
  await tap(page, "New fight: Tharsis", "Add Ada", "Add Ogre");
  await expect(page.locator(".side")).toHaveText([/^party.*Ada/, /^foes.*Ogre/]);
});

test("shared house rules go to the Library unused, and a cut-off backup is called one", async ({ page }) => {
  // As the first release shared them, with no kind.
  await paste(page, { name: "Ana’s", setup: { rules: "guildsmen", options: { unarmedBonus: 4 }, combatants: [] } });
  await expect(page.getByRole("textbox", { name: /^Unarmed bonus/ })).toHaveValue("4");
  await expect(page.getByRole("checkbox", { name: /Ana’s/ })).not.toBeChecked();
  await expectAccessible(page, "shared house rules");
  await tap(page, "Use in new fights", "Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await tap(page, "Close");
  await paste(page, link);
  await expect(page.getByText("“Ana’s” is kept already.")).toBeVisible();
  await visit(page, "Library");
  await expect(library(page)).toHaveText(["Ana’s"]);
  await expect(page.getByRole("checkbox")).toBeChecked();

  const backup = await downloaded(page, "Back up everything");
  await tap(page, "Restore");
  await upload(page, "backup.json", backup.slice(0, -20));
  await expect(dialog(page).getByRole("alert")).toContainText("This backup is cut off");
});
