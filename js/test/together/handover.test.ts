import assert from "node:assert/strict";
import { test } from "node:test";
import { memoryStore, type Sender } from "fray-engine/together";
import { damageOf, device, fightOf, hurt, setup, World } from "./world.js";

const isReply = (_text: string, from: Sender) => from.gm;
const failing = (reason: string) => () => Promise.reject(new Error(reason));
const kinds = (client) => client.state.problems.map(({ kind }) => kind);

test("a reload keeps the open question, the dice to come and what there is to undo", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  await world.run(gm.client.do({ type: "attack", actor: "wolf", target: "ana", force: true }));
  const first = await world.run(gm.client.do({ type: "answer" }));
  await world.run(gm.client.undo());
  await world.run(gm.client.do({ type: "attack", actor: "wolf", target: "ana", force: true }));
  const before = fightOf(gm.client);
  gm.crash();
  const back = world.gm(gm.device);
  await world.wait(4);
  assert.deepEqual(fightOf(back.client), before);
  const second = await world.run(back.client.do({ type: "answer" }));
  assert.deepEqual(
    second.events.map(({ text }) => text),
    first.events.map(({ text }) => text),
  );
});

for (const where of ["the same page", "a reloaded page", "another device"]) {
  test(`a command whose reply is lost is confirmed, and not repeated, by ${where}`, async (t) => {
    const world = new World(t);
    const { gm, ana } = await world.table();
    world.owners.ana = ["ana", "ben"];
    world.lose = isReply;
    const sent = ana.do({ type: "endTurn" });
    await world.wait(1);
    if (where !== "the same page") gm.crash();
    const next = where === "the same page" ? gm : world.gm(where === "another device" ? device() : gm.device);
    world.lose = () => false;
    await world.run(sent);
    await world.wait(1);
    assert.equal(fightOf(next.client).view.turn, "ben");
  });
}

test("a repeated undo takes back one command", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  const other = world.gm(gm.device);
  for (const amount of [1, 2]) await world.run(gm.client.do(hurt("wolf", amount)));
  // The page dies as the undo is stored, so the other tab's window has to ask again.
  gm.authority.subscribe(gm.crash);
  assert.equal(await world.run(other.client.undo()), true);
  assert.deepEqual([other.authority.leading, damageOf(other.client, "wolf")], [true, 1]);
});

test("nothing is confirmed or shown until the host has stored it", async (t) => {
  const world = new World(t);
  const { gm, ana } = await world.table();
  const { copy } = world;
  world.copy = { ...copy, write: async () => "dropped in silence" };
  let confirmed = false;
  const sent = ana.do({ type: "endTurn" }).then(() => (confirmed = true));
  const late = world.player("cat");
  await world.wait(8);
  assert.deepEqual([confirmed, fightOf(gm.client).view.turn, kinds(gm.client)], [false, "ana", ["copy"]]);
  assert.notEqual(late.state.fight?.view.turn, "ben");
  world.copy = copy;
  await world.run(sent);
  assert.deepEqual([fightOf(gm.client).view.turn, kinds(gm.client)], ["ben", []]);
});

test("a command that gets no answer is reported as unconfirmed", async (t) => {
  const world = new World(t);
  const { gm, ana } = await world.table();
  gm.crash();
  await assert.rejects(world.run(ana.do({ type: "endTurn" })), { code: "unconfirmed" });
});

test("of two tabs one leads, both play, and the other takes over with the history", async (t) => {
  const world = new World(t);
  const { gm, ana } = await world.table();
  const second = world.gm(gm.device);
  await world.wait(60);
  assert.deepEqual(
    [gm.authority.leading, second.authority.leading, second.client.state.status],
    [true, false, "ready"],
  );
  await world.run(second.client.do(hurt("ana", 2)));
  await assert.rejects(second.authority.do(hurt("ana", 2)), { code: "no_gm" });
  gm.close();
  await world.wait(2);
  assert.equal(damageOf(ana, "ana"), 2);
  await world.run(second.client.undo());
  await world.run(second.authority.do(hurt("ana", 1)));
  await world.wait(1);
  assert.equal(damageOf(ana, "ana"), 1);
});

test("tabs that open together agree on one leader", async (t) => {
  const world = new World(t);
  const laptop = device();
  const tabs = [world.gm(laptop), world.gm(laptop), world.gm()];
  await world.wait(30);
  assert.equal(tabs.filter(({ authority }) => authority.leading).length, 1);
});

test("the fight moves to another device and back, and the first one's older save does not win", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  await world.run(gm.client.do(hurt("wolf", 1)));
  const phone = world.gm();
  await world.wait(30);
  assert.deepEqual([phone.client.state.status, phone.client.state.fight], ["elsewhere", null]);
  phone.client.takeOver();
  await world.wait(12);
  await world.run(phone.client.do(hurt("wolf", 2)));
  assert.deepEqual([gm.authority.leading, gm.client.state.status], [false, "elsewhere"]);
  phone.crash();
  await world.wait(20);
  assert.deepEqual([gm.authority.leading, damageOf(gm.client, "wolf")], [true, 3]);
});

test("a device that only looked leaves the first one its history", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  await world.run(gm.client.do(hurt("wolf", 1)));
  gm.crash();
  const phone = world.gm();
  await world.wait(5);
  assert.equal(fightOf(phone.client).history.undo, null);
  phone.crash();
  const back = world.gm(gm.device);
  assert.equal(await world.run(back.client.undo()), true);
});

test("a leader that was cut off and replaced confirms nothing more", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  const phone = world.gm();
  gm.life.cut = true;
  await world.wait(20);
  assert.deepEqual([gm.authority.leading, phone.authority.leading], [true, true]);
  await world.run(phone.client.do(hurt("wolf", 2)));
  await assert.rejects(world.run(gm.authority.do(hurt("wolf", 5))), { code: "unconfirmed" });
  await world.wait(20);
  assert.equal(damageOf(gm.client, "wolf"), 2);
});

test("a replaced leader that comes back does not show players its older fight", async (t) => {
  const world = new World(t);
  const { gm, ana } = await world.table();
  const phone = world.gm();
  gm.life.cut = true;
  await world.wait(20);
  await world.run(phone.client.do(hurt("ana", 2)));
  await world.wait(1);
  phone.crash();
  await world.wait(15);
  gm.life.cut = false;
  await world.run(ana.until(({ status }) => status === "ready"));
  assert.equal(damageOf(ana, "ana"), 2);
});

test("a host that seems empty while it connects does not lose its fight", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  await world.run(gm.client.do(hurt("wolf", 4)));
  gm.crash();
  const { copy } = world;
  const known = Object.keys(await copy.read());
  world.copy = {
    ...copy,
    read: async () => Object.fromEntries(Object.entries(await copy.read()).filter(([key]) => !known.includes(key))),
  };
  const phone = world.gm();
  await world.wait(5);
  world.copy = copy;
  await assert.rejects(world.run(phone.client.start({ rules: "tharsis" })), { code: "conflict" });
  assert.equal(damageOf(phone.client, "wolf"), 4);
});

test("a new fight replaces the old, and late messages about the old change nothing", async (t) => {
  const world = new World(t);
  const { gm, ana } = await world.table();
  const old = fightOf(ana).id;
  world.lose = (_text, from) => from.user === "ana";
  const late = ana.do({ type: "endTurn" });
  late.catch(() => {});
  await world.wait(1);
  await world.run(gm.client.start(setup, { about: "second" }));
  await world.run(gm.client.do({ type: "begin", firstSide: "party" }));
  world.lose = () => false;
  await assert.rejects(world.run(late), { code: "conflict" });
  assert.deepEqual([fightOf(ana).about, fightOf(ana).view.turn, fightOf(ana).id === old], ["second", "ana", false]);
  await assert.rejects(world.run(gm.client.start({ rules: "chess" } as never)), {
    code: "invalid_input",
    path: "rules",
  });
  await world.run(gm.client.open(await world.run(gm.client.save()), { about: "third" }));
  await world.wait(1);
  assert.deepEqual([fightOf(ana).about, fightOf(ana).view.turn], ["third", "ana"]);
  assert.equal(Object.keys(await world.copy.read()).length, 1);
  assert.equal(Object.keys(await gm.device.store.read()).length, 3, "the fight, and the two that it replaced");
});

test("players follow a leader with less only once the old one is gone", async (t) => {
  const world = new World(t);
  const { gm, ana } = await world.table();
  gm.crash();
  world.copy = memoryStore();
  world.gm();
  await world.wait(4);
  assert.ok(ana.state.fight);
  await world.wait(15);
  assert.deepEqual([ana.state.status, ana.state.fight], ["ready", null]);
});

test("with the browser's storage blocked, play goes on with a warning", async (t) => {
  const world = new World(t);
  const blocked = {
    ...device(),
    store: { read: failing("blocked"), write: failing("blocked"), remove: failing("blocked") },
  };
  const { gm } = await world.table(blocked);
  await world.run(gm.client.do(hurt("wolf", 4)));
  assert.deepEqual(kinds(gm.client), ["browser"]);
  gm.crash();
  const back = world.gm(blocked);
  await world.wait(4);
  assert.equal(damageOf(back.client, "wolf"), 4);
});

test("a change too large for the host is refused, and the fight is as it was", async (t) => {
  const world = new World(t);
  world.copy.maxBytes = 12_000;
  const { gm } = await world.table();
  const before = fightOf(gm.client);
  const horde = { type: "join", combatant: { name: "Rat".repeat(30), side: "wild", count: 150 } } as const;
  await assert.rejects(world.run(gm.client.do(horde)), { code: "limit", message: /12000 bytes/ });
  await world.run(gm.client.do(hurt("wolf", 1)));
  gm.crash();
  const back = world.gm(gm.device);
  await world.run(back.client.undo());
  assert.deepEqual(fightOf(back.client).view.combatants, before.view.combatants);
});

test("a damaged save is kept aside, and the host's copy carries on", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  await world.run(gm.client.do(hurt("wolf", 4)));
  gm.crash();
  const [key, text] = Object.entries(await gm.device.store.read())[0] ?? ["", ""];
  await gm.device.store.write(key, text.slice(0, -20));
  const back = world.gm(gm.device);
  await world.wait(4);
  assert.deepEqual([damageOf(back.client, "wolf"), kinds(back.client)], [4, ["unreadable"]]);
  assert.equal((await gm.device.store.read())[`unreadable-${key}`], text.slice(0, -20));
});

test("a fight stored by a newer release is left alone", async (t) => {
  const world = new World(t);
  const stored = { "000000007-aaaaaaaaaaaa-000000003": '{"format":2}\n' };
  for (const [key, text] of Object.entries(stored)) await world.copy.write(key, text);
  const gm = world.gm();
  await world.wait(30);
  assert.deepEqual([gm.authority.leading, kinds(gm.client), await world.copy.read()], [false, ["version"], stored]);
});
