// Where Foundry has ways of its own: languages, the keyboard and turn events.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { inStep, macro, press, send, test, windowOf } from "./table.js";

const spanish = (part: string) =>
  JSON.parse(readFileSync(new URL(`../../../languages/es/${part}.json`, import.meta.url), "utf8"));

test("each user reads the window and the chat in the language that Foundry is set to", async ({ table }) => {
  const hero = table.add({ name: "Ana", owner: "ana" });
  const bandit = table.add({ name: "Bandit" });
  table.world.documents.Token[table.add({ name: "Cook" }).tokenId].disposition = 0;
  const [gm, ana] = [await table.open("gm", { query: "&lang=es" }), await table.open("ana", { query: "&lang=fr" })];
  await press(gm, spanish("plugins")["plugins.start"]);
  await expect(windowOf(gm).getByRole("button", { name: spanish("ui")["ui.undo"], exact: true })).toBeVisible();
  await send(gm, { type: "begin" });
  await send(gm, { type: "attack", actor: hero.id, target: bandit.id, reaction: "nimble", dice: [6, 5, 1, 2] });
  await inStep(gm, ana);

  // Fray has no French, so Ana reads English, though the card was posted from a page in Spanish.
  const attackIn = (page: Page) =>
    macro(page, `return table.state.fight.log.find(({ type }) => type === "attack").text`);
  const [posted, read] = [await attackIn(gm), await attackIn(ana)];
  expect(posted).toMatch(/^Ana ataca a Bandit/);
  await expect(windowOf(gm).locator(".f-roster")).toContainText(/grupo.*enemigos.*espectadores/);
  expect(read).toMatch(/^Ana attacks Bandit/);
  await expect(ana.locator("#chat .fray-attack")).toContainText(read);
  await expect(gm.locator("#chat .fray-attack")).toContainText(posted);
  await expect(windowOf(ana)).toContainText(read);
  expect(table.world.all("ChatMessage").at(-1).content).toContain(posted);
  expect(await macro(gm, `return CONFIG.statusEffects.find(({ id }) => id === "fray-dead").name`)).toBe(
    `${spanish("ui")["ui.status.dead"]} (Fray)`,
  );
});

test("only a text field keeps Foundry's own keys from working", async ({ table }) => {
  const hero = table.add({ name: "Ana", owner: "ana" });
  const gm = await table.open("gm");
  await gm.keyboard.press("7");
  expect(await macro(gm, "return standIn.shortcuts.splice(0)"), "outside it they are").toEqual(["7"]);
  await gm.getByLabel("Ask for real dice").check();
  await press(gm, "Start the fight");
  await expect(windowOf(gm)).toContainText("Not begun");
  await send(gm, { type: "begin" });
  await send(gm, { type: "check", actor: hero.id, with: "luck" });
  await windowOf(gm).getByRole("button", { name: "4", exact: true }).focus();
  for (const key of ["Space", "3"]) await gm.keyboard.press(key);
  expect(await macro(gm, "return standIn.shortcuts.splice(0)")).toEqual([" ", "3"]);
  await windowOf(gm).getByLabel("Or type").pressSequentially("4 5");
  await expect(windowOf(gm).getByLabel("Or type")).toHaveValue("4 5");
  expect(await macro(gm, "return standIn.shortcuts")).toEqual([]);
});

test("a new turn clears the ruler and tells regions, and an undo does neither", async ({ table }) => {
  const [ana, wolf] = [table.add({ name: "Ana", owner: "ana" }), table.add({ name: "Wolf" })];
  const gm = await table.open("gm");
  const active = gm.locator("#combat li.active span");
  const heard = () => macro(gm, "return standIn.turnEvents");
  const turnOf = ({ id }) => [`cleared ${id}`, `regions ${id}`];
  await macro(gm, `await api.start("guildsmen"); await table.do({ type: "begin", firstSide: "party" })`);
  await expect(active).toHaveText("Ana");
  await send(gm, { type: "endTurn" });
  await expect(active).toHaveText("Wolf");
  await send(gm, { type: "endTurn" });
  await expect.poll(heard).toEqual([ana, wolf, ana].flatMap(turnOf));
  await macro(gm, "await table.undo()");
  await expect(active).toHaveText("Wolf");
  expect(await heard()).toHaveLength(6);

  // The tracker shows a surprise round as the first, so it goes back up the list to start the real one.
  await macro(gm, `await api.start("guildsmen")`);
  await expect(active).toHaveCount(0);
  await send(gm, { type: "begin", firstSide: "party", ambushers: [wolf.id] });
  await expect(active).toHaveText("Wolf");
  await macro(gm, "standIn.turnEvents.length = 0");
  await send(gm, { type: "endTurn" });
  await expect.poll(heard).toContain(`cleared ${ana.id}`);
});
