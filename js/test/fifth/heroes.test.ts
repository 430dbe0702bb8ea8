import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FrayError } from "fray-engine";
import { classes, hero, spell, spells, weapon, withSpell } from "fray-engine/fifth";
import { heroFiles } from "../../../scripts/heroes/files.js";

test("the heroes and spells that Go reads are up to date", () => {
  for (const [path, text] of Object.entries(heroFiles())) {
    assert.ok(readFileSync(path, "utf8") === text, `${path} is stale. Run: npx tsx scripts/heroes.ts`);
  }
});

test("a hero has the book's Hit Points, Armor Class, saves and slots", () => {
  const numbers = (name: string, level: number) => {
    const { hp, ac, saves, slots } = hero({ class: name, level }).sheet;
    return { hp, ac, saves, slots };
  };
  assert.deepEqual(numbers("fighter", 1), {
    hp: 12,
    ac: 17,
    saves: { strength: 5, constitution: 4 },
    slots: undefined,
  });
  assert.deepEqual(numbers("wizard", 5), { hp: 32, ac: 12, saves: { intelligence: 7, wisdom: 4 }, slots: [4, 3, 2] });
  assert.deepEqual(numbers("paladin", 9).slots, [4, 3, 2]);
  assert.deepEqual(numbers("warlock", 7).slots, [0, 0, 0, 2]);
  assert.equal(classes.length, 12);
});

test("a hero's numbers follow the scores that are given", () => {
  const { sheet } = hero({ class: " Cleric ", level: 5, scores: { wisdom: 12, constitution: 8 } });
  assert.equal(sheet.hp, 7 + 4 * 4);
  assert.equal(sheet.abilities?.find((it) => it.name === "Sacred Flame")?.save?.against, 12);
});

test("an unknown class or level is refused by name", () => {
  const refused = (path: string) => (error: unknown) => error instanceof FrayError && error.path === path;
  assert.throws(() => hero({ class: "artificer", level: 1 }), refused("class"));
  for (const level of [0, 11, 2.5, Number.NaN]) assert.throws(() => hero({ class: "bard", level }), refused("level"));
});

test("a spell is added with the sheet's own numbers, and what is not played is named", () => {
  const { sheet } = hero({ class: "wizard", level: 5 });
  const more = ["slow", "Summon Dragon", "Detect Magic", "SLOW"].reduce((it, name) => withSpell(it, name), sheet);
  assert.equal(more.abilities?.length, (sheet.abilities?.length ?? 0) + 1);
  assert.equal(more.abilities?.at(-1)?.save?.against, 15);
  assert.deepEqual(more.unread, [...(spells.find((it) => it.name === "Slow")?.gaps ?? []), "Summon Dragon"]);
  assert.equal(spell("Fireball", { level: 5 })?.castAt, 5);
  assert.equal(spell("Fireball", { slots: true })?.castAt, undefined);
});

test("a finesse weapon takes the better score", () => {
  const { bonus, damage, mastery } = weapon("rapier", { hp: 1, level: 5, strength: 8, dexterity: 16 }) ?? {};
  assert.deepEqual([bonus, damage, mastery], [6, "1d8+3", undefined]);
});
