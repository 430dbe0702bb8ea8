import assert from "node:assert/strict";
import { test } from "node:test";
import { openTab } from "./tab.js";

test("a side is one side however it is spelt, and an ally does not draw new foes after it", async () => {
  const { engine, plusPreset, bySide } = await openTab();
  const rows = [
    { name: "Pet", side: "party" },
    { name: "Mara", side: "Party", player: true },
    { name: "Thug", side: "Foes" },
    { name: "Goon", side: "foes" },
  ].map((who) => ({ who, origin: {} }));
  const wolf = engine.gameOf("guildsmen").presets.find(({ id }) => id === "wolf");
  assert.ok(wolf);
  const sides = bySide(plusPreset(rows, wolf).map(({ who }) => who));
  assert.deepEqual(
    sides.map(([side, members]) => [side, ...members.map(({ name }) => name)]),
    [
      ["party", "Pet", "Mara"],
      ["Foes", "Thug", "Goon", "Wolf"],
    ],
  );
});
