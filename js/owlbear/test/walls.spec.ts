// The walls that a fog extension draws. A cell is 150 pixels and 5 ft.

import { expect } from "@playwright/test";
import { enlisted, type Person, test } from "./table.js";

const draw = ({ page }: Person, walls: object[]) => page.evaluate(`standIn.drawWalls(${JSON.stringify(walls)})`);
const line = (...points: number[][]) => ({ points: points.map(([x, y]) => ({ x, y })) });

test("local walls stop a drag until they open, and a cave is sent and stored once", async ({ table }) => {
  const { room } = table;
  const hero = room.token("Ana", { owner: "ana", metadata: enlisted() });
  room.token("Bandit", { x: 5, metadata: enlisted() });
  const [gm, ana] = [await table.open("gm"), await table.open("ana")];
  // A cell round her, drawn about its own origin, at half size and turned a quarter. Its last side is on the right.
  const frame = { position: { x: 225, y: 225 }, rotation: 90, scale: { x: 2, y: 2 } };
  const corners = [
    [37.5, -37.5],
    [37.5, 37.5],
    [-37.5, 37.5],
    [-37.5, -37.5],
  ];
  const cell = { ...frame, ...line(...corners, [37.5, -37.5]) };
  const cave = line(...Array.from({ length: 1001 }, (_, at) => [at * 9, 3000 + ((at * at * 37) % 101)]));
  const curtain = { ...line([0, 900], [300, 900]), blocking: false };
  await draw(gm, [cell, cave, curtain]);
  await expect(gm.popover).toContainText("In play: 1004 walls. 1 wall blocks sight but not movement");
  await gm.start("guildsmen", "engine");
  await gm.begin();
  await expect(ana.ring(hero)).toBeVisible();

  const since = room.sent.length;
  room.change(hero, { position: { x: 525, y: 225 } }, "ana");
  await expect(ana.popover).toContainText("Ana cannot move there.");
  const opened = { ...frame, ...line(...corners) };
  await draw(gm, [opened, cave, curtain]);
  await expect(ana.popover).not.toContainText("Ana cannot move there.");
  await expect(gm.popover.getByRole("region", { name: "Log" })).toContainText("Ana moves 10 feet.");
  await ana.endTurn();
  await expect(gm.screen.locator(".f-title")).toContainText("Bandit");
  // The cave takes over three broadcasts.
  const cost = (sent: typeof room.sent) => ({
    sent: sent.some(({ data }) => /^fray1 \w+ 3 /.test(data.data)),
    stored: sent.some(({ data }) => Object.keys(data.update ?? {}).some((key) => key.includes("/base-"))),
  });
  expect(cost(room.sent.slice(0, since))).toEqual({ sent: true, stored: true });
  expect(cost(room.sent.slice(since))).toEqual({ sent: false, stored: false });

  // After a reload the fog extension draws the same walls in another order, which is no change.
  await gm.page.reload();
  await draw(gm, [curtain, cave, opened]);
  await gm.togglePopover();
  await gm.press("Map");
  await expect(gm.popover).toContainText("In play: 1003 walls.");
  await gm.endTurn();
  await expect(gm.screen).toContainText("Round 2");
  await expect(gm.popover.getByRole("region", { name: "Log" }).getByText("The GM changes the map.")).toHaveCount(1);
  await gm.popover.getByLabel("Take walls and terrain from the scene").click();
  await expect(gm.popover).not.toContainText("In play");
});
