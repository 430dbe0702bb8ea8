import type { Command, Seat, Setup } from "../types/index.js";
import type { Fault } from "./error.js";
import type { Problem, SeatState } from "./types.js";

/** `as` is the seat that the caller asked for, which never grants more than the host's word. `options` go to the engine. */
interface Asked {
  as?: Seat | undefined;
  options?: object;
}

/** A change names the fight and the revision it was meant for, so a late copy of it can never apply. */
export type Change = { fight: string | null; revision: number } & (
  | ({ op: "do"; command: Command /** The caller's own id for it. */; once?: string | undefined } & Asked)
  | { op: "undo"; options?: { roll?: boolean } }
  | { op: "redo" }
  | { op: "start"; setup: Setup | string; about: string }
  | { op: "open"; save: string | string[]; about: string }
  | { op: "reopen"; id: string }
);

export type Query =
  | ({ op: "actions" } & Asked)
  | ({ op: "path" } & Asked)
  | ({ op: "odds"; command: Command } & Asked)
  | ({ op: "log"; options?: { last?: number } } & Asked)
  | ({ op: "suggest" | "advise" } & Asked)
  | { op: "game"; rules: string }
  | { op: "picture"; of: string | undefined; nth: number }
  | { op: "save" | "pastFights" | "dismiss" }
  | { op: "next"; options: object };

export type Request = Change | Query;

/** A reign is one page's spell as the leader. Later reigns sort later. `edition` counts what it has published. */
export interface Edition {
  reign: string;
  edition: number;
}

export interface StateMessage extends Edition {
  type: "state";
  /** Counts stored changes, across fights and reigns. */
  step: number;
  /** The `nonce` of the hello that this answers. */
  nonce: string | undefined;
  /** Less its view's map. */
  fight: SeatState | null;
  /** That map, as a delta against the base with this id. */
  map?: { base: string; delta: string };
  /** To this seat's latest change, so that a screen which shows the result is not still waiting to hear of it. */
  reply: Reply | undefined;
}

/** A seat's map as it once stood, for states to build on. */
export interface MapBase {
  type: "map";
  id: string;
  text: string;
}

export interface Ask {
  type: "ask";
  id: string;
  reign: string;
  request: Request;
}

export interface Reply {
  type: "reply";
  id: string;
  reign: string;
  step: number;
  value?: unknown;
  fault?: Fault;
}

/** A line's secret, which only the page with the public key `to` can open. */
export interface Grant {
  type: "grant";
  line: string;
  from: string;
  to: string;
  box: string;
}

/** How a state, a map, an ask or a reply crosses a channel that players can hear. */
export interface Sealed {
  type: "sealed";
  line: string;
  box: string;
}

/** From a GM's page that lacks the key to the fight's cues. */
export interface KeyWish {
  type: "keyWish";
  name: string;
  publicKey: string;
}

/** That key, which only the page with the public key `to` can open. */
export interface KeyGift {
  type: "keyGift";
  from: string;
  to: string;
  box: string;
}

export type Message =
  /** From a client: what it last heard, and the map's base that it holds. The answer is a state, or a beat if that is current. */
  | ({ type: "hello"; nonce: string; publicKey: string | undefined; map?: string | undefined } & Partial<Edition>)
  | Grant
  | KeyWish
  | KeyGift
  | Sealed
  | Ask
  | { type: "takeOver" }
  /** From a GM's page that is not leading. The answer is a beat. */
  | { type: "probe" }
  /** `cueKey` names the key that the fight's cues are sealed with, if it has any. */
  | ({ type: "beat"; problems: Problem[]; cueKey?: string | undefined } & Edition)
  /** From a GM's page that is not leading, to the GM's windows. */
  | { type: "standby"; elsewhere: boolean; problems: Problem[] }
  | { type: "bye"; reign: string }
  | MapBase
  | StateMessage
  | Reply;

/** Waits, in pulses. They count unanswered messages, not time, since a hidden tab's timers run slowly. */
export const waits = {
  /** Silence before asking whether the leader is there. */
  ask: 4,
  /** Silence before players are told that no GM is present. */
  absent: 10,
  /** Silence before another of the GM's pages takes over. */
  takeOver: 12,
  /** Between a client's hellos, however much it hears. */
  hello: 20,
  /** Before the leader stops sending to a silent client. */
  forget: 60,
  resend: 2,
  giveUp: 40,
  store: 10,
} as const;
