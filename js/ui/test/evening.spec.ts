// Delays, waves and acting together in a fight, and the steps after one.

import { expect } from "@playwright/test";
import type { GuildsmenSheet, Setup } from "fray-engine";
import { button, dialog, dock, doubleTap, fold, presets, row, run, start, tap, test, view } from "./table.js";

/** With one more combatant, and the engine's dice. */
const plus = (setup: Setup, who: object) =>
  ({ ...setup, roller: "engine", combatants: [...(setup.combatants ?? []), who] }) as Setup;

test("after a fight: treat, share out the spoils, rest, and go on with the dead", async ({ page }) => {
  const setup = presets("tharsis", ["ilse", "maud", "corvin"], []);
  const items = [{ name: "coin", count: 9 }];
  const thug = { name: "Thug", side: "foes", sheet: { health: 5, weapons: [{ id: "club", damage: 2 }], items } };
  await page.evaluate(() => {
    table.onNext = (options) => Object.assign(table, { fight: engine.start(table.fight.next(options)) });
  });
  await start(
    page,
    plus(setup, thug),
    { type: "begin" },
    { type: "damage", target: "ilse", amount: 1 },
    { type: "damage", target: "maud", amount: 1 },
    { type: "setStatus", target: "corvin", status: "dead" },
    { type: "setStatus", target: "thug", status: "dead" },
  );
  await expect(dock(page).getByRole("button")).toHaveText(["Wounds (2)", "Spoils", "Rest", "Next fight"]);
  await tap(page, "Wounds (2)");
  await button(page.getByRole("region", { name: "Ilse" }), /^Use mend/).click();
  await tap(page, /^Maud/);
  await expect(dialog(page).getByRole("status")).toContainText("Ilse");
  await expect(dialog(page).getByRole("region")).toHaveText([/^Maud/]);

  await tap(page, "Close", "Spoils");
  await page.getByLabel("Give to").selectOption("maud");
  await tap(page, "Give club", /^Give coin/);
  await expect(page.getByLabel("How many", { exact: true })).toHaveValue("9");
  await page.getByLabel("How many", { exact: true }).fill("4");
  await tap(page, /^Give coin/);
  await expect(page.getByRole("region", { name: "Thug" }).getByRole("button")).toHaveText(["Give coin (5 left)"]);
  await fold(dialog(page), "Something else");
  await page.getByLabel("Item", { exact: true }).fill("map");
  await tap(page, "Give", "Close", "Rest");
  await tap(page, "Rest");
  await expect(button(page, "Wounds")).toBeVisible();

  await page.getByLabel("Take the dead along").check();
  await tap(page, "Next fight");
  await expect(page.locator(".f-clock")).toContainText("Not begun");
  const { combatants } = await view(page);
  expect(combatants.slice(0, 3).map(({ id, status }) => `${id} ${status}`)).toEqual([
    "ilse active",
    "maud active",
    "corvin dead",
  ]);
  expect(combatants[1]?.sheet).toMatchObject({
    weapons: [{ id: "staff" }, { id: "club" }],
    items: [{ id: "potion" }, { name: "coin", count: 4 }, { name: "map", count: 1 }],
  });
});

test("a wave waits, a turn is delayed, gear changes hands, and creatures answer by themselves", async ({ page }) => {
  const setup = presets("guildsmen", ["mara", "wren"], ["bandit"]);
  const wave = { preset: "wolf", side: "foes", arrives: 2 };
  await start(
    page,
    plus(setup, wave),
    { type: "begin", firstSide: "party" },
    { type: "reorder", order: ["mara", "wren", "bandit"] },
    { type: "jumpTo", target: "mara" },
  );
  await expect(row(page, "Wolf")).toContainText("Waiting: arrives in round 2");
  await tap(page, "All actions", "Delay");
  await page.getByLabel("After").selectOption("wren");
  await tap(page, "Delay");
  await expect(dock(page)).toContainText("Wren");
  await tap(page, "All actions", "Give knife");
  await tap(page, /^Mara/, "End turn", "GM");
  await page.getByLabel("Creatures' questions").selectOption("engine");
  await tap(page, "Attack with sword", /^Bandit/);
  await expect(page.locator(".f-log")).toContainText(/knife.*Mara.*sword/s);
  expect((await view(page)).question).toBeNull();
  await run(page, { type: "endTurn" }, { type: "endTurn" });
  await expect(row(page, "Wolf")).not.toContainText("Waiting");
});

test("a player is asked to agree before another seat's group attack takes them along", async ({ page }) => {
  await start(
    page,
    presets("guildsmen", ["mara", "wren"], ["bandit"]),
    { type: "begin", firstSide: "party" },
    { type: "jumpTo", target: "mara" },
  );
  await page.evaluate(() => {
    const attack = { type: "groupAttack", actor: "mara", target: "bandit", members: ["mara", "wren"] } as const;
    table.fight.do({ ...attack, members: [...attack.members] }, { seat: { controls: ["mara"] } });
    table.seat = { controls: ["mara"] };
  });
  await expect(dock(page)).toContainText("Waiting for Wren");
  await page.evaluate(() => Object.assign(table, { seat: { controls: ["wren"] } }));
  await expect(dock(page).locator(".f-pick")).toHaveCount(2);
  await dock(page).locator(".f-pick").first().click();
  await expect.poll(async () => (await view(page)).question?.kind).not.toBe("agree");
});

test("a step waits for real dice and comes back, and a double tap takes one thing", async ({ page }) => {
  await start(
    page,
    presets("guildsmen", ["mara", "wren"], ["bandit"]),
    { type: "begin", firstSide: "party" },
    { type: "damage", target: "mara", amount: 3 },
    { type: "setStatus", target: "bandit", status: "yielded" },
  );
  await tap(page, "Wounds (1)", "Treat", /^Wren/);
  await expect(dialog(page)).toHaveCount(0);
  await tap(page, "6", "6");
  // Treating heals 2 Harm, once an hour.
  await expect(dialog(page).getByRole("region", { name: "Mara" })).toContainText(/1\/10.*60 minutes/);
  await tap(page, "Close", "Spoils");
  await doubleTap(page, button(page, "Give sword"));
  await expect(page.getByRole("region", { name: "Bandit" }).getByRole("button")).toHaveText([
    "Give caltrops (1 left)",
    "Give crossbow",
    "Give choke wire",
    "Give light armor",
  ]);
  await tap(page, "Undo");
  await expect(button(page, "Give sword")).toBeVisible();
});

test("a rest offers the cure first and says why it stopped, and Wounds puts out fires", async ({ page }) => {
  const items = [{ name: "whiteroot", cures: ["poisoned"] }];
  await start(
    page,
    plus(presets("guildsmen", ["mara", "brann"], ["bandit"]), { name: "Tam", side: "party", sheet: { items } }),
    { type: "begin", firstSide: "party" },
    { type: "setStatus", target: "bandit", status: "dead" },
    { type: "addCondition", target: "mara", condition: "poisoned" },
    { type: "addCondition", targets: ["brann", "tam"], condition: "burning" },
  );
  const patient = (name: string) => dialog(page).getByRole("region", { name });
  await tap(page, "Rest");
  await button(patient("Mara"), /^Use whiteroot/)
    .first()
    .click();
  await dialog(page).locator(".f-pick").first().click();
  await tap(page, "Rest");
  await expect(dialog(page).getByRole("alert")).toHaveText([/^Brann: Burning/, /^Tam: Burning/]);
  await tap(page, "Rest");
  await expect(dock(page)).toContainText("It stops there because someone was hurt.");

  await tap(page, /^Wounds/);
  await button(patient("Brann"), "Put out a fire").click();
  await dialog(page).locator(".f-pick").first().click();
  await button(patient("Tam"), "Put out the fire (unaided)").click();
  // Burning is 1 Harm a round, and one round went by.
  await expect
    .poll(async () => (await view(page)).combatants.map(({ damage, conditions }) => [damage, conditions.length]))
    .toEqual([
      [0, 0],
      [1, 0],
      [0, 0],
      [1, 0],
    ]);
});

test("weapons and armor are looted and found, and each weapon has a button of its own", async ({ page }) => {
  const knight = { name: "Knight", side: "foes", sheet: { armor: "heavy", weapons: [{ id: "sword", bonus: 3 }] } };
  await start(
    page,
    plus(presets("guildsmen", ["mara"], []), knight),
    { type: "begin", firstSide: "party" },
    { type: "setStatus", target: "knight", status: "dead" },
  );
  const armor = async () => ((await view(page)).combatants[0]?.sheet as GuildsmenSheet | undefined)?.armor;
  await tap(page, "Spoils", "Give sword", "Give heavy armor");
  await expect.poll(armor).toBe("heavy");
  await fold(dialog(page), "Something else");
  await page.getByLabel("Item", { exact: true }).fill("Crossbow ");
  await tap(page, "Give", "A weapon");
  await page.getByLabel("Name", { exact: true }).fill("halberd");
  await page.getByLabel("Bonus", { exact: true }).fill("4");
  await tap(page, "Give", "Armor");
  await page.getByLabel("Armor", { exact: true }).selectOption("light");
  await tap(page, "Give");
  await expect.poll(armor).toBe("light");

  await run(page, { type: "setStatus", target: "knight", status: "active" }, { type: "jumpTo", target: "mara" });
  await tap(page, "All actions");
  for (const weapon of ["sword", "sword 2", "crossbow", "halberd"])
    await expect(button(dialog(page), `Attack with ${weapon}`)).toHaveCount(1);
});
