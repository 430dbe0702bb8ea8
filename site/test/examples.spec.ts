import { expect } from "@playwright/test";
import { test } from "./site.js";
import { button, command, dialog, doubleTap, links, tap, visit } from "./user.js";

test("an encounter is fetched when wanted, opens once as a setup, and is played with its goal", async ({ page }) => {
  await visit(page, "Fights");
  const fetched = () => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect((await fetched()).join()).not.toContain("examples");
  await tap(page, "Encounters: Tharsis");
  await expect(dialog(page).getByRole("listitem")).toHaveCount(14);
  await doubleTap(page, button(page, /^Five bells/));
  await expect(button(page, /^Celebrant/)).toBeVisible();
  await page.goBack();
  await expect(links(page).filter({ hasText: "Five bells" })).toHaveCount(1);
  await tap(page, "Encounters: Tharsis", /^Five bells/);
  await tap(page, "Start the fight");
  await command(page, "Begin");
  await expect(page.getByText("The fifth bell ends the rite").first()).toBeVisible();
});
