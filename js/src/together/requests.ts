import { errorOf, failure, TogetherError } from "./error.js";
import { type Reply, type Request, waits } from "./messages.js";
import type { Line } from "./seals.js";
import { randomId } from "./util.js";
import type { Wire } from "./wire.js";

interface Pending {
  request: Request;
  age: number;
  reply?: Reply;
  resolve(value: unknown): void;
  reject(error: TogetherError): void;
}

/** A client's requests, each sent again under the same id until the leader answers it. */
export class Requests {
  readonly #wire: Wire;
  readonly #pending = new Map<string, Pending>();
  #reign = "";
  #step = 0;
  /** To the leader, and to nobody else. */
  #line: Line | undefined;

  constructor(wire: Wire) {
    this.#wire = wire;
  }

  add(request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = randomId();
      this.#pending.set(id, { request: plain(request), age: 0, resolve, reject });
      this.#send(id);
    });
  }

  /** Called with each state that the client accepts. */
  follow(reign: string, step: number, line: Line | undefined): void {
    // A leader that knows less cannot say what became of a request to the last one.
    if (step < this.#step) this.close();
    const changed = reign !== this.#reign;
    this.#reign = reign;
    this.#step = step;
    this.#line = line;
    for (const id of [...this.#pending.keys()]) {
      if (changed) this.#send(id);
      this.#settle(id);
    }
  }

  /** An earlier leader's refusal says nothing of what the present one will do. */
  hear(reply: Reply): void {
    const pending = this.#pending.get(reply.id);
    if (!pending || reply.reign !== this.#reign) return;
    pending.reply ??= reply;
    this.#settle(reply.id);
  }

  tick(): void {
    for (const [id, pending] of [...this.#pending]) {
      if (++pending.age >= waits.giveUp) this.#settle(id, true);
      else if (pending.age % waits.resend === 0) this.#send(id);
    }
  }

  close(): void {
    for (const id of [...this.#pending.keys()]) this.#settle(id, true);
  }

  #send(id: string): void {
    const pending = this.#pending.get(id);
    if (pending && !pending.reply)
      this.#wire.send({ type: "ask", id, reign: this.#reign, request: pending.request }, id, this.#line);
  }

  /** A reply is held until the state it speaks of has arrived, so that the caller's next command builds on it. */
  #settle(id: string, now = false): void {
    const pending = this.#pending.get(id);
    if (!pending) return;
    const { reply, request, resolve, reject } = pending;
    if (!now && !(reply && reply.step <= this.#step)) return;
    this.#pending.delete(id);
    if (reply?.fault) reject(errorOf(reply.fault));
    else if (reply) resolve(reply.value);
    else if ("fight" in request) reject(failure("unconfirmed", "shim.unconfirmed"));
    else reject(failure("no_gm", "shim.noAnswer"));
  }
}

/** A copy through JSON, which would otherwise turn NaN into null and drop functions unnoticed. */
function plain<T>(request: T): T {
  try {
    return JSON.parse(
      JSON.stringify(request, (key, value) => {
        const lost = typeof value === "number" ? !Number.isFinite(value) : /^(function|symbol)$/.test(typeof value);
        if (lost) throw new Error(`${key} is ${typeof value === "number" ? value : `a ${typeof value}`}`);
        return value;
      }),
    );
  } catch (error) {
    throw new TogetherError("invalid_input", `That cannot be sent as JSON: ${(error as Error).message}.`);
  }
}
