import { expect } from "@playwright/test";
import { macro, press, send, test, windowOf } from "./table.js";

test("a cue is built before the fight, outlasts a reload, and reaches players only as a goal's name", async ({
  table,
}) => {
  table.add({ name: "Ana", owner: "ana" });
  const wolf = table.add({ name: "Wolf" });
  const [gm, ana] = [await table.open("gm"), await table.open("ana")];
  await windowOf(gm).getByText("Cues and goals").click();
  for (const name of ["Add a cue", "The rite is completed", "Add a cue", "The boss changes"]) await press(gm, name);
  await gm.reload();
  await press(gm, "Open Fray");
  await expect(windowOf(gm)).toContainText("Cues and goals (2)");
  await press(gm, "Start the fight");
  await expect(windowOf(ana).getByRole("list", { name: "Goals" })).toHaveText("At stake: The rite is completed");
  expect(await macro(ana, `return JSON.stringify([...game.settings.storage.get("world")])`)).toMatch(
    /^(?!.*(boss|Enraged|newcomer)).*sealed/s,
  );
  await send(gm, { type: "begin" });
  await send(gm, { type: "damage", target: wolf.id, amount: 5 });
  await expect(windowOf(ana)).toContainText("Enraged");
  await press(gm, "New fight");
  await expect(windowOf(gm).getByText("Cues and goals", { exact: true })).toBeVisible();
});
