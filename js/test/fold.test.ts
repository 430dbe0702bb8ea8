import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "fray-engine";
import { alike, plainly } from "../src/fold.js";

const engine = await load();
const SIDES: [one: string, other: string, same: boolean][] = [
  ["Foes", " foes ", true],
  ["Town guard", "town-guard", true],
  ["town_guard", "TOWNGUARD", true],
  ["Ｆｏｅｓ", "foes", true],
  ["Légion", "Le\u0301gion", true],
  ["ΟΔΟΣ Α", "οδοσα", true],
  ["Légion", "Legion", false],
  ["guard", "guards", false],
];

for (const [one, other, same] of SIDES) {
  test(`"${one}" and "${other}" are ${same ? "one side" : "two sides"}, on screen as in the engine`, () => {
    const combatants = [one, other].map((side) => ({ preset: "ogre", side }));
    const fight = engine.start({ rules: "tharsis", combatants });
    assert.equal(new Set(fight.view().combatants.map(({ side }) => side)).size, same ? 1 : 2);
    assert.equal(alike(one, other), same);
    fight.close();
  });
}

test("a search ignores case and accents, and keeps the words apart", () => {
  assert.equal(plainly(" Légion  ＤＥ Ñu "), "legion  de nu");
});
