// The actors of the dnd5e system, as Fifth edition's combatants. Their own numbers always count, and the bestiary or a
// usual hero supplies what Fray does not read: attacks, spells and features.

import type { CombatantView, FifthSheet, Rules } from "fray-engine";
import type { Entrant } from "../../shared/entrants.js";
import { bookOf, type Found, fifth, monsterNamed } from "../../shared/fifth.js";
import { say } from "../../shared/words.js";
import { stampOf } from "../../shared/wounds.js";

const scoreKeys = {
  strength: "str",
  dexterity: "dex",
  constitution: "con",
  intelligence: "int",
  wisdom: "wis",
  charisma: "cha",
} as const;

type Sheet = Found["kept"]["sheet"];
type Count = number | null | undefined;

/** What dnd5e has worked out for an actor. A group has none of it, and a vehicle only some. */
interface Prepared {
  classes?: Record<string, { name: string; system: { levels: number } }>;
  system: {
    abilities?: Record<string, { value?: Count }>;
    attributes?: {
      hp?: { value?: Count; max?: Count; tempmax?: Count; temp?: Count };
      ac?: { value?: Count; cover?: Count };
      death?: { success?: Count; failure?: Count };
    };
    spells?: Record<string, { value?: Count; max?: Count; level?: Count }>;
  };
}

const prepared = (actor: Actor.Implementation) => actor as unknown as Prepared;

export const isDnd5e = () => String(game.system.id) === "dnd5e";

/** Whether this actor's own Hit Points are those of the fight. */
export const keepsOwnNumbers = (actor: Actor.Implementation, rules: Rules) =>
  rules === fifth && isDnd5e() && Number(prepared(actor).system.attributes?.hp?.max) > 0;

/** The game that a world starts with. */
export const usualGame = (): Rules | undefined => (isDnd5e() ? fifth : undefined);

const within = (value: Count, least: number, most: number) => Math.min(most, Math.max(least, Math.trunc(value ?? 0)));

function scoresOf({ system }: Prepared): Partial<Record<keyof typeof scoreKeys, number>> {
  return Object.fromEntries(
    Object.entries(scoreKeys).flatMap(([name, key]) => {
      const score = system.abilities?.[key]?.value;
      return typeof score === "number" ? [[name, score]] : [];
    }),
  );
}

/** Someone with several classes plays as the one that has most of their levels. */
function classOf({ classes = {} }: Prepared) {
  const all = Object.entries(classes).sort(([, a], [, b]) => b.system.levels - a.system.levels);
  const level = all.reduce((sum, [, { system }]) => sum + system.levels, 0);
  return all[0] && level > 0 ? { id: all[0][0], name: all[0][1].name, level } : undefined;
}

/** A sheet for what Fray does not read from the actor, and the words for it. */
function restOf(actor: Actor.Implementation, tokenName: string | undefined): [Partial<FifthSheet>, string] | undefined {
  const [book, own] = [bookOf(fifth), classOf(prepared(actor))];
  if (String(actor.type) !== "character") {
    // A renamed actor still names the compendium's entry, and a token's own name may be a disguise.
    const source = fromUuidSync(actor._stats.compendiumSource ?? "", { strict: false }) as { name?: string } | null;
    const monster = monsterNamed(fifth, [actor.name, source?.name, tokenName]);
    if (monster) return [monster.sheet as FifthSheet, say("foundry.restMonster", { name: monster.name })];
  }
  if (!book || !own || !book.classes.some((id) => id === own.id)) return undefined;
  const level = Math.min(own.level, book.topLevel);
  const { sheet } = book.hero({ class: own.id, level, scores: scoresOf(prepared(actor)) });
  return [sheet, say("foundry.restHero", { name: own.name, level })];
}

/** The actor's pools of spell slots for each level from 1 up. A warlock's are kept apart, with their level. */
function slotPools({ system: { spells = {} } }: Prepared) {
  const levels = Array.from({ length: 9 }, (_, index) =>
    [...(spells.pact?.level === index + 1 ? ["pact"] : []), `spell${index + 1}`].flatMap((key) => {
      const max = within(spells[key]?.max, 0, 99);
      return max > 0 ? { key, max, spent: max - within(spells[key]?.value, 0, max) } : [];
    }),
  );
  return levels.slice(0, levels.findLastIndex((pools) => pools.length > 0) + 1);
}

function slotsOf(data: Prepared): Pick<FifthSheet, "slots" | "slotsSpent"> {
  const levels = slotPools(data);
  const total = (what: "max" | "spent") => levels.map((pools) => pools.reduce((sum, pool) => sum + pool[what], 0));
  return levels.length > 0 ? { slots: total("max"), slotsSpent: total("spent") } : {};
}

/** The actor's slots once so many of each level are spent. */
function slotsLeft(data: Prepared, spent: number[]) {
  const left: Record<string, { value: number }> = {};
  for (const [index, pools] of slotPools(data).entries()) {
    let owed = spent[index] ?? 0;
    for (const { key, max } of pools) {
      left[key] = { value: Math.max(0, max - owed) };
      owed = Math.max(0, owed - max);
    }
  }
  return left;
}

interface Entering {
  /** What has been saved in Fray's own sheet. */
  saved: Sheet;
  tokenName?: string | undefined;
  /** As the tracker marks it. */
  defeated?: boolean;
}

export function foundInActor(actor: Actor.Implementation, entering: Entering): Found {
  const { saved, tokenName, defeated } = entering;
  const data = prepared(actor);
  const { hp, ac, death } = data.system.attributes ?? {};
  const [rest, words] = saved
    ? [saved as Partial<FifthSheet>, say("foundry.restSaved")]
    : (restOf(actor, tokenName) ?? []);
  const own = classOf(data);
  const most = Math.max(1, (hp?.max ?? 0) + (hp?.tempmax ?? 0));
  const left = within(hp?.value, 0, most);
  const [successes, failures] = left > 0 ? [0, 0] : [death?.success ?? 0, death?.failure ?? 0];
  const character = String(actor.type) === "character";
  const sheet: FifthSheet = {
    ...rest,
    ...scoresOf(data),
    ...(own && character && { class: own.id, level: within(own.level, 1, 20) }),
    // Fray adds cover itself.
    ...(typeof ac?.value === "number" && { ac: ac.value - (ac.cover ?? 0) }),
    ...(character && {
      deathSaves: true,
      deathSuccesses: successes < 3 ? successes : 0,
      deathFailures: failures < 3 ? failures : 0,
    }),
    ...(rest?.slots && slotsOf(data)),
    hp: most,
    damage: most - left,
    temporary: Math.max(0, hp?.temp ?? 0),
  };
  // Some GMs mark a character who is only dying as defeated.
  const status = failures >= 3 || (defeated && !character) ? "dead" : successes >= 3 ? "unconscious" : undefined;
  return {
    kept: { sheet, status },
    note: say("foundry.fromActor", { left, most, ac: sheet.ac ?? 10, rest: words ?? null }),
    lacks: rest ? undefined : say(character ? "foundry.unknownClass" : "foundry.unknownMonster"),
  };
}

/** For Balance, which scales a foe's Hit Points. */
export async function scaleHitPoints(actor: Actor.Implementation, sheet: Sheet) {
  const { hp = 1, damage = 0 } = sheet as Partial<FifthSheet>;
  await actor.update({ system: { attributes: { hp: { max: hp, tempmax: 0, value: hp - damage } } } } as never);
}

/** Writes each new state once, so that a rest or the GM's own edit outlasts a reload. */
export async function showWounds(actor: Actor.Implementation, who: CombatantView, fight: string): Promise<void> {
  const { deathSuccesses = 0, deathFailures = 0, slots, slotsSpent = [] } = who.sheet as FifthSheet;
  const hp = { value: Math.max(0, (who.maxDamage ?? 0) - (who.damage ?? 0)), temp: who.temporary ?? 0 };
  const stable = hp.value === 0 && who.status === "unconscious" && !who.conditions.some(({ name }) => name === "dying");
  const death = { success: stable ? 3 : deathSuccesses, failure: who.status === "dead" ? 3 : deathFailures };
  const system = {
    attributes: { hp, ...(String(actor.type) === "character" && { death }) },
    ...(slots && { spells: slotsLeft(prepared(actor), slotsSpent) }),
  };
  const shown = stampOf(fight, { hp, death, slotsSpent });
  if (actor.getFlag("fray", "shown") !== shown) await actor.update({ system, flags: { fray: { shown } } } as never);
}

/** How a forecast begins where Foundry's own combat has an order: with whoever has the turn. */
export function openingOf(combat: Combat.Implementation, rules: Rules, rows: Entrant[]) {
  if (rules !== fifth || !isDnd5e() || !combat.started) return undefined;
  const now = combat.turn ?? 0;
  const fights = (id: string | null) => rows.some(({ combatant }) => combatant.id === id && !combatant.neutral);
  const starters = [...combat.turns.slice(now), ...combat.turns.slice(0, now)].flatMap(({ id, initiative }) =>
    id && initiative !== null && fights(id) ? id : [],
  );
  return starters.length > 0 ? { starters } : undefined;
}
