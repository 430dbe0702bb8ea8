// Bestiaries as people really type them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load, type Setup, type TharsisSheet } from "fray-engine";
import { type ReadOptions, readSpreadsheet, spreadsheetFields, writeSpreadsheet } from "fray-engine/spreadsheet";
import { refusal } from "./support/fights.js";

const fray = await load();
const read = (text: string, options: ReadOptions = {}) => readSpreadsheet(fray, text, { rules: "tharsis", ...options });
const sheetOf = (text: string, options?: ReadOptions) => read(text, options).combatants[0]?.sheet as TharsisSheet;
const claw = (damage: string) => `Name,HP,Weapon,Damage\nCat,3,claw,${damage}`;
const last = (text: string, options?: ReadOptions) => {
  const column = read(text, options).columns.at(-1);
  return column?.field ?? column?.candidates.map(({ value }) => value);
};

test("a range of damage gives each of its numbers alike", () => {
  for (const [cell, low, high] of [
    ["2-4", 2, 4],
    ["1–8", 1, 8],
    ["0 - 3", 0, 3],
    ["3 to 5", 3, 5],
    ["3 a 5", 3, 5],
    ["4-4", 4, 4],
    ["7 (2-12)", 2, 12],
  ] as const) {
    const { totals } = fray.distribution(String(sheetOf(claw(cell)).weapons?.[0].damage));
    const count = high - low + 1;
    assert.deepEqual(
      totals.map(({ total, p }) => [total, p]),
      Array.from({ length: count }, (_, i) => [low + i, 1 / count]),
      cell,
    );
  }
});

test("a date or several rolls in a damage cell is named, and never worked out", () => {
  const dates = ["2/4/2026", "2026-02-04", "2026-02-04 00:00:00", "4-Feb", "Dec-02", "02-04", "2/4", "4-2", "1-4/1-4"];
  dates.push("4 Feb", "4 de febrero", "46057");
  for (const cell of [...dates, "1d8/1d10", "1d8+1 / d10+1", "5 (1d8/1d10)"]) {
    const { combatants, problems } = read(claw(cell));
    assert.deepEqual([combatants, problems.map((one) => [one.cell, one.text])], [[], [["D2", cell]]]);
    assert.match(problems[0].message, dates.includes(cell) ? /date/ : /more than one roll/);
  }
  for (const cell of ["1d8-1", "2d6/2", "8-(1d4)", "2 * (1d4)", "1d4 + (2)", "4 fire"]) {
    assert.equal(sheetOf(claw(cell)).weapons?.[0].damage, cell);
  }
});

test("an export marks the text that would be read as something else", () => {
  const weapons = [46057, "4-2", "8/2"].map((damage, i) => ({ name: ["none", "#REF!", "axe"][i], damage }));
  const entries = [{ name: "N/A", sheet: { health: 3, weapons } }];
  assert.deepEqual(read(writeSpreadsheet(fray, entries, { rules: "tharsis" })).combatants, entries);
});

test("a stat block's figures read as their numbers and dice", () => {
  const headers = "Name,HP,AC,STR,Speed,Weapon,Damage,Reach";
  assert.deepEqual(sheetOf(`${headers}\nOrc,7 (2d6),13 (hide armor),16 (+3),30 ft,axe,9 (1d12 + 3),5'`), {
    ...{ health: 7, naturalAC: 13, strength: 16, speed: 30 },
    weapons: [{ name: "axe", damage: "1d12 + 3", reach: 5 }],
  });
  assert.deepEqual(sheetOf(`${headers}\nOrc,7,N/A,,30 ft.,None,none,n/a`), { health: 7, speed: 30 });
  assert.equal(sheetOf(claw("2d6 (7)")).weapons?.[0].damage, "2d6");
  assert.deepEqual(sheetOf("Name,HP,Spell,Attack roll\nImp,3,hex,none").abilities, [{ name: "hex", attack: "none" }]);
  const wrong = read(`${headers}\nA,7 ft\nB,7,,,9 m\nC,2d6`).problems.map(({ cell }) => cell);
  assert.deepEqual(wrong, ["B2", "E3", "B4"]);
});

test("a formula that has failed is a problem in any column that is read", () => {
  const file = "Name,HP,Weapon,Notes\n#REF!,3\nA,#N/A\nB,3,#¿NOMBRE?\nC,3,Err:502\n#1 Fan,3,,#DIV/0!";
  const { combatants, problems } = read(file);
  assert.deepEqual(
    problems.map(({ cell }) => cell),
    ["A2", "B3", "C4", "C5"],
  );
  assert.deepEqual(combatants, [{ name: "#1 Fan", sheet: { health: 3 } }]);
});

test("weapons with one name, or none, are numbered", () => {
  assert.deepEqual(sheetOf("Name,HP,Attack 1 damage,Attack 2 damage\nBear,9,1d4,1d8").weapons, [
    { name: "Weapon 1", damage: "1d4" },
    { name: "Weapon 2", damage: "1d8" },
  ]);
  const file = 'Name,HP,Weapon,Damage,Weapon,Damage,Weapon,Damage,Items\nBear,9,claw,1,Claw,1,bite,2,"fish, fish"';
  for (const rules of ["tharsis", "guildsmen"] as const) {
    const { weapons = [], items = [] } = sheetOf(file, { rules });
    assert.deepEqual(
      [...weapons, ...items].map(({ name }) => name),
      ["claw", "Claw 2", "bite", "fish", "fish 2"],
    );
  }
  assert.equal(read("Name,HP,Weapon id,Weapon 2 id\nBear,9,a,a").problems[0].cell, "D2");
});

test("Type, Armor and Harm are asked about where they could mislead", () => {
  const typed = "Name,HP,Weapon,Damage,Type\nGhost,9,,,undead";
  assert.equal(last(typed)?.[0], "sheet.weapons[0].type");
  assert.deepEqual(sheetOf(typed), { health: 9 });

  assert.deepEqual(last("Name,HP,Armor\nOrc,9,13"), ["sheet.naturalAC", "sheet.armor.share"]);
  assert.deepEqual(last("Name,Game,HP,Armadura\nOrc,tharsis,9,13"), ["sheet.naturalAC", "sheet.armor.share"]);
  for (const file of ["Name,HP,Armor\nOrc,9,13%", "Name,HP,Armor (%)\nOrc,9,13"]) {
    assert.deepEqual(sheetOf(file).armor, { share: 13 });
  }

  const rules = "guildsmen";
  assert.deepEqual(last("Name,Attack,Harm\nOrc,axe,3", { rules })?.slice(0, 2), [
    "sheet.weapons[0].bonus",
    "sheet.harm",
  ]);
  assert.equal(last("Name,Max Harm,Harm\nOrc,9,3", { rules }), "sheet.harm");
  assert.equal(last("Name,Attack,Attack harm\nOrc,axe,3", { rules }), "sheet.weapons[0].bonus");
});

test("an export that calls armor's share Armor still comes in whole", () => {
  for (const file of [
    "\uFEFFName,Health,Armor,Game\r\nOrc,9,13,tharsis\r\n",
    "\uFEFFNombre,Salud,Armadura,Juego\r\nOrc,9,13,tharsis\r\n",
  ]) {
    for (const language of [undefined, { language: "es", messages: {} }]) {
      assert.deepEqual(sheetOf(file, { language }), { health: 9, armor: { share: 13 } });
    }
  }
});

test("a Player column may say who plays each", () => {
  const players = (...cells: string[]) =>
    read(`Name,HP,Player\n${cells.map((cell) => `A,1,${cell}`).join("\n")}`).rows.map(({ combatant }) =>
      combatant ? combatant.player : "problem",
    );
  assert.deepEqual(players("Ana", "José M.", "", "GM", "no", "none"), [true, true, undefined, false, false, undefined]);
  assert.deepEqual(players("yes", "noo"), [true, "problem"]);
});

test("a cell may start with a quotation mark", () => {
  const names = (text: string) => read(text).combatants.map(({ name }) => name);
  const pasted = 'Name\tHP\n"Mad" Meg\t1\n"Lucky\t2\n"Two\nlines"\t3\n"A" and "B"\t4';
  assert.deepEqual(names(pasted), ['"Mad" Meg', '"Lucky', "Two\nlines", '"A" and "B"']);
  assert.deepEqual(names('Name,HP\n"Mad" Meg,1\n"Big, ""bad"" wolf",2'), ['"Mad" Meg', 'Big, "bad" wolf']);
});

test("a file that is split by another mark says so", () => {
  for (const [file, mark] of [
    ["Name|HP\nWolf, gray|11", /"\|"/],
    ["Beasts\n| Name | HP |\n|---|---|\n| Wolf | 11 |", /"\|"/],
    ['"Name":"HP"\n"Wolf":11', /":"/],
    ["Name   HP\nWolf   11", /spaces/],
  ] as const) {
    assert.throws(() => read(file, { rules: undefined }), refusal("invalid_input", mark));
  }
});

test("an export in Spanish has semicolons", () => {
  const top = (language: string) =>
    writeSpreadsheet(fray, [{ name: "A" }], { rules: "tharsis", language: { language, messages: {} } }).split("\r")[0];
  assert.deepEqual([top("es"), top("en")], ["\uFEFFNombre;Juego", "\uFEFFName,Game"]);
});

test("a large count is tried once, and one past the limit is still refused", () => {
  let made = 0;
  const check = (setup: unknown) => {
    made += (setup as Setup).combatants?.[0].count ?? 1;
    return fray.check(setup);
  };
  const file = `Name,HP,Count\n${"Rat,1,200\n".repeat(50)}Rat,1,201`;
  const { combatants, problems } = readSpreadsheet({ games: () => fray.games(), check }, file, { rules: "tharsis" });
  assert.deepEqual([combatants.length, combatants[49].count, problems.map(({ row }) => row)], [50, 200, [52]]);
  assert.equal(made, 200 + 49 * 2 + 201);
});

test("a column is offered one Size", () => {
  const sizes = spreadsheetFields(fray, { rules: "tharsis" }).filter(({ label }) => label.startsWith("Size"));
  assert.equal(sizes.length, 1);
  assert.deepEqual(last("Name,HP,Size\nOrc,9,Medium"), ["size"]);
});

test("powers are read as a stat block gives them", () => {
  const ability = (headers: string, cells: string) =>
    sheetOf(`Name\tHP\tAbility\t${headers}\nDragon\t60\tpower\t${cells}`).abilities?.[0];
  const save = { with: "dexterity", against: 13, half: true };
  const breath = { name: "power", damage: "3d6", shape: "cone", radius: 30, recharge: 5, save };
  for (const cell of ["DC 13 Dex, half", "dexterity 13 (half)", "DES CD 13 mitad"])
    assert.deepEqual(ability("Damage\tShape\tLength\tRecharge\tSave", `3d6\tCone\t30 ft\t5-6\t${cell}`), breath, cell);
  assert.deepEqual(ability("Damage\tSave\tSave DC\tSave half", "1\tDEX\t13\tyes")?.save, save);
  for (const cell of ["2 Gray wolf", "gray wolf x2"])
    assert.deepEqual(ability("Summons", cell)?.summons, { combatant: { preset: "grayWolf" }, count: 2 }, cell);
  assert.match(read("Name,HP,Ability,Summons\nWitch,9,call,2 Moths").problems[0]?.message ?? "", /Moths/);
});

test("every ready-made power, and tactics, come back from a spreadsheet in either language", async () => {
  const { default: spanish } = await import("fray-engine/languages/es.json", { with: { type: "json" } });
  for (const { id: rules, powers, presets } of fray.games()) {
    const calls = { list: "abilities", gear: { summons: { combatant: { preset: presets[0]?.id } } } };
    const entries = [...powers, calls].map(({ list, gear }, i) => ({
      name: `Monster ${i}`,
      preset: presets[0]?.id,
      sheet: { [list]: [{ name: "power", ...gear }], tactics: { fleeAt: 50, hunt: "Ana", target: "weakest" } },
    }));
    for (const language of [undefined, spanish]) {
      const file = writeSpreadsheet(fray, entries as never, { rules, language });
      assert.deepEqual(readSpreadsheet(fray, file).combatants, entries);
    }
  }
});

test("a Guildsmen caster's spells, vial and pack are read from their plain headers", () => {
  const typed =
    "Name,Spell,Difficulty,Cast with,Item,Count,Stardew vial,Pack\nIda,Nova,very difficult,Stardew,Dew,3,yes,rats";
  assert.deepEqual(sheetOf(typed, { rules: "guildsmen" }), {
    abilities: [{ name: "Nova", difficulty: "veryDifficult", with: "stardew" }],
    items: [{ name: "Dew", count: 3, vial: true }],
    pack: { name: "rats" },
  });
});
