import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { load } from "fray-engine";
import { monsters } from "fray-engine/fifth";

const fray = await load();

test("the bestiary has 331 monsters to search among, in at most 70 kB gzipped", () => {
  assert.equal(new Set(monsters.map(({ name }) => name)).size, 331);
  assert.deepEqual(
    monsters.filter(({ sheet }) => sheet.cr === undefined || !sheet.type || !sheet.sizeCategory),
    [],
  );
  assert.ok(gzipSync(readFileSync("engine/fifth/monsters.json"), { level: 9 }).length <= 70_000);
});

test("at least 250 play whole", () => {
  assert.ok(monsters.filter(({ sheet }) => !sheet.unread).length >= 250);
});

test("what a monster has that is not played is named in a forecast", async () => {
  const troll = monsters.find(({ name }) => name === "Troll");
  const combatants = [
    { ...troll, side: "foes" },
    { name: "Ann", side: "party", sheet: { hp: 10 } },
  ];
  const { ignored } = await fray.simulate({ rules: "fifth", combatants }, { trials: 10, workers: 0 });
  assert.deepEqual(ignored, [{ combatant: "troll", what: "Loathsome Limbs" }]);
});
