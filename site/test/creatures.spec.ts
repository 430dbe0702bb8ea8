import { expect } from "@playwright/test";
import { test } from "./site.js";
import { button, dialog, startFrom, tap } from "./user.js";

test("the creatures stop playing when Export covers the fight", async ({ page }) => {
  // Nobody here is a player or can fall, so only the panel can end the run.
  const combatants = ["party", "foes"].map((side) => ({ name: side, side, sheet: { maxHarm: 1000 } }));
  await startFrom(page, { rules: "guildsmen", combatants });
  const screen = page.locator(".f-screen");
  const revision = async () => (await screen.getAttribute("data-revision")) ?? "";
  const before = await revision();
  await tap(page, "Run the creatures");
  await expect(screen).not.toHaveAttribute("data-revision", before);
  await tap(page, "Export");
  await expect(dialog(page)).toBeVisible();
  await expect(screen.locator(".f-run")).toHaveText("Run the creatures");
  const covered = await revision();
  await page.waitForTimeout(1500);
  await tap(page, "Close");
  await expect(button(page, "Run the creatures")).toBeVisible();
  expect(await revision()).toBe(covered);
});
