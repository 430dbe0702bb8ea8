import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { stateFrame } from "../../shared/test/sealed.js";
import { inStep, macro, press, send, test, viewOf, windowOf } from "./table.js";

const begin = (gm: Page) => macro(gm, `await api.start("guildsmen"); await table.do({ type: "begin" })`);
const modify = (page: Page, action: string, type: string, item: object) =>
  macro(page, `await standIn.modify("${action}", "${type}", [${JSON.stringify(item)}])`);
const names = async (page: Page) => (await viewOf(page))?.combatants.map(({ name }) => name);

test("a sheet is made in its window, kept on the base actor, and checked by the engine", async ({ table }) => {
  const hero = table.add({ name: "Ana", owner: "ana" });
  const wolf = table.add({ name: "Wolf" });
  table.add({ name: "Wolf", actorId: wolf.actorId });
  const [gm, ana] = [await table.open("gm"), await table.open("ana")];
  await windowOf(gm).getByLabel("Game").selectOption("tharsis");
  await expect(windowOf(gm).locator(".f-problem")).toHaveText(Array(3).fill("This game needs a sheet."));
  await expect(gm.getByRole("button", { name: "Start the fight" })).toBeDisabled();

  await press(gm, "Fray sheet: Wolf 2");
  await press(gm, "Save");
  await expect(gm.locator('[id^="fray-sheet"] .fray-bar')).toContainText(/health/i);
  await gm.getByLabel("Start from").selectOption({ index: 2 });
  await press(gm, "Save");
  await expect(windowOf(gm).locator(".f-problem")).toHaveCount(1);

  const controls = (id: string, hook: string) => `standIn.headerControls(game.actors.get("${id}"), "${hook}")`;
  expect(await macro(ana, `return ${controls(wolf.actorId, "getHeaderControlsApplicationV2")}`)).toEqual([]);
  await macro(ana, `await ${controls(hero.actorId, "getApplicationHeaderButtons")}[0].onclick()`);
  await macro(ana, `await ${controls(hero.actorId, "getHeaderControlsApplicationV2")}[0].onClick()`);
  await ana.getByLabel("Game").selectOption("tharsis");
  await ana.getByLabel("Health", { exact: true }).fill("25");
  await press(ana, "Save");
  await press(gm, "Start the fight");
  await expect(windowOf(ana).getByRole("img", { name: "Health 25 of 25" })).toBeVisible();
  await expect(
    macro(ana, `await api.setSheet(game.actors.get("${hero.actorId}"), "tharsis", { sheet: { helth: 3 } })`),
  ).rejects.toThrow(/health/);
});

test("a sheet that cannot be read is reported and never overwritten", async ({ table }) => {
  const { actorId } = table.add({ name: "Ana", owner: "ana" });
  table.world.documents.Actor[actorId].flags = { fray: { sheets: '{"format":2}' } };
  const gm = await table.open("gm");
  await expect(windowOf(gm)).toContainText("A newer release of Fray wrote this sheet.");
  await expect(gm.getByRole("button", { name: "Start the fight" })).toBeDisabled();
  const save = `await api.setSheet(game.actors.get("${actorId}"), "guildsmen", { sheet: { maxHarm: 12 } })`;
  await expect(macro(gm, save)).rejects.toThrow(/newer release/);
  await modify(gm, "update", "Actor", { _id: actorId, flags: { fray: { sheets: "{cut" } } });
  await macro(gm, save);
  expect(table.world.documents.Actor[actorId].flags.fray.unreadable).toBe("{cut");
});

test("hiding follows both ways, and waits for an open question", async ({ table }) => {
  const hero = table.add({ name: "Ana", owner: "ana" });
  const wolf = table.add({ name: "Wolf" });
  const other = table.add({ name: "Wolf", hidden: true });
  const token = (id: string) => table.world.documents.Token[id].hidden;
  const [gm, ana] = [await table.open("gm"), await table.open("ana")];
  await begin(gm);
  await expect.poll(() => names(ana), "a lone number would give the hidden one away").toEqual(["Ana", "Wolf"]);
  await expect(ana.locator("#combat li span")).toHaveText(["Ana", "Wolf"]);

  await send(gm, { type: "attack", actor: other.id, target: hero.id, force: true });
  await modify(gm, "update", "Token", { _id: wolf.tokenId, hidden: true });
  await inStep(gm, ana);
  expect(token(wolf.tokenId)).toBe(true);
  await send(ana, { type: "answer" });
  await expect.poll(() => names(ana)).toEqual(["Ana", "Wolf 2"]);
  await expect.poll(() => [token(wolf.tokenId), token(other.tokenId)]).toEqual([true, false]);
  await expect(ana.locator("#combat li span")).toHaveText(["Ana", "Wolf 2"]);
  await macro(gm, "await table.undo()");
  await expect.poll(() => token(wolf.tokenId)).toBe(false);
});

test("statuses, latecomers and owners follow, and wounds carry into the next fight", async ({ table }) => {
  const hero = table.add({ name: "Ana", owner: "ana" });
  const wolf = table.add({ name: "Wolf" });
  table.world.documents.Actor[hero.actorId].statuses = ["invisible"];
  const statuses = () => table.world.documents.Actor[hero.actorId].statuses.toSorted();
  const [gm, ben] = [await table.open("gm"), await table.open("ben")];
  await begin(gm);
  await send(gm, { type: "addCondition", target: hero.id, condition: "blinded" });
  await send(gm, { type: "addCondition", target: hero.id, condition: "soaked", untilFightEnds: true });
  await send(gm, { type: "damage", target: hero.id, amount: 4 });
  await expect.poll(statuses).toEqual(["fray-blinded", "fray-other", "invisible"]);
  await press(gm, "Previous Turn");
  await expect(gm.locator("#notifications")).toContainText("Undo");

  // As the ownership dialog sends it, and once Fray's own writes are over, so that no command follows.
  await expect.poll(() => table.world.documents.Actor[hero.actorId].flags.fray.sheets).toContain('"harm":4');
  await modify(gm, "update", "Actor", { _id: hero.actorId, "==ownership": { ben: 3 } });
  await expect.poll(() => macro(ben, "return table.state.fight.seat")).toEqual({ controls: [hero.id] });

  const late = {
    combatId: table.combatId,
    tokenId: wolf.tokenId,
    actorId: wolf.actorId,
    name: "Cub",
    hidden: false,
    initiative: null,
  };
  await modify(gm, "create", "Combatant", late);
  await gm.getByText("In the encounter but not in the fight: 1").click();
  await press(gm, "Add Cub");
  await expect.poll(() => names(ben)).toEqual(["Ana", "Wolf", "Cub"]);

  const download = gm.waitForEvent("download");
  await press(gm, "Export");
  expect(readFileSync(await (await download).path(), "utf8")).toContain("Cub");

  await modify(gm, "delete", "Combat", { _id: table.combatId });
  await expect(windowOf(ben)).toContainText("Fight over");
  await expect.poll(statuses).toEqual(["fray-blinded", "invisible"]);
  await modify(gm, "create", "Combat", { _id: table.combatId, round: 0, turn: null });
  await press(gm, "New fight");
  await expect(windowOf(gm).getByText("Carries over: Blinded", { exact: true })).toBeVisible();
  await press(gm, "Start the fight");
  await expect(windowOf(ben)).toContainText("Not begun");
  expect((await viewOf(ben)).combatants[0]).toMatchObject({ damage: 4, conditions: [{ name: "blinded" }] });
});

test("a second device is told where the fight is, and can take it over", async ({ table }) => {
  const hero = table.add({ name: "Ana", owner: "ana" });
  table.add({ name: "Wolf" });
  const gm = await table.open("gm");
  await begin(gm);
  await send(gm, { type: "damage", target: hero.id, amount: 4 });
  const phone = await table.open("gm");
  await press(phone, "Run it here");
  await expect(windowOf(phone).getByRole("img", { name: "Harm 4 of 10" })).toBeVisible();
  await expect(windowOf(gm)).toContainText("another device");
});

test("a player takes no view from another player", async ({ table }) => {
  table.add({ name: "Ana", owner: "ana" });
  table.add({ name: "Wolf" });
  const { gm, ana, ben } = await table.everyone();
  await begin(gm);
  await inStep(gm, ana);
  const state = { type: "state", reign: "000000099-aaaaaaaaaaaa", edition: 1, step: 99, fight: null };
  const frame = stateFrame(
    "aaaaaaaaaaaa",
    table.world.sent.map(({ text }) => text),
    "ana",
    state,
  );
  const emit = `game.socket.emit("module.fray", ${JSON.stringify(frame)})`;
  await macro(ana, `globalThis.heard = []; game.socket.on("module.fray", (text, from) => heard.push(from))`);
  await macro(ben, emit);
  await ana.waitForFunction(`heard.includes("ben")`);
  expect(await names(ana)).toEqual(["Ana", "Wolf"]);
  await macro(gm, emit);
  await expect(windowOf(ana), "the same message is taken from a GM").toContainText("The GM has not started a fight.");
});

test("a translation module's words win, and macros can simulate from another origin", async ({ table }) => {
  table.add({ name: "Ana", owner: "ana" });
  table.add({ name: "Wolf" });
  const gm = await table.open("gm", { query: "&shout" });
  await press(gm, "START THE FIGHT");
  await expect(windowOf(gm).getByRole("button", { name: "UNDO", exact: true })).toBeVisible();
  const { trials, wins } = await macro(
    gm,
    `await table.do({ type: "begin" });
     return engine.simulate(engine.open(await table.save()), { trials: 200, seed: "macro" });`,
  );
  expect([trials, Object.keys(wins).sort()]).toEqual([200, ["enemies", "party"]]);
});

test("an engine that cannot be loaded is reported, with its address", async ({ table }) => {
  const browser = await table.device();
  await browser.route("**/fray.wasm", (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html>" }));
  const gm = await table.open("gm", { browser });
  await expect(gm.locator("#notifications li").first()).toContainText(/could not load.*modules\/fray\/fray\.wasm/);
  await expect(macro(gm, "")).rejects.toThrow(/fray\.wasm/);
});

test("the party's dead go on to the next fight only if they are taken along", async ({ table }) => {
  table.add({ name: "Ana", owner: "ana" });
  const fallen = table.add({ name: "Ben", owner: "ben" });
  const wolf = table.add({ name: "Wolf" });
  const gm = await table.open("gm");
  await begin(gm);
  await send(gm, { type: "setStatus", target: fallen.id, status: "dead" });
  await send(gm, { type: "setStatus", target: wolf.id, status: "fled" });
  const listed = windowOf(gm).locator(".fray-entry bdi");
  await press(gm, "Next fight");
  await expect(listed).toHaveText(["Ana", "Wolf"]);
  await press(gm, "Back to the fight");
  await gm.getByLabel("Take the dead along").check();
  await press(gm, "Next fight");
  await expect(windowOf(gm).locator(".fray-entry").nth(1)).toContainText(/^Ben.*Dead/);
  await press(gm, "Start the fight");
  await expect(windowOf(gm)).toContainText("Not begun");
  expect((await viewOf(gm)).combatants[1]).toMatchObject({ name: "Ben", status: "dead" });
});
