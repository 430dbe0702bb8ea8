import {
  along,
  attack,
  type Caster,
  type Chapter,
  charm,
  concentrating,
  dominate,
  endsOnDamage,
  half,
  hazard,
  hold,
  moreDamage,
  moreTargets,
  onAlly,
  onSelf,
  otherworldly,
  plus,
  type Row,
  repeats,
  save,
  under,
} from "./parts.js";

const wall = (c: Caster, gap: string, obscured = false): Row => ({
  ...concentrating(10),
  range: 120,
  leaves: { zone: { name: c.name, impassable: true, obscured }, shape: "strip", across: 100 },
  gaps: [`${gap}; any shape but straight`],
});

export const level5: Chapter = {
  "Arcane Hand": (c) => ({
    ...concentrating(),
    again: "bonus",
    ...attack(c, 120, "5d8", "force"),
    attack: "melee",
    ...moreDamage("2d8"),
    gaps: ["all but Clenched Fist"],
  }),
  Cloudkill: (c) => ({
    ...concentrating(10),
    range: 120,
    radius: 20,
    ...hazard(c, half(c, "constitution", "5d8", "poison"), "1d8", { obscured: true }),
    gaps: ["its drifting"],
  }),
  "Cone of Cold": (c) => ({
    shape: "cone",
    radius: 60,
    ...half(c, "constitution", "8d8", "cold"),
    ...moreDamage("1d8"),
  }),
  "Conjure Elemental": (c) => ({
    ...concentrating(10),
    range: 60,
    ...save(c, "dexterity"),
    damage: "8d8",
    damageType: "fire",
    causes: [
      under(
        { ...c, word: "restrained" },
        {},
        { on: "turnStart", ...save(c, "dexterity"), damage: "4d8", damageType: "fire", ends: true },
      ),
    ],
    higher: { damage: "1d8", later: "1d8" },
    gaps: ["seizing anyone after the first"],
  }),
  Contagion: (c) => ({
    range: 5,
    ...save(c, "constitution"),
    damage: "11d8",
    damageType: "necrotic",
    causes: [
      {
        ...under(c, { hours: 168 }, { on: "check", if: { saving: true, with: "wisdom" }, disadvantage: true }),
        condition: "poisoned",
      },
    ],
    gaps: ["ending after three saves"],
  }),
  "Dispel Evil and Good": (c) => ({
    ...concentrating(),
    ...onSelf(under(c, {}, { on: "attacked", if: { otherIs: otherworldly }, disadvantage: true })),
    gaps: ["Break Enchantment and Dismissal"],
  }),
  "Dominate Person": (c) => dominate(c, "humanoid"),
  "Flame Strike": (c) => ({
    range: 60,
    radius: 10,
    ...half(c, "dexterity", "5d6", "fire"),
    extra: [{ damage: "5d6", damageType: "radiant" }],
    higher: { damage: "1d6", extra: "1d6" },
  }),
  "Greater Restoration": () => ({
    range: 5,
    friendly: true,
    cures: ["petrified", "charmed", "Bestow Curse", "hexed", "cursed"],
    curesOne: true,
    renews: true,
  }),
  "Hold Monster": (c) => hold(c, 90),
  "Insect Plague": (c) => ({
    ...concentrating(10),
    range: 300,
    radius: 20,
    ...hazard(c, half(c, "constitution", "4d10", "piercing"), "1d10", { difficult: true }),
  }),
  "Mass Cure Wounds": (c) => ({
    range: 60,
    targets: 6,
    friendly: true,
    heals: plus("5d8", c.modifier),
    higher: { heals: "1d8" },
  }),
  Mislead: (c) => ({
    ...concentrating(60),
    ...onSelf(under(c, {}, { fades: true }), ...along(c, "invisible")),
    gaps: ["the double"],
  }),
  "Modify Memory": (c) => ({
    ...charm(c, {}),
    ...concentrating(),
    causes: [under({ ...c, word: "charmed" }, {}, endsOnDamage), { condition: "incapacitated", while: "charmed" }],
  }),
  "Raise Dead": (c) => ({
    slow: true,
    range: 5,
    raises: true,
    heals: 1,
    cures: ["poisoned"],
    // The penalty eases by 1 a day, so it is four that end a day apart.
    causes: [1, 2, 3, 4].map((day) =>
      under(
        { name: `${c.name} ${day}` },
        { hours: 24 * day },
        { on: "attack", modifier: -1 },
        { on: "check", modifier: -1 },
      ),
    ),
  }),
  Telekinesis: (c) => ({
    ...concentrating(10),
    range: 60,
    again: "action",
    only: { otherSize: "huge" },
    ...save(c, "strength"),
    push: 30,
    causes: [{ condition: "restrained", until: "sourceTurnEnd" }],
    gaps: ["lifting, and moving things"],
  }),
  "Wall of Force": (c) => wall(c, "stopping attacks"),
  "Wall of Stone": (c) => wall(c, "being broken through, and stopping attacks", true),
};

/** The higher spells that monsters cast, by level. */
export const higher: Record<number, Chapter> = {
  6: {
    "Chain Lightning": (c) => ({
      range: 150,
      targets: 4,
      ...half(c, "dexterity", "10d8", "lightning"),
      ...moreTargets,
    }),
    Harm: (c) => ({ range: 60, ...half(c, "constitution", "14d6", "necrotic"), withers: {} }),
    "Wall of Ice": (c) => ({
      ...concentrating(10),
      range: 120,
      targets: 3,
      ...half(c, "dexterity", "10d6", "cold"),
      ...moreDamage("2d6"),
      gaps: ["the wall; it strikes up to three as it rises"],
    }),
  },
  7: {
    "Finger of Death": (c) => ({
      range: 60,
      ...half(c, "constitution", "7d8+30", "necrotic"),
      gaps: ["raising a Zombie"],
    }),
  },
  8: {
    "Mind Blank": (c) =>
      onAlly(
        5,
        under(c, { hours: 24 }, { immune: ["charmed"] }, { on: "hurt", if: { damageType: "psychic" }, percent: 0 }),
      ),
    "Power Word Stun": (c) => ({
      range: 60,
      causes: [
        { condition: "stunned", ...repeats(c, "constitution"), if: { otherHp: 150 } },
        under(c, { until: "sourceTurnStart", if: { otherLacks: ["stunned"] } }, { speed: 0 }),
      ],
    }),
  },
  9: {
    "Power Word Kill": () => ({ range: 60, damage: "12d12", damageType: "psychic", frail: { hp: 100, dies: true } }),
  },
};
