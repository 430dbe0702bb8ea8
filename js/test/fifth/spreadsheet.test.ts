// Fifth edition's creatures, as a GM's own table has them and as they are exported.

import assert from "node:assert/strict";
import { test } from "node:test";
import { type FifthSheet, load, type Setup } from "fray-engine";
import { classes, hero, monsters, topLevel } from "fray-engine/fifth";
import { type Entry, readSpreadsheet, writeSpreadsheet } from "fray-engine/spreadsheet";

const fray = await load();
const spanish = { language: "es", messages: {} };
const read = (text: string) => readSpreadsheet(fray, text, { rules: "fifth" });

/** What these cells add to a sheet. */
function sheetOf(cells: Record<string, string>): Partial<FifthSheet> {
  const { combatants, problems, columns } = read(
    ["Name\tHP", ...Object.keys(cells)].join("\t") + ["\nBeast\t9", ...Object.values(cells)].join("\t"),
  );
  assert.deepEqual([problems, columns.filter(({ status }) => status !== "matched")], [[], []]);
  const { hp, ...rest } = combatants[0].sheet as FifthSheet;
  return rest;
}

test("a GM's table is known for fifth edition, and reads alike in English and Spanish", () => {
  const english = `Monster,Size,Type,AC,HP,Speed,STR,DEX,CON,INT,WIS,CHA,CR,Saving Throws,Skills,Damage Resistances,Condition Immunities,Multiattack,Attack,To Hit,Damage,Attack 2,Attack 2 Bonus,Attack 2 Damage,Range
Fen Hag,M,Fey (hag),14 (natural armor),52 (8d8+16),"30 ft., fly 40 ft. (hover)",16 (+3),12,14,11,13,15,3 (700 XP),"Con +4, Wis +3",Stealth +3,"cold, poison",Charmed,2,Claw,+5,7 (1d8+3) slashing plus 3 (1d6) cold damage,Spit,+3,2d4 acid,20/60`;
  const translated = `Monstruo;Tamaño;Tipo;CA;PG;Velocidad;FUE;DES;CON;INT;SAB;CAR;VD;Tiradas de salvación;Habilidades;Resistencias;Inmunidades a estados;Ataque múltiple;Ataque;Al ataque;Daño;Ataque 2;Bono del ataque 2;Daño del ataque 2;Distancia
Fen Hag;Mediano;Feérico (hag);14;52;30 pies, volar 40 pies (levitar);16;12;14;11;13;15;3;Con +4, Sab +3;Sigilo +3;frío, veneno;hechizado;2;Claw;5;1d8+3 cortante más 1d6 de daño de frío;Spit;3;2d4 ácido;20/60`;
  const extra = [{ damage: "1d6", damageType: "cold" }];
  const sheet = {
    ...{ sizeCategory: "medium", type: "fey", tags: ["hag"], ac: 14, hp: 52, speed: 30, fly: 40, hover: true, cr: 3 },
    ...{ strength: 16, dexterity: 12, constitution: 14, intelligence: 11, wisdom: 13, charisma: 15, attacks: 2 },
    ...{ saves: { constitution: 4, wisdom: 3 }, skills: { stealth: 3 } },
    ...{ resistances: ["cold", "poison"], conditionImmunities: ["charmed"] },
    weapons: [
      { name: "Claw", bonus: 5, damage: "1d8+3", damageType: "slashing", extra },
      { name: "Spit", bonus: 3, damage: "2d4", damageType: "acid", range: 20, longRange: 60 },
    ],
  };
  for (const file of [english, translated]) {
    const { rules, combatants, problems } = readSpreadsheet(fray, file);
    assert.deepEqual([rules, problems, combatants], ["fifth", [], [{ name: "Fen Hag", sheet }]]);
  }
});

test("a Challenge Rating reads however it is written, and 12 is not a half", () => {
  const cells = { "1/8": ["0.125", "⅛"], "1/4": ["1/4 (50 XP)", "0,25", ".250", "CR 1/4"], "1/2": ["0.5", "½"] };
  for (const [cr, ways] of Object.entries(cells))
    for (const CR of [cr, ...ways]) assert.deepEqual(sheetOf({ CR }), { cr });
  for (const cr of [0, 5, 12, 14, 18, 25]) assert.deepEqual(sheetOf({ CR: `${cr}` }), { cr });
  for (const date of ["4-Jan", "1/4/2026", "46026", "01/02", "Jan-08"])
    assert.match(read(`Name,HP,CR\nRat,1,${date}`).problems[0]?.message ?? "", /date/, date);
});

test("an attack is read from one cell, or from columns that do not name it", () => {
  const numbers = { bonus: 5, damage: "1d8+3", damageType: "piercing" };
  for (const Attack of ["Bite +5 (1d8+3 piercing)", "Bite: +5 to hit, 7 (1d8+3) piercing damage"])
    assert.deepEqual(sheetOf({ Attack }), { weapons: [{ name: "Bite", ...numbers }] });
  for (const header of ["To hit", "Attack bonus", "Attack"])
    assert.deepEqual(sheetOf({ [header]: "+5", Damage: "1d8+3", "Damage type": "Piercing" }), { weapons: [numbers] });
  assert.deepEqual(sheetOf({ Weapon: "Longsword +1" }), { weapons: [{ name: "Longsword +1" }] });
  assert.equal(read("Name,HP,Damage\nRat,9,3").columns[2]?.status, "ambiguous");
});

test("Multiattack says how many attacks, or which", () => {
  assert.deepEqual(sheetOf({ Weapons: "Claw, Bite", Multiattack: "2 Claw, Bite" }).multiattack, [
    { parts: [2, 1].map((count, i) => ({ count, with: [["Claw", "Bite"][i]] })) },
  ]);
  assert.deepEqual(sheetOf({ Multiattack: "no" }), {});
  assert.match(read("Name,HP,Multiattack\nRat,1,yes").problems[0]?.message ?? "", /how many/);
});

test("a resistance keeps its limits, and what is not played is named", () => {
  for (const Resistances of [
    "fire; bludgeoning, piercing, and slashing from nonmagical attacks",
    "fuego; contundente, perforante y cortante de ataques no mágicos",
  ]) {
    const weapons = [false, true].map((magical) => ({ id: `${magical}`, damage: 8, damageType: "slashing", magical }));
    const combatants = [
      { id: "knight", side: "a", sheet: { hp: 9, weapons } },
      { id: "shade", side: "b", sheet: { hp: 30, ...sheetOf({ Resistances }) } },
    ];
    const fight = fray.start({ rules: "fifth", combatants } as Setup);
    const dealt = (weapon: string) =>
      fight.odds({ type: "attack", actor: "knight", target: "shade", weapon }).damage.at(-1)?.amount;
    assert.deepEqual([dealt("false"), dealt("true")], [4, 8]);
  }
  assert.deepEqual(sheetOf({ Immunities: "Poison; Poisoned", Vulnerabilities: "piercing from the good" }), {
    immunities: ["poison"],
    conditionImmunities: ["poisoned"],
    unread: ["Vulnerabilities: piercing from the good"],
  });
});

const heroes = classes.flatMap((id) => Array.from({ length: topLevel }, (_, i) => hero({ class: id, level: i + 1 })));
/** Flat damage is "1" or 1 alike. */
const plain = (entry: unknown) => JSON.parse(JSON.stringify(entry).replace(/"damage":"(\d+)"/g, '"damage":$1'));

for (const [name, entries] of Object.entries({ monster: monsters, hero: heroes })) {
  test(`every ${name} comes back unchanged, in both languages`, () => {
    for (const language of [undefined, spanish]) {
      const file = writeSpreadsheet(fray, entries as readonly Entry[], { rules: "fifth", language });
      const { combatants, problems, columns } = readSpreadsheet(fray, file);
      assert.deepEqual(problems, []);
      for (const [i, entry] of entries.entries()) assert.deepEqual(plain(combatants[i]), plain(entry));
      assert.ok(!columns.some(({ field }) => field === "sheet"), "A sheet was written as JSON.");
    }
  });
}
