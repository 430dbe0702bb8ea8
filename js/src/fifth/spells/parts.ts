// What the spells' rows are put together from.

import type { FifthAbility, FifthEffect, FifthTrait } from "../../types/index.js";

/** The numbers of whoever casts a spell. */
export interface Caster {
  dc: number;
  bonus: number;
  modifier: number;
  /** Their Dexterity modifier, for Mage Armor. */
  dexterity: number;
  /** The spell's own name, for its conditions. */
  name: string;
}

/** A spell's row, less its name and level, and the parts of it that are not played. */
export type Row = FifthAbility & { gaps?: string[] };

/** The spells of one level. */
export type Chapter = Record<string, (c: Caster) => Row>;

export type Trait = Omit<FifthTrait, "name">;
type Score = NonNullable<FifthAbility["save"]>["with"];
type Type = NonNullable<FifthAbility["damageType"]>;

/** Dice with a number added to the one that they end in, if any. */
export function plus(dice: string, n: number) {
  const [, rolled, flat = 0] = /^(.*?)([+-]\d+)?$/.exec(dice) ?? [];
  const sum = Number(flat) + n;
  return `${rolled}${sum > 0 ? "+" : ""}${sum || ""}`;
}

export const attack = (c: Caster, range: number, damage: string, damageType: Type): Row => ({
  attack: range > 5 ? "ranged" : "melee",
  bonus: c.bonus,
  range,
  damage,
  damageType,
});

export const save = (c: Caster, score: Score) => ({ save: { with: score, against: c.dc } });

/** A save for half of the damage. */
export const half = (c: Caster, score: Score, damage: string, damageType: Type) => ({
  save: { with: score, against: c.dc, half: true },
  damage,
  damageType,
});

/** The save that ends a condition, when the spell's own was the first. */
export const repeats = (c: Caster, score: Score) => ({
  save: { with: score, against: c.dc, repeat: true, later: true },
});

/** A condition named for the spell or the feature that causes it. If it has a `word` of its own, only its traits are. */
export const under = (
  c: { name: string; word?: string },
  lasts: Partial<FifthEffect>,
  ...traits: Trait[]
): FifthEffect => ({
  condition: c.word ?? c.name,
  ...lasts,
  traits: traits.map((it) => ({ name: c.name, ...it })),
});

/** The game's conditions, for as long as the spell's own lasts. */
export const along = (c: { name: string }, ...conditions: string[]): FifthEffect[] =>
  conditions.map((condition) => ({ condition, while: c.name }));

export const onSelf = (effect: FifthEffect, ...more: FifthEffect[]): Row => ({ self: true, causes: [effect, ...more] });

export const onAlly = (range: number, ...causes: FifthEffect[]): Row => ({ range, friendly: true, causes });

export const concentrating = (minutes = 1): Row => ({ concentration: true, ...(minutes > 1 && { minutes }) });

/** A minute, and no longer than the fight. */
export const minute = { rounds: 10, untilFightEnds: true };
export const moreDamage = (damage: string): Row => ({ higher: { damage } });
export const moreTargets: Row = { higher: { targets: 1 } };
export const bonusAction = { takes: "bonus" } as const;
export const physical = ["bludgeoning", "piercing", "slashing"];
export const endsOnDamage: Trait = { on: "damaged", ends: true };
export const clumsy: Trait[] = [
  { on: "attack", disadvantage: true },
  { on: "check", if: { saving: false }, disadvantage: true },
];
export const byWeapon = { spell: false };

/**
 * Ground that a spell leaves, for as long as it is concentrated on or else for `rounds`. Each trait acts on whoever
 * enters it or, at the moment given, is in it.
 */
export const ground = (
  c: Caster,
  { rounds, ...kind }: { difficult?: boolean; obscured?: boolean; rounds?: number },
  trait?: Trait,
  on: "turnStart" | "turnEnd" = "turnEnd",
): Row => ({
  leaves: {
    zone: {
      name: c.name,
      ...kind,
      ...(trait && {
        traits: (["enter", on] as const).map((at) => ({ name: c.name, on: at, oncePerTurn: true, ...trait })),
      }),
    },
    ...(rounds && { rounds }),
  },
});

/** An area that deals its damage as it appears, and again to whoever enters it or ends a turn in it. */
export const hazard = (c: Caster, harm: ReturnType<typeof half>, more: string, kind = {}): Row => ({
  ...harm,
  ...ground(c, kind, harm),
  higher: { damage: more, later: more },
});

/** Spirits about the caster, which strike enemies as they appear and whenever one ends a turn among them. */
export const spirits = (c: Caster, radius: number, harm: ReturnType<typeof half>, ...traits: Trait[]): Row => ({
  ...concentrating(10),
  ...harm,
  shape: "around",
  radius,
  spares: "allies",
  userGets: [under(c, {}, { on: "nearEnd", within: radius, ...harm }, ...traits)],
  higher: { damage: "1d8", later: "1d8" },
});

/** The target is charmed until the caster's side hurts them. A foe in a fight saves with advantage. */
export const charm = (c: Caster, lasts: Partial<FifthEffect>, kind?: string): Row => ({
  range: 30,
  ...save(c, "wisdom"),
  edge: "advantage",
  ...(kind && { only: { otherIs: [kind] } }),
  causes: [under(c, lasts, { ...endsOnDamage, if: { otherFoe: true } }), ...along(c, "charmed")],
});

export const dominate = (c: Caster, kind: string): Row => ({
  ...charm(c, {}, kind),
  ...concentrating(),
  range: 60,
  causes: [under({ ...c, word: "charmed" }, {}, { ...endsOnDamage, ...save(c, "wisdom") }, { noAction: true })],
  gaps: ["giving orders; the target stands idle"],
});

export const hold = (c: Caster, range: number): Row => ({
  ...concentrating(),
  range,
  ...save(c, "wisdom"),
  causes: [{ condition: "paralyzed", ...repeats(c, "wisdom") }],
  ...moreTargets,
});

/** More damage on each hit against one quarry. Once that is down, the mark moves for nothing. */
export const mark = (c: Caster, damageType: Type): Row => ({
  ...bonusAction,
  ...concentrating(60),
  range: 90,
  again: "onFall",
  userGets: [under(c, {}, { on: "hit", if: { source: true }, damage: "1d6", damageType })],
});

/** A spell that is cast as a weapon hits. */
export const smite = (kind?: "melee"): Row => ({
  ...bonusAction,
  when: "hit",
  if: { ...byWeapon, ...(kind && { kind }) },
});

export const otherworldly = ["celestial", "elemental", "fey", "fiend", "undead"];
