import type { Action, Command, FrayEvent, Game, Odds, Point, Seat, View } from "fray-engine";
import type { Forecaster, Plan } from "./forecaster.js";

/**
 * All that the fight screen knows of a fight. Keep one object for as long as the fight and the seat stay the same.
 * A method that fails rejects with an Error. Its `message` is shown, beside the field that its `path` names.
 */
export interface TablePort {
  /** Add the host's own saved combatants to `presets`, and the forms offer them too. */
  readonly game: Game;
  /** Tells this fight from others on the page, so that a half-typed roll outlasts a reload. */
  readonly id?: string;
  /** A player's seat gets no GM controls. */
  readonly seat: Seat;
  /** The state as this seat sees it. Called at every draw, so return a kept copy. */
  view(): View;
  /** The newest events that this seat may see, oldest first. Likewise a kept copy. */
  events(): FrayEvent[];
  /** Calls back after `view()` or `events()` has changed. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  /** `fight.actions({ seat, actor, at, ground, refused: true })`. Asked at each revision, and for whoever or wherever is picked. */
  actions(actor: string | null, at?: Point, ground?: boolean): Promise<Action[]>;
  /** `fight.odds(command, { seat })`. Asked for each target and answer on screen. If it rejects, no odds are shown. */
  odds(command: Command): Promise<Odds>;
  /** `fight.do(command, { seat })`. Resolves once the command has been applied. */
  send(command: Command): Promise<unknown>;
  /** Give all three to get Undo and Redo buttons. */
  history?(): { undo: string | null; redo: string | null; roll?: string | null };
  /** With `roll`, it reopens the last roll that was typed in. */
  undo?(options?: { roll: true }): Promise<unknown>;
  redo?(): Promise<unknown>;
  /** Those whom this user has targeted or selected on the host's own map. An action offers them first. */
  readonly aimed?: string[];
  /** Gives Advice, Size up and Run the creatures. See `forecaster()`. */
  readonly forecaster?: Forecaster;
  /** The tactics that those assume, and where to keep a change to them. */
  readonly plan?: Plan;
  onPlan?(plan: Plan): void;
  /** Set while there are older events than `events()` holds. It adds some, and then calls the listeners. */
  earlier?: (() => void) | undefined;
  /**
   * Fields that the host knows, such as `{ range: 30 }` from a grid, for a command about to be weighed or sent.
   * Only fields that the action lists are used, and what the user entered wins.
   */
  fill?(command: Command): Record<string, unknown> | undefined | Promise<Record<string, unknown> | undefined>;
}
