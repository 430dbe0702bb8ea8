/** A number, or dice notation such as "2d4+2". */
export type Amount = number | string;

/** A condition that a weapon, an item or an ability causes. With no duration it lasts until ended. */
export interface Effect {
  condition: string;
  rounds?: number;
  minutes?: number;
  hours?: number;
  untilFightEnds?: boolean;
  /** Harm a dose for poison, burning and dying; feet for knockedBack. */
  amount?: number;
  /** A slow poison doses every hour. */
  slow?: boolean;
  /** Confirms a condition of your own whose name is close to one of the game's. */
  custom?: boolean;
  /** What a condition of your own does to whoever has it. */
  traits?: SpecialTrait[];
}

/** Tharsis has no doses. */
export interface TharsisEffect extends Omit<Effect, "amount" | "slow" | "traits"> {
  traits?: TharsisTrait<TharsisEffect>[];
}

export type Trigger = "attack" | "attacked" | "hit" | "hurt" | "struck" | "turnStart" | "drop";

/** What a trait's `if` and `unless` can ask. "Other" is the other party to the attack or the damage. */
export interface Clauses {
  /** A weapon's id. */
  weapon?: string;
  /** The weapon's kind. */
  kind?: string;
  damageType?: string;
  has?: string;
  otherHas?: string;
  /** Damage of at least this percentage of the maximum. */
  wounded?: number;
  otherWounded?: number;
  /** At least this many others are active on the bearer's side. */
  allies?: number;
  /** Damage of this type was taken since the bearer's last turn started. */
  took?: string;
}

/** A special ability of the table's own. Which effects it may have depends on `on`: see docs/traits.md. */
export interface SpecialTrait<E = Effect> {
  name: string;
  /** Left out for an immunity. */
  on?: Trigger;
  if?: Clauses;
  unless?: Clauses;
  modifier?: Amount;
  advantage?: boolean;
  disadvantage?: boolean;
  damage?: Amount;
  damageType?: string;
  heal?: Amount;
  percent?: number;
  reduce?: Amount;
  causes?: E[];
  immune?: string[];
  /** How many times a fight. */
  uses?: number;
}

/** Tharsis has no advantage. */
export type TharsisTrait<E> = Omit<SpecialTrait<E>, "advantage" | "disadvantage">;

/** A condition of the table's own, with what it does to whoever has it. */
export interface CustomCondition<T = SpecialTrait> {
  name: string;
  traits?: T[];
}
