import { expect, type Page } from "@playwright/test";
import type { Command, Setup } from "fray-engine";
import { button, dialog, doubleTap, fold, presets, run, start, tap, test, view } from "./table.js";

const revision = async (page: Page) => (await view(page)).revision;
const finished = (page: Page) => expect(button(dialog(page), "Run again")).toBeVisible();

/** Four bites drop Ana. One blow of her sword fells a rat, and her twig would need fifty. */
const RAT: Setup = {
  rules: "tharsis",
  seed: "ui",
  combatants: [
    {
      id: "ana",
      name: "Ana",
      side: "party",
      player: true,
      sheet: {
        health: 4,
        weapons: [
          { id: "twig", name: "twig", damage: 1 },
          { id: "sword", name: "sword", damage: 100 },
        ],
      },
    },
    { name: "Rat", side: "foes", count: 2, sheet: { health: 50, weapons: [{ name: "bite", damage: 1 }] } },
  ],
};
const BEGIN: Command = { type: "begin", dice: [20, 2, 1] };

test("advice puts the better weapon first, shows like targets as equal, and a double tap plays once", async ({
  page,
}) => {
  await start(page, RAT, BEGIN);
  await tap(page, "Advice");
  const best = dialog(page).locator(".f-picks").first().getByRole("button");
  await expect(best).toHaveText([/^Draw sword/]);
  const before = await revision(page);
  await doubleTap(page, best);
  await expect(dialog(page)).toHaveCount(0);
  expect(await revision(page)).toBe(before + 1);

  await start(page, RAT, BEGIN, { type: "editSheet", target: "ana", sheet: { inHand: "sword" } });
  await tap(page, "Advice");
  await expect(best).toHaveText([/sword/, /sword/]);
  await fold(dialog(page), "Ways out");
  await expect(button(dialog(page), /^Flee/)).toContainText("55%");
});

test("advice leads with the ways out of a lost fight, and gives none when it is stopped", async ({ page }) => {
  const giants = {
    name: "Giant",
    side: "foes",
    count: 3,
    sheet: { health: 900, weapons: [{ name: "club", damage: 9 }] },
  };
  const lost = { ...RAT, combatants: [RAT.combatants?.[0], giants] } as Setup;
  await start(page, lost, { type: "begin", starters: ["ana"] });
  await tap(page, "Advice");
  await expect(dialog(page).locator(".f-pick").first()).toHaveText(/^Flee 55%/);
  await expect(dialog(page)).toContainText("nearly lost");
  await tap(page, "Close");

  const combatants = ["party", "foes"].map((side) => ({ name: side, side, count: 9, sheet: { maxHarm: 1_000_000 } }));
  await start(page, { rules: "guildsmen", combatants }, { type: "begin" });
  await tap(page, "Advice", "Stop");
  await expect(dialog(page).getByRole("status")).toHaveText("Stopped before there was an answer.");
  await expect(dialog(page).locator(".f-pick")).toHaveCount(0);
});

test("Size up says what it rests on", async ({ page }) => {
  await start(page, RAT, BEGIN, { type: "editSheet", target: "ana", sheet: { items: [{ name: "rope" }] } });
  await tap(page, "Size up");
  await finished(page);
  await fold(dialog(page), "What this rests on (1 to check)");
  const line = (hasText: string | RegExp) => dialog(page).getByRole("listitem").filter({ hasText });
  await expect(line("rope (Ana)")).toBeVisible();
  await expect(line("Attack: sword")).toContainText("Ana");
  // Plain play keeps to the twig.
  await expect(line("with plain play")).toHaveText(/^(<\s?1|\d)(\.\d)?%/);
});

test("Size up keeps its tactics, tells fleeing from falling, and marks a stale result", async ({ page }) => {
  await start(page, RAT, BEGIN);
  await tap(page, "Size up");
  await finished(page);
  await expect(dialog(page).getByRole("status")).toContainText(/^The party wins .*If they just swing/);
  await fold(dialog(page), "Tactics");
  await tap(page, "Add to Tactics");
  await dialog(page).getByLabel(/^Side/).selectOption("party");
  await page.getByRole("textbox", { name: /^Flee/ }).fill("25");
  await expect(dialog(page)).toContainText("Stale");
  await tap(page, "Close", "Size up");
  await finished(page);
  await expect(dialog(page)).toContainText("They lose but get away");
  await expect(dialog(page).getByRole("listitem").filter({ hasText: "Ana" })).toContainText("flees");
  await expect(dialog(page)).not.toContainText("Stale");
  await run(page, { type: "endTurn" });
  await expect(dialog(page)).toContainText("Stale");
  await run(page, { type: "end" });
  await expect(dialog(page).getByRole("status")).toHaveText("This fight is over, so there is nothing to forecast.");
});

test("Size up says plainly when there is one side, or nobody can win", async ({ page }) => {
  await start(page, presets("tharsis", ["ilse"], []));
  await tap(page, "Size up");
  await expect(dialog(page).getByRole("status")).toHaveText("There is only one side here. Add someone to fight.");
  await tap(page, "Close");

  // 200 rounds of fists come nowhere near a million Harm.
  const combatants = ["party", "foes"].map((side) => ({ name: side, side, sheet: { maxHarm: 1_000_000 } }));
  await start(page, { rules: "guildsmen", combatants }, { type: "begin" });
  await tap(page, "Size up");
  await expect(dialog(page).getByRole("status")).toContainText("Nobody can win this fight");
  await tap(page, "Stop");
  await expect(button(dialog(page), "Stop")).toHaveCount(0);
});

test("the creatures play up to a player's turn with real dice, and Stop or Undo ends the run", async ({ page }) => {
  // An ogre attacks twice a turn, and a 2 misses without a fumble.
  await start(page, presets("tharsis", ["ilse"], ["ogre"]), { type: "begin", dice: [1, 20] });
  const keypad = button(page, "2");
  await doubleTap(page, button(page, "Run the creatures"));
  await expect(keypad).toBeVisible();
  const first = await revision(page);
  await keypad.click();
  await expect.poll(() => revision(page)).toBe(first + 2);
  await tap(page, "Undo", "Run the creatures");
  await expect(keypad).toBeVisible();
  await tap(page, "Stop", "2");
  const stopped = await revision(page);
  await page.waitForTimeout(1200);
  expect(await revision(page)).toBe(stopped);

  await tap(page, "Run the creatures");
  await expect(page.getByRole("heading", { name: /Ilse/ })).toBeVisible();
  await expect(button(page, /^(Stop|Run the creatures)$/)).toHaveCount(0);
});
