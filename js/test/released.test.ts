// A program written for each release, and what its `together` stored. See "Releases" in docs/contribute/development.md.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { load } from "fray-engine";
import { hostFight, joinFight, memoryRoom, memoryStore } from "fray-engine/together";
import { complaints, programOf } from "./support/typescript.js";

async function holding(records: Record<string, string>) {
  const store = memoryStore();
  for (const [key, text] of Object.entries(records)) await store.write(key, text);
  return store;
}

for (const release of readdirSync("testdata/released")) {
  const frozen = (name: string) => resolve("testdata/released", release, name);

  test(`a strict TypeScript program for ${release} still compiles and runs`, async () => {
    assert.equal(complaints(programOf(frozen("program.ts"))), "");
    assert.deepEqual((await import(frozen("program.ts"))).outcome, {
      dealt: 4,
      causes: ["do", "do", "do", "undo", "redo"],
      travelled: [true, true],
      damage: [0, null],
      mistaken: true,
      rolled: 8,
      mean: 7,
      replayed: true,
      refusal: ["invalid_input", "target"],
      turn: "mara",
      forbidden: "not_allowed",
    });
  });

  for (const sameBrowser of [true, false])
    test(`a shared fight stored by ${release} goes on in ${sameBrowser ? "the same" : "another"} browser`, async (t) => {
      const records = JSON.parse(readFileSync(frozen("together.json"), "utf8"));
      const [office, room] = [memoryRoom({ gmOnly: true }), memoryRoom()];
      const sender = { user: "gm", gm: true };
      const authority = hostFight({
        engine: await load(),
        channels: [office(sender), room(sender)],
        store: await holding(sameBrowser ? records.store : {}),
        copy: await holding(records.copy),
        controls: (user) => [user],
        pulse: 100,
      });
      const gm = joinFight({ channel: office(sender), pulse: 100 });
      const mara = joinFight({ channel: room({ user: "mara", gm: false }), user: "mara", pulse: 100 });
      t.after(() => [mara, gm, authority].map((each) => each.close()));
      const damage = () => gm.state.fight?.view.combatants.map((each) => each.damage);

      const { fight } = await mara.until((state) => state.status === "ready" && state.fight);
      assert.deepEqual(
        [fight?.about, fight?.view.question?.kind, fight?.view.order],
        ["encounter 1", "reaction", ["mara", "bandit"]],
      );
      await gm.until((state) => state.status === "ready" && state.fight);
      assert.deepEqual([damage(), authority.problems], [[0, 4, 0], []]);
      // The bandit's 6 + 6 beats her 3 + 4 + 2 by 3.
      await gm.do({ type: "answer", reaction: "throwdown", dice: [6, 6, 3, 4] });
      assert.deepEqual(damage(), [3, 4, 0]);
      let undone = 0;
      while (await gm.undo()) undone++;
      // The host's copy holds no history but the open command.
      assert.deepEqual([undone, damage()], sameBrowser ? [4, [0, 0, 0]] : [1, [0, 4, 0]]);
    });
}
