import type { Die, FrayEvent } from "./events.js";
import type { Games, Point } from "./inputs.gen.js";
import type { Answer, Options, Roller, Rules, Sheet, Status } from "./setup.js";

export type Seat = "gm" | { controls: string[] };
export type ErrorCode = "invalid_input" | "not_allowed" | "conflict" | "limit" | "version" | "internal";

export interface Question {
  id: string;
  kind: "reaction" | "feat" | "roll" | "difficulty" | "standDown" | "accept" | "agree";
  /** Who answers: a combatant's id, "gm", or null for someone hidden. */
  by: string | null;
  text: string;
  /** Empty, with a null `default`, for a seat that cannot answer. */
  options: { label: string; answer: Answer }[];
  default: Answer | null;
  /** For a roll: the dice wanted. A Fate die has `fate`. */
  dice?: { count: number; sides: number; fate?: boolean };
}

export interface Result {
  events: FrayEvent[];
  question?: Question;
  revision: number;
  duplicate?: true;
}

export interface Condition {
  name: string;
  /** The name to show. */
  label?: string;
  /** The bearer's turns left. Absent: until ended. */
  rounds?: number;
  untilFightEnds?: boolean;
  source?: string;
  amount?: number;
  slow?: boolean;
}

export interface CombatantView<S = Sheet> {
  id: string;
  name: string;
  side: string;
  /** The name and the side to show. Built-in ones are translated, and typed ones never are. */
  label?: string;
  sideLabel?: string;
  /** The id of the preset whose names they have. */
  basedOn?: string;
  status: Status;
  damage: number | null;
  maxDamage: number | null;
  conditions: Condition[];
  player: boolean;
  hidden: boolean;
  neutral: boolean;
  roller: Roller;
  at?: Point;
  /** Absent at 0. Nobody reaches another floor. */
  floor?: number;
  size?: number;
  /** Feet from whoever else has `shownTurn`, if both are on the map. */
  distance?: number;
  /** The round in which they will join. */
  arrives?: number;
  /** Damage dealt to them so far by the command that waits on a question. */
  pending?: number;
  /** Feet that they may still move, in their own turn. */
  movement?: number;
  meta?: unknown;
  /** Their traits and their conditions' traits, each in a sentence. */
  traits?: { label: string; text: string; uses?: number; left?: number }[];
  /** What else is worth showing, such as Defense. Those with `mark` belong on a roster, and may have no value. */
  facts: { label: string; value: string; mark?: boolean }[];
  /** As it stands now, wounds and spent items included. Null for other sides. */
  sheet: S | null;
}

export interface View<R extends Rules = Rules, O = Options, S = Sheet> {
  rules: R;
  revision: number;
  begun: boolean;
  round: number;
  seconds: number;
  /** Game seconds over the whole evening, with the time passed between fights. */
  clock: number;
  /** Who may act. It is null for a seat that cannot see them. */
  turn: string | null;
  /** Whose turn to show. Unlike `turn`, it does not tell players that someone hidden is taking theirs. */
  shownTurn: string | null;
  order: string[];
  over: boolean;
  winner: string | null;
  question: Question | null;
  roller: Roller;
  options: O;
  combatants: CombatantView<S>[];
}

/** A view whose `rules`, once checked, says what its options and sheets are. */
export type GameView =
  | { [R in Rules]: View<R, Games[R]["options"], Games[R]["sheet"]> }[Rules]
  // No view is this one. It gives generic functions one type to infer for `combatants` before `rules` is checked.
  | View<never>;

export interface Chance {
  p: number;
  exact: string;
}

export interface Odds {
  /** What `hit` is the chance of. */
  kind?: string;
  /** Whom `damage` and `drop` are about. */
  target?: string;
  /** For something aimed at several: the odds against each, by id. */
  targets?: Record<string, Odds>;
  hit: Chance;
  drop: Chance;
  damage: (Chance & { amount: number })[];
  meanDamage: number;
  backfire: (Chance & { amount: number })[];
  /** For a check against a number: each total. */
  totals?: (Chance & { total: number })[];
  /** With exploding dice: the share of outcomes too far out to be listed in `damage`. */
  cutOff?: Chance;
}

export interface Roll {
  total: number;
  dice: Die[];
  text: string;
}

export interface Distribution {
  min: number;
  max: number;
  mean: number;
  totals: (Chance & { total: number })[];
  /** With exploding dice: how many explosions were followed, and the share left out. */
  cutOff?: Chance & { depth: number };
}
