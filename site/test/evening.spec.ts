import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { expectAccessible, test } from "./site.js";
import {
  button,
  command,
  dialog,
  dock,
  doubleTap,
  fold,
  links,
  log,
  meter,
  paste,
  playOn,
  roster,
  tap,
  visit,
} from "./user.js";

const name = (page: Page) => page.getByRole("textbox", { name: "Name", exact: true });
const chart = (page: Page) => page.getByRole("figure").getByRole("img");
const back = (page: Page) => page.getByRole("link", { name: "Back to the evening" }).click();
const health = async (page: Page) =>
  Promise.all(["Ilse", "Corvin", "Maud"].map((who) => meter(page, who).getAttribute("aria-label")));

/** Balance plays tens of thousands of fights, on cores that other suites share. */
const SEARCH = { timeout: 100_000 };

test("an ambush, a second wave and a retreat are prepared, weighed and played as one evening", async ({ page }) => {
  await visit(page, "Fights");
  await tap(page, "New fight: Tharsis", "Add Ilse", "Add Corvin", "Add Maud", "Add Brigand", "Keep party");
  await name(page).fill("Ambush");
  await tap(page, "Size it up");
  await fold(dialog(page), "Who goes first");
  await dialog(page).getByRole("group", { name: "Caught off their feet" }).getByLabel("Ilse").check();
  await tap(page, "Close");

  await visit(page, "Fights");
  await tap(page, "Plan an evening");
  await doubleTap(page, button(page, "Add Ambush"));
  await tap(page, "New fight", /^Add Ilse and/, "Add Ogre", "Add Gray wolf", /^Gray wolf/);
  await fold(dialog(page), "More settings");
  await page.getByRole("textbox", { name: "Arrives in round" }).fill("2");
  await tap(page, "Done");
  await name(page).fill("Boss");
  await back(page);
  await tap(page, "New fight", "Add Brigand");
  await name(page).fill("Retreat");
  await back(page);
  await page.getByLabel("Rest after Boss").selectOption("Rest for 24 hours");
  await expect(links(page)).toHaveText(["", /^1. Ambush/, /^2. Boss/, /^3. Retreat/]);
  await expect(page.getByRole("main")).toContainText("From 4,000 evenings", SEARCH);
  // They start whole, and a day's rest makes the living whole again, so only the dead lack health.
  const told = (await chart(page).getAttribute("aria-label")) ?? "";
  const [, dead, going] =
    /^1. Ambush: .*?going in 100%.* 2. Boss: .*?by now \D?(\d+)%.*going in \D?(\d+)%/.exec(told) ?? [];
  expect(Number(going), told).toBeGreaterThanOrEqual(99 - (Number(dead) * 2) / 3);
  await expect(page.getByRole("main")).toContainText("The party wins every fight");
  await expectAccessible(page, "an evening");

  await tap(page, "Play the evening");
  await command(page, "Begin");
  await expect(log(page)).toContainText("Ilse is knocked down");
  await playOn(page);
  await tap(page, "Spoils");
  await button(dialog(page), /purse/).click();
  await expect(dialog(page)).toContainText("Ilse takes purse from Brigand.");
  await tap(page, "Close");
  const wounds = await health(page);
  await tap(page, "On to “Boss”");
  await expect(roster(page)).toHaveCount(5);
  expect(await health(page)).toEqual(wounds);
  await page.goBack();
  await tap(page, "On to “Boss”");
  await expect(page.getByText("You had started this fight already.")).toBeVisible();

  await command(page, "Begin");
  await playOn(page);
  await expect(log(page)).toContainText("Gray wolf");
  await command(page, "Rest 24 hours, as planned");
  await expect(button(page, /as planned/)).toHaveCount(0);
  await tap(page, "On to “Retreat”");
  await command(page, "Begin");
  while (!(await button(page, "Next fight").isVisible())) {
    const fleeing = /^.?(Ilse|Corvin|Maud).?’s turn/.test(await dock(page).getByRole("heading").innerText());
    if (fleeing) await tap(page, "All actions");
    if (fleeing && (await button(dialog(page), "Flee").and(page.locator(":enabled")).count())) {
      await command(page, "Flee", /^Flee/);
      continue;
    }
    if (fleeing) await tap(page, "Close");
    await command(page, "End turn");
  }
  await expect(roster(page).filter({ hasText: "Fled" })).not.toHaveCount(0);

  await tap(page, "Keep the party", /^Replace Ilse/);
  await visit(page, "Fights");
  await tap(page, "New fight: Tharsis", /^Add Ilse and/, /^Ilse/);
  await expect(dialog(page).locator("summary", { hasText: /^Items/ })).toContainText("purse");
});

test("a backup's evening is weighed, carried on, and says which setup is gone", async ({ page }) => {
  await paste(page, readFileSync(new URL("samples/backup-1-evening.json", import.meta.url), "utf8"));
  const open = () => links(page).filter({ hasText: "An evening of 3 fights" }).click();
  await open();
  await expect(page.getByLabel("Rest after Boss")).toHaveValue("24");
  await expect(chart(page)).toHaveAccessibleName(/3. Retreat: /);
  await tap(page, "Carry on");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ambush");
  await visit(page, "Fights");
  await tap(page, "Delete Boss");
  await open();
  await expect(button(page, "Start over")).toBeDisabled();
  await tap(page, "Remove A deleted setup");
  await expect(chart(page)).toHaveAccessibleName(/2. Retreat: /);
});

test("Balance applies a roster with a tap, and says when no roster will do", async ({ page }) => {
  const setup = (health: number) => ({
    rules: "tharsis",
    combatants: [
      { preset: "ilse", side: "party", sheet: { health } },
      { preset: "grayWolf", side: "foes", count: 12 },
    ],
  });
  await paste(page, setup(30));
  await tap(page, "Size it up", "Balance", /^Hard/);
  await expect(button(page, "Run again")).toBeVisible(SEARCH);
  await expect(chart(page)).toHaveAccessibleName(/^\d+: Chance to win/);
  await expectAccessible(page, "Balance");
  const first = button(dialog(page), /^Gray wolf ×/).first();
  const count = Number(/×(\d+)/.exec(await first.innerText())?.[1]);
  expect(count).toBeLessThan(12);
  await first.click();
  await expect(dialog(page).getByRole("listitem").filter({ hasText: "Gray wolf" })).toHaveCount(count);
  await tap(page, "Close", "Undo");
  await expect(page.getByRole("listitem").filter({ hasText: "Gray wolf" }).locator("b")).toHaveText("12");

  // With 1 health, the first wolf to bite wins.
  await paste(page, setup(1));
  await tap(page, "Size it up", "Balance", /^Easy/);
  await expect(dialog(page)).toContainText("No number of these foes comes near 95%.", SEARCH);
});
