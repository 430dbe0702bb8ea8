import assert from "node:assert/strict";
import { test } from "node:test";
import type { Cue } from "fray-engine";
import type { Client } from "fray-engine/together";
import { damageOf, device, fightOf, frame, hurt, setup, World } from "./world.js";

const cues: Cue[] = [
  { name: "Opening sting", when: { round: 1 }, do: [hurt("ben", 1)] },
  { name: "Vengeful spirit", when: { wounded: { wolf: 1 } }, do: [{ type: "damage", target: "ana", amount: "1d2+1" }] },
];
const kinds = (client: Client) => client.state.problems.map(({ kind }) => kind);
const fired = (client: Client) => fightOf(client).view.cues?.map(({ fired }) => fired);

async function plotted(world: World, more = {}) {
  const gm = world.gm();
  await world.run(gm.client.start({ ...setup, cues, ...more }));
  await world.run(gm.client.do({ type: "begin", firstSide: "party" }));
  return gm;
}

test("players can read nothing of the cues, also while one waits for a roll", async (t) => {
  const world = new World(t);
  world.player("ana");
  const gm = await plotted(world, { roller: "table" });
  world.gm();
  assert.ok((await world.run(gm.client.do(hurt("wolf", 1)))).question);
  await world.wait(20);
  const keys = Object.entries(await gm.device.store.read()).flatMap(([name, key]) => (/^key-/.test(name) ? key : []));
  assert.equal(keys.length, 1);
  for (const { text } of world.overheard) assert.doesNotMatch(text, new RegExp(`sting|Vengeful|wounded|${keys[0]}`));
});

test("a browser that stood by has the key, and carries the cues on from the open question", async (t) => {
  const world = new World(t);
  const gm = await plotted(world, { roller: "table" });
  const spare = world.gm();
  await world.run(gm.client.do(hurt("wolf", 1)));
  await world.wait(20);
  spare.crash();
  gm.crash();
  const next = world.gm(spare.device);
  await world.run(next.client.until(({ status }) => status === "ready"));
  await world.run(next.client.do({ type: "answer", dice: [2] }));
  assert.deepEqual([damageOf(next.client, "ana"), damageOf(next.client, "ben")], [3, 1]);
  assert.deepEqual([fired(next.client), kinds(next.client)], [[1, 1], []]);
});

test("a browser without the key plays on and keeps the cues, until one with it comes back", async (t) => {
  const world = new World(t);
  const gm = await plotted(world);
  gm.crash();
  const first = world.gm(device());
  await world.run(first.client.do(hurt("ben", 1)).catch(() => first.client.do(hurt("ben", 1))));
  first.crash();
  const stranger = world.gm(first.device);
  await world.run(stranger.client.until(({ status }) => status === "ready"));
  await world.wait(2);
  assert.deepEqual([fired(stranger.client), kinds(stranger.client)], [undefined, ["locked"]]);
  await assert.rejects(world.run(stranger.client.do({ type: "setCues", cues })), { code: "not_allowed" });

  const home = world.gm(gm.device);
  await world.wait(20);
  assert.ok(stranger.authority.leading && !home.authority.leading);
  assert.deepEqual([fired(stranger.client), kinds(stranger.client)], [[1, 0], []]);
  await world.run(stranger.client.undo());
  assert.deepEqual([damageOf(stranger.client, "ben"), fired(stranger.client)], [1, [1, 0]]);
});

test("a fight that was put away while locked has its cues when it is reopened with the key", async (t) => {
  const world = new World(t);
  const gm = await plotted(world);
  const keys = Object.entries(await gm.device.store.read()).filter(([name]) => /^key-/.test(name));
  gm.crash();
  const stranger = world.gm();
  await world.run(stranger.client.until(({ fight }) => fight));
  await world.run(stranger.client.start(setup));
  await world.wait(1);
  assert.deepEqual(kinds(stranger.client), []);
  stranger.crash();
  for (const [name, key] of keys) await stranger.device.store.write(name, key);
  const { client } = world.gm(stranger.device);
  await world.run(client.until(({ fight }) => fight));
  const [past] = await world.run(client.pastFights());
  await world.run(client.reopen(past?.id ?? ""));
  assert.deepEqual(fired(client), [1, 0]);
});

test("a player who asks for the key is not given it", async (t) => {
  const world = new World(t);
  await plotted(world);
  world.gm();
  await world.wait(20);
  const wish = world.overheard.flatMap(({ text }) => /\{"type":"keyWish".*?\}/.exec(text)?.[0] ?? [])[0];
  assert.ok(wish);
  world.overheard = [];
  await world.channel({ user: "ana", gm: false }).send(frame(JSON.parse(wish)));
  await world.wait(5);
  assert.ok(!world.overheard.some(({ text }) => text.includes("keyGift")));
});
