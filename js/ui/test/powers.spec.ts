// A GM enters monsters' powers on a phone, and plays them.

import { expect, type Page } from "@playwright/test";
import { type Command, load, type Point, type Rules, type Setup } from "fray-engine";
import { middle, mouse, scaleOf, token } from "./ground.js";
import { button, dialog, dock, fold, row, run, start, tap, test, view } from "./table.js";

const fray = await load();
const box = (page: Page, name: string | RegExp) => page.getByRole("textbox", { name, exact: true }).last();

test("Fifth edition has spells in place of ready-made powers, so its sheet offers none", async ({ page }) => {
  expect(fray.games().flatMap(({ id, powers }) => (powers.length ? [] : id))).toEqual(["fifth"]);
  await page.evaluate(() =>
    table.replaceWith(
      Object.assign(document.createElement("fray-sheet"), { engine, rules: "fifth", value: { hp: 9 } }),
    ),
  );
  await expect(box(page, "Hit Points")).toHaveValue("9");
  await expect(button(page, "Add a power")).toHaveCount(0);
});

for (const game of fray.games().filter(({ powers }) => powers.length)) {
  const rules: Rules = game.id;
  const [health, hurt] = rules === "tharsis" ? ["health", "damage"] : ["maxHarm", "harm"];
  const ready = (id: string) => {
    const { label, gear } = game.powers.find((power) => power.id === id) ?? {};
    return { name: label, ...gear };
  };
  const who = (name: string, side: string, at?: Point, sheet = {}) => ({
    ...{ id: name.toLowerCase(), name, side, at },
    sheet: { [health]: 40, ...sheet },
  });
  /** The first listed has the first turn. */
  async function fight(page: Page, ...combatants: ReturnType<typeof who>[]) {
    await start(page, { rules, seed: "powers", combatants } as Setup, { type: "begin" });
    const order = combatants.map(({ id }) => id);
    await run(page, { type: "reorder", order } as Command);
    while ((await view(page)).turn !== order[0]) await run(page, { type: "endTurn" });
  }
  const damage = async (page: Page) => (await view(page)).combatants.map(({ damage }) => damage);

  test(`${rules}: every ready-made power is accepted, with no warning`, () => {
    expect(game.powers.length).toBeGreaterThan(5);
    for (const { id, list } of game.powers) {
      const combatants = [who("Boss", "foes", undefined, { [list]: [ready(id)] }), who("Ana", "party")];
      const warnings = fray.warnings({ rules, combatants } as Setup);
      expect(warnings.filter(({ path }) => path.includes(`${list}[`))).toEqual([]);
    }
  });

  test(`${rules}: powers are picked and changed, with whom they summon and when to flee`, async ({ page }) => {
    await page.evaluate(
      (given) => table.replaceWith(Object.assign(document.createElement("fray-sheet"), { engine }, given)),
      { rules, value: { [health]: 40 } },
    );
    const add = async (name: string) => {
      await button(page, "Add a power").first().click();
      await button(page, name).click();
      await expect(page.locator(".f-item summary", { hasText: name })).toBeFocused();
    };
    await add("Fiery breath");
    await box(page, /^Radius/).fill("15");
    await box(page, "Against").fill("10");
    await add("Draining bite");
    await box(page, /^Drain/).fill("50");
    await add("Summoning");
    const beast = game.presets.find(({ name }) => /wolf/i.test(name));
    await page.getByRole("combobox", { name: "Who" }).selectOption({ label: beast?.label ?? "" });
    await box(page, "How many").fill("3");
    await add("Paralyzing claw");
    await fold(page, "Tactics");
    await box(page, /^Flee at/).fill("50");
    const { value, problems } = await page.evaluate(() => {
      const { value, problems } = document.querySelector("fray-sheet") ?? {};
      return { value, problems };
    });
    expect(problems).toEqual([]);
    expect(value).toMatchObject({
      abilities: [
        { name: "Fiery breath", shape: "cone", radius: 15, save: { against: 10, half: true }, recharge: 5 },
        { name: "Summoning", summons: { combatant: { preset: beast?.id }, count: 3 } },
      ],
      weapons: [{ name: "Draining bite", drain: 50 }, ready("paralyzingClaw")],
      tactics: { fleeAt: 50 },
    });
  });

  test(`${rules}: a cone is turned on the map, shows whom it catches, and then waits to recharge`, async ({ page }) => {
    const sheet = { size: 10, temporary: 4, abilities: [{ ...ready("breath"), damage: 6 }, ready("shockwave")] };
    const party = [who("Ana", "party", [12, 0]), who("Bo", "party", [28, 6]), who("Cy", "party", [0, 25])];
    await fight(page, who("Dragon", "foes", [0, 0], sheet), ...party);
    await expect(row(page, "Dragon")).toContainText(/\+4 temporary.*Fiery breath: ready/);
    await tap(page, /^Use Shock wave/);
    const caught = dialog(page).locator(".f-caught");
    await expect(caught).toContainText(/1 caught within 10 ft:\s*Ana/);
    await expect(dialog(page).getByLabel("Aim at")).toHaveCount(0);
    await tap(page, "Close", /^Use Fiery breath/);
    await expect(caught).toContainText(/2 in its path:\s*Ana.*fails the save.*Bo/);
    const [from, scale] = [await middle(token(dialog(page), "Dragon")), await scaleOf(dialog(page))];
    await mouse(page, [
      [from[0] + 20 * scale, from[1] - 12 * scale],
      [-20 * scale, 25 * scale],
    ]);
    await expect(caught).toContainText(/1 in its path:\s*Cy/);
    await tap(page, /^Use Fiery breath/);
    await expect(row(page, "Dragon")).toContainText("Fiery breath: back on 5+");
    expect((await damage(page)).map(Boolean)).toEqual([false, false, false, true]);
  });

  test(`${rules}: off the map, a cone takes several targets`, async ({ page }) => {
    const abilities = [{ ...ready("breath"), damage: 6 }];
    const party = ["Ana", "Bo", "Cy"].map((name) => who(name, "party"));
    await fight(page, who("Dragon", "foes", undefined, { abilities }), ...party);
    await tap(page, /^Use Fiery breath/, /Ana/, /Cy/);
    await tap(page, /^Use Fiery breath/);
    await expect.poll(async () => (await damage(page)).map(Boolean)).toEqual([false, true, false, true]);
  });

  test(`${rules}: a tap on the dead raises them, and the summoned get tokens`, async ({ page }) => {
    const dead = { ...who("Guard", "foes", [0, 20]), status: "dead" };
    const abilities = [ready("raising"), { ...ready("summoning"), free: true }];
    await fight(page, who("Witch", "foes", [0, 0], { abilities }), who("Ana", "party", [40, 0]), dead);
    await tap(page, /^Use Summoning/);
    await expect(token(page, "Bat 2")).toBeVisible();
    await token(page, "Guard").click();
    await dialog(page).getByRole("button", { name: /Guard/ }).click();
    await expect(row(page, "Witch")).toContainText("Raise the fallen (1 left)");
    expect((await view(page)).combatants.map(({ status }) => status)).toEqual(Array(5).fill("active"));
  });

  test(`${rules}: a second wind is one tap and one undo, and leaves the action`, async ({ page }) => {
    const sheet = { [hurt]: 20, abilities: [{ ...ready("secondWind"), heals: 3 }] };
    await fight(page, who("Ana", "party", undefined, sheet), who("Bo", "party"), who("Orc", "foes"));
    await tap(page, /^Use Second wind/);
    await expect(row(page, "Ana")).toContainText("Second wind (0 left)");
    expect(await damage(page)).toEqual([17, 0, 0]);
    await expect(dock(page).locator("[data-primary]")).toContainText("Attack");
    await tap(page, /^Undo/);
    await expect(row(page, "Ana")).toContainText("Second wind (1 left)");
    expect(await damage(page)).toEqual([20, 0, 0]);
  });
}
