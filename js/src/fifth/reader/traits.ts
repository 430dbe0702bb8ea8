// The traits that Fray plays, known by what they say and not by their names.

import { type Draft, type Fields, type Tests, tidy } from "./draft.js";
import { Outcome, readOutcome } from "./outcome.js";
import { type Rule, Scan } from "./plain.js";
import { readSave } from "./rolls.js";
import { countOf, listed } from "./terms.js";

interface Reading {
  name: string;
  /** The number in its note, as in "3/Day". */
  uses?: number;
  traits: Fields[];
  sheet: Fields;
}

const gives = (source: string, traits: (...groups: string[]) => Fields[]): Rule<Reading> => [
  source,
  (it, ...groups) => it.traits.push(...traits(...groups)),
];
const sets = (source: string, fields: (...groups: string[]) => Fields): Rule<Reading> => [
  source,
  (it, ...groups) => Object.assign(it.sheet, fields(...groups)),
];

const ABLE = "(?:while it doesnt have|provided @ doesnt have|unless @ has) incapacitated";
const able = { able: true };
const edge = (on: string, tests: Tests, more?: Fields) => ({ on, advantage: true, if: tests, ...more });
const sunlit = (on: string, more?: Tests) => ({ on, disadvantage: true, if: { sunlight: true, ...more } });

const RULES: Rule<Reading>[] = [
  gives(
    "@ has advantage on attack against creature if at least one of @s allies is within 5 ft of creature and (?:that )?ally (?:doesnt have|isnt) incapacitated",
    () => [edge("attack", { allyBeside: true })],
  ),
  gives("@ has advantage on save against spells and other magical effects", () => [
    edge("check", { saving: true, magical: true }),
  ]),
  gives("@ has advantage on (melee )?attack against any creature that doesnt have all its hp", (melee) => [
    edge("attack", tidy({ otherHurt: true, kind: melee ? "melee" : undefined })),
  ]),
  gives("@ has advantage on melee attack while it is bloodied", () => [edge("attack", { wounded: 50, kind: "melee" })]),
  gives("while bloodied, @ has advantage on attack( and save)?", (saves) => [
    edge("attack", { wounded: 50 }),
    ...(saves ? [edge("check", { wounded: 50, saving: true })] : []),
  ]),
  gives(
    `while in N ft emanation originating from @, @ and its allies have advantage on attack and save, ${ABLE}`,
    (feet) => [
      edge("attack", able, { shares: Number(feet) }),
      edge("check", { ...able, saving: true }, { shares: Number(feet) }),
    ],
  ),
  gives(`attack against @ are made with disadvantage ${ABLE}`, () => [
    { on: "attacked", disadvantage: true, if: able },
  ]),
  gives("while in sunlight, @ has disadvantage on d20 tests?", () => [sunlit("attack"), sunlit("check")]),
  gives("while in sunlight, @ has disadvantage on (?:ability checks and attack|attack and ability checks)", () => [
    sunlit("attack"),
    sunlit("check", { saving: false }),
  ]),
  gives(
    "while in sunlight, @ has disadvantage on attack, as well as on wisdom \\(perception\\) checks that rely on sight",
    () => [sunlit("attack")],
  ),
  gives(
    "creature that (?:touches @ or )?hits (?:@|it) with melee attack(?: while within N ft of it)? takes DICE TYPE damage",
    (feet, damage, damageType) => [
      { on: "struck", if: tidy({ kind: "melee", within: Number(feet) || undefined }), damage, damageType },
    ],
  ),
  gives(
    "at start of each of its turns, @ deals DICE TYPE damage to any creature (it is grappling or any creature )?grappling it",
    (damage, damageType, both) => [
      { on: "aroundStart", if: { caught: ["grappled"] }, damage, damageType },
      ...(both ? [{ on: "aroundStart", if: { otherCaught: ["grappled"] }, damage, damageType }] : []),
    ],
  ),
  gives(
    `at (start|end) of each of @s turns, each creature (of @s choice )?(?:in N ft emanation originating from @|within N ft of it) takes DICE TYPE damage( ${ABLE})?`,
    (when, picks, radius, within, damage, damageType, awake) => {
      const tests = { ...(picks && { otherFoe: true }), ...(awake && able) };
      const on = when === "end" ? "aroundEnd" : "aroundStart";
      return [
        tidy({ on, within: Number(radius || within), if: picks || awake ? tests : undefined, damage, damageType }),
      ];
    },
  ),
  [
    "creatures and flammable objects in emanation start burning",
    (it) => {
      const outcome = new Outcome(it.name);
      readOutcome("it starts burning", outcome);
      return it.traits[0] ? Object.assign(it.traits[0], { causes: outcome.causes }) : false;
    },
  ],
  [
    "if @ takes TYPE damage, (.*?)(?=\\.|$)",
    (it, damageType, text) => {
      const outcome = new Outcome(it.name);
      if (readOutcome(text, outcome) || !outcome.causes.length) return false;
      return it.traits.push({ on: "damaged", if: { damageType }, causes: outcome.causes });
    },
  ],
  [
    "if @ fails save, it can choose to succeed instead",
    (it) => !!it.uses && Object.assign(it.sheet, { legendaryResistance: it.uses }),
  ],
  sets("@ regains N hp at start of (?:each of its turns|its turn)(?: if it has at least 1 hp)?", (amount) => ({
    regeneration: { amount: Number(amount) },
  })),
  [
    "if @ takes TYPES damage, this trait doesnt function (?:on|at start of) @s next turn",
    ({ sheet }, types) => !!sheet.regeneration && Object.assign(sheet.regeneration, { stoppedBy: listed(types) }),
  ],
  [
    "@ dies only if it starts its turn with 0 hp and doesnt regenerate",
    ({ sheet }) => !!sheet.regeneration && Object.assign(sheet.regeneration, { rises: true }),
  ],
  sets(
    "if damage reduces @ to 0 hp, it (?:makes|must make) constitution save (?:\\(dc |with dc of )5 ?(?:plus|\\+) damage taken\\)?,? unless damage is radiant or from critical hit\\. on (?:save|success), @ drops to 1 hp instead",
    () => ({ undeadFortitude: true }),
  ),
  sets(
    "whenever @ is subjected to TYPE damage, it (?:takes no damage and instead )?regains number of hp equal to \\w+ damage dealt",
    (type) => ({ absorbs: [type] }),
  ),
  sets("@ doesnt provoke opportunity attack when it (?:flies|moves) out of enemys reach", () => ({ elusive: true })),
  sets(
    "if @ is subjected to effect that allows it to make dexterity save to take only half damage, @ instead takes no damage if it succeeds on save,? and only half damage if it fails(?:\\. it cant use this trait if it has incapacitated)?",
    () => ({ evasion: true }),
  ),
  sets("@ can take one reaction on every turn (?:of|in) combat", () => ({ reactive: true })),
  sets(
    "@ can (?:occupy another creatures space and vice versa|enter (?:creatures|enemys|hostile creatures) space and stop there)",
    () => ({ mingles: true }),
  ),
  sets(
    "(?:@|it) can move through (?:any opening large enough for tiny \\w+|space as narrow as \\d+ inch[a-z ]*)",
    () => ({}),
  ),
  gives("@ cant regain hp or gain temporary hp", () => [{ noHealing: true, noTemporary: true }]),
  sets(
    "@ has COUNT heads\\. whenever @ takes N damage or more on single turn, one of its heads dies\\. [^.]* heads are dead\\. [^.]* @ grows two heads for each [^.]* unless it has taken TYPES damage since its last turn\\. @ regains N hp when it grows new heads",
    (count, damage, types, heals) => ({
      heads: { count: countOf(count), damage: Number(damage), heals: Number(heals), stoppedBy: listed(types) },
    }),
  ),
  sets("@ neednt spend extra movement to move creature it is grappling", () => ({ hauls: true })),
  sets("@s weapon attacks are magical(?: and deal extra \\w+ \\w+ damage on hit \\(included in attacks?\\))?", () => ({
    magicWeapons: true,
  })),
  sets("when @ hits with any weapon, weapon deals extra \\w+ \\w+ damage \\(included in attacks?\\)", () => ({})),
  sets("@ has invisible(?=\\.)", () => ({ unseen: true })),
  sets("(?:explosion ignites flammable objects|flammable objects in aura)[^.]*", () => ({})),
];

/** An aura or a burst, which is a save with a trigger before it or in the midst of it. */
function readWave(name: string, text: string): Fields | undefined {
  const scan = new Scan(text);
  const dies = scan.take("(?:@ explodes when it dies|when @ dies, it explodes(?: in burst of \\w+)?)");
  const [aura] = scan.take(`@ emanates aura in N ft emanation ${ABLE}`) ?? [];
  const starts = /(any [\w ]+?) that starts its turn (?:in aura\b)?/;
  if (!dies === !starts.test(scan.rest)) return undefined;
  const plain = scan.rest
    .replace(starts, `$1 ${aura ? `within ${aura} ft` : ""}`)
    .replace(/ failure or success: if @ dies outside [^.]* gains new body[^.]*\.$/, "")
    .replace(/ explosion ignites flammable objects[^.]*\.$/, "");
  const { fields, rest } = readSave(plain, name) ?? {};
  const { save, damage, damageType, extra, causes, radius, shape, only, spares, ...others } = fields ?? {};
  if (!fields || rest || shape !== "around" || Object.keys(others).length || (dies && spares)) return undefined;
  const tests = { ...(only as Tests), ...(aura && able) };
  const given = Object.keys(tests).length ? tests : undefined;
  // A trait's damage has one type.
  return extra
    ? undefined
    : tidy({ on: dies ? "death" : "near", within: radius, if: given, save, damage, damageType, causes });
}

/** Adds a trait to the draft if all of it is understood, and otherwise returns what is not. */
export function readTrait(draft: Draft, name: string, text: string, uses?: number): string {
  const it: Reading = { name, uses, traits: [], sheet: {} };
  const wave = readWave(name, text);
  const scan = new Scan(wave ? "" : text);
  scan.applyAll(RULES, it);
  if (scan.rest || (uses && !it.sheet.legendaryResistance)) return scan.rest || text;
  draft.traits.push(...(wave ? [wave] : it.traits).map((trait) => ({ name, ...trait })));
  for (const [field, value] of Object.entries(it.sheet)) {
    if (Array.isArray(value)) draft.push(field, ...value);
    else draft.sheet[field] = value;
  }
  return "";
}
