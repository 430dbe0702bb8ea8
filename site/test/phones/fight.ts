// The fight that is played both ways, and what must hold of it whichever way the phones came.

import { expect, type Page } from "@playwright/test";
import { attack, button, command, dock, meter, paste, tap, type } from "../user.js";
import { buzzes, heardBy } from "./table.js";

const hero = (name: string) => ({
  name,
  side: "party",
  player: true,
  sheet: { skills: { throwdown: 2 }, weapons: [{ id: "sword" }] },
});

export const SETUP = {
  rules: "guildsmen",
  seed: "the-secret-seed",
  roller: "table",
  combatants: [
    ...["Mara", "Brann", "Wren"].map(hero),
    { name: "Bandit", side: "foes", sheet: { stats: { nimble: 1 }, maxHarm: 97 } },
    { name: "Lurker", side: "foes", hidden: true, arrives: 9 },
  ],
};

export async function setUp(gm: Page): Promise<void> {
  await paste(gm, SETUP);
  await tap(gm, "Start the fight", /^Invite/);
}

/**
 * The player rolls 6+4+2 against the GM's 3+2+1, and a light sword adds 1 to the margin of 6: 7 Harm. The next ally to
 * strike has +1 by G11, for 8.
 */
export async function strike(player: Page, gm: Page): Promise<void> {
  await attack(player, "Bandit");
  await expect(button(dock(gm), /^Nimble/)).toBeVisible();
  await command(gm, /^Nimble/);
  await expect(button(dock(player), "6")).toBeVisible();
  await type(player, 6, 4);
  await expect(dock(gm).getByRole("heading")).toHaveText(/^\W*Bandit/);
  await type(gm, 3, 2);
}

export const expectHarm = (gm: Page, harm: number) =>
  expect(meter(gm, "Bandit")).toHaveAccessibleName(`Harm ${harm} of 97`);
export const expectTurn = (page: Page, name: string) => expect(dock(page).getByRole("heading")).toContainText(name);
export const cutOff = (page: Page) => page.getByRole("alert").filter({ hasText: /^Cut off from the GM/ });

export async function expectBuzzed(player: Page): Promise<void> {
  await expect.poll(() => buzzes(player)).toBeGreaterThan(0);
}

export async function expectNoSecrets(page: Page): Promise<void> {
  const heard = await heardBy(page);
  expect(heard).toContain("Bandit");
  expect(heard).not.toMatch(/lurker|secret-seed|:97\b/i);
}
