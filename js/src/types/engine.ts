import type { FrayEvent } from "./events.gen.js";
import type {
  AdviseOptions,
  BalanceOptions,
  ReplayOptions,
  SeriesOptions,
  SimulateOptions,
  Stage,
  SuggestOptions,
} from "./forecasts.js";
import type { Command, Cue, Point, SpecialTrait } from "./inputs.gen.js";
import type { Language, Phrase, Phrased, Unworded, Worded } from "./language.js";
import type {
  Action,
  Advice,
  Balance,
  Distribution,
  Fact,
  Game,
  History,
  Made,
  Odds,
  Path,
  Result,
  Roll,
  Series,
  Simulation,
  Warning,
} from "./results.gen.js";
import type { ErrorCode, GameView, Seat } from "./results.js";
import type { NextSetup, Rules, Setup } from "./setup.js";

export interface Change {
  revision: number;
  cause: "do" | "undo" | "redo";
  /** As the listener's seat sees them, which is the GM's by default. For an undo, those taken back. */
  events: FrayEvent[];
}

export interface SaveOptions {
  /** A chunk that holds only what changed after this revision. */
  since?: number;
  /** False leaves the seed out. The fight then opens with a new one. */
  seed?: boolean;
  /** False leaves out the log and all there is to undo. Chunks cannot follow such a save. */
  history?: boolean;
  /**
   * `without` leaves the cues out of a save with no history. `only` gives them alone, or "" if there are none: `open()`
   * takes that text last, after a save without them and its chunks.
   */
  cues?: "without" | "only";
}

export interface Seated {
  seat?: Seat;
}

export interface DoOptions extends Seated {
  revision?: number;
  id?: string;
}

export interface ActionsOptions extends Seated {
  /** Leaves out other combatants' actions. Null leaves out everyone's. */
  actor?: string | null;
  /** Also lists what a rule forbids now, each with its `reason`. */
  refused?: boolean;
  /** Keeps only the moves and the areas, and aims them here. A move goes as far that way as it can. */
  at?: Point;
  /** Gives the move its `ground`: where it can end in this turn. */
  ground?: boolean;
}

export interface PathOptions extends Seated {
  actor: string;
  to: Point;
}

export interface LogOptions extends Seated {
  /** Keeps events with a later revision. Redone events keep their first one. */
  since?: number;
  /** Keeps the newest n. */
  last?: number;
}

export interface NextOptions {
  sides?: string[];
  /** Keeps the dead too, so that they can still be raised. */
  dead?: boolean;
}

export interface Mistake {
  code: ErrorCode;
  message: string;
  path?: string;
  /** Under `language: "keys"`, the message as a phrase, if it has one. */
  phrase?: Phrase;
}

export interface Fight {
  /** Raised by every command, answer, undo and redo. */
  readonly revision: number;
  do(command: Command | string, options: DoOptions & Unworded): Phrased<Result>;
  do(command: Command | string, options?: DoOptions & Worded): Result;
  view(options: Seated & Unworded): Phrased<GameView>;
  view(options?: Seated & Worded): GameView;
  actions(options: ActionsOptions & Unworded): Phrased<Action>[];
  actions(options?: ActionsOptions & Worded): Action[];
  /** The way that a move would take, however far, or null where there is none. */
  path(options: PathOptions & Worded): Path | null;
  /** An `answer` gives the odds of the command that is waiting for it. */
  odds(command: Command | string, options?: Seated & (Worded | Unworded)): Odds;
  log(options: LogOptions & Unworded): Phrased<FrayEvent>[];
  log(options?: LogOptions & Worded): FrayEvent[];
  /** Takes back only the last typed roll, which is then asked for again. */
  undo(options: { roll: boolean }): boolean;
  undo(): boolean;
  redo(): boolean;
  history(options: Unworded): Phrased<History>;
  history(options?: Worded): History;
  save(options?: SaveOptions): string;
  /** A setup for the next fight: whoever is not dead, as they are now, with the options and the clock. */
  next(options?: NextOptions): NextSetup;
  subscribe(listener: (change: Phrased<Change>) => void, options: Seated & Unworded): () => void;
  subscribe(listener: (change: Change) => void, options?: Seated & Worded): () => void;
  close(): void;
}

/** What can be simulated: a setup, its JSON text, a save, or a fight, of which only `save` is used. */
export type Source = Setup | string | Pick<Fight, "save">;

export interface Engine {
  readonly version: string;
  /** The file that `load()` was given. Without one the engine speaks English. */
  readonly language?: Language | undefined;
  /** Each rule set's description of itself. */
  games(options: Unworded): Phrased<Game>[];
  games(options?: Worded): Game[];
  /** Every mistake in a setup, for a form to show. Empty when `start()` would accept it. */
  check(setup: unknown, options?: Worded | Unworded): Mistake[];
  /** What a setup holds that will do nothing, or not what it seems to. It refuses what `start()` would. */
  warnings(setup: Setup | string, options: Unworded): { path: string; message: Phrase }[];
  warnings(setup: Setup | string, options?: Worded): Warning[];
  /** Says in a sentence what a trait does. A trait that `start()` would refuse is refused here too. */
  explain(rules: Rules, trait: SpecialTrait, options: Unworded): Phrase;
  explain(rules: Rules, trait: SpecialTrait, options?: Worded): string;
  /** Reads a cue back as a sentence. `names` says what to call each id. Whether they are anyone's is for `check()`. */
  explainCue(rules: Rules, cue: Cue, options: Unworded & { names?: Record<string, string> }): Phrase;
  explainCue(rules: Rules, cue: Cue, options?: Worded & { names?: Record<string, string> }): string;
  /** Makes a sheet from the choices of one of a game's `makers`, as far as they go. It refuses any that break a rule. */
  make(rules: Rules, maker: string, choices: object, options: Unworded): Phrased<Made>;
  make(rules: Rules, maker: string, choices?: object, options?: Worded): Made;
  /** Grades a creature's sheet as its game does: first the grade, and then the numbers behind it. Empty if it has none. */
  rate(rules: Rules, sheet: object, options: Unworded): Phrased<Fact>[];
  rate(rules: Rules, sheet: object, options?: Worded): Fact[];
  start(setup: Setup | string): Fight;
  open(save: string | string[]): Fight;
  roll(notation: string, options?: { seed?: string; dice?: number[] }): Roll;
  distribution(notation: string): Distribution;
  simulate(source: Source, options: SimulateOptions<Phrased<Simulation>> & Unworded): Promise<Phrased<Simulation>>;
  simulate(source: Source, options?: SimulateOptions & Worded): Promise<Simulation>;
  /** Plays one trial of a simulation, numbered from 0, as an ordinary fight with a log. */
  replay(source: Source, options: ReplayOptions): Fight;
  /** The next command for whoever must act or answer. Null when the fight is over or has not begun. */
  suggest(fight: string | Pick<Fight, "save">, options?: SuggestOptions): Promise<Command | null>;
  /** What whoever must act or answer can do now, best first, with their side's chance of winning after it. */
  advise(
    fight: string | Pick<Fight, "save">,
    options: AdviseOptions<Phrased<Advice>> & Unworded,
  ): Promise<Phrased<Advice>>;
  advise(fight: string | Pick<Fight, "save">, options?: AdviseOptions & Worded): Promise<Advice>;
  /** Looks for the numbers of foes that give a side the wanted chance of winning. */
  balance(setup: Setup | string, options: BalanceOptions): Promise<Balance>;
  /** Plays fights one after another, with one side's wounds and gear carried over. */
  simulateSeries(stages: Stage[], options?: SeriesOptions): Promise<Series>;
}

export interface LoadOptions {
  /** A URL, a path in Node, bytes, or a `WebAssembly.Module`, which is `object` here because Node's types lack it. */
  wasm?: string | URL | ArrayBuffer | ArrayBufferView | object;
  /** The language of every call that names none. The default is English. */
  language?: Language | undefined;
}
