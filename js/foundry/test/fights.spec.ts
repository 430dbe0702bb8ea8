// A whole fight of each game through the window, with real dice, over a socket that loses, repeats and reorders.

import { expect, type Page } from "@playwright/test";
import { inStep, macro, press, send, type Table, test, viewOf, windowOf } from "./table.js";

const faults = { lose: 0.12, repeat: 0.25, delay: 250 };
const tracker = (page: Page) => page.locator("#combat li span");
const active = (page: Page) => page.locator("#combat li.active span");
const rollsIn = (table: Table) =>
  table.world.all("ChatMessage").flatMap(({ rolls }) => rolls.map((roll) => `${roll.formula}=${roll.total}`));

const copies = (table: Table) =>
  table.world.all("Setting").flatMap(({ key }) => (key.startsWith("fray.copy-") ? [key] : []));

async function attack(page: Page, target: string) {
  await windowOf(page)
    .locator('.f-screen[aria-busy="false"]')
    .getByRole("button", { name: /^Attack/ })
    .first()
    .click();
  await windowOf(page).getByRole("dialog").getByRole("button", { name: target }).click();
}

let lastRoll = 0;
test.beforeEach(() => {
  lastRoll = 0;
});

/** Types faces into the keypad, and waits until they have been taken. */
async function roll(page: Page, faces: string) {
  // A GM's keypad also offers the players' rolls, so it may still show the one before.
  await expect.poll(async () => (await viewOf(page))?.revision).toBeGreaterThanOrEqual(lastRoll);
  const keypad = page.getByLabel("Or type");
  await keypad.fill(faces);
  const { revision } = await viewOf(page);
  await keypad.press("Enter");
  await expect.poll(async () => (await viewOf(page)).revision).toBeGreaterThan(revision);
  lastRoll = (await viewOf(page)).revision;
  await expect(windowOf(page).locator('.f-screen[aria-busy="false"]')).toBeVisible();
}

const react = (page: Page) => windowOf(page).getByRole("button", { name: "suggested" }).click();
const endTurn = (page: Page) =>
  windowOf(page)
    .locator('.f-screen[aria-busy="false"]')
    .getByRole("button", { name: /^End turn/i })
    .click();

async function start(gm: Page, game: string) {
  await windowOf(gm).getByLabel("Game").selectOption(game);
  await gm.getByLabel("Ask for real dice").check();
  await press(gm, "Start the fight");
}

test("Guildsmen on version 13, with a hidden enemy, a late player and a GM's reload @tour", async ({ table }) => {
  table.add({ name: "Ana", owner: "ana", guildsmen: { skills: { throwdown: 2 }, weapons: [{ id: "sword" }] } });
  table.add({ name: "Ben", owner: "ben" });
  const bandit = table.add({ name: "Bandit" });
  const lurker = table.add({ name: "Lurker", hidden: true });
  table.world.faults = faults;
  const [gm, ana] = [await table.open("gm"), await table.open("ana")];
  expect(await gm.evaluate("isSecureContext")).toBe(false);
  await expect(windowOf(ana)).toContainText("The GM has not started a fight.");
  await start(gm, "guildsmen");
  await expect(windowOf(gm)).toContainText("Not begun");
  await press(gm, "Begin Combat");
  await expect(active(ana)).toHaveText("Ana");

  // 5 + 4 + 2 against 3 + 3 wins by 5, and the sword adds 1.
  await attack(ana, "Bandit");
  await react(gm);
  await roll(ana, "5 4");
  await expect.poll(() => rollsIn(table)).toHaveLength(1);
  await gm.reload();
  await expect(windowOf(gm), "it opens by itself for the open question").toBeVisible();
  await roll(gm, "3 3");
  await expect(windowOf(gm).getByRole("img", { name: "Harm 6 of 10" })).toBeVisible();
  await inStep(gm, ana);
  await endTurn(ana);

  // 2 + 2, and 1 for Ana's help, misses 4 + 4.
  const ben = await table.open("ben");
  await attack(ben, "Bandit");
  await react(gm);
  await roll(ben, "2 2");
  await roll(gm, "4 4");
  await inStep(gm, ben);
  await press(ben, "Next Turn");

  // 4 + 4 against 1 + 2 + 2 wins by 3.
  await expect(active(gm)).toHaveText("Bandit");
  await attack(gm, "Ana");
  await react(ana);
  await roll(gm, "4 4");
  await roll(ana, "1 2");
  await expect(windowOf(ben).getByRole("img", { name: "Harm 3 of 10" })).toBeVisible();
  await endTurn(gm);

  await expect(active(gm)).toHaveText("Lurker");
  await inStep(gm, ana, ben);
  for (const player of [ana, ben]) {
    await expect(tracker(player)).toHaveText(["Ana", "Ben", "Bandit"]);
    await expect(active(player)).toHaveCount(0);
    expect((await player.content()) + JSON.stringify(await macro(player, "return table.state"))).not.toMatch(
      new RegExp(`Lurker|${lurker.id}`),
    );
  }
  await macro(gm, `await standIn.modify("delete", "Combatant", [{ _id: "${lurker.id}" }])`);

  // 4 + 4 + 2 against 3 + 4, and the sword, make up the last 4.
  await expect(ana.locator(".combat-tracker-header")).toContainText("Round 2");
  await attack(ana, "Bandit");
  await react(gm);
  await roll(ana, "4 4");
  await roll(gm, "3 4");
  for (const page of [gm, ana, ben]) await expect(windowOf(page)).toContainText("Victory: party");
  await expect(ben.locator("#combat li.defeated")).toHaveText("Banditfray-dead");
  await expect
    .poll(() => rollsIn(table), "each of the party's rolls, once")
    .toEqual(["2d6=9", "2d6=4", "2d6=3", "2d6=8"]);
  await expect.poll(() => macro(ana, `return api.getSheet(game.actors.contents[0], "guildsmen").sheet.harm`)).toBe(3);
  expect(
    table.world.documents.Actor[bandit.actorId].flags,
    "an unlinked token's wounds stay off its base actor",
  ).toEqual({});

  const seed = await macro(
    gm,
    `const database = await new Promise((open) => (indexedDB.open("fray foundry test gm").onsuccess = (e) => open(e.target.result)));
     const texts = await new Promise((got) => (database.transaction("records").objectStore("records").getAll().onsuccess = (e) => got(e.target.result)));
     return /"seed":"([^"]{8,})"/.exec(texts.join())[1];`,
  );
  expect(table.world.sent.filter(({ text }) => text.includes(seed))).toEqual([]);
  expect(table.sealed.join()).toContain("Ana");
  expect(table.sealed.filter((text) => text.includes(seed) || /Lurker/.test(text))).toEqual([]);
  const boxes = table.world.sent.filter(({ module, text }) => module && text.includes("box"));
  expect(new Set(boxes.map(({ text }) => String(JSON.parse(text).options.recipients)))).toEqual(
    new Set(["gm", "ana", "ben"]),
  );
  expect(JSON.stringify(table.world.all("ChatMessage"))).not.toContain("Lurker");
});

test("Tharsis on version 14, with two GM tabs, an absent player and another device", async ({ table }) => {
  table.version = 14;
  const hero = { health: 30, weapons: [{ id: "sword", damage: "1d8" }] };
  const beast = { health: 8, weapons: [{ id: "bite", kind: "natural", damage: "1d6" }] };
  const people = [
    table.add({ name: "Ana", owner: "ana", tharsis: hero }),
    table.add({ name: "Ben", owner: "ben", tharsis: hero }),
  ];
  const wolf = table.add({ name: "Wolf", tharsis: beast });
  people.push(wolf, table.add({ name: "Wolf", actorId: wolf.actorId }));
  table.world.faults = faults;
  const { gm, ana, ben } = await table.everyone();
  await start(gm, "tharsis");
  const tab = await table.open("gm", { browser: gm.context() });
  await expect(windowOf(tab)).toContainText("Not begun");
  await send(tab, { type: "begin", starters: people.map(({ id }) => id).reverse() });
  await expect(tracker(ana)).toHaveText(["Wolf 2", "Wolf 1", "Ben", "Ana"]);

  // Every Defense is 10, and nobody has a modifier.
  await attack(tab, "Ben");
  await roll(tab, "12");
  await roll(gm, "4");
  await endTurn(gm);
  await expect(active(tab)).toHaveText("Wolf 1");
  await press(tab, "Next Turn");
  await attack(ben, "Wolf 1");
  await roll(ben, "15");
  await expect.poll(() => rollsIn(table)).toHaveLength(1);
  const reign = () => copies(table).sort().at(-1).slice(0, "fray.copy-000000000".length);
  const first = reign();
  await gm.close();
  await expect.poll(reign).not.toBe(first);
  await expect.poll(() => macro(tab, "return table.state.status")).toBe("ready");
  await ben.close();
  await roll(tab, "8");
  await expect(ana.locator("#combat li.defeated")).toHaveText("Wolf 1fray-dead");
  await endTurn(tab);

  await attack(ana, "Wolf 2");
  await roll(ana, "10");
  await expect.poll(() => rollsIn(table)).toHaveLength(3);
  await tab.context().close();
  await expect(windowOf(ana)).toContainText("No GM is present.");
  const phone = await table.open("gm");
  await expect(windowOf(ana)).not.toContainText("No GM is present.");
  await roll(ana, "8");
  for (const page of [phone, ana]) await expect(windowOf(page)).toContainText("Victory: party");
  expect((await viewOf(phone)).combatants.map(({ damage }) => damage)).toEqual([0, 4, 8, 8]);
  await expect.poll(() => rollsIn(table)).toEqual(["1d20=15", "1d8=8", "1d20=10", "1d8=8"]);
  await expect.poll(() => copies(table)).toHaveLength(1);
});
