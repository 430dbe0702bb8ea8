import assert from "node:assert/strict";
import { test } from "node:test";
import type { Combatant, Setup } from "fray-engine";
import { openTab } from "./tab.js";

test("the party starts each fight on the floor that its setup gives them", async () => {
  const { comingAfter, stagesOf, store, fresh } = await openTab();
  const mara = { name: "Mara", side: "party", player: true, at: [0, 0] };
  const party = { rules: "guildsmen", combatants: [{ ...mara, floor: 1 }] } as Setup;
  for (const floor of [2, undefined]) {
    const combatants = [
      { ...mara, floor },
      { name: "Chief", side: "foes", at: [5, 0], floor },
    ];
    const record = { ...fresh(""), kind: "setup" as const, setup: { ...party, combatants } as Setup };
    store.save(record);
    const evening = {
      ...fresh(""),
      updated: 0,
      stamp: "",
      kind: "evening" as const,
      legs: [{ setup: record.id }],
      setup: party,
    };
    const setup = stagesOf(evening, comingAfter(evening, 0), party)[0]?.setup as Setup;
    assert.deepEqual(
      (setup.combatants as Combatant[]).map((who) => who.floor),
      [floor, floor],
    );
  }
});
