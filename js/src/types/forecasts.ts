import type { Tactics } from "./inputs.gen.js";
import type { Advice, Balance, Series, Simulation } from "./results.gen.js";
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

export interface BalanceOptions extends TrialOptions, RunOptions<Balance> {
  /** The default is "party", or else the first side listed. */
  side?: string;
  /** The wanted chance that the side wins, from 0 to 1. */
  win: number;
  /** Indexes into `setup.combatants` whose `count` may change. The default is every entry of another side. */
  vary?: number[];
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
