// Walls, doors and regions from the scene. A cell is 5 ft, and places count from the middle of the first.

import { expect, type Page } from "@playwright/test";
import { macro, press, send, test, viewOf, windowOf } from "./table.js";

const modify = (page: Page, action: string, type: string, item: object) =>
  page.evaluate(`standIn.modify("${action}", "${type}", [${JSON.stringify(item)}])`);
const mapOf = async (page: Page) => (await viewOf(page))?.map;
const feetTo = (gm: Page, actor: string, to: number[]) =>
  macro(gm, `return engine.open(await table.save()).path(${JSON.stringify({ actor, to })})?.feet`);

test("a wall stops a sword and a drag, and doors open from either side of the table", async ({ table }) => {
  const hero = table.add({ name: "Ana", owner: "ana", x: 1, y: 1 });
  const bandit = table.add({ name: "Bandit", x: 2, y: 1 });
  // From the top of the scene to its bottom, between the two.
  table.wall([2, 0, 2, 1]);
  const door = table.wall([2, 1, 2, 2], { door: 1 });
  const secret = table.wall([2, 2, 2, 3], { door: 2 });
  table.wall([2, 3, 2, 30]);
  const stateOf = (id: string) => table.world.documents.Wall[id].ds;
  const [gm, ana] = [await table.open("gm"), await table.open("ana")];
  const doorOf = async (page: Page, id: string) => (await mapOf(page))?.walls.find((wall) => wall.id === id);
  await expect(windowOf(gm)).toContainText("In play: 2 walls, 2 doors.");
  await press(gm, "Start the fight");
  await expect.poll(() => doorOf(ana, door)).toEqual({ from: [7.5, 2.5], to: [7.5, 7.5], kind: "door", id: door });
  await send(gm, { type: "begin", firstSide: "party" });
  const blow = { type: "attack", actor: hero.id, target: bandit.id };
  const odds = () => macro(gm, `return table.odds(${JSON.stringify(blow)}).then(() => "ok", ({ code }) => code)`);
  await expect(send(gm, blow)).rejects.toThrow(/door/);

  await press(ana, /^Open the door/);
  await expect.poll(() => stateOf(door)).toBe(1);
  expect(await odds()).toBe("ok");
  await macro(gm, "await table.undo()");
  await expect.poll(() => stateOf(door)).toBe(0);

  // A drag through the shut door waits, and stands once she has opened it in Foundry.
  await modify(ana, "update", "Token", { _id: hero.tokenId, x: 200, y: 0 });
  await expect(windowOf(ana)).toContainText("Ana cannot move there.");
  await send(gm, { type: "place", target: bandit.id, at: [30, 5] });
  await modify(ana, "update", "Wall", { _id: door, ds: 1 });
  await expect.poll(async () => (await viewOf(gm)).combatants[0].at).toEqual([10, 0]);

  await modify(gm, "update", "Wall", { _id: door, ds: 2 });
  await modify(gm, "update", "Wall", { _id: secret, ds: 2 });
  await expect.poll(() => doorOf(gm, secret)).toMatchObject({ secret: true, locked: true });
  await expect(send(gm, { type: "useDoor", actor: hero.id, door })).rejects.toThrow(/locked/);
  const cards = table.world.all("ChatMessage").map((card) => JSON.stringify(card));
  expect([...table.sealed, ...cards].join()).not.toContain(secret);
  expect((await mapOf(ana)).walls[2]).toEqual({ from: [7.5, 7.5], to: [7.5, 12.5] });

  await send(gm, { type: "setDoor", door: secret, open: true });
  await expect.poll(() => stateOf(secret)).toBe(1);
  await expect.poll(() => doorOf(ana, secret)).toMatchObject({ open: true });
  await modify(gm, "update", "Wall", { _id: secret, ds: 0 });
  await expect.poll(() => doorOf(ana, secret)).toBeUndefined();

  // A reload finds the two in step, and adds nothing.
  const { revision } = await viewOf(gm);
  await gm.reload();
  await press(gm, "Open Fray");
  await macro(gm, `await table.until(({ status }) => status === "ready")`);
  await modify(gm, "delete", "Wall", { _id: door });
  await expect.poll(async () => (await mapOf(ana)).walls.length).toBe(3);
  expect((await viewOf(gm)).revision).toBe(revision + 1);
});

test("regions cost double, and the GM is told what a scene has that Fray lacks", async ({ table }) => {
  table.version = 14;
  const { world, sceneId } = table;
  Object.assign(world.documents.Scene[sceneId], { levels: ["ground", "attic"] });
  const hero = table.add({ name: "Ana", owner: "ana", x: 0, y: 5 });
  table.add({ name: "Bandit", x: 20, y: 20 });
  for (const token of world.all("Token")) token.level = "ground";
  table.wall([30, 0, 30, 1], { sight: 30, dir: 1, levels: ["ground"] });
  table.wall([31, 0, 31, 1], { move: 0 });
  table.wall([1, 0, 1, 30], { levels: ["attic"] });
  // A bog 30 ft wide across the whole scene, with a dry strip of 10 ft down its middle.
  const shapes = [
    { points: [100, 0, 700, 0, 700, 3000, 100, 3000] },
    { points: [300, 10, 500, 10, 500, 2990, 300, 2990], hole: true },
  ];
  const elevation = { bottom: null, top: null };
  const regionId = world.add("Region", { sceneId, name: "Hag’s pit", visibility: 0, elevation, shapes });
  const system = { difficulties: { walk: 3, fly: 1 } };
  const cost = world.add("RegionBehavior", { regionId, type: "modifyMovementCost", disabled: false, system });

  const gm = await table.open("gm");
  for (const words of [
    "In play: 1 wall, 1 patch of difficult ground.",
    "1 wall blocks sight but not movement",
    "1 one-way wall blocks both ways.",
    "1 region has a cost that Fray lacks",
  ])
    await expect(windowOf(gm)).toContainText(words);
  await press(gm, "Start the fight");
  await expect
    .poll(async () => (await mapOf(gm))?.walls)
    .toEqual([{ from: [147.5, -2.5], to: [147.5, 2.5], kind: "window" }]);
  expect(JSON.stringify(await mapOf(gm))).not.toContain("Hag");
  // 35 ft, of which 20 are bog.
  expect(await feetTo(gm, hero.id, [35, 25])).toBeCloseTo(55, 0);
  await modify(gm, "update", "RegionBehavior", { _id: cost, disabled: true });
  await expect.poll(() => feetTo(gm, hero.id, [35, 25])).toBe(35);

  await press(gm, "Map");
  await gm.getByLabel("Take walls and terrain from the scene").click();
  await expect.poll(() => mapOf(gm)).toBeUndefined();
});

test("a scene with too many walls is played without them, and says why", async ({ table }) => {
  table.add({ name: "Ana", owner: "ana" });
  table.add({ name: "Bandit", x: 3 });
  for (let wall = 0; wall <= 5000; wall++) table.wall([10 + (wall % 25), wall / 200, 11 + (wall % 25), wall / 200]);
  const gm = await table.open("gm");
  await expect(windowOf(gm)).toContainText(/Fray cannot take this scene’s walls.*5,?000/);
  await press(gm, "Start the fight");
  await expect(windowOf(gm)).toContainText("This scene’s walls are not in play.");
  await modify(gm, "delete", "Wall", { _id: table.world.all("Wall")[0]._id });
  await expect.poll(async () => (await mapOf(gm))?.walls.length).toBe(5000);
  await expect(windowOf(gm)).not.toContainText("not in play");
});
