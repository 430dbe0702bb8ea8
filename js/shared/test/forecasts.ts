// The GM balances and sizes up the fight with the wolves, runs the creatures, and takes advice.

import { expect, type Locator } from "@playwright/test";
import { type Cell, cast, logOf, press, screenOf } from "./wolves.js";

async function chanceToWin(gm: Locator): Promise<number> {
  await press(gm, "Size up");
  const verdict = gm.locator(".f-verdict");
  await expect(verdict).toContainText("The party wins");
  const chance = Number(/[\d.]+(?=%)/.exec(await verdict.innerText())?.[0]);
  await press(gm, "Close");
  return chance;
}

/** From the GM's page before the fight, with the archer, the caster and one wolf. `wolves` are its tokens' cells. */
export async function lookAhead(gm: Locator, wolves: () => Cell[]): Promise<void> {
  await gm.getByLabel("Game").selectOption("tharsis");
  await press(gm, "Balance");
  const roster = gm.locator(".f-rosters .f-pick").first();
  // Balance plays tens of thousands of fights first.
  await expect(roster).toBeVisible({ timeout: 150_000 });
  const count = Number(/×(\d+)/.exec(await roster.innerText())?.[1]);
  expect(count, "one wolf is no fair fight").toBeGreaterThan(1);
  await roster.click();
  await expect(gm.locator(".fray-entry")).toHaveCount(2 + count);
  expect(wolves()).toEqual(Array.from({ length: count }, (_, at) => [18 + at, 1]));

  const afar = await chanceToWin(gm);
  await gm.getByLabel("Take places from the tokens").click();
  await expect(gm).toContainText("Nothing is measured");
  expect(afar, "60 feet gives some free shots").toBeGreaterThan((await chanceToWin(gm)) + 10);
  await gm.getByLabel("Take places from the tokens").click();
  await expect(gm).not.toContainText("Nothing is measured");

  await press(gm, "Start the fight");
  await press(screenOf(gm), /^Begin/);
  const turn = screenOf(gm).locator(".f-title");
  await expect(logOf(gm)).toContainText("Round 1");
  for (let who = await turn.innerText(); !who.includes("wolf"); who = await turn.innerText()) {
    await press(screenOf(gm), /^End turn/i);
    await expect(turn).not.toHaveText(who);
  }
  const before = wolves();
  await press(screenOf(gm), "Run the creatures");
  await expect(turn).toContainText(/Archer|Caster/);
  await expect.poll(() => wolves().some(([x], at) => x < (before[at]?.[0] ?? 0)), "a token has followed").toBe(true);
  await expect(gm.locator(".fray-drag")).toHaveCount(0);

  const revision = (await screenOf(gm).getAttribute("data-revision")) ?? "";
  await press(screenOf(gm), "Advice");
  await gm.locator(".f-advice .f-pick").first().click();
  await expect(screenOf(gm)).not.toHaveAttribute("data-revision", revision);
  await chanceToWin(gm);
}

async function takeFirstRoster(gm: Locator): Promise<string> {
  await press(gm, "Balance");
  const roster = gm.locator(".f-rosters .f-pick").first();
  await expect(roster).toBeVisible({ timeout: 150_000 });
  const label = await roster.innerText();
  await roster.click();
  return label;
}

/** With the archer, the caster and one wolf, whom the GM has caught off its feet. */
export async function balanceAmbush(gm: Locator): Promise<void> {
  const caught = gm.getByRole("group", { name: "Caught off their feet" }).getByRole("checkbox", { name: /wolf/ });
  await gm.getByLabel("Game").selectOption("tharsis");
  await press(gm, "Size up");
  await gm.locator("summary", { hasText: "Who goes first" }).click();
  await caught.check();
  await press(gm, "Close");
  const count = Number(/×(\d+)/.exec(await takeFirstRoster(gm))?.[1]);
  expect(count).toBeGreaterThan(1);
  await expect(gm.locator(".fray-entry")).toHaveCount(2 + count);
  await press(gm, "Size up");
  if (!(await caught.count())) await gm.locator("summary", { hasText: "Who goes first" }).click();
  await expect(caught.and(gm.locator(":checked"))).toHaveCount(count);
}

/** The archer and the caster cannot beat even one of these. */
export const direWolf = { name: "Dire wolf", x: 18, y: 1, tharsis: { ...cast[2]?.tharsis, health: 120 } };

export async function scaleDown(gm: Locator): Promise<void> {
  await gm.getByLabel("Game").selectOption("tharsis");
  const label = await takeFirstRoster(gm);
  expect(label).toMatch(/^Dire wolf ×1, with \d\d% of their health/);
  await expect.poll(async () => Math.abs((await chanceToWin(gm)) - 80), { timeout: 60_000 }).toBeLessThan(15);
}
