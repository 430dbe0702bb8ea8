// Fights that were replaced, by the GM or by the server's copy.

import { expect } from "@playwright/test";
import { macro, press, send, test, windowOf } from "./table.js";

test("a finished fight is reopened with its log, and leaves the sheets alone until it is played on", async ({
  table,
}) => {
  const hero = table.add({ name: "Ana", owner: "ana" });
  table.add({ name: "<b>Wolf</b>" });
  const [gm, ana] = [await table.open("gm"), await table.open("ana")];
  const actor = `game.actors.get("${hero.actorId}")`;
  const harm = () => macro(gm, `return api.getSheet(${actor}, "guildsmen")?.sheet.maxHarm`);
  await macro(gm, `await api.start("guildsmen"); await table.do({ type: "begin" })`);
  await send(gm, { type: "note", text: "By the old mill" });
  await send(gm, { type: "end" });
  await expect.poll(harm).toBe(10);
  await macro(
    gm,
    `await api.start("guildsmen"); await api.setSheet(${actor}, "guildsmen", { sheet: { maxHarm: 14 } })`,
  );
  await expect(windowOf(ana)).toContainText("Not begun");

  await press(gm, "New fight");
  await press(gm, "Earlier fights");
  await expect(windowOf(gm).getByRole("listitem")).toHaveText([/^Ana, <b>Wolf<\/b>Guildsmen · Fight over/]);
  await press(gm, "Reopen");
  await expect(windowOf(ana)).toContainText("By the old mill");
  await gm.reload();
  await press(gm, "Open Fray");
  await expect(windowOf(gm)).toContainText("By the old mill");
  expect(await harm()).toBe(14);
  await macro(gm, "await table.undo()");
  await expect.poll(harm).toBe(10);
});

test("the GM is told when the server's copy replaces this browser's fight, and can go back", async ({ table }) => {
  const hero = table.add({ name: "Ana", owner: "ana" });
  table.add({ name: "Wolf" });
  const gm = await table.open("gm");
  const harm = (amount: number) => windowOf(gm).getByRole("img", { name: `Harm ${amount} of 10` });
  await macro(gm, `await api.start("guildsmen"); await table.do({ type: "begin" })`);
  await send(gm, { type: "damage", target: hero.id, amount: 4 });
  const phone = await table.open("gm");
  await press(phone, "Run it here");
  await expect(windowOf(phone)).toContainText("Round 1");
  await send(phone, { type: "damage", target: hero.id, amount: 3 });
  await phone.context().close();

  await gm.reload();
  await expect(windowOf(gm), "the window opens by itself").toContainText("has replaced the fight in this browser");
  await expect(harm(7)).toBeVisible();
  await press(gm, "See earlier fights");
  await press(gm, "Reopen");
  await expect(harm(4)).toBeVisible();
});
