import { expect } from "@playwright/test";
import { test } from "./site.js";
import { DESKTOP, dock, endTurn, startFrom, tap } from "./user.js";

// The modifiers set the order: Ann, the lurker, then the wolf.
const one = (name: string, side: string, modifier: number, at: number[]) => ({ name, side, at, sheet: { modifier } });
const AMBUSH = {
  rules: "guildsmen",
  seed: "ambush",
  combatants: [
    { ...one("Ann", "party", 40, [0, 0]), player: true },
    { ...one("Lurker", "foes", 20, [90, 60]), hidden: true },
    one("Wolf", "foes", 0, [30, 10]),
  ],
};

test("the players' window does not change when a hidden creature's turn comes", async ({ page, context }) => {
  await page.setViewportSize(DESKTOP);
  await startFrom(page, AMBUSH);
  const [players] = await Promise.all([context.waitForEvent("page"), tap(page, /^Players/)]);
  const headline = players.getByRole("heading", { level: 1 });
  await expect(headline).toContainText("Ann");
  await expect(players.getByRole("main")).toContainText("32 ft away");
  // The map is fetched after the roster is drawn.
  await expect(players.getByRole("group", { name: "Map" }).getByTitle("Wolf")).toBeVisible();
  const before = await players.getByRole("main").innerHTML();

  await players.evaluate(() => {
    new BroadcastChannel("fray-players").onmessage = () => requestAnimationFrame(() => (document.title = "heard"));
  });
  await endTurn(page);
  await expect(dock(page)).toContainText("Lurker");
  await expect(players).toHaveTitle("heard");
  expect(await players.getByRole("main").innerHTML()).toBe(before);

  await endTurn(page);
  await expect(headline).toContainText("Wolf");
});
