// Areas in a fight with no map.

import { expect } from "@playwright/test";
import { start, tap, test } from "./table.js";

test("off the map, a radius takes several targets, each with its odds", async ({ page }) => {
  const fireball = { name: "Fireball", cost: 1, damage: "8d6", radius: 20 };
  const combatants = [
    { id: "mage", side: "party", player: true, sheet: { health: 20, willpower: 5, abilities: [fireball] } },
    { name: "Rat", side: "foes", count: 5, sheet: { health: 8 } },
  ];
  await start(page, { rules: "tharsis", combatants }, { type: "begin", starters: ["mage"] });
  await tap(page, /Fireball/);
  const panel = page.getByRole("dialog");
  await expect(panel).toContainText("Tap up to 4 targets");
  const rat = (n: number) => panel.getByRole("button", { name: new RegExp(`Rat ${n}`) });
  for (const n of [1, 2, 3, 4]) {
    // 8d6 is never under 8.
    await expect(rat(n)).toContainText(/100%\s*drop/);
    await rat(n).click();
  }
  await expect(rat(5)).toBeDisabled();
  await panel.getByRole("button", { name: /^Use Fireball/ }).click();
  const standing = () => table.fight?.view().combatants.filter(({ status }) => status === "active").length;
  await expect.poll(() => page.evaluate(standing)).toBe(2);
});
