import type { Sender } from "../together/types.js";
import { tell } from "../together/util.js";
import { PairingError } from "./error.js";
import { MAX_BYTES, type Pipe } from "./pipe.js";
import { isFrame, type Knock, parsed, REFUSALS, type Verdict, waits } from "./protocol.js";
import type { PhoneState, PrivateChannel } from "./types.js";

/** A phone's side of the door: one channel over whichever pipe it has at the moment. */
export class Visitor {
  state: PhoneState;
  #pipe: Pipe | undefined;
  #silent = 0;
  #ticks = 0;
  readonly #receivers = new Set<(heard: [string, Sender]) => void>();

  constructor(
    private readonly knock: Knock,
    private readonly changed: () => void,
  ) {
    this.state = { status: "apart", watching: knock.watching };
  }

  readonly channel: PrivateChannel = {
    private: true,
    maxBytes: MAX_BYTES,
    send: (text) => this.state.status === "seated" && this.#pipe?.send(text),
    listen: (receive) => {
      const receiver = (heard: [string, Sender]) => receive(...heard);
      this.#receivers.add(receiver);
      return () => void this.#receivers.delete(receiver);
    },
  };

  /** Whether it has a connection that has not fallen silent. */
  get linked(): boolean {
    return !!this.#pipe && this.#silent <= waits.silence;
  }

  /** The pipe must be the GM's. It takes the place of any other. */
  use(pipe: Pipe): void {
    const old = this.#pipe;
    this.#pipe = pipe;
    this.#silent = 0;
    old?.close();
    pipe.onMessage = (data) => pipe === this.#pipe && typeof data === "string" && this.#hear(pipe, data);
    pipe.onClose = () => {
      if (pipe !== this.#pipe) return;
      this.#pipe = undefined;
      if (this.state.status !== "refused") this.apart();
    };
    pipe.send(JSON.stringify(this.knock));
  }

  apart(problem?: PairingError): void {
    this.#become({ status: "apart", problem });
  }

  tick(): void {
    const pipe = this.#pipe;
    if (!pipe) return;
    if (++this.#ticks % waits.knock === 0) pipe.send(JSON.stringify(this.knock));
    if (++this.#silent !== waits.silence + 1) return;
    // Nearby, the GM's phone may only be asleep, and a new pipe would cost a pairing.
    if (pipe.way === "internet") pipe.close();
    else this.apart();
  }

  close(leaving = false): void {
    if (leaving) this.#pipe?.send(JSON.stringify({ ...this.knock, leaving }));
    this.#pipe?.close();
  }

  #hear(pipe: Pipe, text: string): void {
    this.#silent = 0;
    if (isFrame(text)) tell(this.#receivers, [text, { user: pipe.peer, gm: true }], console.error);
    else this.#obey(pipe, Object(parsed(text)));
  }

  #obey(pipe: Pipe, verdict: Verdict): void {
    if (!("refused" in verdict)) {
      this.#become({ status: verdict.seated ? "seated" : "waiting", watching: verdict.watching === true });
      return;
    }
    const { refused } = verdict;
    const reason = REFUSALS.includes(refused) ? refused : "version";
    this.#become({ status: "refused", problem: new PairingError(reason) });
    pipe.close();
  }

  #become({ status, problem, watching = this.state.watching }: Pick<PhoneState, "status"> & Partial<PhoneState>): void {
    const old = this.state;
    if (status === old.status && watching === old.watching && problem?.reason === old.problem?.reason) return;
    this.state = { status, watching, problem };
    this.changed();
  }
}
