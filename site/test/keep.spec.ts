// Nothing that a GM typed is lost or changed without a word.

import { expect, type Page } from "@playwright/test";
import { expectAccessible, test } from "./site.js";
import {
  button,
  command,
  dialog,
  doubleTap,
  downloaded,
  fold,
  links,
  paste,
  roster,
  tap,
  upload,
  visit,
} from "./user.js";

const name = (page: Page) => page.getByRole("textbox", { name: "Name", exact: true }).last();
const maxHarm = (page: Page) => page.getByRole("textbox", { name: /^Max.* Harm/i });
const members = (page: Page) => page.locator(".side li");
const library = (page: Page) => links(page).locator("bdi");

async function keepRules(page: Page, bonus: string) {
  await visit(page, "Fights");
  await tap(page, "New fight: Guildsmen", /^House rules/);
  await page.getByRole("textbox", { name: /^Unarmed bonus/ }).fill(bonus);
  await tap(page, "Use in new fights");
}

test("Keep asks before it replaces, and knows a thing after a rename", async ({ page }) => {
  await visit(page, "Fights");
  await tap(page, "New fight: Guildsmen", "Add Mara", "Add Brann", "Add Wren", "Keep party", "Keep party");
  await expect(page.getByText("“Mara and 2 more” is kept already.")).toBeVisible();
  await tap(page, "New creature");
  await name(page).fill("Wight");
  await tap(page, "Keep for next time", /^Wight/);
  await name(page).fill("Bog wight");
  await tap(page, "Keep for next time");
  await expectAccessible(page, "asking what to keep");
  await tap(page, "Replace Wight");

  // Another party that would get the same name, and another creature that has it.
  await visit(page, "Fights");
  await tap(page, "New fight: Guildsmen", "Add Mara", "Add Osk", "Add Wren", "Keep party", "Keep both", "New creature");
  await name(page).fill("bog wight");
  await maxHarm(page).fill("20");
  await tap(page, "Keep for next time", "Keep both");
  await visit(page, "Library");
  await expect(library(page)).toHaveText(["Mara and 2 more", "Mara and 2 more (2)", "Bog wight", "bog wight (2)"]);

  await links(page).nth(2).click();
  await name(page).fill("Fen wight");
  await expect(button(page, /^(Keep|Remove)/)).toHaveCount(0);
  await visit(page, "Library");
  await expect(library(page).nth(3)).toHaveText("Fen wight");

  await doubleTap(page, button(page, "Delete Mara and 2 more"));
  await expect(library(page)).toHaveText(["Mara and 2 more (2)", "bog wight (2)", "Fen wight"]);
  await fold(page, "Deleted (2)");
  await doubleTap(page, button(page, "Erase: Wight"));
  await expect(page.getByText("Deleted (2)")).toBeVisible();
  await tap(page, "Erase for good: Wight");
  await expect(page.getByText("Deleted (1)")).toBeVisible();
});

test("every change to a setup can be undone, and a kept group comes in whole", async ({ page }) => {
  await visit(page, "Fights");
  await tap(page, "New fight: Guildsmen", "Add Bandit", "One more Bandit", "One more Bandit", "Keep foes");
  await visit(page, "Fights");
  await tap(page, "New fight: Guildsmen", "Add Mara", "Add Bandit", "Add Bandit ×3", "Add Wolf", "Add Assassin");
  await expect(members(page)).toHaveText([/^Mara.*1$/, /^Bandit.*4$/, /^Wolf/, /^Assassin/]);
  await doubleTap(page, button(page, "Remove Wolf"));
  await expect(members(page)).toHaveCount(3);
  await tap(page, "Remove Mara", /^Assassin/);
  await name(page).clear();
  await name(page).pressSequentially("Vex");
  await page.getByLabel("Start from").selectOption("Crocodile");
  await tap(page, "Done", "Undo");
  await expect(members(page)).toHaveText([/^Bandit/, /^Vex/]);
  await tap(page, "Undo", "Undo", "Undo");
  await expect(members(page)).toHaveText([/^Mara/, /^Bandit/, /^Wolf/, /^Assassin/]);
  await tap(page, "Redo");
  await expect(members(page)).toHaveCount(3);
});

test("a setup is shared with its name, its tactics and its mistakes, and a link makes one setup", async ({ page }) => {
  await visit(page, "Fights");
  await tap(page, "New fight: Guildsmen", "Add Mara", "Add Wolf");
  await name(page).fill("Act 2: dusk/dawn?");
  await tap(page, "Size it up");
  await fold(dialog(page), "Tactics");
  await tap(page, "Add to Tactics");
  const flee = page.getByRole("textbox", { name: /^Flee/ });
  await flee.fill("500");
  await tap(page, "Run again");
  await expect(flee).toHaveAttribute("aria-invalid", "true");
  await expect(dialog(page)).not.toContainText("fleeAt");
  await flee.fill("50");
  await tap(page, "Close", /^Wolf/);
  await maxHarm(page).fill("lots");
  await tap(page, "Done");
  await expect(members(page).last()).toContainText(/Max.* Harm: .*"lots"/i);
  await tap(page, "Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const file = await downloaded(page, "Download as a file");
  await tap(page, "Close");

  await paste(page, link);
  await expect(button(page, "1 mistake to mend")).toBeDisabled();
  await page.goto(link);
  await expect(name(page)).toHaveValue("Act 2: dusk/dawn?");
  await visit(page, "Fights");
  await expect(links(page)).toHaveCount(2);

  await tap(page, /^Import a setup/);
  await upload(page, "renamed.json", Buffer.from('{"rules":"tharsis","combatants":[{"name":"Zoë"}]}', "latin1"));
  await expect(dialog(page).getByRole("alert")).toContainText("Windows-1252");
  await upload(page, "renamed.json", file);
  await expect(name(page)).toHaveValue("Act 2: dusk/dawn?");
  await tap(page, /^Wolf/);
  await maxHarm(page).fill("15");
  await tap(page, "Done", "Size it up");
  await expect(dialog(page).locator("summary", { hasText: "Tactics" })).toContainText("50");
});

test("Back closes a panel first, and Next fight makes one setup", async ({ page }) => {
  await paste(page, {
    rules: "tharsis",
    combatants: [
      { preset: "ilse", side: "party" },
      { preset: "ogre", side: "foes" },
    ],
  });
  await visit(page, "Fights");
  await links(page).click();
  await tap(page, "Start the fight");
  await command(page, "Begin");
  for (const panel of ["GM", "Export"]) {
    await tap(page, panel);
    await page.goBack();
    await expect(dialog(page)).toHaveCount(0);
    await expect(roster(page)).toHaveCount(2);
  }
  await tap(page, "Export", "Next fight with the survivors", "Add Brigand");
  await page.goBack();
  await tap(page, "Export", "Next fight with the survivors");
  await expect(members(page)).toHaveText([/^Ilse/, /^Brigand/]);
  await visit(page, "Fights");
  await expect(page.locator("section", { hasText: "Prepared" }).getByRole("link")).toHaveCount(1);
});

test("a backup puts no rules in force over those here, and says what it could not bring", async ({ page }) => {
  await keepRules(page, "1");
  await visit(page, "Fights");
  await tap(page, "Book example: Tharsis");
  await visit(page, "Library");
  const backup = JSON.parse(await downloaded(page, "Back up everything"));
  for (const { record, chunks } of backup.entries) {
    if (record.kind === "fight") chunks[0] = chunks[0].slice(0, 200);
    if (record.kind === "rules") record.setup.options.unarmedBonus = 5;
    Object.assign(record, { id: `far${record.id}`, stamp: `far${record.stamp}`, updated: record.updated + 1e9 });
  }
  await paste(page, backup);
  await expect(page.getByText(/Your house rules stay in use.*1 could not be read.*Ilse and the wolves/)).toBeVisible();
  await expect(links(page)).toHaveCount(1);
  await tap(page, "Dismiss", "New fight: Guildsmen", /^House rules/);
  await expect(page.getByRole("textbox", { name: /^Unarmed bonus/ })).toHaveValue("1");
  await tap(page, "Done");

  await visit(page, "Library");
  await page.getByRole("checkbox", { checked: false }).click();
  await page.evaluate(() => {
    IDBObjectStore.prototype.getAll = () => {
      throw new DOMException("Bad sector", "NotReadableError");
    };
  });
  await downloaded(page, "Back up everything");
  await expect(page.getByText(/This backup lacks.*Ilse and the wolves/)).toBeVisible();
  await visit(page, "Fights");
  await tap(page, "Dismiss", "New fight: Guildsmen", /^House rules/);
  await expect(page.getByRole("textbox", { name: /^Unarmed bonus/ })).toHaveValue("5");
});
