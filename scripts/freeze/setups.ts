import type { Combatant, Game, Rules, Setup } from "fray-engine";
import type { Chance } from "./chance.js";

const causing = (...conditions: string[]) => conditions.map((condition) => ({ condition, rounds: 2 }));

/** Changes to a sheet that bring the rarer rules into reach. */
const extras: Record<Rules, object[]> = {
  guildsmen: [
    { maxHarm: 25 },
    { harm: 3, armor: "light", skills: { medic: 3, social: 3, throwdown: 2 } },
    { maxHarm: 20, armor: "heavy", specialties: [{ skill: "medic", primary: "foes" }] },
    { maxHarm: 30, reactive: true, stats: { tough: 4, nimble: 3 } },
    {
      items: [
        { id: "flask", count: 2, causes: [{ condition: "burning" }] },
        { id: "tonic", heals: "1d4" },
      ],
    },
    {
      items: [{ id: "root", count: 2, cures: ["poisoned"] }],
      weapons: [{ id: "dart", kind: "thrown", causes: causing("poisoned") }],
    },
    {
      weapons: [
        { id: "whip", causes: [{ condition: "knockedDown" }] },
        { id: "maul", weight: "heavy" },
      ],
    },
    {
      weapons: [
        { id: "flute", harmless: true, causes: causing("frenzied", "charmed") },
        { id: "bow", kind: "bow" },
      ],
    },
    {
      weapons: [
        { id: "ram", causes: causing("knockedBack", "weakened") },
        { id: "gun", kind: "gun", dropped: true },
      ],
    },
  ],
  tharsis: [
    {},
    { damage: 15 },
    { attacks: 2, efficacy: { slashing: 80, blunt: 60 } },
    { level: 15, armor: { share: 30 }, guards: { shield: 4, parry: 2 }, wear: { body: 9, shield: 9 } },
    {
      weapons: [
        { id: "spear", kind: "thrown", damage: "2d3+1" },
        { id: "knife", damage: "1d4", magic: 1 },
      ],
    },
    {
      items: [{ id: "potion", count: 2, heals: "1d4" }],
      stamina: 4,
      abilities: [{ id: "smite", cost: 2, pays: "stamina", attack: "melee", damage: "1d4", causes: causing("marked") }],
    },
  ],
  fifth: [
    {},
    { attacks: 2, resistances: ["slashing"], vulnerabilities: ["fire"] },
    { level: 3, hitDie: 8, deathSaves: true, items: [{ id: "potion", count: 2, heals: "2d4+2" }] },
    { slots: [2, 1], abilities: [{ id: "dart", level: 1, range: 60, damage: "1d4", higher: { damage: "1d4" } }] },
  ],
};

const houseRules: Record<Rules, object[]> = {
  guildsmen: [
    {},
    {},
    { disadvantage: "flat" },
    { unarmedBonus: 1, subdueShort: 2, naturalIsSmall: true, poisonHarm: 2 },
  ],
  tharsis: [{}, { fightProne: true }, { leastDamage: 0, bashMargin: 2, wearDie: 2, critical: { from: 17, times: 3 } }],
  fifth: [{}, { sunlight: true }],
};

/** The sheet is written out, so that a preset may be improved without changing a recorded fight. */
export function combatant(chance: Chance, game: Game, id: string, side: string): Combatant {
  const player = side === "party";
  const { sheet } = chance.pick(game.presets.filter((preset) => preset.player === player || chance.oneIn(6)));
  const changed = { ...sheet, ...chance.pick(extras[game.id]) };
  return {
    id,
    name: id.toUpperCase(),
    side,
    player,
    sheet: changed,
    ...(chance.oneIn(4) && { roller: "table" }),
  } as Combatant;
}

export function setup(chance: Chance, game: Game): Setup {
  const sides = ["party", "foes", "party", "foes", "party", "others"].slice(0, 4 + chance.below(3));
  const combatants = sides.map((side, i) => ({
    ...combatant(chance, game, "abcdef"[i] as string, side),
    ...(i > 2 && chance.oneIn(4) && { hidden: true }),
    ...(i > 3 && chance.oneIn(5) && { neutral: true }),
  }));
  const options = chance.pick(houseRules[game.id]);
  return { rules: game.id, seed: `fight ${chance.below(1e6)}`, options, combatants } as Setup;
}

const lineUps: Record<Rules, [string[], string[]]> = {
  guildsmen: [
    ["mara", "brann", "wren", "osk"],
    ["bandit", "bandit", "bandit", "mercenary", "mercenary"],
  ],
  tharsis: [
    ["corvin", "maud", "ilse", "ilse"],
    ["ogre", "brigand", "brigand", "brigand", "brigand"],
  ],
  fifth: [
    ["shieldbearer", "shieldbearer", "outrider", "outrider"],
    ["cinderHound", "raider", "raider", "raider", "raider"],
  ],
};

export function fourAgainstFive({ id }: Game): Setup {
  const combatants = lineUps[id].flatMap((presets, i) =>
    presets.map((preset, n) => ({ id: `${preset}-${n}`, preset, side: i ? "foes" : "party" })),
  );
  return { rules: id, combatants } as Setup;
}
