import assert from "node:assert/strict";
import { test } from "node:test";
import type { Combatant, Setup } from "fray-engine";
import { openTab } from "./tab.js";

const mara = { name: "Mara", side: "party", player: true };
const tam = { name: "Tam", side: "party", player: true };
const chief = { name: "Chief", side: "foes" };
const thugs = { name: "Thug", side: "foes", count: 2 };
const plotted: Setup = {
  rules: "guildsmen",
  combatants: [mara, tam, chief, thugs],
  cues: [
    { name: "Rout", when: { down: ["chief"] }, do: [{ type: "setStatus", side: "foes", status: "fled" }] },
    { name: "Alone", when: { down: ["thug1", "thug2"] }, do: [{ type: "heal", targets: ["chief"], amount: 1 }] },
    { name: "Tam falls", when: { wounded: { tam: 50 } }, do: [{ type: "end", winner: "foes" }] },
    { name: "Rocks", when: { round: 1 }, do: [{ type: "damage", side: "party", amount: 1 }] },
  ],
};
const recast = (...combatants: Combatant[]) => ({ ...plotted, combatants }) as Setup;

test("cues follow their combatants through a new name, side, count and order", async () => {
  const { cuesAfter } = await openTab();
  const after = recast({ ...thugs, side: "gang", count: 3 }, mara, tam, { name: "Red Meg", side: "gang" });
  assert.deepEqual(cuesAfter(plotted, after, [3, 0, 1, 2])?.slice(0, 3), [
    { name: "Rout", when: { down: ["red-meg"] }, do: [{ type: "setStatus", side: "gang", status: "fled" }] },
    {
      name: "Alone",
      when: { down: ["thug1", "thug2", "thug3"] },
      do: [{ type: "heal", targets: ["red-meg"], amount: 1 }],
    },
    { name: "Tam falls", when: { wounded: { tam: 50 } }, do: [{ type: "end", winner: "gang" }] },
  ]);
});

test("a cue whose combatant is taken out is a mistake, and does not pass to a namesake", async () => {
  const { cuesAfter, engine } = await openTab();
  const after = recast(mara, tam, thugs, chief);
  const cues = cuesAfter(plotted, after, [0, 1, 3, undefined]);
  assert.equal(engine.fray.check({ ...after, cues })[0]?.path, "cues[0].when.down");
});

test("an evening's fight keeps its cues for the party that comes to it", async () => {
  const { comingAfter, stagesOf, engine, store, fresh } = await openTab();
  const record = { ...fresh(""), kind: "setup" as const, setup: plotted };
  store.save(record);
  const party = { rules: "guildsmen", combatants: [{ ...mara, id: "hero", side: "crew" }] } as Setup;
  const legs = [{ setup: record.id }, { setup: record.id }];
  const evening = {
    ...fresh(""),
    updated: 0,
    stamp: "",
    kind: "evening" as const,
    legs,
    setup: party,
    former: ["tam"],
  };
  const stages = stagesOf(evening, comingAfter(evening, 0), party);
  for (const { setup } of stages) {
    const { cues = [] } = setup as Setup;
    assert.deepEqual(
      cues.map(({ name }) => name),
      ["Rout", "Alone", "Rocks"],
    );
    assert.deepEqual(cues[2]?.do, [{ type: "damage", side: "crew", amount: 1 }]);
  }
  assert.equal((await engine.fray.simulateSeries(stages, { side: "crew", trials: 10, workers: 0 })).trials, 10);
});
