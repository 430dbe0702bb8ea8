import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { type Field, load, type Rules } from "fray-engine";
import {
  type Entry,
  type ReadOptions,
  readSpreadsheet,
  spreadsheetFields,
  writeSpreadsheet,
} from "fray-engine/spreadsheet";
import Papa from "papaparse";
import { refusal, untyped } from "./support/fights.js";

const fray = await load();
const games = fray.games();
const spanish = { language: "es", messages: {} };
const read = (text: string | Uint8Array, options: ReadOptions = {}) =>
  readSpreadsheet(fray, text, { rules: "tharsis", ...options });
/** What each header was taken for. */
const meanings = (headers: string, options?: ReadOptions) =>
  read(headers, options).columns.map(({ field, status }) => field?.replace("sheet.", "") ?? status);
const faults = (text: string, options?: ReadOptions) =>
  read(text, options).problems.map(({ cell, row }) => cell ?? row);

const BESTIARY = `Name,HP,STR,AC,Weapon,Damage,Weapon 2,Damage
Troll,60,19,13,claws,2d6+4,bite,1d8
"Zoë, the ""Imp""",9,-1,+12,,,sting,3`;
const BEASTS = [
  {
    name: "Troll",
    sheet: {
      health: 60,
      strength: 19,
      naturalAC: 13,
      weapons: [
        { name: "claws", damage: "2d6+4" },
        { name: "bite", damage: "1d8" },
      ],
    },
  },
  {
    name: 'Zoë, the "Imp"',
    sheet: { health: 9, strength: -1, naturalAC: 12, weapons: [{ name: "sting", damage: 3 }] },
  },
];

test("a bestiary reads the same however it was saved", () => {
  const rows = Papa.parse<string[]>(BESTIARY).data;
  const saved = (delimiter: string, all = rows) => Papa.unparse(all, { delimiter });
  const blank = rows[0].map(() => "");
  for (const file of [
    BESTIARY,
    saved(";"),
    saved("\t"),
    `\uFEFF${BESTIARY}`,
    new TextEncoder().encode(`\uFEFF${saved(";")}`),
    BESTIARY.replace("\n", "\r").concat("\r\n\r\n"),
    `sep=;\nMonsters, beasts, and worse, of the Fen, by name\n\n${saved(";")}`,
    saved(
      ",",
      [["Name", ...blank], blank, rows[0], blank, rows[1], rows[0], rows[2]].map((row) => ["", ...row]),
    ),
    BESTIARY.replace(",,,", ",-,—,").replace("60", " 60.0 "),
    BESTIARY.replace(/.*/, "Criatura,PV,FUE,CA,Arma,Daño,Arma 2,Daño del arma 2"),
  ]) {
    const { combatants, problems, rules } = read(file);
    assert.deepEqual(
      { combatants, problems, rules },
      { combatants: BEASTS, problems: [], rules: "tharsis" },
      `${file}`,
    );
  }
});

test("the game is the one that the headers fit best, and is asked for where two fit alike", () => {
  const gameOf = (header: string) => read(BESTIARY.replace("STR", header), { rules: undefined }).rules;
  assert.deepEqual(["Willpower", "CR"].map(gameOf), ["tharsis", "fifth"]);
  assert.throws(() => gameOf("STR"), refusal("invalid_input", /which game/, "rules"));
});

test("headers match as people write them", () => {
  assert.deepEqual(meanings("monster,MAX HARM,con,Weapon,Damage,Item,Count,Player?,AC", { rules: "guildsmen" }), [
    ...["name", "maxHarm", "stats.constitution", "weapons[0].name", "weapons[0].bonus"],
    ...["items[0].name", "items[0].count", "player", "unknown"],
  ]);
  assert.deepEqual(
    meanings("Weapon,To hit,Dmg,Weapon,Weapon 2 type,Spell,Damage,Shield,Armor %,Efficacy blunt,Damage 3"),
    [
      ...["weapons[0].name", "unknown", "weapons[0].damage", "weapons[1].name", "weapons[1].type", "abilities[0].name"],
      ...["abilities[0].damage", "guards.shield", "armor.share", "efficacy.blunt", "ambiguous"],
    ],
  );
});

test("a header that could mean two things is asked about", () => {
  assert.deepEqual(meanings("Name,Type,HP,Max HP,Damage,Weapon"), [
    "name",
    ...Array(4).fill("ambiguous"),
    "weapons[0].name",
  ]);
  assert.deepEqual(meanings("Weapon,Weapon 2,Damage,Damage 2").slice(2), ["ambiguous", "weapons[1].damage"]);

  const file = "Name,HP,Max HP,Damage,Clout\nWolf,4,11,2d4,12";
  const offered = read(file).columns[3].candidates.map(({ value }) => value);
  assert.ok(offered.includes("sheet.damage") && offered.includes("sheet.weapons[0].damage"));
  const strength = spreadsheetFields(fray, { rules: "tharsis" }).find(({ label }) => label === "Strength");
  const answered = read(file, { columns: { 1: null, 3: "sheet.weapons[0].damage", 4: strength?.value ?? null } });
  assert.deepEqual(
    answered.columns.map(({ status }) => status),
    ["matched", "skipped", "matched", "assigned", "assigned"],
  );
  assert.deepEqual(answered.combatants, [
    { name: "Wolf", sheet: { health: 11, strength: 12, weapons: [{ damage: "2d4" }] } },
  ]);
  assert.throws(() => read(file, { columns: { 1: "sheet.luck" } }), refusal("invalid_input", /luck/, "columns.1"));
  assert.throws(() => read("Name\nWolf", { rules: undefined }), refusal("invalid_input", /which game/, "rules"));
});

test("cells pasted without headers lose no row", () => {
  const { headerRow, combatants } = read("Wolf\t11\tshield\nBear\t30", { columns: { 0: "name", 1: "sheet.health" } });
  assert.deepEqual([headerRow, combatants.map(({ name }) => name)], [0, ["Wolf", "Bear"]]);
});

test("one cell can hold a list or several numbers", () => {
  const file =
    "Name;HP;PC;Weapons;Kind;Spell;Causes;Efficacy;Guards\nA;5;x;bow, club;Ranged;trip;derribado;two words 40, blunt=1;Dodge: 2";
  const weapons = [{ name: "bow", kind: "ranged" }, { name: "club" }];
  const abilities = [{ name: "trip", causes: [{ condition: "knockedDown" }] }];
  assert.deepEqual(read(file).combatants, [
    {
      name: "A",
      player: true,
      sheet: { health: 5, weapons, abilities, efficacy: { "two words": 40, blunt: 1 }, guards: { dodge: 2 } },
    },
  ]);
});

test("a bad cell is named, and the other rows come in", () => {
  const file = `Beasts\n\n${BESTIARY}\nA,lots,1.000\nB,5,,,,,axe,2d\nC,,1\n,5\nBig, bad,5,1,1,a,1,b,1`;
  assert.deepEqual(read(file).combatants, BEASTS);
  assert.deepEqual(faults(file), ["B6", "C6", "H7", "B8", "A9", "I10"]);
  const { message, ...where } = read(file).problems[0];
  assert.deepEqual(where, { row: 6, column: 1, cell: "B6", header: "HP", text: "lots" });
  assert.match(message, /^It must be a whole number/);
  assert.match(read("Name,STR\nA,1").problems[0].message, /health/i);
  assert.deepEqual(faults("Name,HP,Game\nA,1,Tharsis\nB,1,guildsmen\nC,1,"), ["C3"]);
  assert.deepEqual(faults("Name,HP,Weapons,Weapon\nA,1,axe,bow"), ["D2"]);
  assert.deepEqual(faults("Name,HP\nA,1\nB,2\nTOTAL:,3"), ["A4"]);
});

test("a file that cannot be read says why", () => {
  for (const bytes of [
    Buffer.from(BESTIARY, "latin1"),
    Buffer.from("Name,HP", "utf16le"),
    Buffer.from("PK\x03\x04\0"),
  ]) {
    assert.throws(() => read(bytes), refusal("invalid_input", /UTF-8/));
  }
  assert.throws(() => read(" \n,,\n"), refusal("invalid_input", /nothing to read/));
  assert.throws(() => read("", { language: spanish }), refusal("invalid_input", /nada que leer/));
  assert.throws(() => read(untyped(null)), refusal("invalid_input", /text or as bytes/));
  assert.throws(() => read('Name,HP\nA,1\n"B,2\nC,3'), refusal("invalid_input", /Row 3 .*quotation/));
});

test("the limits are exact", () => {
  const rows = (count: number) => `Title\nName,HP\n${"Rat,1\n\n".repeat(count)}`;
  assert.equal(read(rows(5000)).combatants.length, 5000);
  assert.throws(() => read(rows(5001)), refusal("limit", /5,000 rows/));
  const full = "Name,HP,Notes\nRat,1,".padEnd(5 * 2 ** 20, "x");
  assert.equal(read(full).combatants.length, 1);
  for (const over of [`${full.slice(0, -1)}é`, Buffer.from(`${full}x`)])
    assert.throws(() => read(over), refusal("limit", /5 MB/));
  assert.throws(
    () => writeSpreadsheet(fray, Array(5001).fill({ name: "Rat" }), { rules: "tharsis" }),
    refusal("limit"),
  );
});

function assertReturns(entries: Entry[], rules: Rules, judge: Parameters<typeof readSpreadsheet>[0] = fray) {
  for (const [delimiter, language] of [
    [",", undefined],
    [";", spanish],
    ["\t", undefined],
  ] as const) {
    const { combatants, problems } = readSpreadsheet(
      judge,
      writeSpreadsheet(judge, entries, { rules, delimiter, language }),
    );
    assert.deepEqual(problems, []);
    assert.deepEqual(combatants, entries);
  }
}

const AWKWARD = [
  "=1+1",
  "+1",
  "-",
  "@me",
  "'=x",
  "''-",
  "'tis",
  "—",
  'a "b", c;\td\ne',
  "[x]",
  "{y",
  "12",
  "no",
  "Total",
  "__proto__",
  "none",
  "'N/A",
  "#REF!",
  '"Mad" Meg',
];

test("text that a spreadsheet would run stays text", () => {
  const entries = AWKWARD.map((name) => ({
    name,
    sheet: { health: 1, strength: -2, weapons: [{ id: "a", damage: "-1+1d4" }] },
  }));
  const cells = Papa.parse<string[]>(writeSpreadsheet(fray, entries, { rules: "tharsis" })).data.flat();
  assert.deepEqual(new Set(cells.filter((cell) => /^[=+\-@]/.test(cell))), new Set(["-2"]));
  assertReturns(entries, "tharsis");
});

test("a creature with traits, based on a ready-made, comes back unchanged", () => {
  const traits = [
    { name: "Regrowth", on: "turnStart", unless: { took: "fire" }, heal: 3 },
    { name: "Unliving", immune: ["knockedDown", "Venom"] },
    {
      name: "Fangs",
      on: "hit",
      uses: 2,
      causes: [{ condition: "Venom", rounds: 2, traits: [{ name: "Ache", on: "attack", modifier: -2 }] }],
    },
  ];
  assertReturns(untyped([{ name: "Troll", basedOn: "troll", sheet: { health: 50, traits } }]), "tharsis");
  assertReturns(untyped([{ name: "Bog troll", basedOn: "bogTroll", sheet: { traits } }]), "guildsmen");
});

/** Any value of a field's shape, whether or not the rules would have it. */
function anyOf(field: Field, random: (below: number) => number): unknown {
  const pick = <T>(all: T[]) => all[random(all.length)];
  const some = () => Array.from({ length: random(3) }, () => anyOf(field.item as Field, random));
  switch (field.type) {
    case "boolean":
      return pick([true, false]);
    case "integer":
      return random(20) - 5;
    case "dice":
      return pick([3, "5-2", "-1-2", "1d8/1d2", "2d6+1", "{1d6,1d8}kh"]);
    case "choice":
      return pick([...(field.choices ?? []).map(({ value }) => value), ...(field.or ? [2, "Derribado", "a, b"] : [])]);
    case "list":
      return some();
    case "map":
      return Object.fromEntries(some().map((value) => [pick(AWKWARD), value]));
    case "object":
      return Object.fromEntries(
        (field.fields ?? []).flatMap((one) => (random(2) ? [[one.name, anyOf(one, random)]] : [])),
      );
    default:
      return pick(AWKWARD);
  }
}

for (const { id: rules, presets, combatant, sheet, example } of games) {
  test(`${rules}: every preset, and a party after a fight, comes back unchanged`, () => {
    assertReturns(
      presets.map(({ name, player, sheet }) => ({ name, player, sheet })),
      rules,
    );
    const party = fray.start(example.setup).next().combatants as Entry[];
    const [condition, cleared] = rules === "fifth" ? ["prone", "ac"] : ["knockedDown", "armor"];
    party[0].conditions = [{ condition, source: party[1].id }];
    assertReturns([...party, { preset: presets[0].id, sheet: untyped({ [cleared]: null, weapons: [] }) }], rules);
  });

  test(`${rules}: any combatant that the game can describe comes back unchanged`, () => {
    let seed = 1;
    const random = (below: number) => {
      seed = (seed * 48271) % 2147483647;
      return seed % below;
    };
    const fields: Field[] = [...combatant, { name: "sheet", label: "", type: "object", fields: sheet }];
    const lenient = { games: () => games, check: () => [] };
    for (const count of [1, 2, 3, 60]) {
      const entries = Array.from({ length: count }, () =>
        anyOf({ name: "", label: "", type: "object", fields }, random),
      );
      assertReturns(entries as Entry[], rules, lenient);
    }
  });

  test(`${rules}: the blank template has a plain header for each column`, () => {
    for (const language of [undefined, spanish]) {
      const { columns } = read(writeSpreadsheet(fray, [], { rules, language }), { rules });
      assert.equal(columns[0].header, language ? "Nombre" : "Name");
      assert.deepEqual(
        columns.filter(({ status, header }) => status !== "matched" || header.startsWith("sheet")),
        [],
      );
    }
  });
}

test("what no column can hold is refused, not lost", () => {
  const write = () => writeSpreadsheet(fray, [untyped({ name: "A", colour: "red" })], { rules: "tharsis" });
  assert.throws(write, refusal("invalid_input", /colour/, "[0].colour"));
});

test("Papa Parse's licence travels with the package", () => {
  assert.match(readFileSync("js/dist/THIRD-PARTY.txt", "utf8"), /# Papa Parse[^#]*Matthew Holt/);
});
