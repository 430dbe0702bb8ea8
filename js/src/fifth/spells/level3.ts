import {
  attack,
  bonusAction,
  type Chapter,
  concentrating,
  endsOnDamage,
  ground,
  half,
  minute,
  moreDamage,
  moreTargets,
  onAlly,
  onSelf,
  physical,
  plus,
  repeats,
  save,
  spirits,
  type Trait,
  under,
} from "./parts.js";

export const level3: Chapter = {
  "Beacon of Hope": (c) => ({
    ...concentrating(),
    targets: 20,
    ...onAlly(
      30,
      under(
        c,
        {},
        { on: "check", if: { saving: true, with: "wisdom" }, advantage: true },
        { on: "check", if: { saving: true, has: "dying" }, advantage: true },
      ),
    ),
    gaps: ["the most from all healing"],
  }),
  "Bestow Curse": (c) => ({
    ...concentrating(),
    range: 5,
    ...save(c, "wisdom"),
    causes: [
      under(
        c,
        {},
        {
          on: "turnStart",
          ...save(c, "wisdom"),
          causes: [under({ name: c.name, word: "daunted" }, { until: "thisTurn" }, { noAction: true })],
        },
      ),
    ],
    gaps: ["the other three curses"],
  }),
  Blink: (c) => ({ ...onSelf(under(c, minute, { blinks: true })) }),
  "Call Lightning": (c) => ({
    ...concentrating(10),
    range: 120,
    radius: 5,
    again: "action",
    ...half(c, "dexterity", "3d10", "lightning"),
    ...moreDamage("1d10"),
  }),
  "Conjure Animals": (c) => ({
    ...concentrating(10),
    range: 60,
    radius: 10,
    spares: "allies",
    again: "bonus",
    ...save(c, "dexterity"),
    damage: "3d10",
    damageType: "slashing",
    ...moreDamage("1d10"),
    gaps: ["the pack between the caster's turns; moving it takes a bonus action"],
  }),
  Counterspell: (c) => ({ takes: "reaction", when: "enemyCasts", range: 60, ...save(c, "constitution") }),
  "Dispel Magic": (c) => ({ range: 120, dispels: true, bonus: c.modifier, higher: {} }),
  Fear: (c) => ({
    ...concentrating(),
    shape: "cone",
    radius: 30,
    ...save(c, "wisdom"),
    causes: [under({ ...c, word: "frightened" }, {}, { flees: true, calm: c.dc })],
  }),
  Fireball: (c) => ({ range: 150, radius: 20, ...half(c, "dexterity", "8d6", "fire"), ...moreDamage("1d6") }),
  Fly: (c) => ({
    ...concentrating(10),
    ...onAlly(5, under(c, {}, { fly: 60 })),
    ...moreTargets,
  }),
  "Gaseous Form": (c) => ({
    ...concentrating(60),
    ...onAlly(
      5,
      under(
        c,
        {},
        { speedIs: 10, fly: 10, resists: physical, immune: ["prone"], noSpells: true, noWeapons: true },
        ...(["strength", "dexterity", "constitution"] as const).map(
          (score): Trait => ({ on: "check", if: { saving: true, with: score }, advantage: true }),
        ),
      ),
    ),
    ...moreTargets,
  }),
  Haste: (c) => ({
    ...concentrating(),
    ...onAlly(
      30,
      under(
        c,
        {},
        { speed: 200, ac: 2, hastened: true },
        { on: "check", if: { saving: true, with: "dexterity" }, advantage: true },
        {
          on: "end",
          causes: [
            under({ name: c.name, word: "lethargic" }, { rounds: 1 }, { speed: 0 }),
            { condition: "incapacitated", rounds: 1 },
          ],
        },
      ),
    ),
  }),
  "Hypnotic Pattern": (c) => ({
    ...concentrating(),
    range: 120,
    radius: 15,
    only: { otherLacks: ["blinded"] },
    ...save(c, "wisdom"),
    causes: [
      { ...under(c, {}, endsOnDamage, { speed: 0, aid: {} }), condition: "charmed" },
      { condition: "incapacitated", while: "charmed" },
    ],
  }),
  "Lightning Bolt": (c) => ({
    shape: "line",
    radius: 100,
    ...half(c, "dexterity", "8d6", "lightning"),
    ...moreDamage("1d6"),
  }),
  "Mass Healing Word": (c) => ({
    ...bonusAction,
    range: 60,
    targets: 6,
    friendly: true,
    heals: plus("2d4", c.modifier),
    higher: { heals: "1d4" },
  }),
  "Plant Growth": (c) => ({
    range: 150,
    radius: 100,
    leaves: { zone: { name: c.name, difficult: true } },
    gaps: ["a cost of 4 feet for each foot; it is 2"],
  }),
  "Protection from Energy": (c) => ({ ...concentrating(60), ...onAlly(5, under(c, {}, { resists: ["fire"] })) }),
  "Remove Curse": () => ({ range: 5, friendly: true, cures: ["Bestow Curse", "hexed", "cursed"] }),
  Revivify: () => ({ range: 5, raises: true, heals: 1, gaps: ["the limit of a minute"] }),
  "Sleet Storm": (c) => {
    const slips = {
      ...save(c, "dexterity"),
      causes: [
        { condition: "prone" },
        under({ name: c.name, word: "chilled" }, { until: "thisTurn" }, { noConcentration: true }),
      ],
    };
    return {
      ...concentrating(),
      range: 150,
      radius: 20,
      causes: [{ condition: "prone", ...save(c, "dexterity"), if: { noMap: true } }],
      ...ground(c, { difficult: true, obscured: true }, slips, "turnStart"),
    };
  },
  Slow: (c) => ({
    ...concentrating(),
    range: 120,
    radius: 20,
    targets: 6,
    spares: "allies",
    ...save(c, "wisdom"),
    causes: [
      under(
        c,
        repeats(c, "wisdom"),
        { speed: 50, ac: -2, noReactions: true, sluggish: true },
        { on: "check", if: { saving: true, with: "dexterity" }, modifier: -2 },
      ),
    ],
    gaps: ["the chance that the target's spells fail"],
  }),
  "Spirit Guardians": (c) =>
    spirits(c, 15, half(c, "wisdom", "3d8", "radiant"), {
      on: "near",
      within: 15,
      if: { noMap: false },
      causes: [under({ name: c.name, word: "beset" }, { rounds: 1 }, { speed: 50 })],
    }),
  "Stinking Cloud": (c) => {
    const retches = (lasts: object) => ({ ...under(c, lasts, { noActions: true }), condition: "poisoned" });
    return {
      ...concentrating(),
      range: 90,
      radius: 20,
      causes: [retches({ rounds: 1, ...save(c, "constitution"), if: { noMap: true } })],
      leaves: {
        zone: {
          name: c.name,
          obscured: true,
          traits: [
            { name: c.name, on: "turnStart", ...save(c, "constitution"), causes: [retches({ until: "thisTurn" })] },
          ],
        },
      },
    };
  },
  "Vampiric Touch": (c) => ({
    ...concentrating(),
    again: "action",
    ...attack(c, 5, "3d6", "necrotic"),
    drain: 50,
    ...moreDamage("1d6"),
  }),
  "Wind Wall": (c) => ({
    ...concentrating(),
    range: 120,
    targets: 3,
    ...half(c, "strength", "4d8", "bludgeoning"),
    gaps: ["the wall; it strikes up to three as it rises"],
  }),
};
