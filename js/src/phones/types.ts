import type { Channel } from "../together/types.js";
import type { Engine, Fight, Language, View } from "../types/index.js";
import type { PairingError } from "./error.js";

/** Who a device is at one table. Keep it in IndexedDB, which can store a certificate. It lasts a year. */
export interface Identity {
  /** The certificate's fingerprint, which WebRTC makes its holder prove. */
  id: string;
  certificate: RTCCertificate;
}

/** A channel on which each message reaches only the user that it is sent to. */
export interface PrivateChannel extends Channel {
  private: true;
  /** Told how many milliseconds of work a user's request took. False once they have been cut off for too much. */
  spent?(user: string, ms: number): boolean;
}

/** Whom the phones ask for help in finding each other. Nobody else is contacted. */
export interface Relays {
  /** Nostr relays, as `wss://` addresses. */
  urls: string[];
  /** STUN servers, as `stun:` addresses. Without one, phones on different networks seldom connect. */
  stun: string[];
}

export interface Admitted {
  /** The phone's `Identity.id`, and its `user` on the channel. */
  id: string;
  /** As the player typed it. */
  name: string;
  /** It asked only to watch. */
  watching: boolean;
}

export interface Guest extends Admitted {
  /** False while it waits to be let in. */
  admitted: boolean;
  connected: boolean;
}

export interface HostOptions {
  identity: Identity;
  /** Those who were let in before a reload. They need no new approval. */
  admitted?: Admitted[];
  /** The unit of every wait, in milliseconds. The default is 1,000. */
  pulse?: number;
}

/** The GM's end. */
export interface PhoneHost {
  /** To the phones that have been let in, and to no others. */
  readonly channel: PrivateChannel;
  /** Replaced, never changed in place. */
  readonly guests: Guest[];
  /** `connecting` lasts while no relay answers. */
  readonly internet: "off" | "connecting" | "on";
  subscribe(listener: () => void): () => void;
  /** A code for one phone on the same network. Ask for the camera first: browsers hide their address until then. */
  offer(): Promise<string>;
  /** Takes a phone's reply to one of the last few offers. Resolves once it is connected. */
  accept(reply: string): Promise<void>;
  /** Contacts the relays, and gives the code for the whole table. The same `secret` gives the same code. */
  goOnline(relays: Relays, secret: string): Promise<string>;
  /** Leaves the relays, and drops the phones that came by them. They keep their seats. */
  goOffline(): void;
  /** Throws `full` when 12 are in. */
  admit(id: string): void;
  /** Takes a phone's seat away, or turns down one that waits. */
  putOut(id: string): void;
  /** With `end`, the phones are told that the table is over, and stop looking for it. */
  close(options?: { end?: boolean }): void;
}

export interface PhoneOptions {
  identity: Identity;
  /** The GM's `Identity.id`, from `readInvitation()`. No other device is believed. */
  table: string;
  /** Its first 40 characters are shown to the GM. */
  name: string;
  watching?: boolean;
  pulse?: number;
}

export interface PhoneState {
  /** `apart`: not connected, yet or any more. `waiting`: for the GM to let it in. `refused`: it has stopped trying. */
  status: "apart" | "waiting" | "seated" | "refused";
  /** As the GM's device has it. */
  watching: boolean;
  /** Why it is apart or refused, where that is known. */
  problem?: PairingError | undefined;
}

/** A player's end. */
export interface Phone {
  /** It outlasts every connection, so one client serves through cuts and new pairings. */
  readonly channel: PrivateChannel;
  /** Replaced, never changed in place. */
  readonly state: PhoneState;
  subscribe(listener: () => void): () => void;
  /** Takes a nearby code, and gives the reply for the GM. Ask for the camera first. */
  answer(code: string): Promise<string>;
  /** Takes an internet code, and looks for the table whenever it is apart. */
  goOnline(relays: Relays, code: string): Promise<void>;
  /** With `leave`, it gives up its seat. */
  close(options?: { leave?: boolean }): void;
}

export interface Invitation {
  way: "nearby" | "internet";
  /** The GM's `Identity.id`. */
  table: string;
}

/** A fight that this page keeps. */
export interface Shown {
  /** Differs for each fight, and is the same after a reload. */
  id: string;
  fight: Fight;
  /** Called after a player's command, which is confirmed when this resolves. It must not reject. */
  store(): Promise<unknown>;
  /** The picture under its map, for `client.picture()`. It is called for each piece, so keep the Blob. */
  picture?(): Promise<Blob | undefined>;
}

export interface ServeOptions {
  engine: Engine;
  channel: PrivateChannel;
  /** The ids or names that a user controls. */
  controls(user: string, view: View): string[];
  /** Such a user sees what their seat does, and commands nobody. */
  watches?(user: string): boolean;
  pulse?: number;
}

export interface FightServer {
  /** Call it with each fight, or with none, and again after each change that this page makes and stores. */
  show(shown: Shown | undefined): void;
  /** Call it when `controls` would answer differently, and when a phone connects, which then need not wait to ask. */
  refresh(): void;
  close(): void;
}

export interface SeatOptions {
  channel: PrivateChannel;
  language?: Language | undefined;
  pulse?: number;
}
