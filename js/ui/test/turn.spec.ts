// The turn's buttons, and what goes on while the GM looks elsewhere.

import { expect, type Page } from "@playwright/test";
import type { Command, Setup } from "fray-engine";
import { button, dialog, dock, fold, presets, run, start, tap, test } from "./table.js";

/** Taps each button of the open panel that shows a figure, and compares it with the odds of what the tap sent. */
async function checkFigures(page: Page): Promise<number> {
  const figured = page.locator(":is(dialog, .f-screen:not([inert])) button:has(.f-chances b)");
  await expect(figured.first()).toBeVisible();
  const count = await figured.count();
  for (let i = 0; i < count; i++) {
    const shown = await figured.nth(i).evaluate(async (button: HTMLElement) => {
      const figures = [...button.querySelectorAll<HTMLElement>(".f-chances > [title]")].map((span) => span.title);
      const { fight } = table;
      // The command is caught and refused, so that the panel stays open for the next button.
      const sent = await new Promise<Command>((resolve) => {
        fight.do = (command) => {
          resolve(command as Command);
          throw new Error("Caught.");
        };
        button.click();
      });
      Reflect.deleteProperty(fight, "do");
      const { hit, drop } = fight.odds(sent);
      return { figures, odds: [hit.exact, drop.exact].slice(0, figures.length), sent };
    });
    expect(shown.figures, JSON.stringify(shown.sent)).toEqual(shown.odds);
  }
  return count;
}

for (const [rules, party, foes] of [
  ["guildsmen", ["mara", "brann", "wren"], ["bandit", "wolf"]],
  ["tharsis", ["ilse", "maud"], ["brigand", "ogre"]],
] as const) {
  test(`in ${rules}, every figure on a button is the odds of the command that it sends`, async ({ page }) => {
    await start(
      page,
      { ...presets(rules, [...party], [...foes]), roller: "engine" },
      rules === "guildsmen" ? { type: "begin", firstSide: "party" } : { type: "begin", starters: [party[0], party[1]] },
      { type: "jumpTo", target: party[0] },
      { type: "attack", actor: party[0], target: foes[1] },
      { type: "endTurn" },
    );
    const labels = await page.evaluate(() =>
      table.fight
        .actions({ actor: table.fight.view().turn })
        .flatMap(({ odds, actor, label }) => (odds && actor ? label : [])),
    );
    expect(labels.length).toBeGreaterThan(6);
    for (const label of labels) {
      await tap(page, "All actions", label);
      await checkFigures(page);
      await tap(page, "Close");
    }
    await tap(page, /^Attack with/);
    await fold(dialog(page), "Options");
    await dialog(page).getByLabel(/dice/i).fill("1");
    await expect(page.locator("[data-stale]")).toHaveCount(0);
    await checkFigures(page);
  });
}

test("a defender's figures are the odds of each answer", async ({ page }) => {
  const setup = { ...presets("guildsmen", ["mara"], ["bandit"]), roller: "engine" as const };
  await start(page, setup, { type: "begin", firstSide: "foes" }, { type: "attack", actor: "bandit", target: "mara" });
  expect(await checkFigures(page)).toBeGreaterThan(1);
});

test("a desktop shows the few other actions that matter now", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const setup = presets("guildsmen", ["mara", "wren"], ["bandit"]);
  await start(page, setup, { type: "begin", firstSide: "party" }, { type: "jumpTo", target: "mara" });
  const chips = dock(page).locator(".f-roomy button");
  await expect(chips).toHaveText(["Called shot with sword", "Group attack", "Grapple", "Talk down"]);
  await run(page, { type: "damage", target: "mara", amount: 6 });
  await expect(chips).toHaveText([/^Use health elixir/, "Run", "Called shot with sword", "Group attack"]);
  await tap(page, "All actions");
  await expect(button(dialog(page), "Talk down")).toBeVisible();
});

test("the creatures play on after a player has rolled against a trip", async ({ page }) => {
  // The brigand is quick and all but harmless, and Ilse has no weapon to lose, so his one good move is a trip.
  const combatants = [
    { preset: "ilse", side: "party", sheet: { weapons: [{ id: "fist", kind: "natural", damage: "2d8" }] } },
    { name: "Brigand", side: "foes", sheet: { health: 30, strength: 3, dexterity: 20 } },
    { preset: "ogre", side: "foes" },
  ];
  await start(page, { ...presets("tharsis", [], []), combatants } as Setup, { type: "begin", dice: [1, 20, 19] });
  await tap(page, "Run the creatures");
  for (const [roll, face] of [
    ["Brigand rolls 1d20 for Dexterity", "2"],
    ["Ilse rolls 1d20 for Strength", "19"],
  ] as const) {
    await expect(dock(page)).toContainText(roll);
    await expect(button(page, "Stop")).toBeVisible();
    await tap(page, face);
  }
  await expect(dock(page)).toContainText("Ogre rolls");
});

test("the screen stays awake until the fight is over", async ({ page }) => {
  await page.evaluate(() => {
    const locks = { held: 0 };
    const request = async () => ++locks.held && { release: async () => locks.held-- };
    Object.defineProperty(navigator, "wakeLock", { value: Object.assign(locks, { request }) });
  });
  const held = () => page.evaluate(() => Reflect.get(navigator.wakeLock, "held"));
  await start(page, presets("guildsmen", ["mara"], ["bandit"]), { type: "begin" });
  await expect.poll(held).toBe(1);
  // The browser lets go while the page is hidden.
  await page.evaluate(
    () => Reflect.set(navigator.wakeLock, "held", 0) && document.dispatchEvent(new Event("visibilitychange")),
  );
  await expect.poll(held).toBe(1);
  await run(page, { type: "end" });
  await expect.poll(held).toBe(0);
});
