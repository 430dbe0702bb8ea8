// Frozen samples of both stores. Never edit one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { type TestContext, test } from "node:test";
import type { Client } from "fray-engine/together";
import { damageOf, device, fightOf, setup, World } from "./world.js";

async function open(t: TestContext, sample: string) {
  const records = JSON.parse(readFileSync(`testdata/together/${sample}.json`, "utf8"));
  const [world, laptop] = [new World(t), device()];
  for (const [key, text] of Object.entries<string>(records.store)) await laptop.store.write(key, text);
  for (const [key, text] of Object.entries<string>(records.copy)) await world.copy.write(key, text);
  const { client, authority } = world.gm(laptop, { onDuplicate: async () => assert.fail("it is no duplicate") });
  const reopened: boolean[] = [];
  authority.subscribe((change) => reopened.push(change.reopened));
  await world.run(client.until(({ status }) => status === "ready"));
  await world.wait(1);
  return { world, client, reopened };
}

async function undoAll(client: Client): Promise<number> {
  return (await client.undo()) ? 1 + (await undoAll(client)) : 0;
}

test("a fight that 3170d45 stored is put away and reopened with its question and history", async (t) => {
  const { world, client } = await open(t, "3170d45");
  assert.deepEqual([client.state.problems, await world.run(client.pastFights())], [[], []]);
  await world.run(client.start(setup));
  const [past] = await world.run(client.pastFights());
  await world.run(client.reopen(past?.id ?? ""));
  assert.deepEqual([fightOf(client).about, damageOf(client, "bandit")], ["encounter 1", 4]);
  // The bandit's 6 + 6 beats her 3 + 4 + 2 by 3.
  await world.run(client.do({ type: "answer", reaction: "throwdown", dice: [6, 6, 3, 4] }));
  assert.equal(damageOf(client, "mara"), 3);
  assert.equal(await world.run(undoAll(client)), 4);
});

// In the ford, mill and cave Zoë took 1, 2 and 3. Another device added 2 in the cave, and then the ford was reopened.
test("earlier fights of format 1 are listed, and each reopens whole", async (t) => {
  const { world, client, reopened } = await open(t, "earlier-fights-1");
  const kinds = client.state.problems.map(({ kind }) => kind);
  assert.deepEqual(
    [fightOf(client).about, damageOf(client, "mara"), reopened, kinds],
    ["ford", 1, [true], ["replaced"]],
  );
  const found: unknown[] = [];
  for (const { id, why, names } of await world.run(client.pastFights())) {
    await world.run(client.reopen(id));
    found.push([why, names, fightOf(client).about, damageOf(client, "mara"), await world.run(undoAll(client))]);
  }
  assert.deepEqual(found, [
    ["gm", ["Zoë", "Bat"], "cave", 5, 0],
    ["copy", ["Zoë", "Bat"], "cave", 3, 2],
    ["gm", ["Zoë", "Rat"], "mill", 2, 2],
  ]);
});
