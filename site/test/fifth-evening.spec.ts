import { expect } from "@playwright/test";
import { hero } from "fray-engine/fifth";
import { test } from "./site.js";
import { button, command, dock, log, meter, paste, playOn, tap, visit } from "./user.js";

test("heroes carry wounds, slots, pools and Hit Point Dice through an evening's rests", async ({ page }) => {
  const [fighter, wizard] = ["fighter", "wizard"].map((id) => ({ ...hero({ class: id, level: 5 }), side: "party" }));
  const pools = fighter?.sheet.pools?.map((pool) => ({ ...pool, spent: pool.size }));
  await paste(page, {
    rules: "fifth",
    combatants: [
      // One die is left, which cannot heal 40.
      { ...fighter, sheet: { ...fighter?.sheet, damage: 40, hitDiceSpent: 4, pools, initiative: 30 } },
      { ...wizard, sheet: { ...wizard?.sheet, slotsSpent: [4, 3, 2] } },
      { name: "Post", side: "foes", sheet: { hp: 1, ac: 1, strength: 1, initiative: -20 } },
    ],
  });
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Yard");
  await visit(page, "Fights");
  await tap(page, "Plan an evening");
  for (const place of [1, 2, 3]) {
    const leg = page.getByRole("link", { name: `${place}. Yard` });
    // A tap too soon after the last is taken for a double one.
    await expect(async () => {
      if (!(await leg.isVisible())) await tap(page, "Add Yard");
      await expect(leg).toBeVisible({ timeout: 2000 });
    }).toPass();
  }
  await page.getByLabel("Rest after Yard").first().selectOption("1");
  await page.getByLabel("Rest after Yard").last().selectOption("8");
  await expect(page.getByRole("main")).toContainText("From 4,000 evenings", { timeout: 100_000 });
  await expect(page.getByRole("figure").getByRole("img")).toHaveAttribute("aria-label", /3\. Yard: .*going in 100%/);

  const left = dock(page).getByRole("list", { name: "What is left" });
  await tap(page, "Play the evening");
  await command(page, "Begin");
  await expect(left).toContainText(/Second Wind\D*0/);
  await playOn(page);
  await command(page, "Rest 1 hour, as planned");
  await expect(log(page).getByText(/for a Hit Point Die/)).toHaveCount(1);
  await expect(log(page)).toContainText("Wizard regains a level 3 slot");
  const wounds = await meter(page, "Fighter").getAttribute("aria-label");

  await tap(page, "On to “Yard”");
  await expect(button(page, "Begin")).toBeVisible();
  await expect(meter(page, "Fighter")).toHaveAttribute("aria-label", wounds ?? "");
  await command(page, "Begin");
  await expect(left).toContainText(/Second Wind\D*1/);
  await playOn(page);
  await command(page, "Rest 8 hours, as planned");

  await tap(page, "On to “Yard”");
  await command(page, "Begin");
  await expect(meter(page, "Fighter")).toHaveAttribute(
    "aria-label",
    `Hit Points ${fighter?.sheet.hp} of ${fighter?.sheet.hp}`,
  );
  await expect(left).toContainText(/Second Wind\D*3/);
});
