import type { Amount, CustomCondition, Effect, SpecialTrait, TharsisEffect, TharsisTrait } from "./traits.js";

export type Rules = "guildsmen" | "tharsis";
export type Status = "active" | "unconscious" | "dead" | "fled" | "yielded";
/** Who rolls the dice that a command does not carry: the engine, or people at the table. */
export type Roller = "engine" | "table";

/** A place on the map: x and y, in whole feet. */
export type Point = [x: number, y: number];

export type Stat = "tough" | "nimble" | "competence" | "constitution" | "spirit" | "luck";
export type Skill =
  | "craft"
  | "investigate"
  | "leadership"
  | "medic"
  | "nature"
  | "performance"
  | "social"
  | "sneaky"
  | "stardew"
  | "tech"
  | "throwdown";
export type Trait = Stat | Skill;

/** What weapons, items and abilities have in common. */
interface Gear {
  /** It may be aimed at up to this many. */
  targets?: number;
  /** It is aimed at a point, and catches everyone within this many feet of it. */
  radius?: number;
  /** Its name is one of Fray's own, and so is translated when shown. */
  builtIn?: boolean;
}

export interface Item<E = Effect> extends Gear {
  /** It is aimed at allies, and nobody rolls against it. */
  friendly?: boolean;
  id?: string;
  name?: string;
  count?: number;
  heals?: Amount;
  cures?: string[];
  causes?: E[];
}

export interface GuildsmenWeapon extends Gear {
  damageType?: string;
  id?: string;
  name?: string;
  kind?: "melee" | "thrown" | "bow" | "gun" | "natural";
  weight?: "light" | "heavy";
  bonus?: number;
  harmless?: boolean;
  causes?: Effect[];
  dropped?: boolean;
}

export interface GuildsmenSheet {
  stats?: Partial<Record<Stat, number>>;
  skills?: Partial<Record<Skill, number>>;
  specialties?: { skill: Skill; primary?: string; secondary?: string }[];
  modifier?: number;
  maxHarm?: number;
  harm?: number;
  armor?: "light" | "heavy" | number;
  reactive?: boolean;
  weapons?: GuildsmenWeapon[];
  items?: Item[];
  traits?: SpecialTrait[];
  /** Feet across, unless the combatant has a `size` of their own. */
  size?: number;
  /** The game clock, in seconds, at the last medic attempt. */
  treatedAt?: number;
}

export interface TharsisWeapon extends Gear {
  /** The default is its `type`. */
  damageType?: string;
  /** In feet, on a map. */
  reach?: number;
  id?: string;
  name?: string;
  kind?: "melee" | "ranged" | "thrown" | "natural";
  type?: string;
  damage?: Amount;
  craftsmanship?: string | number;
  magic?: number;
  critical?: { from?: number; times?: number; plus?: number };
  dropped?: boolean;
}

export interface TharsisAbility extends Omit<Gear, "builtIn"> {
  damageType?: string;
  friendly?: boolean;
  reach?: number;
  /** The id of a weapon that must be in hand. */
  needs?: string;
  id?: string;
  name?: string;
  cost?: number;
  pays?: "willpower" | "stamina";
  attack?: "none" | "melee" | "ranged";
  /** The efficacy that trains its attack roll. */
  type?: string;
  damage?: Amount;
  heals?: Amount;
  causes?: TharsisEffect[];
}

export interface TharsisSheet {
  health: number;
  /** Health lost so far. */
  damage?: number;
  level?: number;
  strength?: number;
  dexterity?: number;
  naturalAC?: number;
  attacks?: number;
  willpower?: number;
  willpowerSpent?: number;
  stamina?: number;
  staminaSpent?: number;
  efficacy?: Record<string, number>;
  guards?: { parry?: number; shield?: number; dodge?: number };
  armor?: { share?: number };
  /** Durability lost so far. */
  wear?: { head?: number; body?: number; arms?: number; legs?: number; shield?: number };
  weapons?: TharsisWeapon[];
  /** The weapon in hand, or "fists". The default is the first. */
  inHand?: string;
  abilities?: TharsisAbility[];
  items?: Item<TharsisEffect>[];
  traits?: TharsisTrait<TharsisEffect>[];
  /** Feet across, unless the combatant has a `size` of their own. */
  size?: number;
  /** Feet of movement a turn, on a map. */
  speed?: number;
  /** The game clock, in seconds, when they fell. */
  fellAt?: number;
  /** Hours of rest since they were last whole. */
  rested?: number;
}

export type Sheet = GuildsmenSheet | TharsisSheet;

/** A condition that someone brings into a fight. */
export interface CarriedCondition extends Effect {
  source?: string;
  /** The game clock, in seconds, of a slow poison's next dose. */
  due?: number;
}

export interface Combatant<S = EitherSheet> {
  id?: string;
  name?: string;
  side: string;
  player?: boolean;
  hidden?: boolean;
  neutral?: boolean;
  roller?: Roller;
  /** The id of a ready-made combatant. `name`, `player` and `sheet` then change it. */
  preset?: string;
  /** The id of a preset whose names, and none of whose numbers, they have. Those names are translated when shown. */
  basedOn?: string;
  /** How many to add. Five of "Wolf" are Wolf 1 to Wolf 5. */
  count?: number;
  status?: Status;
  /** The round in which they join the fight. */
  arrives?: number;
  /** The storey that `at` is on. The default is 0. */
  floor?: number;
  at?: Point;
  /** Feet across. */
  size?: number;
  /** The id that players see, when the real one would give away an earlier name. */
  alias?: string;
  /** Any JSON up to 4 kB, for the host's own use. */
  meta?: unknown;
  conditions?: CarriedCondition[];
  sheet?: Partial<S>;
}

export interface GuildsmenOptions {
  disadvantage?: "twice" | "flat";
  unlistedStat?: number;
  unarmedBonus?: number;
  closeRange?: number;
  longRange?: number;
  physical?: Trait[];
  mental?: Trait[];
  sight?: Trait[];
  dyingHarm?: number;
  dyingTarget?: number;
  medicMinutes?: number;
  subdueShort?: number;
  propsBonus?: number;
  grappleTarget?: number;
  /** An un-reactive creature opposes a grapple with its Tough. */
  toughResistsGrapple?: boolean;
  /** For how many more turns no attack stuns or calms someone who has lost a turn to either. */
  respiteTurns?: number;
  naturalIsSmall?: boolean;
  knockBackFeet?: number;
  poisonHarm?: number;
  customConditions?: CustomCondition[];
}

export interface TharsisOptions {
  fightProne?: boolean;
  pronePenalty?: number;
  unarmedDamage?: Amount;
  leastDamage?: number;
  craftsmanship?: Record<string, number>;
  critical?: { from?: number; times?: number; plus?: number };
  /** One row for each face of the fumble die. */
  fumbles?: {
    effect: "dropWeapon" | "offBalance" | "fall" | "poorAim" | "hurtSelf" | "loseTurn" | "nothing";
    amount?: number;
    text?: string;
  }[];
  blowWords?: { from: number; word: string }[];
  /** One place for each face of the die that finds where a blow lands. */
  wearPlaces?: ("head" | "body" | "arms" | "legs")[];
  wearDie?: number;
  armorDurability?: number;
  shieldDurability?: number;
  brokenShare?: number;
  kickDamage?: Amount;
  bashMargin?: number;
  strengthResistsTrip?: boolean;
  /** For how many more turns someone who stands or picks up a weapon cannot be floored or disarmed. */
  respiteTurns?: number;
  /** How often in a fight `aid` brings the same person back. 0 is no limit. */
  aidLimit?: number;
  rescueTarget?: number;
  fleeTarget?: number;
  reach?: number;
  speed?: number;
  /** The percentage of willpower and stamina that an hour's rest restores. */
  restRecovery?: number;
  customConditions?: CustomCondition<TharsisTrait<TharsisEffect>>[];
  waysBack?: { name: string; by: "ally" | "healing" | "gm"; rounds?: number; health?: number; afterDeath?: boolean }[];
}

export interface SharedOptions {
  /** Lets players see odds against other sides, which give away their numbers. */
  playerOdds?: boolean;
  /** With "engine", creatures' questions take their defaults and play does not wait. */
  creaturesAnswer?: "gm" | "engine";
  diagonals?: "straight" | "equal" | "alternating" | "sum" | "hexRows" | "hexColumns";
  /** How many feet away an ally can be helped, or handed something. */
  nearby?: number;
  /** Nobody can grapple, bash, trip or disarm someone more than this many times as wide. 0 is no limit. */
  sizeLimit?: number;
  /** The feet that a `size` of 0 counts as, for `sizeLimit`. */
  usualSize?: number;
  /** Off the map, gear with a `radius` and no `targets` takes one target for each so many feet of it. */
  feetPerTarget?: number;
  /** The feet around the starting places that tactics keep within. */
  elbowRoom?: number;
  /** In Tharsis, the percentage of their maximum that an hour's rest heals. Guildsmen ignores it. */
  restHealing?: number;
}

interface SetupOf<R extends Rules, O, S> {
  $schema?: string;
  rules: R;
  seed?: string;
  roller?: Roller;
  /** The game clock in seconds, carried over from an earlier fight. */
  clock?: number;
  /** Puts everyone who has no `at` on the map, with the sides this many feet apart. */
  apart?: number;
  options?: O & SharedOptions;
  combatants?: Combatant<S>[];
}

export type GuildsmenSetup = SetupOf<"guildsmen", GuildsmenOptions, GuildsmenSheet>;
export type TharsisSetup = SetupOf<"tharsis", TharsisOptions, TharsisSheet>;
export type Setup = GuildsmenSetup | TharsisSetup;

/** A sheet whose game the compiler does not know. It fits either game's setup, and takes either's sheet. */
type EitherSheet = Omit<GuildsmenSheet & TharsisSheet, "armor" | "weapons" | "items" | "traits"> & {
  traits?: SpecialTrait[];
  armor?: Disputed;
  weapons?: (Omit<GuildsmenWeapon, "kind"> & Omit<TharsisWeapon, "kind"> & { kind?: Disputed })[];
  items?: Item[];
};
// biome-ignore lint/suspicious/noExplicitAny: No other type is both games' at once.
type Disputed = any;

type Continued<S> = S extends Setup ? Omit<S, "combatants"> & { combatants: Combatant[] } : never;
/** What `next()` returns. Add the new foes to its `combatants`, and start it. */
export type NextSetup = Continued<Setup>;

export type Options = (GuildsmenOptions | TharsisOptions) & SharedOptions;
