import { expect } from "@playwright/test";
import { enlisted, test } from "./table.js";

test("a token named for a monster gets its sheet, before the fight or during it", async ({ table }) => {
  const { room } = table;
  const wolf = room.token("Dire wolf", { owner: "ana", metadata: enlisted() });
  const druid = room.token("Druid", { x: 2, owner: "ana", metadata: enlisted() });
  const goblin = room.token("goblin_02.png", { x: 4, metadata: enlisted() });
  const ogre = room.token("Ogre", { x: 6, cells: 2 });
  const gm = await table.open("gm");
  await gm.popover.getByLabel("Game").selectOption("fifth");
  const rows = gm.popover.locator(".fray-entry");
  // A player's Druid is their own character.
  await expect(rows).toContainText([
    "Dire Wolf, from the bestiary",
    "Give this token a sheet.",
    "Goblin Warrior, from",
  ]);
  await gm.choose("Remove from fight", [druid]);
  await expect(rows).toHaveCount(2);
  await gm.start("fifth", "engine");
  await gm.choose("Add to fight", [ogre]);
  // The book's Hit Points.
  await expect(gm.label(wolf)).toContainText("22/22");
  await expect(gm.label(goblin)).toContainText("10/10");
  await expect(gm.label(ogre)).toContainText("68/68");
});
