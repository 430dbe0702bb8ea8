import { expect } from "@playwright/test";
import { enlisted, test } from "./table.js";

test("a cue is built before the fight, and brings in someone who has no token", async ({ table }) => {
  const { room } = table;
  room.token("Ana", { owner: "ana", metadata: enlisted() });
  room.token("Bat", { x: 3, metadata: enlisted() });
  const [gm, ana] = [await table.open("gm"), await table.open("ana")];
  await gm.popover.getByText("Cues and goals").click();
  for (const name of ["Add a cue", "The rite is completed"]) await gm.press(name);
  await gm.popover.getByLabel("Round", { exact: true }).fill("1");
  await expect(gm.popover).toContainText("When round 1 has started and Bat is still fighting");
  await gm.start("guildsmen");
  await gm.begin();
  await expect(ana.screen.getByRole("list", { name: "Goals" })).toHaveText("It happened: The rite is completed");
  await expect(ana.roster).toHaveCount(3);
});
