import type {
  Action,
  ActionsOptions,
  Advice,
  AdviseOptions,
  Command,
  DoOptions,
  Engine,
  Fight,
  FrayEvent,
  Game,
  History,
  Language,
  LogOptions,
  Odds,
  Path,
  PathOptions,
  Phrase,
  Phrased,
  Result,
  Rules,
  Seat,
  Seated,
  Setup,
  Unworded,
  View,
  Worded,
} from "../types/index.js";

/** Who sent a message, on the host's word. Never fill this in from the message itself. */
export interface Sender {
  /** The same for all of one person's tabs. */
  user: string;
  gm: boolean;
}

/** A way to pass text between pages. It may lose, repeat and reorder messages. */
export interface Channel {
  /** `to` is a user, given only to an `addressed` channel. A send that throws or rejects is tried again. */
  send(text: string, to?: string): unknown;
  /** Returns the function that stops listening. Hearing one's own messages is harmless. */
  listen(receive: (text: string, from: Sender) => void): () => void;
  /** No player can hear it. Only such a channel carries the GM's seat. */
  gmOnly?: boolean;
  /** It can deliver to all of one user's pages, and to no others. Views and commands are sealed either way. */
  addressed?: boolean;
  /** The largest text it takes, in UTF-8 bytes once written as a JSON string. Longer messages are split. */
  maxBytes?: number;
  /** The least time between two sends, in milliseconds, on average over a burst. */
  gap?: number;
  /** How many sends may go at once. The default is a second's worth, and 1 keeps `gap` between any two. */
  burst?: number;
}

/** Texts kept by key. Keys hold only lower-case letters, digits and hyphens. */
export interface Store {
  /** Everything in it, with every finished write of any page. It must reject or wait while the host is connecting. */
  read(): Promise<Record<string, string>>;
  write(key: string, text: string): Promise<unknown>;
  remove(keys: string[]): Promise<unknown>;
  /** The largest text it takes, measured as for a channel. It briefly holds two. */
  maxBytes?: number;
}

/** Something that the GM should be told. */
export interface Problem {
  /**
   * `browser`: the full save is not being stored. `copy`: the host is not storing its copy, so commands wait.
   * `unreadable`: a stored fight was set aside. `version`: a newer release stored the fight.
   * `replaced`: the host's copy took the place of this browser's fight, which is now a past fight. It lasts until `dismiss()`.
   * `locked`: this browser lacks the key to the fight's cues, which are kept but do not fire.
   */
  kind: "browser" | "copy" | "unreadable" | "version" | "replaced" | "locked";
  message: string;
  /** The message, for a client to put into its own language. */
  phrase?: Phrase;
}

/** A fight that was replaced, and is kept whole in the GM's browser. */
export interface PastFight extends Pick<View, "begun" | "round" | "over"> {
  /** For `reopen()`. */
  id: string;
  /** `gm`: the GM started or reopened another. `copy`: the host's copy took its place. The last ten of each are kept. */
  why: "gm" | "copy";
  /** When it was replaced, as `Date.now()`. */
  at: number;
  about: string;
  rules: Rules;
  /** Everyone's, the hidden included. */
  names: string[];
}

/** A fight that can be looked at but not changed. */
export type FightReader = Pick<
  Fight,
  "revision" | "view" | "actions" | "path" | "odds" | "log" | "history" | "save" | "next"
>;

/** A change that has been stored. */
export interface Confirmed {
  /** `lead`: this page took the fight up, after a reload or from another page. */
  cause: "lead" | "start" | "do" | "undo" | "redo";
  /** As the listener's seat sees them, and with no seat only the public ones. For an undo, those taken back. */
  events: FrayEvent[];
  /** The same events for another seat or language. What is not given is the listener's own. */
  eventsFor(options: Seated & Unworded): Phrased<FrayEvent>[];
  eventsFor(options?: Seated & Worded): FrayEvent[];
  /** The player who sent the command. Undefined for a GM's. */
  user: string | undefined;
  /** The whole fight, secrets included. Read it before awaiting anything: the next command changes it. */
  fight: FightReader;
  id: string;
  about: string;
  /** It is a past fight, unchanged since it was reopened. What it once wrote to the host may have been edited since. */
  reopened: boolean;
}

export interface AuthorityOptions {
  engine: Engine;
  /** The host's channel, and a `gmOnly` one for the GM's own windows. */
  channels: Channel[];
  /** In the GM's browser, for the full save. */
  store: Store;
  /** On the host, for the copy without the seed. All of the GM's pages must see the same one. */
  copy: Store;
  /** The ids or names that a player controls. Those that are not in the fight are ignored. */
  controls(user: string, view: View, about: string): string[];
  /** No other page hosts this fight, as with a bot, so this one leads at once. */
  sole?: boolean;
  /** How many of the newest events each seat is sent. The default is 40. */
  logSize?: number;
  /** The unit of every wait, in milliseconds. The default is 1,000. */
  pulse?: number;
  /** Told when `controls` or a listener throws. The default is `console.error`. */
  onError?: (error: unknown) => void;
  /**
   * For a host that can duplicate a copy along with its name, as with a scene. Called, in place of leading, when the copy
   * is older than one that this browser saw there. Pass `furnish` an empty store, give the copy a new name, and host it with that store.
   */
  onDuplicate?: (furnish: (store: Store) => Promise<void>) => Promise<unknown>;
}

export interface Authority {
  /** Whether this page is the one that runs the fight. */
  readonly leading: boolean;
  readonly problems: Problem[];
  /** Applies a command, by default the GM's, to the fight as it then stands. Rejects with `no_gm` unless this page leads. */
  do(command: Command, options?: DoOptions & Worded): Promise<Result>;
  /** Calls back on the leading page only, once for each change. Its `events` are public, unless it has a `seat`. */
  subscribe(listener: (change: Confirmed) => void, options?: Seated & Worded): () => void;
  /** Sends every seat its view again. Call it when `controls` would answer differently. */
  refresh(): void;
  /** Makes this page the one that runs the fight. */
  takeOver(): void;
  close(): void;
}

/** A fight as one seat may see it. */
export interface SeatState {
  /** Differs for each fight. */
  id: string;
  /** What `start()` was given, such as the host's id for the encounter. Everyone can read it. */
  about: string;
  seat: Seat;
  view: View;
  /** The newest events, less those undone. */
  log: FrayEvent[];
  /** Whether there are events before those. */
  earlier: boolean;
  /** Both null for a player. */
  history: History;
}

export interface ClientState {
  /** `absent`: no GM answers. `elsewhere`, for a GM only: the fight is run from a page that this channel cannot reach. */
  status: "connecting" | "ready" | "absent" | "elsewhere";
  /** The last that was heard, whatever the status. Null until a fight is started. */
  fight: SeatState | null;
  /** Empty for a player. */
  problems: Problem[];
}

export interface ClientOptions {
  /** A `gmOnly` channel gives the GM's seat, and any other a player's. */
  channel: Channel;
  /** The host's id for this user, to open what is sealed to them. A player needs it; it grants nothing. */
  user?: string;
  /** A language file, for all that this client reads. The default is English. */
  language?: Language | undefined;
  pulse?: number;
}

/** Changes resolve once they are stored, with `state` up to date. Everything rejects with a `TogetherError`. */
export interface Client {
  /** Replaced, never changed in place. */
  readonly state: ClientState;
  /** The file that it joined with. */
  readonly language: Language | undefined;
  /** `state` in another language. It is the same object until the state changes. */
  stateIn(language: Language | undefined): ClientState;
  subscribe(listener: (state: ClientState) => void): () => void;
  /** Resolves with the first state that passes the test, which may be the present one. Rejects on `close()`. */
  until(test: (state: ClientState) => unknown): Promise<ClientState>;
  /** Gets `conflict` if the fight has moved past `revision`, which defaults to that of `state`. */
  do(command: Command, options?: DoOptions & Worded): Promise<Result>;
  actions(options?: ActionsOptions & Worded): Promise<Action[]>;
  path(options: PathOptions): Promise<Path | null>;
  odds(command: Command, options?: Seated & Worded): Promise<Odds>;
  /** More of the log than `state` holds. A player gets at most 500 events. */
  log(options?: LogOptions & Worded): Promise<FrayEvent[]>;
  /** As `engine.advise()`, worked out by the GM's page. A user's later call makes an unfinished one a `conflict`. */
  advise(options?: Pick<AdviseOptions, "tactics" | "trials" | "seed" | "seat"> & Worded): Promise<Advice>;
  /** GM: as `engine.suggest()`, likewise. */
  suggest(options?: Pick<AdviseOptions, "tactics">): Promise<Command | null>;
  /** The description of the present fight's game, as in `engine.games()`. It is fetched once. */
  game(options?: Worded): Promise<Game>;
  /** The picture under the present fight's map, which only `serveFight` has to give. It is fetched at each call. */
  picture(): Promise<Blob | null>;
  /** GM: replaces the fight in `state`, which becomes a past fight. */
  start(setup: Setup | string, options?: { about?: string }): Promise<void>;
  /** GM: as `start()`, from a save. */
  open(save: string | string[], options?: { about?: string }): Promise<void>;
  /** GM: the fights that the leading browser keeps, newest first. */
  pastFights(): Promise<PastFight[]>;
  /** GM: as `start()`, from a past fight, with its `about`, log, undo and dice to come. */
  reopen(id: string): Promise<void>;
  /** GM: ends the `replaced` problem. */
  dismiss(): Promise<void>;
  /** GM. */
  undo(...options: Parameters<Fight["undo"]>): Promise<boolean>;
  /** GM. */
  redo(): Promise<boolean>;
  /** GM: a save without the seed. */
  save(): Promise<string>;
  /** GM: the setup for the next fight. */
  next(...options: Parameters<Fight["next"]>): Promise<Setup>;
  /** GM: when `elsewhere`, moves the fight to this browser. */
  takeOver(): void;
  close(): void;
}
