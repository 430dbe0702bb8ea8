import type { Sender } from "../together/types.js";
import { tell } from "../together/util.js";
import { PairingError } from "./error.js";
import { allowance, knockIn, messagesIn } from "./manners.js";
import { MAX_BYTES, type Pipe } from "./pipe.js";
import { isFrame, type Knock, MOST_PHONES, type Refusal, type Verdict, waits } from "./protocol.js";
import type { Admitted, Guest, PrivateChannel } from "./types.js";

/** A phone's tabs, and connections that it has lost without a word. */
const MOST_PIPES = 3;

interface Visit {
  knock?: Knock;
  /** Pulses since it was heard. */
  silent: number;
}

/** Who is at the table and who waits. Nothing passes between the channel and a phone that has not been let in. */
export class Door {
  guests: Guest[] = [];
  readonly #admitted: Map<string, Admitted>;
  readonly #visits = new Map<Pipe, Visit>();
  /** By phone, not by pipe, so that connecting again wipes no debt. */
  readonly #debts = new Map<string, number>();
  /** Pulses for which a phone that misbehaved stays out. */
  readonly #barred = new Map<string, number>();
  readonly #receivers = new Set<(heard: [string, Sender]) => void>();

  constructor(
    private readonly version: string,
    admitted: Admitted[],
    private readonly changed: () => void,
  ) {
    this.#admitted = new Map(admitted.map(({ id, name, watching }) => [id, { id, name, watching }]));
    this.guests = this.#list();
  }

  readonly channel: PrivateChannel = {
    private: true,
    addressed: true,
    maxBytes: MAX_BYTES,
    send: (text, to) => {
      for (const [pipe, { knock }] of this.#visits) {
        if (knock && this.#admitted.has(pipe.peer) && (to ?? pipe.peer) === pipe.peer) pipe.send(text);
      }
    },
    listen: (receive) => {
      const receiver = (heard: [string, Sender]) => receive(...heard);
      this.#receivers.add(receiver);
      return () => void this.#receivers.delete(receiver);
    },
    spent: (user, ms) => !this.#barred.has(user) && this.#charge(user, ms),
  };

  enter(pipe: Pipe): void {
    this.#visits.set(pipe, { silent: 0 });
    pipe.onMessage = (data) => this.#hear(pipe, data);
    pipe.onClose = () => {
      this.#visits.delete(pipe);
      this.#update();
    };
    this.#pipesOf(pipe.peer)
      .at(-1 - MOST_PIPES)
      ?.close();
    const strangers = [...this.#visits.keys()].filter(({ peer }) => !this.#admitted.has(peer));
    if (this.#barred.has(pipe.peer)) this.#refuse([pipe], "misbehaved");
    else if (strangers.length > MOST_PHONES) this.#refuse([pipe], "full");
  }

  admit(id: string): void {
    const guest = this.guests.find((guest) => guest.id === id);
    if (!guest || guest.admitted) return;
    if (this.#admitted.size >= MOST_PHONES) throw new PairingError("full");
    this.#admitted.set(id, { id, name: guest.name, watching: guest.watching });
    this.#update();
    for (const pipe of this.#pipesOf(id)) this.#answer(pipe);
  }

  putOut(id: string): void {
    this.#admitted.delete(id);
    this.#refuse(this.#pipesOf(id), "putOut");
    this.#update();
  }

  tick(): void {
    for (const [counts, less] of [
      [this.#debts, allowance.eachPulse],
      [this.#barred, 1],
    ] as const) {
      for (const [id, count] of counts) count > less ? counts.set(id, count - less) : counts.delete(id);
    }
    for (const [pipe, visit] of this.#visits) {
      // One that is nearby may only be asleep, and could not come back by itself.
      if (++visit.silent > waits.silence && (pipe.way === "internet" || !visit.knock)) pipe.close();
    }
    this.#update();
  }

  /** Drops the pipes of one way, or all. */
  drop(way?: Pipe["way"]): void {
    for (const pipe of [...this.#visits.keys()]) if (pipe.way === (way ?? pipe.way)) pipe.close();
  }

  end(): void {
    this.#refuse([...this.#visits.keys()], "ended");
  }

  #hear(pipe: Pipe, data: unknown): void {
    const visit = this.#visits.get(pipe);
    const { peer } = pipe;
    const text = typeof data === "string" && data.length <= MAX_BYTES ? data : "";
    const knock = isFrame(text) ? undefined : knockIn(text);
    const count = knock ? 1 : messagesIn(text);
    if (count === 0) this.#expel(peer);
    else if (visit && this.#charge(peer, count * allowance.message + text.length * allowance.character)) {
      visit.silent = 0;
      if (knock) this.#greet(pipe, visit, knock);
      else if (visit.knock && this.#admitted.has(peer))
        tell(this.#receivers, [text, { user: peer, gm: false }], console.error);
    }
  }

  #greet(pipe: Pipe, visit: Visit, knock: Knock): void {
    if (knock.version !== this.version) this.#refuse([pipe], "version");
    else if (knock.leaving) this.putOut(pipe.peer);
    else {
      // The first stands, so that the name cannot change under the GM's finger.
      visit.knock ??= knock;
      this.#answer(pipe);
      this.#update();
    }
  }

  #answer(pipe: Pipe): void {
    const knock = this.#visits.get(pipe)?.knock;
    const seat = this.#admitted.get(pipe.peer);
    if (knock) pipe.send(JSON.stringify({ seated: !!seat, watching: (seat ?? knock).watching } satisfies Verdict));
  }

  /** False if that was more than the phone had left. */
  #charge(id: string, cost: number): boolean {
    const debt = (this.#debts.get(id) ?? 0) + cost;
    this.#debts.set(id, debt);
    if (debt > allowance.most) this.#expel(id);
    return debt <= allowance.most;
  }

  /** It keeps its seat, since the fault may be the browser's and not the player's. */
  #expel(id: string): void {
    this.#barred.set(id, waits.barred);
    this.#refuse(this.#pipesOf(id), "misbehaved");
  }

  #refuse(pipes: Pipe[], refused: Refusal): void {
    for (const pipe of pipes) {
      pipe.send(JSON.stringify({ refused } satisfies Verdict));
      pipe.close();
    }
  }

  #pipesOf(id: string): Pipe[] {
    return [...this.#visits.keys()].filter(({ peer }) => peer === id);
  }

  #list(): Guest[] {
    const guests = new Map<string, Guest>();
    for (const [id, seat] of this.#admitted) guests.set(id, { ...seat, admitted: true, connected: false });
    for (const [{ peer: id }, { knock, silent }] of this.#visits) {
      if (!knock) continue;
      const guest = guests.get(id) ?? {
        id,
        name: knock.name,
        watching: knock.watching,
        admitted: false,
        connected: false,
      };
      guests.set(id, { ...guest, connected: guest.connected || silent <= waits.silence });
    }
    return [...guests.values()];
  }

  #update(): void {
    const guests = this.#list();
    if (JSON.stringify(guests) === JSON.stringify(this.guests)) return;
    this.guests = guests;
    this.changed();
  }
}
