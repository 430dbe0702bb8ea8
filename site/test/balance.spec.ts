import { expect } from "@playwright/test";
import { test } from "./site.js";
import { button, dialog, fold, paste, tap } from "./user.js";

const SEARCH = { timeout: 100_000 };
const against = (foe: object) => ({ rules: "tharsis", combatants: [{ preset: "ilse", side: "party" }, foe] });

test("Balance adds foes to an ambush, and draws no conclusion when it is stopped", async ({ page }) => {
  const rat = { health: 2, weapons: [{ name: "bite", damage: "1d4" }], items: [{ name: "cheese" }] };
  const caught = dialog(page).getByRole("group", { name: "Caught off their feet" }).getByLabel(/^Rat/);
  await paste(page, against({ name: "Rat", side: "foes", sheet: rat }));
  await tap(page, "Size it up");
  await fold(dialog(page), "What this rests on");
  await expect(dialog(page)).toContainText("so using it has no effect");
  await fold(dialog(page), "Who goes first");
  await caught.check();

  await tap(page, "Balance", "Stop");
  await expect(dialog(page).getByRole("status")).toHaveText("Stopped before there was an answer.");
  await tap(page, "Run again");
  const first = button(dialog(page), /^Rat ×/).first();
  await expect(first).toBeVisible(SEARCH);
  const count = Number(/×(\d+)/.exec(await first.innerText())?.[1]);
  expect(count).toBeGreaterThan(1);
  await first.click();
  await expect(dialog(page)).toContainText("The party wins");
  if (!(await caught.count())) await fold(dialog(page), "Who goes first");
  await expect(caught.and(page.locator(":checked"))).toHaveCount(count);
});

test("Balance scales a foe who is too much alone", async ({ page }) => {
  await paste(page, against({ preset: "grayWolf", side: "foes", sheet: { health: 400 } }));
  await tap(page, "Size it up", "Balance");
  const first = button(dialog(page), /^Gray wolf ×1, with \d\d% of their health/).first();
  await expect(first).toBeVisible(SEARCH);
  await first.click();
  await expect(dialog(page).locator(".f-verdict")).toContainText(/wins (7|8)\d%/);
});
