import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "fray-engine";
import { readStatBlock } from "fray-engine/fifth";

const fray = await load();
const sample = (name: string) => readFileSync(`js/test/fifth/samples/${name}`, "utf8");
const [WARDEN, THIEF] = [sample("marsh-warden.txt"), sample("lamp-thief.txt")];

const read = (text: string) => readStatBlock(fray, text);
// biome-ignore lint/suspicious/noExplicitAny: the tests look at one game's sheet
const sheetOf = (text: string): any => read(text).combatant?.sheet;
const messages = (text: string) => read(text).problems.map(({ message }) => message);
const named = (rows: { name: string }[] | undefined, name: string) => rows?.find((row) => row.name === name);

/** The warden's head, with other paragraphs. */
const having = (paragraphs: string) => WARDEN.slice(0, WARDEN.indexOf("Traits")) + paragraphs;
const SWIPE = "Swipe. Melee Attack Roll: +5, reach 5 ft. Hit: 6 (1d6 + 3) Slashing damage";

function wrapped(text: string, width: number): string {
  return text.replace(new RegExp(`(.{1,${width}})(?: |$)`, "gm"), "$1\n");
}

test("the newer layout gives every number", () => {
  const rake = {
    kind: "melee",
    bonus: 7,
    reach: 10,
    damage: "2d6+4",
    damageType: "slashing",
    extra: [{ damage: "1d4", damageType: "acid" }],
    causes: [{ condition: "prone", if: { otherSize: "small" } }],
  };
  assert.deepEqual(read(WARDEN), {
    problems: [],
    unread: [],
    combatant: {
      name: "Marsh Warden",
      sheet: {
        ...{ sizeCategory: "large", type: "monstrosity", cr: 5, ac: 15, hp: 68, speed: 30, initiative: 4 },
        ...{ strength: 18, dexterity: 12, constitution: 16, intelligence: 6, wisdom: 14, charisma: 8 },
        saves: { dexterity: 4 },
        skills: { perception: 5, stealth: 4 },
        vulnerabilities: ["lightning"],
        resistances: ["acid", "cold"],
        immunities: ["poison"],
        conditionImmunities: ["poisoned", "prone"],
        blindsight: 10,
        regeneration: { amount: 4 },
        multiattack: [
          {
            parts: [
              { count: 1, with: ["rake"] },
              { count: 1, with: ["rake", "croak"] },
            ],
          },
        ],
        bonusActions: ["disengage", "hide"],
        legendaryUses: 2,
        weapons: [
          { id: "rake", name: "Rake", ...rake },
          { id: "lunge", name: "Lunge", ...rake, takes: "legendary", moves: 15 },
        ],
        abilities: [
          {
            ...{ id: "croak", name: "Croak", range: 40, save: { with: "wisdom", against: 13 } },
            causes: [{ condition: "frightened", until: "turnEnd" }],
          },
          {
            ...{ id: "silt-spray", name: "Silt Spray", recharge: 5, shape: "cone", radius: 20 },
            ...{ save: { with: "dexterity", against: 14, half: true }, damage: "4d6", damageType: "bludgeoning" },
          },
        ],
      },
    },
  });
});

test("the older layout plays by its text", () => {
  const { combatant, problems, unread } = read(THIEF);
  assert.deepEqual([problems, unread], [[], []]);
  const sheet = sheetOf(THIEF);
  assert.deepEqual(
    [sheet.cr, sheet.saves, sheet.tags, sheet.slots],
    ["1/2", { dexterity: 4, intelligence: 5 }, ["gnome"], [4]],
  );
  assert.deepEqual(sheet.multiattack[0].parts, [
    { count: 2, with: ["hook"] },
    { count: 1, with: ["needle"] },
  ]);
  assert.deepEqual(
    sheet.abilities.map(({ name, uses, used }) => [name, uses, used]),
    [
      ["Lamp Oil", 2, 0],
      ["Fire Bolt", undefined, undefined],
      ["Burning Hands", undefined, undefined],
    ],
  );
  const club = { id: "club", bonus: 100, damage: "8", damageType: "bludgeoning" };
  const fight = fray.start({
    rules: "fifth",
    combatants: [
      { ...combatant, id: "thief", side: "foes" },
      { id: "ann", side: "party", sheet: { hp: 99, ac: 25, weapons: [club, { ...club, id: "wand", magical: true }] } },
    ],
  });
  fight.do({ type: "begin", starters: ["thief", "ann"] });
  // Only a 20 hits. The save then fails half the time, for 7, and else half of 2d6 rounded down is 3.25.
  const needle = fight.odds({ type: "attack", actor: "thief", target: "ann", weapon: "needle" });
  assert.ok(Math.abs(needle.meanDamage - (1 + 7 / 2 + 3.25 / 2) / 20) < 1e-9);
  const most = (weapon: string) =>
    fight.odds({ type: "attack", actor: "ann", target: "thief", weapon }).damage.at(-1)?.amount;
  assert.deepEqual([most("club"), most("wand")], [4, 8]);
});

test("Markdown, a PDF's broken lines and a word processor's marks read alike", () => {
  assert.deepEqual(read(sample("marsh-warden.md")), read(WARDEN));
  const quoted = THIEF.replace(/^(Armor Class|Hit Points|Speed|Skills|Challenge)/gm, "- **$1**")
    .replace(/^STR.*\n.*/m, (table) => table.replace(/(?<=[A-Z)]) /g, "|").replace("\n", "|\n|:-:|:-:|\n|"))
    .replace(/^(Hook|Needle)\./gm, "***$1.***")
    .replace("ACTIONS", "### Actions")
    .replace(/^/gm, "> ");
  assert.deepEqual(read(quoted), read(THIEF));
  for (const text of [WARDEN, THIEF]) {
    const want = read(text);
    for (let width = 36; width < 80; width++) assert.deepEqual(read(wrapped(text, width)), want, `at ${width}`);
    assert.deepEqual(read(`\ufeff${text.replace(/\n/g, " \r\n\r\n").replace(/ ft/g, "\u00a0ft")}`), want);
    assert.deepEqual(read(text.replace(/damage/g, "dam-\nage").replace(/fi/g, "ﬁ")), want);
  }
});

test("a sentence that is not understood names its action, and what came before it still plays", () => {
  for (const odd of [
    ". The target forgets its own name.",
    ", and the target has the Stunned condition until it sneezes.",
    ". The target has the Blinded condition. This ends at dawn.",
    ". If the target is a Large or smaller creature, it has the Prone condition. The target has the Deafened condition for 1 minute.",
  ]) {
    const sheet = sheetOf(having(`Actions\n${SWIPE}${odd}`));
    assert.deepEqual(sheet.unread, ["Swipe"], odd);
    assert.equal(sheet.weapons[0].damage, "1d6+3");
    assert.ok(!/stunned|blinded|deafened/.test(JSON.stringify(sheet.weapons)), odd);
  }
});

test("a trait is known by what it says, and not by its name", () => {
  const trait = (text: string) => sheetOf(having(`Traits\n${text}\nActions\n${SWIPE}.`));
  assert.deepEqual(trait("Pack Tactics. The warden deals double damage beside an ally.").unread, ["Pack Tactics"]);
  assert.deepEqual(trait("Amphibious. In water, the warden has Advantage on attack rolls.").unread, ["Amphibious"]);
  assert.deepEqual(trait("Amphibious. It has gills and lungs.\nSour Hide. Its skin tastes bad.").unread, ["Sour Hide"]);
  assert.deepEqual(trait("Grit. While Bloodied, the warden has Advantage on attack rolls.").traits, [
    { name: "Grit", on: "attack", advantage: true, if: { wounded: 50 } },
  ]);
});

test("whatever else is not played is named, with its text", () => {
  const spells =
    "Spellcasting. The warden casts one of the following spells, using Wisdom as the spellcasting ability:";
  const text = having(
    `Actions\nMultiattack. The warden makes two Tusk attacks.\n${SWIPE}.\nGaze (Full Moon Only). ${SWIPE.slice(7)}.\n` +
      `${spells}\nAt Will: Light, Zog's Folly\n1/Day Each: Fireball (level 4 version)\nLair Actions\nThe reeds whisper.`,
  ).replace("Acid, Cold", "Acid, Bad News");
  const { unread } = read(text);
  assert.deepEqual(unread.map(({ name }) => name).sort(), [
    "Gaze",
    "Lair Actions",
    "Multiattack",
    "Resistances",
    "Zog's Folly",
  ]);
  assert.deepEqual(named(unread, "Lair Actions"), { name: "Lair Actions", text: "The reeds whisper." });
  const { uses, castAt, save } = sheetOf(text).abilities[0];
  assert.deepEqual([uses, castAt, save.against], [1, 4, 8 + 3 + 2]);
});

test("numbers that disagree are reported", () => {
  assert.match(messages(WARDEN.replace("11 (2d6", "12 (2d6")).join(), /Rake gives 12 .* 2d6\+4/);
  assert.match(messages(WARDEN.replace("HP 68", "HP 86")).join(), /Hit Points are 86/);
  assert.match(messages(WARDEN.replace("Str 18", "Str 13")).join(), /STR is 13 with a modifier of 4/);
  const huge = read(WARDEN.replace("14 (4d6)", "99999d6"));
  assert.equal(huge.combatant, null);
  assert.match(huge.problems[0].message, /^Silt Spray: /);
});

test("a text that is cut off anywhere says so, or has lost only whole paragraphs", () => {
  const upTo = (words: string) => WARDEN.slice(0, WARDEN.indexOf(words));
  assert.match(messages(upTo("HP"))[0], /lacks: Hit Points \(HP\), Speed, the six ability scores/);
  assert.match(messages(upTo("Int 6"))[0], /lacks: the six ability scores\./);
  assert.match(messages(WARDEN.slice(WARDEN.indexOf("AC")))[0], /lacks: a name/);
  assert.match(messages(upTo("Multiattack"))[0], /Nothing follows the heading "Actions"/);
  assert.match(messages(upTo(" plus 2")).join(), /stops in the middle of Rake/);
  assert.match(messages(upTo("Croak. Wisdom"))[0], /Multiattack names Croak/);
  const whole = sheetOf(WARDEN);
  for (let length = 0; length < WARDEN.length - 1; length++) {
    const text = WARDEN.slice(0, length);
    const { combatant, problems } = read(text);
    if (problems.length) continue;
    assert.match(text, /\.\s*$/);
    assert.equal(sheetOf(text).hp, whole.hp, combatant?.name);
  }
});

test("what is no stat block, or is two, or is too long, is refused in either language", () => {
  const refused = (text: string, wanted: RegExp, language?: string) => {
    const { combatant, problems } = readStatBlock(fray, text, language ? { language: { language, messages: {} } } : {});
    assert.equal(combatant, null);
    assert.match(problems.map(({ message }) => message).join(), wanted);
  };
  for (const text of ["", "Eggs, milk and a torch.", "\0\x01PK"]) refused(text, /not a stat block.*Armor Class/);
  refused("Huevos y leche.", /no es un perfil/, "es-MX");
  refused(`${WARDEN}\n${THIEF}`, /more than one stat block/);
  refused(WARDEN + "ñ".repeat(50_000), /100 kB/);
  refused(WARDEN + "ñ".repeat(50_000), /supera el límite/, "es");
  refused(WARDEN + "Wink. It winks.\n".repeat(100), /more than 100/);
  refused(undefined as unknown as string, /as text/);
});

test("a name is only ever text", () => {
  const name = "(Warden) of [the] <b>Fen* $& \\";
  assert.equal(sheetOf(WARDEN.replace("Marsh Warden", () => name)).hp, 68);
  assert.deepEqual(sheetOf(having(`Actions\n${SWIPE.replace("Swipe", "Constructor")}.`)).weapons[0].id, "constructor");
});
