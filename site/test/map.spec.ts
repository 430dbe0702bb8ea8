import { expect, type Locator, type Page } from "@playwright/test";
import { expectAccessible, test } from "./site.js";
import { button, change, command, DESKTOP, dialog, endTurn, log, meter, paste, row, tap, type } from "./user.js";

test.use({ hasTouch: true });

// The party types a 5 and a 6 for each roll. With Throwdown that is 13, which no wolf can beat, and one blow fells one.
const hero = (name: string, weapon: object) => ({
  name,
  side: "party",
  player: true,
  roller: "table",
  sheet: { stats: { nimble: 2 }, skills: { throwdown: 2 }, weapons: [{ ...weapon, bonus: 20 }] },
});
const WOLVES = {
  rules: "guildsmen",
  seed: "map",
  combatants: [
    hero("Archer", { name: "bow", kind: "bow" }),
    hero("Caster", { name: "fireball", kind: "thrown", radius: 10 }),
    { name: "Wolf", side: "foes", count: 3, sheet: {} },
    { name: "Lurker", side: "foes", hidden: true, neutral: true, sheet: {} },
  ],
};

const token = (within: Page | Locator, name: string) => within.locator(`.f-token[title="${name}"]`);

async function middle(target: Locator) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags a token with a finger, by so many feet. It takes the scale from the grid. */
async function drag(page: Page, name: string, east: number, south: number): Promise<void> {
  const ground = page.getByRole("group", { name: "Map" });
  const square = Number(/= (\d+)/.exec(await ground.innerText())?.[1]);
  const scale = (await ground.evaluate(({ style }) => Number.parseFloat(style.backgroundSize))) / square;
  await expect(page.locator("[data-tapped]")).toHaveCount(0);
  const { x, y } = await middle(token(page, name));
  const input = await page.context().newCDPSession(page);
  await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  for (const share of [0.5, 1]) {
    const touchPoints = [{ x: x + share * east * scale, y: y + share * south * scale }];
    await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
  }
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("an archer and a caster hold off three wolves on the map", async ({ page, context }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await paste(page, WOLVES);
  await tap(page, "Start 60 feet apart");
  await expect(page.getByLabel("Feet between the sides").first()).toBeVisible();
  await tap(page, "Start the fight");
  await command(page, "Begin");
  await expect(row(page, "Archer")).toContainText("20 ft left to move");
  await expect(row(page, "Wolf 1")).toContainText("60 ft away");
  await expectAccessible(page, "the map");

  const [players] = await Promise.all([context.waitForEvent("page"), tap(page, /^Players/)]);
  await expect(players.locator(".f-token")).toHaveCount(5);
  await expect(token(page, "Lurker")).toBeVisible();
  await players.close();

  // The archer backs off by finger and by keys, and shoots.
  await change(page, () => drag(page, "Archer", -15, 0));
  await expect(row(page, "Wolf 1")).toContainText("75 ft away");
  await token(page, "Archer").focus();
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(button(page, "Move 5 ft")).toBeVisible();
  await change(page, () => page.keyboard.press("Enter"));
  await expect(row(page, "Wolf 1")).toContainText("80 ft away");
  await token(page, "Wolf 3").tap();
  await expect(button(dialog(page), /^Wolf 3 81 ft/)).toBeVisible();
  await command(page, /^Wolf 3/);
  await settle(page);
  await endTurn(page);

  // The caster is 61 feet from the first wolf, a foot too far to throw, and 60 from the second.
  await token(page, "Wolf 1").tap();
  await expect(page.locator(".f-offers")).toContainText(/Close and attack .Wolf 1. Move 1 ft/);
  await tap(page, "Cancel");
  await token(page, "Wolf 2").tap();
  const caught = dialog(page).getByRole("status");
  await expect(caught).toContainText(/Wolf 1.*Wolf 2/);
  await expect(caught).toContainText("%");
  await expectAccessible(page, "an area");
  await dialog(page).getByLabel("Aim at").selectOption("Archer");
  await expect(caught).toHaveText(/^1 caught within 10 ft:\s*Archer Ally/);
  await token(dialog(page), "Wolf 2").tap();
  await expect(caught).toContainText("Wolf 1");
  await command(page, /fireball/);
  await settle(page);
  await page.setViewportSize(DESKTOP);
  await expect(log(page)).toContainText("Caster aims fireball at an area.");
  await expect(page.getByRole("heading", { name: /^Victory: (the )?party/i })).toBeVisible();
  await expect(meter(page, "Archer")).toHaveAccessibleName(/ 0 of /);
});

/** Types each roll, and takes the suggested answer to any other question. */
async function settle(page: Page): Promise<void> {
  while (!(await button(page, /^(End turn|Summary)$/).count())) {
    if (await page.locator(".f-keypad").count()) await type(page, 5, 6);
    else await change(page, () => page.locator(".f-dock [data-primary]").first().click());
  }
}
