// Foundry's own ways of moving a token: in parts, by Ctrl+Z, between levels and on hexes.

import { expect, type Page } from "@playwright/test";
import { macro, press, send, type Table, test, viewOf, windowOf } from "./table.js";

/** Ana is in the first cell, in her turn and with 15 feet of movement. A wolf is two cells below. */
async function begun(table: Table, prepare = (_tokens: { x: number; y: number; level?: string }[]) => {}) {
  const hero = table.add({ name: "Ana", owner: "ana", x: 0, y: 0, guildsmen: { stats: { nimble: 2 } } });
  const wolf = table.add({ name: "Wolf", x: 0, y: 2 });
  prepare(table.world.all("Token"));
  const [gm, ana] = [await table.open("gm"), await table.open("ana")];
  await press(gm, "Start the fight");
  await expect(windowOf(gm)).toContainText("Not begun");
  await send(gm, { type: "begin", firstSide: "party" });
  await send(gm, { type: "move", actor: hero.id, feet: 5 });
  const token = `standIn.tokens.get("${hero.tokenId}")`;
  const stored = () => table.world.documents.Token[hero.tokenId];
  return {
    ...{ gm, ana, hero, wolf },
    walk: (page: Page, ...waypoints: object[]) =>
      page.evaluate(
        `${token}.move(${JSON.stringify(waypoints)}, { between: () => new Promise((on) => setTimeout(on, 300)) })`,
      ),
    takeBack: (page: Page) =>
      page.evaluate(`${token}.revertRecordedMovement(${token}.movementHistory.at(-1).movementId)`),
    fightHas: (wanted: Record<string, unknown>) =>
      expect.poll(async () => (await viewOf(gm)).combatants[0]).toMatchObject(wanted),
    tokenHas: (wanted: Record<string, unknown>) => expect.poll(stored).toMatchObject(wanted),
    undo: () => macro(gm, "await table.undo()"),
  };
}

test("Ctrl+Z gives a move back, until more has happened", async ({ table }) => {
  const { gm, ana, walk, takeBack, fightHas } = await begun(table);
  await walk(ana, { x: 200, y: 0 });
  await fightHas({ at: [10, 0], movement: 5 });
  await takeBack(ana);
  await fightHas({ at: [0, 0], movement: 15 });

  await walk(ana, { x: 100, y: 0 }, { x: 100, y: 100 });
  await fightHas({ at: [5, 5], movement: 5 });
  await takeBack(ana);
  await fightHas({ at: [5, 0], movement: 10 });

  await send(gm, { type: "note", text: "The floor creaks." });
  await takeBack(ana);
  await expect(windowOf(gm)).toContainText("taken back after more had happened");
  await press(gm, "Allow it");
  await fightHas({ at: [0, 0], movement: 10 });
});

test("a move in parts is one move, which Undo and Send it back take off the ruler", async ({ table }) => {
  table.world.documents.Scene[table.sceneId].grid.diagonals = 2;
  const { gm, ana, walk, fightHas, tokenHas, undo } = await begun(table);
  await walk(ana, { x: 100, y: 100, explicit: false }, { x: 200, y: 200 });
  await fightHas({ at: [10, 10] });
  await expect(windowOf(gm)).toContainText("Ana moves 15 feet.");
  await undo();
  await fightHas({ at: [0, 0], movement: 15 });
  await tokenHas({ x: 0, y: 0, _movementHistory: [] });

  // Two cells out and one back is three, so a fourth is too far.
  await walk(ana, { x: 200, y: 0 }, { x: 100, y: 0 });
  await fightHas({ at: [5, 0] });
  await walk(ana, { x: 100, y: 100 });
  await press(gm, "Send it back");
  await tokenHas({ x: 100, y: 0, _movementHistory: [{ x: 0 }, { x: 200 }, { x: 100 }] });
});

test("a token that another module holds still is no drag", async ({ table }) => {
  const { gm, hero, fightHas, tokenHas } = await begun(table);
  const veto = () => gm.evaluate(`void (globalThis.veto = Hooks.on("preMoveToken", () => false))`);
  await veto();
  await send(gm, { type: "move", actor: hero.id, to: [5, 0] });
  await expect(windowOf(gm)).toContainText("kept the token from moving");
  await press(gm, "Send it back");
  await expect(
    windowOf(gm)
      .getByRole("alert")
      .filter({ hasText: /^Something else/ }),
  ).toBeVisible();
  await fightHas({ at: [5, 0], movement: 10 });
  await gm.reload();
  await tokenHas({ x: 100, y: 0 });
  await fightHas({ at: [5, 0], movement: 10 });
});

test("another level is out of reach, and Undo restores the level", async ({ table }) => {
  table.version = 14;
  table.world.documents.Scene[table.sceneId].levels = ["cellar", "hall"];
  const { gm, ana, hero, wolf, walk, fightHas, tokenHas, undo } = await begun(table, ([first, second]) => {
    Object.assign(first ?? {}, { level: "hall" });
    Object.assign(second ?? {}, { level: "cellar" });
  });
  const attack = () => send(gm, { type: "attack", actor: hero.id, target: wolf.id });
  await expect(attack()).rejects.toThrow("another floor");
  await walk(ana, { x: 0, y: 100, level: "cellar" });
  await fightHas({ at: [0, 5], movement: 10 });
  expect((await viewOf(gm)).combatants[1].distance).toBe(5);
  await undo();
  await tokenHas({ y: 0, level: "hall" });
  await macro(gm, "await table.redo()");
  await tokenHas({ y: 100, level: "cellar" });
});

for (const [type, x, y] of [
  [2, 0, 520],
  [4, 520, 0],
] as const) {
  test(`six hexes across the grain are 30 feet, on a grid of type ${type}`, async ({ table }) => {
    table.world.documents.Scene[table.sceneId].grid.type = type;
    const { gm } = await begun(table, ([, wolf]) => void Object.assign(wolf ?? {}, { x, y }));
    expect((await viewOf(gm)).combatants[1].distance).toBe(30);
  });
}
