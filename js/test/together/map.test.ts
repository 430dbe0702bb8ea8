// A fight with a large map, over a host with small messages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Setup, Wall } from "fray-engine";
import type { Client } from "fray-engine/together";
import { damageOf, fightOf, hurt, seeded, setup, World } from "./world.js";

function cave(seed: number): Wall[] {
  const random = seeded(seed);
  const near = (feet: number) => (feet * 100 + Math.floor(random() * 400)) / 100;
  return Array.from({ length: 800 }, (_, index): Wall => {
    const [x, y] = [50 + (index % 40) * 10, Math.floor(index / 40) * 10];
    return { from: [near(x), near(y)], to: [near(x + 5), near(y + 5)] };
  });
}

const walls: Wall[] = [
  { from: [10, 0], to: [10, 5], kind: "door", id: "porte dérobée ~🚪", secret: true },
  ...cave(1),
  { from: [20, 0], to: [20, 5], kind: "door", id: "gate" },
];
const mapped: Setup = { ...setup, map: { walls } };
const mapOf = (client: Client) => fightOf(client).view.map;
const doorOf = (client: Client, id: string) => mapOf(client)?.walls?.find((wall) => wall.id === id);
const piecesIn = async ({ copy }: World) => Object.keys(await copy.read()).filter((key) => key.startsWith("base-"));

async function table(world: World) {
  const [gm, ana] = [world.gm(), world.player("ana")];
  await world.run(gm.client.start(mapped));
  await world.run(ana.until(({ fight }) => fight?.view.map));
  return { gm, ana };
}

test("a command, or a door that opens, sends and stores a small part of what the map takes", async (t) => {
  const world = new World(t);
  const { gm, ana } = await table(world);
  await world.wait(5);
  const whole = JSON.stringify(mapOf(gm.client)).length;
  const commands = [
    hurt("wolf", 1),
    { type: "setDoor", door: "gate", open: true },
    { type: "setMap", map: { walls: walls.toSpliced(400, 1) } },
  ] as const;
  for (const command of commands) {
    world.overheard = [];
    await world.run(gm.client.do(command));
    await world.wait(30);
    const spent = world.overheard.reduce((sum, { text }) => sum + text.length, 0);
    assert.ok(spent < whole / 4, `${command.type} took ${spent} characters, and the map has ${whole}`);
    assert.equal(fightOf(ana).view.revision, fightOf(gm.client).view.revision);
    assert.deepEqual(doorOf(ana, "gate"), doorOf(gm.client, "gate"));
  }
  assert.equal(mapOf(ana)?.walls?.length, 801);
});

test("a player is sent a secret door as a wall, until it opens", async (t) => {
  const world = new World(t);
  const { gm, ana } = await table(world);
  world.faults.delay = 0;
  const { heard } = await world.byHand("ben");
  const door = walls[0]?.id ?? "";
  await world.run(gm.client.do({ type: "setDoor", door, locked: true }));
  await world.wait(5);
  assert.match(JSON.stringify(heard), /gate/);
  assert.doesNotMatch(JSON.stringify(heard), /porte|secret|locked/);
  assert.deepEqual(mapOf(ana)?.walls?.[0], { from: [10, 0], to: [10, 5] });
  await world.run(gm.client.do({ type: "setDoor", door, open: true }));
  await world.run(ana.until(() => doorOf(ana, door)?.open));
});

for (const seed of [1, 2, 3]) {
  test(`the map reaches a player and another device through lost messages and writes (seed ${seed})`, async (t) => {
    const world = new World(t, seed);
    Object.assign(world.faults, { lose: 0.1, repeat: 0.1, delay: 300, storeFails: 0.05 });
    const { gm, ana } = await table(world);
    const first = await piecesIn(world);
    const map = { walls: cave(2) };
    await world.run(gm.client.do({ type: "setMap", map }));
    await world.run(gm.client.do(hurt("ana", 2)));
    await world.run(ana.until(() => damageOf(ana, "ana") === 2));
    assert.deepEqual(mapOf(ana)?.walls, map.walls);

    gm.crash();
    world.faults.storeFails = 0;
    const { client } = world.gm();
    await world.run(client.until(({ status }) => status === "ready"));
    assert.deepEqual([mapOf(client)?.walls, damageOf(client, "ana"), client.state.problems], [map.walls, 2, []]);
    await world.wait(1);
    const stored = Object.values(await world.copy.read());
    assert.ok(first.length > 0 && stored.every((text) => text.length <= 15_000));
    assert.ok(stored.join("").length < 1.5 * JSON.stringify(map).length, "only the newest base is kept");

    await world.run(client.start(setup));
    await world.wait(1);
    assert.deepEqual(await piecesIn(world), []);
  });
}

test("a copy that has lost a piece is set aside, and the browser's fight goes on", async (t) => {
  const world = new World(t);
  const { gm } = await table(world);
  gm.close();
  await world.copy.remove((await piecesIn(world)).slice(0, 1));
  const { client } = world.gm(gm.device);
  await world.run(client.until(({ status, problems }) => status === "ready" && problems.length > 0));
  assert.deepEqual(
    [client.state.problems.map(({ kind }) => kind), mapOf(client)?.walls?.length],
    [["unreadable"], 802],
  );
});

// The sample is frozen. In it the wolf has taken 3, and the gate was opened after the base was stored.
test("a copy of format 2 opens on a device that has nothing else", async (t) => {
  const world = new World(t);
  const records = JSON.parse(readFileSync("testdata/together/copy-2.json", "utf8"));
  for (const [key, text] of Object.entries<string>(records)) await world.copy.write(key, text);
  const { client } = world.gm();
  await world.run(client.until(({ status }) => status === "ready"));
  assert.deepEqual([damageOf(client, "wolf"), doorOf(client, "gate")?.open], [3, true]);
  assert.deepEqual([mapOf(client)?.walls?.length, mapOf(client)?.walls?.[0]], [802, walls[0]]);
});
