// What a user does on the map, with a finger or a mouse.

import { expect, type Locator, type Page } from "@playwright/test";
import type { Point, Setup } from "fray-engine";

export const token = (within: Page | Locator, name: string) => within.locator(`.f-token[title="${name}"]`);
export const offers = (page: Page) => page.locator(".f-offers");

/** Has 30 feet of movement, and a sword that reaches 10. */
export const fighter = (name: string, side: string, at: Point, sheet: object = {}) => ({
  ...{ id: name.toLowerCase(), name, side, at, player: side === "party" },
  sheet: { stats: { nimble: side === "party" ? 3 : 1 }, maxHarm: 40, weapons: [{ id: "sword" }], ...sheet },
});
export const field = (...combatants: object[]) => ({ rules: "guildsmen", seed: "map", combatants }) as Setup;

export async function middle(target: Locator): Promise<Point> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

/** Pixels to the foot, read from the grid. */
export async function scaleOf(within: Page | Locator): Promise<number> {
  const ground = within.getByRole("group", { name: "Map" });
  const square = Number(/= (\d+)/.exec(await ground.innerText())?.[1]);
  return (await ground.evaluate(({ style }) => Number.parseFloat(style.backgroundSize))) / square;
}

type Stroke = [from: Point, by: Point];

/** Puts down a finger for each stroke, slides them all, and lifts them. */
export async function touch(page: Page, ...strokes: Stroke[]): Promise<void> {
  await expect(page.locator("[data-tapped]")).toHaveCount(0);
  const input = await page.context().newCDPSession(page);
  for (const share of [0, 0.1, 0.5, 1]) {
    const touchPoints = strokes.map(([[x, y], [dx, dy]], id) => ({ id, x: x + share * dx, y: y + share * dy }));
    await input.send("Input.dispatchTouchEvent", { type: share ? "touchMove" : "touchStart", touchPoints });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function mouse(page: Page, [[x, y], [dx, dy]]: Stroke): Promise<void> {
  await expect(page.locator("[data-tapped]")).toHaveCount(0);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 3 });
  await page.mouse.up();
}
