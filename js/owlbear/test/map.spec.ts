// Places from the tokens.

import { expect } from "@playwright/test";
import { balanceAmbush, direWolf, lookAhead, scaleDown } from "../../shared/test/forecasts.js";
import { type Cell, cast, holdOffWolves, logOf } from "../../shared/test/wolves.js";
import { enlisted, type Table, test } from "./table.js";

const drag = ({ room }: Table, user: string, id: string, [x, y]: Cell) =>
  room.change(id, { position: { x: (x + 0.5) * 150, y: (y + 0.5) * 150 } }, user);

const cellOf = ({ position: { x, y } }): Cell => [x / 150 - 0.5, y / 150 - 0.5];
const add = ({ room }: Table, { name, hidden, tharsis, ...rest }: (typeof cast)[number]) =>
  room.token(name, { ...rest, visible: !hidden, metadata: enlisted({ tharsis }) });

test("an archer and a caster hold off three wolves by dragging tokens", async ({ table }) => {
  const { room } = table;
  const tokens = new Map(cast.map((entry) => [entry.name, add(table, entry)]));
  const id = (name: string) => tokens.get(name) ?? "";
  const [gm, ana, ben] = [await table.open("gm"), await table.open("ana"), await table.open("ben")];
  await holdOffWolves({
    windows: { gm: gm.popover, ana: ana.popover, ben: ben.popover },
    drag: (user, token, to) => drag(table, user, id(token), to),
    aim: (user, token) => room.setPlayer(user, { selection: [id(token)] }),
    reveal: (token) => room.change(id(token), { visible: true }),
    cellOf: (token) => cellOf(room.item(id(token))),
    stored: (token) => JSON.stringify(room.item(id(token)).metadata),
    moves: () => room.sent.flatMap(({ data }) => data.updates ?? []).filter(({ position }) => position).length,
    told: () => table.sealed.join(),
  });
  await expect(gm.page.locator("#notices")).toContainText("Archer cannot move there.");
  await expect(ben.page.locator("#notices")).not.toContainText("Archer");
});

test("the GM's forecasts start from the tokens, and move them", async ({ table }) => {
  for (const entry of cast.slice(0, 3)) add(table, entry);
  await lookAhead((await table.open("gm")).popover, () => table.room.scene?.items.slice(2).map(cellOf) ?? []);
});

test("Balance gives a copied token its original's part in an ambush", async ({ table }) => {
  for (const entry of cast.slice(0, 3)) add(table, entry);
  await balanceAmbush((await table.open("gm")).popover);
});

test("Balance scales the health on a token's sheet", async ({ table }) => {
  for (const entry of [...cast.slice(0, 2), direWolf] as typeof cast) add(table, entry);
  await scaleDown((await table.open("gm")).popover);
});

test("hexes are counted as the ruler counts them", async ({ table }) => {
  const hero = table.room.token("Ana", { x: 0, y: 0, owner: "ana", metadata: enlisted() });
  table.room.token("Bandit", { x: 9, y: 9, metadata: enlisted() });
  table.room.setGrid({ type: "HEX_VERTICAL" });
  const gm = await table.open("gm");
  await gm.start("guildsmen");
  await gm.begin();
  await expect(gm.screen).toContainText("Round 1");
  // Two rows down, which is 8.7 feet in a straight line.
  drag(table, "ana", hero, [0, Math.sqrt(3)]);
  await expect(logOf(gm.popover)).toContainText("Ana moves 10 feet.");
});

test("scenes are measured in their own scale, or say what is not", async ({ table }) => {
  const { room } = table;
  const hero = room.token("Ana", { x: 0, y: 0, owner: "ana", metadata: enlisted() });
  room.token("Bandit", { x: 9, y: 9, metadata: enlisted() });
  const gm = await table.open("gm");
  const log = logOf(gm.popover);
  room.setGrid({ type: "ISOMETRIC" });
  await expect(gm.popover).toContainText("cannot measure an isometric");
  room.setGrid({ type: "SQUARE", measurement: "MANHATTAN", scale: "1.5m" });
  await expect(gm.popover).not.toContainText("cannot measure");
  await gm.start("guildsmen");
  await gm.begin();
  await expect(gm.screen).toContainText("Round 1");

  // Two sides of a cell are 3 m, or 9.8 ft. Owlbear lets anyone drag a token, but only its owner's drag is a move.
  drag(table, "ben", hero, [1, 1]);
  await expect(gm.popover).toContainText("a player who does not own it");
  await gm.press("Allow it");
  await expect(log).toContainText("Ana moves 10 feet.");

  room.setGrid({ scale: "1sq" });
  await expect(gm.popover).toContainText("cannot measure this scene’s grid in “sq”");
  await expect(log).toContainText("Bandit is taken off the map.");
  room.setGrid({ scale: "5ft" });
  await expect(log).toContainText("Bandit is placed on the map.");

  await gm.press("Map");
  await gm.popover.getByLabel("Take places from the tokens").click();
  await expect(log.getByText("Bandit is taken off the map.")).toHaveCount(2);
  await gm.attack("Bandit");
  await expect(gm.screen.getByRole("button", { name: "suggested" })).toBeVisible();
});

test("the summoned stand on Fray's own map, and one undo takes them back", async ({ table }) => {
  const summons = { combatant: { name: "Bat", sheet: { health: 3 } }, count: 2 };
  const tharsis = { health: 20, dexterity: 200, abilities: [{ name: "Call", summons }] };
  table.room.token("Witch", { x: 0, y: 0, metadata: enlisted({ tharsis }) });
  table.room.token("Ana", { x: 9, y: 0, owner: "ana", metadata: enlisted({ tharsis: { health: 20 } }) });
  const gm = await table.open("gm");
  await gm.start("tharsis", "engine");
  await gm.begin();
  const tokens = gm.popover.locator(".f-token");
  await gm.press("Use Call");
  await expect(tokens).toHaveCount(4);
  await expect(gm.popover).not.toContainText("always in reach");
  await gm.screen.getByRole("button", { name: /^Undo/ }).click();
  await expect(tokens).toHaveCount(0);
  await expect(gm.screen.getByRole("button", { name: "Use Call" })).toBeVisible();
});
