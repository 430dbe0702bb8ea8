// The classes that fight with weapons, each with its subclass.

import type { FifthAbility } from "../../types/index.js";
import { bonusAction, byWeapon, endsOnDamage, physical, plus, under } from "../spells/parts.js";
import type { Career, Draft } from "./draft.js";

const extraAttack = (h: Draft) => h.set({ attacks: h.by({ 1: 1, 5: 2 }) });

/** Chain Mail, and then Splint, and then Plate, as a career pays for them. */
export const heavyArmor = (h: Draft) => {
  h.trait(1, "Heavy armor", { on: "check", if: { skill: "stealth" }, disadvantage: true });
  return h.by({ 1: 16, 5: 17, 8: 18 });
};

export const barbarian: Career = {
  hitDie: 12,
  scores: [17, 14, 14, 8, 12, 10],
  raises: { 4: ["strength", "constitution"], 8: ["strength", "strength"] },
  saves: ["strength", "constitution"],
  skills: ["athletics", "perception"],
  build(h) {
    const [rage, reckless] = [{ name: "Rage" }, { name: "Reckless Attack" }];
    const more = h.by({ 1: 2, 9: 3 });
    const fearless = ["charmed", "frightened"];
    h.set({ ac: 10 + h.mod("dexterity") + h.mod("constitution"), speed: h.by({ 1: 30, 5: 40 }) });
    extraAttack(h);
    h.wield(true, "Greataxe", "Javelin");
    h.rationed(1, rage.name, h.by({ 1: 2, 3: 3, 6: 4 }), 1, {
      ...bonusAction,
      self: true,
      without: rage.name,
      causes: [
        under(
          rage,
          { minutes: 10, untilFightEnds: true },
          {
            resists: physical,
            noSpells: true,
            noConcentration: true,
            lapses: true,
            ...(h.at(6) && { immune: fearless }),
          },
          { on: "hit", damage: more },
          { on: "check", if: { with: "strength" }, advantage: true },
        ),
      ],
      ...(h.at(6) && { cures: fearless }),
      ...(h.at(7) && { grants: { feet: 20 } }),
    });
    h.trait(2, "Danger Sense", { on: "check", if: { saving: true, with: "dexterity", able: true }, advantage: true });
    const wild = under(
      reckless,
      { until: "turnStart" },
      { on: "attack", advantage: true },
      { on: "attacked", advantage: true },
    );
    if (h.at(3))
      wild.traits?.push({
        name: "Frenzy",
        on: "hit",
        if: { has: rage.name, ownTurn: true },
        oncePerTurn: true,
        damage: `${more}d6`,
      });
    h.ability(2, reckless.name, {
      when: "attacking",
      free: true,
      if: { ownTurn: true },
      userGets: [wild],
    });
    h.trait(7, "Feral Instinct", { on: "check", if: { skill: "initiative" }, advantage: true });
    h.ability(9, "Brutal Strike", {
      when: "attacking",
      free: true,
      needs: reckless.name,
      if: { ownTurn: true, disadvantage: false },
      forgoes: true,
      userGets: [
        under(
          { name: "Brutal Strike" },
          { until: "thisTurn" },
          {
            on: "hit",
            if: { advantage: false },
            damage: "1d10",
            ends: true,
            causes: [under({ name: "Brutal Strike", word: "hamstrung" }, { until: "sourceTurnStart" }, { feet: -15 })],
          },
        ),
      ],
    });
    const { bonus, damage, damageType } = h.weapons[0] as FifthAbility;
    h.ability(10, "Retaliation", {
      takes: "reaction",
      when: "damaged",
      if: { within: 5 },
      attack: "melee",
      bonus,
      damage,
      damageType,
    } as FifthAbility);
    h.leave({ 9: ["Brutal Strike: Forceful Blow"] });
  },
};

export const fighter: Career = {
  hitDie: 10,
  scores: [17, 13, 15, 8, 12, 10],
  raises: { 4: ["strength", "constitution"], 6: ["strength", "strength"], 8: ["constitution", "constitution"] },
  saves: ["strength", "constitution"],
  skills: ["athletics", "perception"],
  build(h) {
    // The Fighting Styles are Defense, and then Archery.
    h.set({ ac: heavyArmor(h) + 1 });
    extraAttack(h);
    h.wield(true, "Greatsword", "Javelin", "Longbow");
    h.trait(7, "Archery", { on: "attack", if: { property: ["ammunition"] }, modifier: 2 });
    h.rationed(1, "Second Wind", h.by({ 1: 2, 4: 3, 10: 4 }), 1, {
      ...bonusAction,
      self: true,
      heals: plus("1d10", h.level),
      ...(h.at(5) && { grants: { feet: 15, disengage: true } }),
    });
    h.rationed(2, "Action Surge", 1, 1, { free: true, grants: { action: true } });
    h.ability(2, "Tactical Mind", {
      when: "failed",
      if: { saving: false },
      pool: "Second Wind",
      adds: "1d10",
      refunded: true,
    });
    h.trait(3, "Improved Critical", { critical: 19 });
    h.trait(
      3,
      "Remarkable Athlete",
      { on: "check", if: { skill: "initiative" }, advantage: true },
      { on: "check", if: { skill: "athletics" }, advantage: true },
    );
    h.rationed(9, "Indomitable", 1, 0, { when: "failed", if: { saving: true }, rerolls: true, adds: h.level });
    h.trait(10, "Heroic Warrior", {
      on: "turnStart",
      unless: { has: "Heroic Inspiration" },
      causes: [under({ name: "Heroic Inspiration" }, {}, { rerolls: true })],
    });
    h.leave({ 9: ["Tactical Master"] });
  },
};

export const monk: Career = {
  hitDie: 8,
  scores: [10, 17, 14, 8, 14, 12],
  raises: { 4: ["dexterity", "wisdom"], 8: ["dexterity", "dexterity"] },
  saves: ["strength", "dexterity"],
  skills: ["acrobatics", "stealth"],
  build(h) {
    const [die, dexterity, wisdom] = [h.by({ 1: "d6", 5: "d8" }), h.mod("dexterity"), h.mod("wisdom")];
    const bonus = dexterity + h.proficiency;
    const fist = { bonus, damage: plus(`1${die}`, dexterity), damageType: h.by({ 1: "bludgeoning", 6: "force" }) };
    const strike = { ...bonusAction, attack: "melee", ...fist } as const;
    h.set({
      ac: 10 + dexterity + wisdom,
      speed: h.by({ 1: 30, 2: 40, 6: 45, 10: 50 }),
      ...(h.at(7) && { evasion: true }),
    });
    extraAttack(h);
    h.weapons.push(
      {
        name: "Spear",
        kind: "melee",
        bonus,
        damage: plus(`1${die}`, dexterity),
        twoHands: plus("1d8", dexterity),
        damageType: "piercing",
        range: 20,
        longRange: 60,
        properties: ["thrown", "versatile"],
      },
      { name: "Unarmed Strike", kind: "melee", ...fist },
    );
    h.ability(1, "Martial Arts", strike);
    if (!h.at(2)) return;
    const focus = h.pool("Focus Points", h.level, h.level);
    const topple = {
      condition: "prone",
      save: { with: "dexterity", against: h.dc("wisdom") },
      if: { otherLacks: ["prone"] },
    };
    h.set({ bonusActions: ["dash", "disengage"] });
    h.ability(2, "Flurry of Blows", {
      ...strike,
      ...focus,
      strikes: h.by({ 1: 2, 10: 3 }),
      ...(h.at(3) && { causes: [topple] }),
    });
    h.ability(2, "Patient Defense", {
      ...bonusAction,
      ...focus,
      self: true,
      grants: { disengage: true, dodge: true },
      ...(h.at(10) && { temporary: `2${die}` }),
    });
    h.ability(2, "Step of the Wind", { ...bonusAction, ...focus, grants: { disengage: true, dash: true } });
    h.rationed(2, "Uncanny Metabolism", 1, 0, {
      when: "initiative",
      self: true,
      restores: focus,
      heals: plus(`1${die}`, h.level),
    });
    h.ability(3, "Deflect Attacks", {
      takes: "reaction",
      when: "hitTaken",
      if: { physical: true },
      reduces: plus("1d10", dexterity + h.level),
    });
    h.ability(5, "Stunning Strike", {
      when: "hit",
      free: true,
      ...focus,
      if: { otherLacks: ["stunned"] },
      save: { with: "constitution", against: h.dc("wisdom") },
      causes: [{ condition: "stunned", until: "sourceTurnStart" }],
      otherwise: [
        under({ name: "Stunning Strike", word: "staggered" }, { until: "sourceTurnStart" }, { speed: 50 }),
        under(
          { name: "Stunning Strike", word: "exposed" },
          { until: "sourceTurnStart" },
          { on: "attacked", advantage: true, ends: true },
        ),
      ],
    });
    h.rationed(6, "Wholeness of Body", wisdom, 0, { ...bonusAction, self: true, heals: plus(`1${die}`, wisdom) });
    h.ability(10, "Self-Restoration", {
      when: "turnEnd",
      cures: ["charmed", "frightened", "poisoned"],
      curesOne: true,
    });
    h.leave({
      3: ["Deflect Attacks: redirecting", "Open Hand Technique: Addle and Push"],
      4: ["Slow Fall"],
      10: ["Step of the Wind: taking someone along"],
    });
  },
};

export const paladin: Career = {
  hitDie: 10,
  scores: [17, 10, 13, 8, 12, 15],
  raises: { 4: ["strength", "charisma"], 8: ["charisma", "charisma"] },
  saves: ["wisdom", "charisma"],
  skills: ["athletics", "persuasion"],
  build(h) {
    const charisma = Math.max(1, h.mod("charisma"));
    const [sacred, abjured] = [{ name: "Sacred Weapon" }, { name: "Abjure Foes" }];
    const aura = { if: { able: true }, shares: 10 };
    // The Fighting Style is Defense.
    h.set({ ac: heavyArmor(h) + h.by({ 1: 2, 2: 3 }), shield: true });
    extraAttack(h);
    h.wield(true, "Longsword", "Javelin");
    h.slots(true);
    const hands = { ...bonusAction, ...h.pool("Lay On Hands", 5 * h.level), range: 5, friendly: true };
    h.ability(1, "Lay On Hands", { ...hands, gives: {} });
    h.ability(1, "Lay On Hands (poison)", { ...hands, cost: 5, only: { otherHas: "poisoned" }, cures: ["poisoned"] });
    const smite = h.at(2) ? h.pool("Paladin's Smite", 1).pool : "";
    h.prepare(
      {
        1: ["Bless", "Cure Wounds"],
        2: ["Divine Smite", "Divine Favor"],
        3: ["Protection from Evil and Good", "Shield of Faith"],
        5: ["Aid", "Lesser Restoration"],
        9: ["Beacon of Hope", "Dispel Magic", "Revivify"],
      },
      (row) => row.name === "Divine Smite" && Object.assign(row, { waiver: smite }),
    );
    if (!h.at(3)) return;
    const channel = h.pool("Channel Divinity", 2, 1);
    h.ability(3, sacred.name, {
      when: "attacking",
      ...channel,
      without: sacred.name,
      if: { ownTurn: true, kind: "melee" },
      userGets: [
        under(sacred, { minutes: 10 }, { on: "attack", if: { kind: "melee", ...byWeapon }, modifier: charisma }),
      ],
    });
    h.trait(6, "Aura of Protection", { on: "check", ...aura, if: { able: true, saving: true }, modifier: charisma });
    h.trait(7, "Aura of Devotion", { ...aura, immune: ["charmed"] });
    h.ability(9, abjured.name, {
      ...channel,
      magical: true,
      range: 60,
      targets: charisma,
      save: { with: "wisdom", against: h.dc("charisma") },
      causes: [
        under({ ...abjured, word: "frightened" }, { rounds: 10, untilFightEnds: true }, endsOnDamage, {
          sluggish: true,
        }),
      ],
    });
    h.trait(10, "Aura of Courage", { ...aura, immune: ["frightened"] });
    h.leave({
      3: ["Sacred Weapon: radiant damage"],
      5: ["Faithful Steed"],
      9: ["Abjure Foes: the choice between moving and acting"],
    });
  },
};

export const ranger: Career = {
  hitDie: 10,
  scores: [12, 17, 14, 8, 14, 10],
  raises: { 4: ["dexterity", "wisdom"], 8: ["dexterity", "dexterity"] },
  saves: ["strength", "dexterity"],
  skills: ["stealth", "perception", "survival"],
  build(h) {
    const wisdom = h.mod("wisdom");
    h.set({ ac: 12 + h.mod("dexterity"), speed: h.by({ 1: 30, 6: 40 }) });
    extraAttack(h);
    h.wield(true, "Longbow");
    h.wield(false, "Shortsword");
    h.wield(true, "Scimitar");
    h.trait(2, "Archery", { on: "attack", if: { property: ["ammunition"] }, modifier: 2 });
    if (h.at(2)) h.train("perception");
    if (h.at(9)) h.train("stealth", "survival");
    h.slots(true);
    const { pool } = h.pool("Favored Enemy", h.by({ 1: 2, 5: 3, 9: 4 }));
    h.prepare(
      {
        1: ["Hunter's Mark", "Cure Wounds", "Entangle"],
        5: ["Lesser Restoration", "Barkskin"],
        9: ["Conjure Animals", "Revivify"],
      },
      (row) => row.name === "Hunter's Mark" && Object.assign(row, { waiver: pool }),
    );
    h.trait(3, "Colossus Slayer", {
      on: "hit",
      if: { ...byWeapon, otherHurt: true },
      oncePerTurn: true,
      damage: "1d8",
    });
    h.trait(7, "Multiattack Defense", {
      on: "struck",
      causes: [
        under(
          { name: "Multiattack Defense", word: "foiled" },
          { until: "thisTurn" },
          { on: "attack", if: { source: true }, disadvantage: true },
        ),
      ],
    });
    h.rationed(10, "Tireless", wisdom, 0, { self: true, magical: true, temporary: plus("1d8", wisdom) });
    h.leave({ 10: ["Tireless: easing exhaustion"] });
  },
};

/** A Cunning Strike takes a die off the Sneak Attack that it goes with. Only Poison is offered until the others are asked for. */
function sneakAttack(h: Draft) {
  const [name, cunning, dice] = ["Sneak Attack", "Cunning Strike", Math.ceil(h.level / 2)];
  const opening = () => ({ opening: true, property: ["finesse" as const, "ammunition" as const] });
  const sneak = { on: "hit", oncePerTurn: true } as const;
  h.trait(1, name, { ...sneak, if: opening(), ...(h.at(5) && { unless: { has: cunning } }), damage: `${dice}d6` });
  h.trait(5, name, { ...sneak, if: { ...opening(), has: cunning }, damage: `${dice - 1}d6` });
  const strike = (effect: string, tests: FifthAbility["if"], row: FifthAbility) =>
    h.ability(5, `${cunning} (${effect})`, {
      when: "hit",
      free: true,
      without: cunning,
      if: { ...opening(), unspent: name, ...tests },
      userGets: [{ condition: cunning, custom: true, until: "thisTurn" }],
      ...row,
    });
  const against = h.dc("dexterity");
  strike("Trip", { otherSize: "large" }, { save: { with: "dexterity", against }, causes: [{ condition: "prone" }] });
  strike("Withdraw", {}, { grants: { feet: 15, disengage: true } });
  strike(
    "Poison",
    { otherLacks: ["poisoned"] },
    {
      causes: [
        {
          condition: "poisoned",
          rounds: 10,
          untilFightEnds: true,
          save: { with: "constitution", against, repeat: true },
        },
      ],
    },
  );
  if (h.at(5)) h.set({ reactions: { "cunning-strike-(trip)": "never", "cunning-strike-(withdraw)": "never" } });
}

export const rogue: Career = {
  hitDie: 8,
  scores: [8, 17, 15, 13, 12, 10],
  raises: { 4: ["dexterity", "constitution"], 8: ["dexterity", "dexterity"], 10: ["constitution", "constitution"] },
  saves: ["dexterity", "intelligence"],
  skills: ["acrobatics", "stealth", "perception", "investigation"],
  build(h) {
    const aim = { name: "Steady Aim" };
    h.set({
      ac: h.by({ 1: 11, 2: 12 }) + h.mod("dexterity"),
      ...(h.at(2) && { bonusActions: ["dash", "disengage", "hide"] }),
      ...(h.at(7) && { evasion: true }),
    });
    h.train("stealth", "perception");
    if (h.at(6)) h.train("acrobatics", "investigation");
    h.wield(true, "Shortsword", "Dagger");
    h.wield(false, "Shortbow");
    sneakAttack(h);
    h.ability(3, aim.name, {
      ...bonusAction,
      when: "attacking",
      if: { unmoved: true, advantage: false },
      userGets: [
        under(aim, { until: "thisTurn" }, { on: "attack", advantage: true, ends: true }),
        under({ name: aim.name, word: "rooted" }, { until: "thisTurn" }, { speed: 0 }),
      ],
    });
    h.ability(5, "Uncanny Dodge", { takes: "reaction", when: "hitTaken", if: { sees: true }, halves: true });
    h.leave({ 3: ["Fast Hands"], 7: ["Reliable Talent"], 9: ["Supreme Sneak"] });
  },
};
