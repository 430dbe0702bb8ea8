import { attack, type Chapter, concentrating, minute, moreDamage, onAlly, plus, save, under } from "./parts.js";

export const cantrips: Chapter = {
  "Acid Splash": (c) => ({
    range: 60,
    radius: 5,
    ...save(c, "dexterity"),
    damage: "1d6",
    damageType: "acid",
    ...moreDamage("1d6"),
  }),
  "Chill Touch": (c) => ({
    ...attack(c, 5, "1d10", "necrotic"),
    causes: [under(c, { until: "sourceTurnEnd" }, { noHealing: true })],
    ...moreDamage("1d10"),
  }),
  "Eldritch Blast": (c) => ({ ...attack(c, 120, "1d10", "force"), higher: { strikes: 1 } }),
  "Fire Bolt": (c) => ({ ...attack(c, 120, "1d10", "fire"), ...moreDamage("1d10") }),
  Guidance: (c) => ({
    ...concentrating(),
    ...onAlly(5, under(c, {}, { on: "check", if: { saving: false }, modifier: "1d4" })),
    gaps: ["choosing the skill; it helps every check"],
  }),
  "Poison Spray": (c) => ({ ...attack(c, 30, "1d12", "poison"), ...moreDamage("1d12") }),
  "Produce Flame": (c) => ({
    ...attack(c, 60, "1d8", "fire"),
    primes: true,
    userGets: [{ condition: c.name, custom: true, minutes: 10 }],
    ...moreDamage("1d8"),
  }),
  "Ray of Frost": (c) => ({
    ...attack(c, 60, "1d8", "cold"),
    causes: [under(c, { until: "sourceTurnStart" }, { feet: -10 })],
    ...moreDamage("1d8"),
  }),
  Resistance: (c) => ({
    ...concentrating(),
    ...onAlly(5, under(c, {}, { on: "hurt", if: { damageType: "slashing" }, reduce: "1d4", oncePerTurn: true })),
  }),
  "Sacred Flame": (c) => ({
    range: 60,
    ...save(c, "dexterity"),
    damage: "1d8",
    damageType: "radiant",
    edge: "noCover",
    ...moreDamage("1d8"),
  }),
  Shillelagh: (c) => ({
    ...attack(c, 5, plus("1d8", c.modifier), "force"),
    primes: true,
    userGets: [{ condition: c.name, custom: true, ...minute }],
    gaps: ["its larger dice from level 5"],
  }),
  "Shocking Grasp": (c) => ({
    ...attack(c, 5, "1d8", "lightning"),
    causes: [under(c, { until: "turnStart" }, { noOpportunity: true })],
    ...moreDamage("1d8"),
  }),
  "Sorcerous Burst": (c) => ({
    ...attack(c, 120, "1d8", "thunder"),
    ...moreDamage("1d8"),
    gaps: ["another die for each 8"],
  }),
  "Spare the Dying": () => ({
    range: 15,
    friendly: true,
    only: { otherHas: "dying" },
    cures: ["dying"],
    higher: { range: 15 },
  }),
  "Starry Wisp": (c) => ({
    ...attack(c, 60, "1d8", "radiant"),
    causes: [under(c, { until: "sourceTurnEnd" }, { outlined: true })],
    ...moreDamage("1d8"),
  }),
  "True Strike": (c) => ({
    ...attack(c, 5, plus("1d8", c.modifier), "radiant"),
    ...moreDamage("1d6"),
    gaps: ["any weapon but a Quarterstaff"],
  }),
  "Vicious Mockery": (c) => ({
    range: 60,
    ...save(c, "wisdom"),
    damage: "1d6",
    damageType: "psychic",
    causes: [under(c, { rounds: 1 }, { on: "attack", disadvantage: true, ends: true })],
    ...moreDamage("1d6"),
  }),
};
