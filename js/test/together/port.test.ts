import assert from "node:assert/strict";
import { test } from "node:test";
import { clientPort, keyOf } from "../../ui/src/table/client-port.js";
import { setup, World } from "./world.js";

test("the fight screen's log grows past what is sent, drops what is undone and fetches what is older", async (t) => {
  const world = new World(t);
  const { gm, ana } = await world.table(undefined, { logSize: 2 });
  const first = ana.state.fight;
  assert.ok(first);
  const port = clientPort(ana, first, { game: await world.run(ana.game()) });
  port.subscribe(port.events);
  const notes = () => port.events().flatMap(({ text }) => /note-\d/.exec(text) ?? []);
  for (const number of [1, 2, 3, 4, 5]) {
    await world.run(gm.client.do({ type: "note", text: `note-${number}` }));
    await world.wait(1);
  }
  await world.run(gm.client.undo());
  await world.wait(1);
  assert.deepEqual(notes(), ["note-1", "note-2", "note-3", "note-4"]);
  port.earlier?.();
  await world.wait(1);
  assert.deepEqual([port.events()[0]?.type, port.earlier, port.undo], ["begin", undefined, undefined]);
  await world.run(gm.client.start(setup));
  await world.wait(1);
  assert.notEqual(keyOf(ana.state.fight ?? first), keyOf(first));
});
