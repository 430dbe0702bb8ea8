// Fifth edition: sheets from the bestiary, and the actors of a dnd5e world.

import { expect, type Page } from "@playwright/test";
import { macro, press, send, type Table, test, viewOf, windowOf } from "./table.js";

const rowOf = (page: Page, name: string) =>
  page.locator(".fray-entry").filter({ has: page.getByText(name, { exact: true }) });

/** As dnd5e prepares an actor. `scores` go from Strength to Charisma. */
function actor(
  table: Table,
  entry: Parameters<Table["add"]>[0],
  [value, max, ac]: number[],
  scores: number[],
  more = {},
) {
  const made = table.add(entry);
  const abilities = Object.fromEntries(
    ["str", "dex", "con", "int", "wis", "cha"].map((key, at) => [key, { value: scores[at] }]),
  );
  const attributes = {
    hp: { value, max, temp: null, tempmax: 0 },
    ac: { value: ac, cover: 0 },
    death: { success: 0, failure: 0 },
  };
  const type = entry.owner ? "character" : "npc";
  const document = Object.assign(
    table.world.documents.Actor[made.actorId],
    { type, system: { abilities, attributes } },
    more,
  );
  return { ...made, system: document.system };
}

const classed = (...classes: [string, number][]) => ({
  items: classes.map(([name, levels]) => ({ type: "class", name, system: { identifier: name.toLowerCase(), levels } })),
});

test("in any world a token named for a monster gets its sheet, which is fetched only then", async ({ table }) => {
  const wolf = table.add({ name: "Wolf", x: 0, y: 1 });
  const east = table.add({ name: "Goblin (2)", x: 3, y: 2 });
  const ogre = table.add({ name: "Ogre", x: 1, y: 1, cells: 2 });
  table.world.documents.Token[ogre.tokenId].disposition = 1;
  const gm = await table.open("gm");
  const bestiaries = () =>
    gm.evaluate(async () => {
      const scripts = performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js"));
      const texts = await Promise.all(
        [...new Set(scripts.map(({ name }) => name))].map(async (url) => (await fetch(url)).text()),
      );
      return texts.filter((text) => text.includes("Tarrasque")).length;
    });
  await expect(rowOf(gm, "Wolf")).toBeVisible();
  expect(await bestiaries()).toBe(0);
  await gm.getByLabel("Game").selectOption("fifth");
  await expect(rowOf(gm, "Goblin (2)")).toContainText("Goblin Warrior, from the bestiary");
  expect(await bestiaries()).toBe(1);
  await press(gm, "Start the fight");
  await expect(windowOf(gm)).toContainText("Not begun");
  await send(gm, { type: "begin", starters: [ogre.id] });
  const { combatants } = await viewOf(gm);
  // The book's Hit Points. The ogre stands on a corner of the grid, and has a neighbour on each side.
  expect(combatants.map(({ maxDamage }) => maxDamage)).toEqual([11, 10, 68]);
  const club = await macro(gm, `return (await table.actions()).find(({ label }) => label.includes("Greatclub"))`);
  expect(club.targets).toEqual([wolf.id, east.id]);
});

test("Size up reads dnd5e's actors and Foundry's combat, and changes neither", async ({ table }) => {
  table.system = "dnd5e";
  const { world } = table;
  const ana = actor(
    table,
    { name: "Ana", owner: "ana" },
    [10, 31, 18],
    [18, 12, 14, 10, 10, 8],
    classed(["Rogue", 1], ["Fighter", 2]),
  );
  const _stats = { compendiumSource: "Compendium.dnd5e.actors24.Actor.mmGoblinWarrior0" };
  const snag = actor(table, { name: "Snag", x: 2 }, [9, 9, 15], [8, 15, 10, 10, 8, 8], { _stats });
  const ogre = actor(table, { name: "Ogre", x: 1, y: 2, cells: 2 }, [68, 68, 11], [19, 8, 16, 5, 7, 7]);
  const thing = actor(table, { name: "Thing", x: 9 }, [5, 5, 10], [10, 10, 10, 10, 10, 10]);
  for (const [who, initiative] of [
    [ogre, 20],
    [ana, 15],
    [snag, 9],
  ] as const)
    world.documents.Combatant[who.id].initiative = initiative;
  Object.assign(world.documents.Combat[table.combatId], { round: 2, turn: 1 });

  const gm = await table.open("gm");
  await press(gm, "Close window");
  await press(gm, "Size up with Fray");
  const sizing = gm.locator("#fray-size-up");
  await expect(rowOf(gm, "Ana")).toContainText(
    "10/31 HP, AC 18 and scores from the actor; the rest from a usual level 3 Fighter",
  );
  await expect(rowOf(gm, "Snag")).toContainText("the rest from the bestiary’s Goblin Warrior");
  await expect(rowOf(gm, "Thing")).toContainText("The bestiary has nobody of this name.");
  await expect(sizing.getByRole("button", { name: "Size up" })).toBeDisabled();
  await gm.getByLabel("Side of Thing").selectOption("bystanders");
  await press(gm, "Size up");

  const chance = async () => Number(/[\d.]+(?=%)/.exec(await sizing.locator(".f-verdict").innerText())?.[0]);
  await expect(sizing.locator(".f-verdict")).toContainText("wins");
  expect(await chance(), "a badly hurt level 3 fighter against an ogre and a goblin").toBeLessThan(50);
  // She has the turn, so with both foes at 1 Hit Point she strikes before the ogre can.
  for (const { tokenId } of [ogre, snag])
    await gm.evaluate(
      `standIn.tokens.get("${tokenId}").actor.update({ system: { attributes: { hp: { value: 1 } } } })`,
    );
  await expect(sizing.locator(".f-stale")).toBeVisible();
  await press(gm, "Close");
  await press(gm, "Size up");
  await expect.poll(chance).toBeGreaterThan(75);

  await press(gm, "Next Turn");
  await expect.poll(() => world.documents.Combat[table.combatId].turn).toBe(2);
  const written = world.sent.flatMap(({ module, text }) => (module ? [] : JSON.parse(text).type));
  expect(written.filter((type) => type !== "Setting")).toEqual(["Token", "Token", "Combat"]);
  expect(await viewOf(gm)).toBeUndefined();
  expect(world.documents.Combatant[thing.id].initiative).toBeNull();
});

test("a fight that Fray runs in a dnd5e world takes the actors' numbers, and gives their wounds back", async ({
  table,
}) => {
  table.system = "dnd5e";
  const ana = actor(
    table,
    { name: "Ana", owner: "ana" },
    [60, 74, 14],
    [8, 14, 14, 20, 12, 10],
    classed(["Wizard", 12]),
  );
  Object.assign(ana.system, { spells: { spell1: { value: 1, max: 4 }, spell2: { value: 3, max: 3 } } });
  // Behind half cover.
  ana.system.attributes.ac.cover = 2;
  const ogre = actor(table, { name: "Ogre", x: 8 }, [50, 70, 13], [19, 8, 16, 5, 7, 7]);
  const gm = await table.open("gm");
  await expect(rowOf(gm, "Ana")).toContainText("a usual level 10 Wizard");
  await press(gm, "Start the fight");
  await expect(windowOf(gm)).toContainText("Not begun");
  const [wizard, brute] = (await viewOf(gm)).combatants;
  expect(wizard.sheet).toMatchObject({
    hp: 74,
    damage: 14,
    ac: 12,
    intelligence: 20,
    level: 12,
    slots: [4, 3],
    slotsSpent: [3],
  });
  expect(brute.sheet).toMatchObject({ hp: 70, damage: 20, ac: 13 });

  await send(gm, { type: "begin", starters: [ana.id] });
  const missile = await macro(
    gm,
    `return (await table.actions()).find(({ label }) => label.includes("Magic Missile"))`,
  );
  await send(gm, { ...missile.command, target: ogre.id });
  await send(gm, { type: "damage", target: ana.id, amount: 10 });
  const systemOf = () => table.world.documents.Actor[ana.actorId].system;
  await expect.poll(() => [systemOf().attributes.hp.value, systemOf().spells.spell1.value]).toEqual([50, 0]);
  // Three darts of 1d4 + 1, on the token's own actor.
  const left = table.world.documents.Token[ogre.tokenId].delta.system.attributes.hp.value;
  expect(left >= 35 && left <= 44, `${left} left`).toBe(true);
  expect(table.world.documents.Actor[ogre.actorId].system.attributes.hp.value).toBe(50);

  // A long rest outlasts a reload.
  await send(gm, { type: "end" });
  await gm.evaluate(`game.actors.get("${ana.actorId}").update({ system: { attributes: { hp: { value: 74 } } } })`);
  await gm.reload();
  await press(gm, "Open Fray");
  await press(gm, "New fight");
  await expect(rowOf(gm, "Ana")).toContainText("74/74 HP");
  expect(systemOf().attributes.hp.value).toBe(74);
});
