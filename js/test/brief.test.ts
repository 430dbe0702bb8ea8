import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "fray-engine";
import { inBrief, inFull } from "../src/brief.js";

const fray = await load();

test("a command that takes a sheet has the fields of the game's sheet", () => {
  for (const { sheet, commands } of fray.games()) {
    const fields = commands
      .find(({ type }) => type === "join")
      ?.fields.find(({ name }) => name === "combatant")?.fields;
    assert.deepEqual(fields?.find(({ name }) => name === "sheet")?.fields, sheet);
  }
});

test("a game is sent in under half its length, and arrives whole", () => {
  for (const game of fray.games()) {
    const sent = JSON.stringify(inBrief(game));
    assert.ok(sent.length < JSON.stringify(game).length / 2, `${game.id}: ${sent.length}`);
    assert.deepEqual(inFull(JSON.parse(sent)), game);
  }
});
