import assert from "node:assert/strict";
import { test } from "node:test";
import { monsters } from "fray-engine/fifth";
import { monsterFinder, renamed } from "../../shared/fifth-names.js";

const find = (...names: (string | undefined)[]) => monsterFinder(monsters)(names)?.name;

test("every monster is found by its own name, numbered or not", () => {
  const finder = monsterFinder(monsters);
  for (const { name } of monsters) assert.deepEqual([finder([name])?.name, finder([`${name} 12`])?.name], [name, name]);
});

test("a token is matched as people and file names write it", () => {
  for (const name of [
    " dire wolf ",
    "DIRE WOLF",
    "Dire Wolf (3)",
    "Dire Wolf #2",
    "Dire wolf B",
    "dire_wolf_04.png",
    "DireWolf2",
  ])
    assert.equal(find(name), "Dire Wolf", name);
  assert.equal(find("Will-o’-Wisp"), find("will o wisp"));
  assert.ok(find("will o wisp"));
});

test("the names of 2014 find today's monsters", () => {
  assert.deepEqual(
    [find("Goblin 2"), find("Kobold"), find("Goblin Boss")],
    ["Goblin Warrior", "Kobold Warrior", "Goblin Boss"],
  );
  for (const [old, name] of Object.entries(renamed)) assert.equal(find(old), name);
});

test("part of a name is no match, and the first name that matches counts", () => {
  for (const name of ["Ice Wolf", "Wolf Pup", "Warrior", "", "7", "constructor", "狼"])
    assert.equal(find(name), undefined, name);
  assert.equal(find(undefined, "Old Grey", "Wolf", "Ogre"), "Wolf");
});
