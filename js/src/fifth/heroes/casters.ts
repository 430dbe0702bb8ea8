// The classes that fight with spells, each with its subclass.

import type { FifthAbility } from "../../types/index.js";
import { evocations } from "../spells/lists.js";
import { along, bonusAction, endsOnDamage, minute, plus, under } from "../spells/parts.js";
import type { Career, Draft } from "./draft.js";
import { heavyArmor } from "./martial.js";

/** Adds to a spell's damage. One of several strikes gains it on each. */
const empower = (row: FifthAbility, n: number) => {
  if (row.damage) row.damage = plus(String(row.damage), n);
};

/** Adds to one roll of a spell's damage: its only one, or the first of its strikes. */
function empowerOnce(h: Draft, name: string, row: FifthAbility, n: number) {
  if (!row.strikes) empower(row, n);
  else if (row.attack && n > 0)
    h.trait(1, name, { on: "hit", if: { weapon: row.name ?? "" }, oncePerTurn: true, damage: n });
  else h.unread.push(`${name}: ${row.name}`);
}

/** Gives back slots after one short rest in a day. */
const recovery = (h: Draft, level: number, name: string) =>
  h.rationed(level, name, 1, 0, { when: "shortRest", restores: { slotLevels: Math.ceil(h.level / 2) } });

export const bard: Career = {
  hitDie: 8,
  scores: [8, 14, 14, 10, 12, 17],
  raises: { 4: ["charisma", "dexterity"], 8: ["charisma", "charisma"] },
  saves: ["dexterity", "charisma"],
  skills: ["persuasion", "perception", "acrobatics"],
  build(h) {
    const [name, die, uses] = [
      "Bardic Inspiration",
      h.by({ 1: "1d6", 5: "1d8", 10: "1d10" }),
      Math.max(1, h.mod("charisma")),
    ];
    h.set({ ac: h.by({ 1: 11, 2: 12 }) + h.mod("dexterity") });
    if (h.at(2)) h.train("persuasion", "perception");
    if (h.at(2)) h.dabble();
    h.wield(false, "Dagger", "Light Crossbow");
    h.slots();
    h.rationed(1, name, uses, h.at(5) ? uses : 0, {
      ...bonusAction,
      range: 60,
      friendly: true,
      only: { otherLacks: [name], otherIsSelf: false },
      causes: [under({ name }, { hours: 1 }, { inspires: die })],
    });
    h.ability(3, "Cutting Words", {
      takes: "reaction",
      when: "enemyHits",
      pool: name,
      range: 60,
      if: { sees: true },
      subtracts: die,
    });
    h.prepare({
      1: ["Vicious Mockery", "Starry Wisp", "Healing Word", "Dissonant Whispers", "Faerie Fire", "Thunderwave"],
      2: ["Sleep"],
      3: ["Shatter"],
      4: ["Hold Person"],
      5: ["Hypnotic Pattern", "Mass Healing Word"],
      6: ["Fireball", "Counterspell"],
      7: ["Greater Invisibility"],
      8: ["Phantasmal Killer"],
      9: ["Hold Monster", "Mass Cure Wounds"],
      10: ["Cone of Cold"],
    });
    h.leave({
      3: ["Cutting Words: against damage and checks"],
      5: ["Font of Inspiration: spending a slot"],
      7: ["Countercharm"],
    });
  },
};

export const cleric: Career = {
  hitDie: 8,
  scores: [15, 10, 14, 8, 16, 12],
  raises: { 4: ["wisdom", "wisdom"], 8: ["wisdom", "wisdom"] },
  saves: ["wisdom", "charisma"],
  skills: ["medicine", "insight"],
  build(h) {
    const [wisdom, against, turned] = [h.mod("wisdom"), h.dc("wisdom"), { name: "Turn Undead" }];
    // The Divine Order is Protector, and the Blessed Strike is Potent Spellcasting.
    h.set({ ac: heavyArmor(h) + 2, shield: true });
    h.wield(false, "Mace");
    h.slots();
    const intervention = h.at(10) ? h.pool("Divine Intervention", 1).pool : "";
    h.prepare(
      {
        1: ["Sacred Flame", "Spare the Dying", "Bless", "Cure Wounds", "Guiding Bolt", "Healing Word"],
        2: ["Inflict Wounds"],
        3: ["Aid", "Lesser Restoration", "Spiritual Weapon", "Hold Person"],
        5: ["Mass Healing Word", "Revivify", "Spirit Guardians", "Dispel Magic"],
        7: ["Aura of Life", "Death Ward", "Banishment"],
        9: ["Greater Restoration", "Mass Cure Wounds", "Flame Strike"],
      },
      (row) => {
        if (row.level === 0 && h.at(7)) empower(row, wisdom);
        if (row.name === "Flame Strike" && intervention) row.waiver = intervention;
        if (!row.heals || !row.higher?.heals || !h.at(3)) return;
        // Disciple of Life and Blessed Healer each give 2 and the slot's level.
        const more = 2 + (row.level ?? 0);
        row.heals = plus(String(row.heals), more);
        row.higher.heals = plus(String(row.higher.heals), 1);
        if (h.at(6)) Object.assign(row, { userHeals: more, higher: { ...row.higher, userHeals: 1 } });
      },
    );
    if (!h.at(2)) return;
    const channel = { ...h.pool("Channel Divinity", h.by({ 1: 2, 6: 3 }), 1), magical: true, range: 30 };
    const spark = plus(h.by({ 1: "1d8", 7: "2d8" }), wisdom);
    h.ability(2, "Divine Spark (heal)", { ...channel, friendly: true, only: { otherIsSelf: false }, heals: spark });
    h.ability(2, "Divine Spark (harm)", {
      ...channel,
      save: { with: "constitution", against, half: true },
      damage: spark,
      damageType: "radiant",
    });
    h.ability(2, turned.name, {
      ...channel,
      shape: "around",
      radius: 30,
      spares: "allies",
      only: { otherIs: ["undead"] },
      save: { with: "wisdom", against },
      causes: [under(turned, minute, endsOnDamage, { flees: true }), ...along(turned, "frightened", "incapacitated")],
      ...(h.at(5) && { damage: `${Math.max(1, wisdom)}d8`, damageType: "radiant" }),
    });
    h.ability(3, "Preserve Life", {
      ...channel,
      friendly: true,
      targets: 10,
      only: { otherWounded: 50 },
      gives: { points: 5 * h.level, upTo: 50 },
    });
    h.leave({
      2: ["Turn Undead: ending if the cleric falls"],
      10: ["Divine Intervention: any spell but Flame Strike"],
    });
  },
};

/** The beast that a druid takes the shape of: a Wolf, and from level 4 a Black Bear. */
function wildShape(h: Draft, uses: { pool: string }) {
  const name = "Wild Shape";
  const [beast, acIs, speedIs, scores] = h.at(4)
    ? (["Black Bear", 11, 30, [2, 1, 2]] as const)
    : (["Wolf", 12, 40, [2, 2, 1]] as const);
  const body = (["strength", "dexterity", "constitution"] as const)
    .map((score, i) => ({ on: "check" as const, if: { with: score }, modifier: (scores[i] ?? 0) - h.mod(score) }))
    .filter((it) => it.modifier);
  const pack = h.at(4) ? [] : [{ on: "attack" as const, if: { allyBeside: true }, advantage: true }];
  const blow = { needs: name, attack: "melee", bonus: 4, damage: "1d6+2" } as const;
  h.ability(2, `${name} (${beast})`, {
    ...bonusAction,
    ...uses,
    self: true,
    without: name,
    temporary: h.level,
    causes: [
      under(
        { name },
        { hours: Math.floor(h.level / 2) },
        { acIs, speedIs, noSpells: true, noWeapons: true, lapses: true },
        ...body,
        ...pack,
      ),
    ],
  });
  if (h.at(4)) h.ability(4, "Rend", { ...blow, strikes: 2, damageType: "slashing" });
  else
    h.ability(2, "Bite", {
      ...blow,
      damageType: "piercing",
      causes: [{ condition: "prone", if: { otherSize: "medium" } }],
    });
  h.ability(2, "Leave Wild Shape", { ...bonusAction, self: true, needs: name, cures: [name] });
}

export const druid: Career = {
  hitDie: 8,
  scores: [8, 14, 14, 12, 17, 10],
  raises: { 4: ["wisdom", "constitution"], 8: ["wisdom", "wisdom"] },
  saves: ["intelligence", "wisdom"],
  skills: ["medicine", "perception"],
  build(h) {
    // The Primal Order is Warden, in a Chain Shirt and then a Breastplate. The land is arid.
    h.set({
      ac: h.by({ 1: 13, 5: 14 }) + Math.min(2, h.mod("dexterity")) + 2,
      shield: true,
      ...(h.at(10) && { resistances: ["fire"], conditionImmunities: ["poisoned"] }),
    });
    h.wield(false, "Scimitar");
    h.slots();
    const circle = h.at(6) ? h.pool("Circle spell", 1).pool : "";
    h.prepare(
      {
        1: ["Starry Wisp", "Poison Spray", "Healing Word", "Entangle", "Thunderwave", "Ice Knife"],
        2: ["Cure Wounds"],
        3: ["Blur", "Burning Hands", "Fire Bolt", "Moonbeam"],
        4: ["Hold Person"],
        5: ["Fireball", "Call Lightning", "Revivify"],
        7: ["Blight", "Conjure Woodland Beings"],
        8: ["Ice Storm"],
        9: ["Wall of Stone", "Cone of Cold", "Mass Cure Wounds"],
      },
      (row) => {
        if (row.level === 0 && h.at(7)) empower(row, h.mod("wisdom"));
        if (row.name === "Fireball" && circle) row.waiver = circle;
      },
    );
    if (!h.at(2)) return;
    const uses = h.pool("Wild Shape", h.by({ 1: 2, 6: 3 }), 1);
    wildShape(h, uses);
    h.ability(3, "Land's Aid", {
      ...uses,
      magical: true,
      range: 60,
      radius: 10,
      spares: "allies",
      save: { with: "constitution", against: h.dc("wisdom"), half: true },
      damage: h.by({ 1: "2d6", 10: "3d6" }),
      damageType: "necrotic",
    });
    recovery(h, 6, "Natural Recovery");
    h.leave({
      2: ["Wild Shape: other forms", "Wild Companion"],
      3: ["Land's Aid: the healing"],
      5: ["Wild Resurgence"],
      6: ["Natural Recovery: any free spell but Fireball"],
    });
  },
};

export const sorcerer: Career = {
  hitDie: 6,
  scores: [8, 14, 14, 10, 12, 17],
  raises: { 4: ["charisma", "constitution"], 8: ["charisma", "charisma"] },
  saves: ["constitution", "charisma"],
  skills: ["arcana", "persuasion"],
  build(h) {
    const [charisma, innate] = [h.mod("charisma"), { name: "Innate Sorcery" }];
    h.set({
      ac: 10 + h.mod("dexterity") + (h.at(3) ? charisma : 0),
      hp: h.sheet.hp + (h.at(3) ? h.level : 0),
      ...(h.at(6) && { resistances: ["fire"] }),
    });
    h.wield(false, "Dagger");
    h.slots();
    const surge = {
      ...bonusAction,
      self: true,
      without: innate.name,
      causes: [under(innate, minute, { dc: 1 }, { on: "attack", if: { spell: true }, advantage: true })],
    };
    h.rationed(1, innate.name, 2, 0, surge);
    h.prepare(
      {
        1: ["Fire Bolt", "Ray of Frost", "Shocking Grasp", "Burning Hands", "Shield"],
        2: ["Magic Missile", "Sleep"],
        3: ["Chromatic Orb", "Command", "Dragon's Breath", "Scorching Ray", "Misty Step"],
        4: ["Shatter"],
        5: ["Fear", "Fly", "Fireball", "Counterspell"],
        6: ["Haste"],
        7: ["Charm Monster", "Vitriolic Sphere"],
        9: ["Summon Dragon", "Cone of Cold", "Hold Monster"],
      },
      (row) => h.at(6) && row.damageType === "fire" && empowerOnce(h, "Elemental Affinity", row, charisma),
    );
    if (!h.at(2)) return;
    const points = h.pool("Sorcery Points", h.level);
    h.ability(2, "Quickened Spell", { ...bonusAction, ...points, cost: 2, grants: { spell: true } });
    h.ability(2, "Seeking Spell", { when: "missed", ...points, if: { spell: true }, rerolls: true });
    for (const [slot, cost, level] of [
      [1, 2, 2],
      [2, 3, 3],
      [3, 5, 5],
      [4, 6, 7],
      [5, 7, 9],
    ] as const) {
      h.ability(level, `Font of Magic (level ${slot} slot)`, { ...bonusAction, ...points, cost, restores: { slot } });
    }
    h.rationed(5, "Sorcerous Restoration", 1, 0, {
      when: "shortRest",
      restores: { ...points, points: Math.floor(h.level / 2) },
    });
    h.ability(7, "Sorcery Incarnate", { ...surge, ...points, cost: 2 });
    h.leave({
      2: ["Font of Magic: turning slots into points, and making more slots than were spent"],
      10: ["Metamagic: the third and fourth options"],
    });
  },
};

export const warlock: Career = {
  hitDie: 8,
  scores: [8, 14, 14, 10, 12, 17],
  raises: { 4: ["charisma", "constitution"], 8: ["charisma", "charisma"] },
  saves: ["wisdom", "charisma"],
  skills: ["arcana", "intimidation"],
  build(h) {
    const [charisma, slot] = [h.mod("charisma"), Math.ceil(h.level / 2)];
    // The invocations that tell in a fight are Armor of Shadows, Agonizing Blast, Eldritch Mind and Fiendish Vigor.
    h.set({
      ac: 13 + h.mod("dexterity"),
      pactMagic: true,
      slots: [...Array(slot - 1).fill(0), h.by({ 1: 1, 2: 2 })],
      ...(h.at(10) && { resistances: ["slashing"] }),
    });
    h.wield(false, "Dagger");
    h.prepare(
      {
        1: ["Eldritch Blast", "Chill Touch", "Hex", "Hellish Rebuke"],
        3: ["Burning Hands", "Command", "Scorching Ray", "Suggestion", "Hold Person", "Misty Step"],
        5: ["Fireball", "Stinking Cloud", "Hypnotic Pattern", "Counterspell"],
        7: ["Fire Shield", "Wall of Fire", "Blight"],
        9: ["Insect Plague", "Hold Monster"],
      },
      (row) => row.name === "Eldritch Blast" && h.at(2) && empower(row, charisma),
    );
    h.trait(2, "Eldritch Mind", { on: "check", if: { concentration: true }, advantage: true });
    h.rationed(2, "Magical Cunning", 1, 0, { slow: true, restores: { slotLevels: slot } });
    h.ability(2, "Magical Cunning (just before the fight)", {
      when: "initiative",
      pool: "Magical Cunning",
      self: true,
      restores: { slotLevels: slot },
    });
    h.ability(3, "Dark One's Blessing", {
      when: "felled",
      range: 10,
      self: true,
      temporary: Math.max(1, charisma + h.level),
    });
    h.ability(5, "Fiendish Vigor", { level: 1, castAt: 1, self: true, temporary: 12 });
    h.rationed(6, "Dark One's Own Luck", charisma, 0, { when: "failed", adds: "1d10" });
  },
};

export const wizard: Career = {
  hitDie: 6,
  scores: [8, 14, 14, 17, 12, 10],
  raises: { 4: ["intelligence", "constitution"], 8: ["intelligence", "intelligence"] },
  saves: ["intelligence", "wisdom"],
  skills: ["arcana", "investigation"],
  build(h) {
    h.set({ ac: 10 + h.mod("dexterity") });
    if (h.at(2)) h.train("arcana");
    h.wield(false, "Dagger");
    h.slots();
    h.prepare(
      {
        1: ["Fire Bolt", "Ray of Frost", "Shocking Grasp", "Mage Armor", "Magic Missile", "Shield", "Sleep"],
        2: ["Burning Hands"],
        3: ["Scorching Ray"],
        4: ["Shatter"],
        5: ["Fireball", "Counterspell"],
        6: ["Hypnotic Pattern"],
        7: ["Ice Storm"],
        8: ["Misty Step"],
        9: ["Cone of Cold", "Hold Monster"],
        10: ["Lightning Bolt"],
      },
      (row) => {
        if (row.level === 0 && h.at(3)) row.halfOnMiss = true;
        if (!evocations.includes(row.name ?? "")) return;
        if (row.radius && h.at(6)) row.spares = "allies";
        if (row.damage && h.at(10)) empowerOnce(h, "Empowered Evocation", row, h.mod("intelligence"));
      },
    );
    recovery(h, 1, "Arcane Recovery");
    h.leave({ 6: ["Sculpt Spells: its limit; every ally is spared"] });
  },
};
