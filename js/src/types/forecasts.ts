import type { Command, Tactics } from "./inputs.gen.js";
import type { Seat } from "./results.js";
import type { Begin, Setup } from "./setup.js";

export interface TrialOptions {
  begin?: Begin;
  seed?: string;
  tactics?: Tactics[];
}

export interface Progress<R> {
  done: number;
  /** How many will be played. For `advise` and `balance` it is an estimate, until the last report has `done` equal. */
  trials: number;
  /** The answer from the trials so far. It is not enumerable, so read it by name. */
  readonly result: R;
}

export interface RunOptions<R> {
  /** How many workers to use. 0 runs on this thread, yielding as it goes. The result is the same. */
  workers?: number;
  signal?: AbortSignal;
  onProgress?: (progress: Progress<R>) => void;
}

/** A share of trials, with its 95% interval. */
export interface Interval {
  p: number;
  low: number;
  high: number;
}

export interface ReplayOptions extends TrialOptions {
  /** Counted from 0. */
  trial: number;
  /** Stops after so many. */
  rounds?: number;
}

export interface SimulateOptions<R = Simulation> extends TrialOptions, RunOptions<R> {
  /** The default is 10,000. */
  trials?: number;
}

/** How a side ended the trials, as shares of them. */
export interface SideFate {
  /** At least one of them is unconscious or dead. */
  down: number;
  /** At least one is dead, or left dying with nobody active on their side. */
  dead: number;
  /** None is left in the fight, and at least one got away. */
  fled: number;
  /** None is left in the fight, and none got away. */
  fell: number;
}

/** How one combatant ended the trials, as shares of them. */
export interface Fate {
  /** Out of the fight in any way, fleeing and yielding included. */
  dropped: number;
  /** Unconscious or dead. */
  down: number;
  /** Dead, or left dying with nobody active on their side. */
  dead: number;
  /** Left dying, with an ally active who may yet save them. */
  dying: number;
  fled: number;
  meanDamage: number;
  /** Unconscious or dead at any time, even if they got up again. */
  fell: number;
  /** The mean number of turns in which they were in the fight and could not act. */
  turnsLost: number;
  /** Commonest first. */
  did: Deed[];
}

/** A command that someone gave `mean` times a fight. */
export interface Deed {
  type: string;
  /** The id of the weapon, item or ability, if it named one. */
  with?: string;
  label: string;
  mean: number;
}

export interface Simulation {
  trials: number;
  /** Give it to `replay()` to see one of these trials. */
  seed: string;
  wins: Record<string, Interval>;
  /** Trials that ended with no side left. */
  draws: number;
  unfinished: number;
  rounds: { mean: number; histogram: number[] };
  sides: Record<string, SideFate>;
  combatants: Record<string, Fate>;
  /** What is on a sheet and played no part, because Fray cannot play it. */
  ignored: { combatant: string; what: string }[];
}

export interface SuggestOptions {
  tactics?: Tactics[];
  signal?: AbortSignal;
}

export interface AdviseOptions<R = Advice> extends RunOptions<R> {
  tactics?: Tactics[];
  /** The most trials that any one option gets. Those that are clearly worse get fewer. */
  trials?: number;
  seed?: string;
  /** A player's seat needs the option `playerOdds`, and must control whoever is to act or answer. */
  seat?: Seat;
}

export interface AdviceOption {
  /** `do` accepts it as it stands. */
  command: Command;
  label: string;
  win: Interval;
  /** The chance that one more of the side dies. */
  dead: number;
  /** It is the first or, unless nothing wins, the trials cannot tell it from the first by `win`. */
  best: boolean;
}

/** A command to flee, hide, talk or yield, with the exact chance that it works. */
export interface WayOut {
  command: Command;
  label: string;
  chance: number;
}

export interface Advice {
  /** Null, with no options, when the fight is over or has not begun. */
  actor: string | null;
  /** The fight's, when it was asked. Give it to `do`, so that stale advice is refused. */
  revision: number;
  options: AdviceOption[];
  /** Likeliest first, and yielding last. */
  waysOut: WayOut[];
}

export interface BalanceOptions extends TrialOptions, RunOptions<Balance> {
  /** The default is "party", or else the first side listed. */
  side?: string;
  /** The wanted chance that the side wins, from 0 to 1. */
  win: number;
  /** Indexes into `setup.combatants` whose `count` may change. The default is every entry of another side. */
  vary?: number[];
}

/** A roster that was tried. */
export interface Weighed {
  /** In the order of `vary`. */
  counts: number[];
  win: Interval;
  /** The chance that at least one of the side dies. */
  dead: number;
}

export interface Candidate extends Weighed {
  setup: Setup;
  /** The percentage of their maximum health that the foes have in `setup`. It is absent when they are as they were. */
  toughness?: number;
  /** The call's `begin` and `tactics`, with the ids that this roster has. */
  begin?: Begin;
  tactics: Tactics[];
}

export interface Balance {
  /** Closest to the wanted chance first. */
  candidates: Candidate[];
  /** The entries that varied, as indexes into `setup.combatants`. */
  vary: number[];
  /** Whether the first candidate is within 5 points of the wanted chance. */
  reached: boolean;
  /** Rosters in the setup's own proportions, fewest foes first, for a chart. */
  curve: Weighed[];
}

export interface Stage {
  /** The first has the side in it. Later ones have only whom the side meets. */
  setup: Setup;
  begin?: Begin;
  /** Hours of rest after this fight. */
  rest?: number;
  /** For this fight alone. They come after the series' own. */
  tactics?: Tactics[];
}

export interface SeriesOptions extends RunOptions<Series> {
  /** The default is "party", or else the first side listed. */
  side?: string;
  tactics?: Tactics[];
  /** The default is 10,000. */
  trials?: number;
  seed?: string;
}

/** Every chance is over all trials. */
export interface Series {
  trials: number;
  seed: string;
  /** The side wins every fight. */
  wins: Interval;
  /** At least one of the side dies on the way. */
  dead: number;
  stages: {
    reached: number;
    won: number;
    /** At least one of the side has died by the end of this fight and the rest that follows it. */
    dead: number;
    /** The share of its full health that the side brings to this fight, on average over the trials that reach it. */
    health: number;
  }[];
}
