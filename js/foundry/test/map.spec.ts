// Places from the tokens.

import { expect, type Page } from "@playwright/test";
import { balanceAmbush, direWolf, lookAhead, scaleDown } from "../../shared/test/forecasts.js";
import { type Cell, cast, holdOffWolves } from "../../shared/test/wolves.js";
import { macro, press, send, type Table, test, viewOf, windowOf } from "./table.js";

const update = (page: Page, type: string, change: object) =>
  page.evaluate(`standIn.modify("update", "${type}", [${JSON.stringify(change)}])`);
const drag = (page: Page, _id: string, [x, y]: Cell) => update(page, "Token", { _id, x: x * 100, y: y * 100 });
const cellOf = ({ world }: Table, id: string): Cell => [
  world.documents.Token[id].x / 100,
  world.documents.Token[id].y / 100,
];
const moves = ({ world }: Table) => world.sent.filter(({ text }) => text.includes('"movement":{')).length;

test("an archer and a caster hold off three wolves by dragging tokens", async ({ table }) => {
  const tokens = new Map(cast.map((entry) => [entry.name, table.add(entry).tokenId]));
  const id = (name: string) => tokens.get(name) ?? "";
  const pages = await table.everyone();
  await holdOffWolves({
    windows: { gm: windowOf(pages.gm), ana: windowOf(pages.ana), ben: windowOf(pages.ben) },
    drag: (user, token, to) => drag(pages[user], id(token), to),
    aim: (user, token) => pages[user].evaluate(`standIn.target("${id(token)}")`),
    reveal: (token) => update(pages.gm, "Token", { _id: id(token), hidden: false }),
    cellOf: (token) => cellOf(table, id(token)),
    stored: (token) => table.world.documents.Actor[table.world.documents.Token[id(token)].actorId].flags.fray.sheets,
    moves: () => moves(table),
    told: () =>
      [...table.sealed, ...table.world.sent.flatMap(({ text }) => (text.includes('"ChatMessage"') ? text : []))].join(),
  });
  await expect(pages.ana.locator("#chat")).not.toContainText("moves");
});

test("the GM's forecasts start from the tokens, and move them", async ({ table }) => {
  for (const entry of cast.slice(0, 3)) table.add(entry);
  const wolves = () =>
    table.world
      .all("Token")
      .slice(2)
      .map(({ _id }) => cellOf(table, _id));
  await lookAhead(windowOf(await table.open("gm")), wolves);
});

test("Balance gives a copied token its original's part in an ambush", async ({ table }) => {
  for (const entry of cast.slice(0, 3)) table.add(entry);
  await balanceAmbush(windowOf(await table.open("gm")));
});

test("Balance scales the health on a token's sheet", async ({ table }) => {
  for (const entry of [...cast.slice(0, 2), direWolf] as typeof cast) table.add(entry);
  await scaleDown(windowOf(await table.open("gm")));
});

test("scenes are measured in their own scale, or say what is not", async ({ table }) => {
  const hero = table.add({ name: "Ana", owner: "ana", x: 0, y: 0 });
  const giant = table.add({ name: "Giant", x: 2, y: 2, cells: 3 });
  table.add({ name: "Scout", sceneId: table.world.add("Scene", { grid: { type: 0, size: 50 } }) });
  const gm = await table.open("gm");
  const grid = (change: object) => update(gm, "Scene", { _id: table.sceneId, grid: change });
  async function measures(diagonals: string, ...places: unknown[]) {
    const read = ({ options, combatants }) => [options.diagonals, ...combatants.map(({ at }) => at)];
    await expect.poll(async () => read(await viewOf(gm))).toEqual([diagonals, ...places, undefined]);
  }
  await grid({ type: 2 });
  await expect(windowOf(gm)).toContainText("always in reach: Scout.");
  await press(gm, "Start the fight");
  await expect(windowOf(gm)).toContainText("Some distances are not measured.");
  await measures("hexRows", [0, 0], [15, 15]);
  expect((await viewOf(gm)).combatants[1].size).toBe(10);
  await grid({ type: 1, diagonals: 3 });
  await measures("sum", [0, 0], [15, 15]);
  // Three cells of 2 m are 19.7 ft.
  await grid({ type: 0, distance: 2, units: "m" });
  await measures("straight", [0, 0], [20, 20]);
  await grid({ units: "squares" });
  await measures("straight", undefined, undefined);
  await expect(windowOf(gm)).toContainText("cannot measure this scene’s grid in “squares”");
  await grid({ type: 1, diagonals: 0, distance: 5, units: "ft" });
  await measures("equal", [0, 0], [15, 15]);

  await press(gm, "Map");
  await gm.getByLabel("Take places from the tokens").click();
  await measures("equal", undefined, undefined);
  await drag(gm, giant.tokenId, [2, 0]);
  await drag(gm, hero.tokenId, [1, 1]);
  await gm.getByLabel("Take places from the tokens").click();
  await measures("equal", [5, 5], [15, 5]);
  expect(moves(table)).toBe(0);

  await send(gm, { type: "begin" });
  // The giant fails to brace.
  const knock = { target: giant.id, condition: "knockedBack", amount: 10, source: hero.id };
  await send(gm, { type: "addCondition", ...knock, dice: [1, 1] });
  await expect.poll(() => cellOf(table, giant.tokenId)).toEqual([4, 0]);
  expect(moves(table)).toBe(1);

  // A drag that was too far is still the GM's to decide after a reload, and opens the window.
  const ana = await table.open("ana");
  await drag(ana, hero.tokenId, [1, 9]);
  await expect(windowOf(ana)).toContainText("Ana cannot move there.");
  await gm.reload();
  await expect(gm.locator("#notifications")).toContainText("Ana cannot move there.");
  await press(gm, "Send it back");
  await expect.poll(() => cellOf(table, hero.tokenId)).toEqual([1, 1]);
  expect(await macro(gm, "return table.state.fight.log.some(({ action }) => action === 'move')")).toBe(false);
});
