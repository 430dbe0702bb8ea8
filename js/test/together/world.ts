// A host for the tests, on a virtual clock: one channel that everyone hears, with Owlbear Rodeo's limits, and seeded faults.

import assert from "node:assert/strict";
import type { TestContext } from "node:test";
import FakeTimers from "@sinonjs/fake-timers";
import { type Language, load, type Setup } from "fray-engine";
import {
  type AuthorityOptions,
  type Channel,
  type Client,
  type Confirmed,
  hostFight,
  joinFight,
  memoryStore,
  type Sender,
  type Store,
} from "fray-engine/together";
import type { Message } from "../../src/together/messages.js";
import { type Line, Seals } from "../../src/together/seals.js";
import { Wire } from "../../src/together/wire.js";

export const engine = await load();
export const SEED = "the-secret-seed";
const MAX_BYTES = 16_000;

export const setup = {
  rules: "guildsmen",
  seed: SEED,
  combatants: [
    { id: "ana", name: "Ana", side: "party", player: true },
    { id: "ben", name: "Ben", side: "party", player: true },
    { id: "wolf", name: "Wolf", side: "wild" },
    { id: "lurker", name: "Lurker", side: "wild", hidden: true },
  ],
} satisfies Setup;

export function seeded(seed: number) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return ((state ^ (state >>> 15)) >>> 0) / 2 ** 32;
  };
}

type Json = ReturnType<typeof JSON.parse>;

interface Life {
  alive: boolean;
  /** Cut off from the room's channel, though not from the stores. */
  cut: boolean;
}
type Room = Set<{ life: Life; user?: string; receive(text: string, from: Sender): void }>;

/** One browser: a store, and a channel among its own tabs. */
export const device = () => ({ store: memoryStore(), room: new Set() as Room });
export type Device = ReturnType<typeof device>;

export class World {
  /** Chances, and the longest delay in milliseconds. */
  faults = { lose: 0, repeat: 0, refuse: 0, delay: 20, storeFails: 0, storeDelay: 10 };
  lose: (text: string, from: Sender) => boolean = () => false;
  /** Whether the channels that are opened next can deliver to one user. */
  addressed = false;
  copy = memoryStore();
  owners: Record<string, string[]> = { ana: ["ana"], ben: ["ben"] };
  /** Everything that was said where players can hear, or stored where they can read. */
  overheard: { text: string; from?: Sender; to?: string }[] = [];
  confirmed: Pick<Confirmed, "cause" | "events" | "user">[] = [];
  errors: unknown[] = [];
  readonly random: () => number;
  readonly #room: Room = new Set();
  readonly #clock = FakeTimers.install({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
  readonly #closers: (() => void)[] = [];

  constructor(t: TestContext, seed = 1) {
    this.random = seeded(seed * 7919 + 1);
    const draw = seeded(seed);
    // Not t.mock, which would keep a stack trace for each of many thousand calls.
    const { getRandomValues } = crypto;
    const drawn = (bytes: Uint8Array) => {
      for (let at = 0; at < bytes.length; at++) bytes[at] = Math.floor(draw() * 256);
      return bytes;
    };
    Object.assign(crypto, { getRandomValues: drawn });
    t.after(async () => {
      for (const close of this.#closers) close();
      await this.wait(60);
      this.#clock.uninstall();
      Object.assign(crypto, { getRandomValues });
      assert.deepEqual(this.errors, []);
    });
  }

  wait(seconds: number) {
    return this.#clock.tickAsync(seconds * 1000);
  }

  /** Runs the clock until the promise settles. */
  async run<T>(promise: Promise<T>, seconds = 120): Promise<T> {
    let settled = false;
    promise.catch(() => {}).then(() => (settled = true));
    for (let passed = 0; !settled && passed < seconds; passed += 0.1) await this.wait(0.1);
    assert.ok(settled, `nothing happened in ${seconds} s`);
    return promise;
  }

  channel(sender: Sender, life: Life = { alive: true, cut: false }): Channel {
    return {
      maxBytes: MAX_BYTES,
      gap: 50,
      addressed: this.addressed,
      send: async (text, recipient) => {
        if (Buffer.byteLength(JSON.stringify(text)) > MAX_BYTES) this.errors.push("a message was too long");
        if (this.random() < this.faults.refuse) throw { error: { name: "RateLimitHit" } };
        if (!life.alive || life.cut) return;
        this.overheard.push({ text, from: sender, to: recipient });
        if (this.lose(text, sender)) return;
        for (const to of this.#room) {
          if (recipient !== undefined && to.user !== recipient) continue;
          const copies = this.random() < this.faults.lose ? 0 : this.random() < this.faults.repeat ? 2 : 1;
          for (let copy = 0; copy < copies; copy++) {
            const deliver = () => to.life !== life && to.life.alive && !to.life.cut && to.receive(text, sender);
            setTimeout(deliver, this.random() * this.faults.delay * (copy ? 10 : 1));
          }
        }
      },
      listen: (receive) => listen(this.#room, life, receive, sender.user),
    };
  }

  /** Slow and unreliable. A write may fail before or after it lands, or be dropped in silence. */
  #remote(store: () => Store, life: Life, host: boolean): Store {
    const pause = () =>
      new Promise((go) => setTimeout(() => life.alive && go(0), this.random() * this.faults.storeDelay));
    const unlucky = () => host && this.random() < this.faults.storeFails;
    const call = async <T>(work: () => Promise<T>) => {
      await pause();
      if (unlucky()) throw new Error("refused");
      const result = await work();
      await pause();
      if (unlucky()) throw new Error("no reply");
      return result;
    };
    return {
      maxBytes: store().maxBytes,
      read: () => call(() => store().read()),
      remove: (keys) => call(() => store().remove(keys)),
      write: (key, text) => {
        if (host) this.overheard.push({ text });
        return call(async () => unlucky() || store().write(key, text));
      },
    };
  }

  /** One of the GM's tabs: an authority, and a window on it. */
  gm(on: Device = device(), options: Partial<AuthorityOptions> = {}) {
    const life = { alive: true, cut: false };
    const sender = { user: "gm", gm: true };
    const local = (): Channel => ({
      gmOnly: true,
      send(text) {
        if (life.alive) for (const to of on.room) setTimeout(() => to.life.alive && to.receive(text, sender), 1);
      },
      listen: (receive) => listen(on.room, life, receive),
    });
    const authority = hostFight({
      engine,
      channels: [this.channel(sender, life), local()],
      store: this.#remote(() => on.store, life, false),
      copy: this.#remote(() => this.copy, life, true),
      controls: (user) => this.owners[user] ?? [],
      onError: (error) => this.errors.push(error),
      ...options,
    });
    authority.subscribe(({ cause, events, user }) => this.confirmed.push({ cause, events, user }));
    const client = joinFight({ channel: local() });
    const close = () => {
      authority.close();
      client.close();
    };
    const crash = () => {
      life.alive = false;
      close();
    };
    this.#closers.push(close);
    return { authority, client, device: on, life, close, crash };
  }

  player(user: string, language?: Language): Client {
    const client = joinFight({ channel: this.channel({ user, gm: false }), user, language });
    this.#closers.push(client.close);
    return client;
  }

  /** Another page of a player's, which speaks the protocol by hand and keeps all that it can open. */
  async byHand(user: string) {
    const heard: Json[] = [];
    let line: Line | undefined;
    const wire: Wire = new Wire(
      this.channel({ user, gm: false }),
      1000,
      (message, from, by) => {
        if (message.type === "grant") wire.seals?.accept(message, from, user);
        line = by ?? line;
        heard.push(message);
      },
      new Seals(),
    );
    this.#closers.push(() => wire.close());
    wire.send({ type: "hello", nonce: "a", publicKey: wire.seals?.publicKey });
    await this.wait(1);
    const state = heard.findLast(({ type }) => type === "state");
    assert.ok(state, "the page was sent no state");
    return { heard, state, send: (message: unknown) => wire.send(message as Message, undefined, line) };
  }

  /** A fight that has begun, on Ana's turn. */
  async table(on?: Device, options?: Partial<AuthorityOptions>) {
    const gm = this.gm(on, options);
    const [ana, ben] = [this.player("ana"), this.player("ben")];
    await this.run(gm.client.start(setup));
    await this.run(gm.client.do({ type: "begin", firstSide: "party" }));
    await this.wait(5);
    return { gm, ana, ben };
  }
}

function listen(room: Room, life: Life, receive: (text: string, from: Sender) => void, user?: string) {
  const member = { life, receive, user };
  room.add(member);
  return () => void room.delete(member);
}

export function fightOf(client: Client) {
  assert.ok(client.state.fight, "the client has no fight");
  return client.state.fight;
}

export const damageOf = (client: Client, id: string) =>
  fightOf(client).view.combatants.find((who) => who.id === id)?.damage;

export const hurt = (target: string, amount: number) => ({ type: "damage", target, amount }) as const;

/** A whole message as one frame, for tests that speak the protocol by hand. */
export const frame = (message: object) => `fray1 aaaaaaaaaaaa 0 1 ${JSON.stringify([message])}`;
