// Fights that were replaced, and scenes that were duplicated.

import { expect } from "@playwright/test";
import { Scene } from "./stand-in/server.js";
import { enlisted, prefix, test } from "./table.js";

test("a duplicated scene gets a fight of its own, and the original keeps its log", async ({ table }) => {
  const { room } = table;
  const original = room.scene;
  room.token("Ana", { owner: "ana", metadata: enlisted() });
  room.token("Bat", { x: 3, metadata: enlisted() });
  const [gm, ana] = [await table.open("gm"), await table.open("ana")];
  const title = gm.screen.locator(".f-title");
  await gm.start("guildsmen");
  await gm.begin();
  await expect(title).toContainText("Ana");

  const duplicate = Object.assign(new Scene(), structuredClone({ ...original }));
  room.open(duplicate);
  room.token("Crab", { x: 5, metadata: enlisted() });
  await expect(gm.popover).toContainText("1 waiting to join");
  await gm.press("Tokens");
  await gm.press("Replace the unfinished fight");
  await expect(ana.roster).toHaveText(["Ana", "Bat", "Crab"]);

  room.open(original);
  await expect(ana.roster).toHaveText(["Ana", "Bat"]);
  await expect(gm.screen).toContainText("Ana's turn.");
  await expect(gm.popover).toContainText("a duplicated scene gets a fight of its own");
  await gm.press("See earlier fights");
  await expect(gm.popover.getByRole("listitem")).toHaveText([/^Ana, Bat, CrabGuildsmen · Not begun/]);
  await gm.press("Dismiss");
  await expect(gm.popover).not.toContainText("duplicated");
  await gm.press("Back to the fight");
  await ana.endTurn();
  await expect(title).toContainText("Bat");
  // Nothing waits for the last copy to be swept away, and a closed scene cannot be written to.
  await expect.poll(() => table.copies(original).length).toBe(1);

  room.open(duplicate);
  await expect(ana.roster).toHaveText(["Ana", "Bat", "Crab"]);
  await expect(gm.screen).toContainText("Not begun");
  await expect(gm.popover).not.toContainText("duplicated");
  for (const scene of [original, duplicate]) await expect.poll(() => table.copies(scene).length).toBe(1);
});

test("a replaced fight is reopened with its undo, and its tokens go back", async ({ table }) => {
  const { room } = table;
  const her = room.token("Ana", { owner: "ana", metadata: enlisted() });
  room.token("Bat", { x: 3, metadata: enlisted() });
  const [gm, ana] = [await table.open("gm"), await table.open("ana")];
  const { position } = room.item(her);
  await gm.start("guildsmen");
  await gm.begin();
  await ana.endTurn();
  await expect(gm.screen.locator(".f-title")).toContainText("Bat");
  await gm.press("Tokens");
  await gm.press("Replace the unfinished fight");
  await expect(ana.screen).toContainText("Not begun");
  room.change(her, { position: { x: 1575, y: 1575 } });

  await gm.page.reload();
  await gm.togglePopover();
  await gm.press("Tokens");
  await gm.press("Earlier fights");
  await expect(gm.popover.getByRole("listitem")).toHaveText([/^Ana, BatGuildsmen · Round 1/]);
  await gm.popover.getByRole("button", { name: "Reopen" }).dblclick();
  await expect(ana.screen.locator(".f-title")).toContainText("Bat");
  await expect.poll(() => room.item(her).position).toEqual(position);
  expect(room.item(her).metadata[`${prefix}/held`]).toBeUndefined();
  await gm.press(/^Undo/);
  await expect(ana.screen.locator(".f-title")).toContainText("Ana");
});
