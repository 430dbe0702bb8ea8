import { MapReceiver } from "./maps.js";
import { type Message, type StateMessage, waits } from "./messages.js";
import { Requests } from "./requests.js";
import type { Line, Seals } from "./seals.js";
import type { Channel, ClientState, Sender } from "./types.js";
import { randomId } from "./util.js";
import { Wire } from "./wire.js";

/**
 * connecting → ready, on a leader's state.      ready → absent, on its farewell or its silence.
 * any → elsewhere, on a standing-by page's word.  absent or elsewhere → ready, on a state or a beat.
 */
export type Phase = ClientState["status"] | "closed";

/** A client's tie to whichever page leads: which phase it is in, and the newest state that can be believed. */
export class Link {
  phase: Phase = "connecting";
  /** As it was sent, with phrases for words. */
  state: ClientState = { status: "connecting", fight: null, problems: [] };
  readonly requests: Requests;
  readonly #wire: Wire;
  readonly #user: string | undefined;
  readonly #changed: () => void;
  readonly #timer: ReturnType<typeof setInterval>;
  readonly #maps = new MapReceiver();
  #last: StateMessage | undefined;
  /** A state that overtook its map. */
  #early: StateMessage | undefined;
  /** New with each phase, to tell an answer to this phase's hello from a late one. */
  #nonce = randomId();
  /** The edition last asked for, and the reign that said goodbye. */
  #prompted = "";
  #departed = "";
  /** In pulses: since the leader was heard, since the last hello, and for how much longer to ask for a take-over. */
  #quiet: number = waits.ask;
  #sinceHello = 0;
  #takingOver = 0;

  constructor(channel: Channel, user: string | undefined, pulse: number, changed: () => void, seals?: Seals) {
    this.#wire = new Wire(channel, pulse, (message, from, line) => this.#receive(message, from, line), seals);
    this.requests = new Requests(this.#wire);
    this.#user = user;
    this.#changed = changed;
    this.#timer = setInterval(() => this.#tick(), pulse);
    this.#hello();
  }

  takeOver(): void {
    if (!this.#wire.gmOnly || this.phase === "ready") return;
    this.#takingOver = waits.ask;
    this.#wire.send({ type: "takeOver" }, "takeOver");
  }

  close(): void {
    clearInterval(this.#timer);
    this.#wire.close();
    this.requests.close();
    this.#enter("closed");
  }

  #enter(phase: Phase, { fight = this.state.fight, problems = this.state.problems }: Partial<ClientState> = {}): void {
    if (this.phase === "closed") return;
    const moved = phase !== this.phase;
    const news = fight !== this.state.fight || JSON.stringify(problems) !== JSON.stringify(this.state.problems);
    if (!moved && !news) return;
    if (moved) this.#nonce = randomId();
    this.phase = phase;
    this.state = { status: phase === "closed" ? "absent" : phase, fight, problems };
    this.#changed();
  }

  #hello(): void {
    this.#sinceHello = 0;
    const heard = this.#last && { reign: this.#last.reign, edition: this.#last.edition };
    this.#wire.send(
      { type: "hello", nonce: this.#nonce, publicKey: this.#wire.seals?.publicKey, map: this.#maps.holds, ...heard },
      "hello",
    );
  }

  #tick(): void {
    // A large fight takes seconds on a paced channel. That is no silence, and asking again would only queue it twice.
    if (this.#wire.arriving) {
      this.#wire.arriving = false;
      return;
    }
    const quiet = ++this.#quiet;
    if (quiet >= waits.absent) this.#enter("absent");
    const interval = quiet >= waits.absent ? waits.ask : quiet >= waits.ask ? 1 : waits.hello;
    if (++this.#sinceHello >= interval) this.#hello();
    if (this.#takingOver > 0) {
      this.#takingOver--;
      this.#wire.send({ type: "takeOver" }, "takeOver");
    }
    this.requests.tick();
  }

  #receive(message: Message, from: Sender, line: Line | undefined): void {
    if (!from.gm) return;
    const last = this.#last;
    if (message.type === "state") this.#hearState(message, line);
    else if (message.type === "map") {
      this.#maps.take(message);
      if (this.#early) this.#hearState(this.#early, line);
    } else if (message.type === "grant") this.#wire.seals?.accept(message, from, this.#user ?? "");
    else if (message.type === "beat") this.#hearBeat(message);
    else if (message.type === "reply") {
      this.requests.hear(message);
      const missed = message.reign === last?.reign && message.step > last.step;
      if (missed) this.#quiet = Math.max(this.#quiet, waits.ask);
    } else if (message.type === "standby" && this.#quiet >= waits.ask) {
      if (message.elsewhere) this.#quiet = waits.ask;
      this.#enter(message.elsewhere ? "elsewhere" : this.phase, { problems: message.problems });
    } else if (message.type === "bye" && message.reign === last?.reign) {
      this.#departed = message.reign;
      this.#quiet = waits.absent;
      this.#enter("absent");
    }
  }

  #hearState(message: StateMessage, line: Line | undefined): void {
    if (!this.#isNewer(message)) return;
    const fight = this.#maps.unpack(message);
    this.#early = fight === undefined ? message : undefined;
    if (fight === undefined) return;
    this.#last = message;
    this.#quiet = this.#takingOver = 0;
    this.#enter("ready", { fight });
    this.requests.follow(message.reign, message.step, line);
    if (message.reply) this.requests.hear(message.reply);
  }

  #hearBeat({ reign, edition, problems }: Message & { type: "beat" }): void {
    if (reign === this.#departed) return;
    if (reign === this.#last?.reign && edition === this.#last.edition) {
      this.#quiet = this.#takingOver = 0;
      this.#enter("ready", { problems });
      return;
    }
    if (this.#wire.gmOnly) this.#enter(this.phase, { problems });
    if (this.#prompted !== `${reign} ${edition}`) this.#hello();
    this.#prompted = `${reign} ${edition}`;
  }

  #isNewer(next: StateMessage): boolean {
    const last = this.#last;
    if (!last) return true;
    if (next.reign === last.reign) return next.edition > last.edition;
    if (next.step > last.step || (next.step === last.step && next.reign > last.reign)) return true;
    // A leader that knows less is believed only once the old one is gone: its stores were changed or emptied.
    return this.phase === "absent" && next.nonce === this.#nonce;
  }
}
