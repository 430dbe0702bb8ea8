import type { AdviseOptions, Engine, Fight, Seated, Worded } from "../types/index.js";
import { failure } from "./error.js";
import { type Query, waits } from "./messages.js";
import { known } from "./options.js";

export type Consult = Query & { op: "suggest" | "advise" };

/** The options that may cross a channel. */
export const consultOptions = { suggest: ["tactics"], advise: ["tactics", "trials", "seed"] };

/** Works out advice on the GM's engine. Each user has one call of a kind under way, so none can tie up its cores. */
export class Adviser {
  readonly #engine: Engine;
  readonly #pulse: number;
  readonly #running = new Map<string, AbortController>();

  constructor(engine: Engine, pulse = 1000) {
    this.#engine = engine;
    this.#pulse = pulse;
  }

  /** The fight is read at once, so play may go on meanwhile. */
  async consult(fight: Fight, request: Consult, user: string | undefined, seated: Seated & Worded): Promise<unknown> {
    const { op } = request;
    const options: AdviseOptions = known(op, request.options, consultOptions[op]);
    const key = `${op} ${user}`;
    const controller = new AbortController();
    this.#running.get(key)?.abort(failure("conflict", "shim.superseded"));
    this.#running.set(key, controller);
    // Just before the client would give up, so that it hears why.
    const timer = setTimeout(
      () => controller.abort(failure("limit", "shim.slowAdvice")),
      (waits.giveUp - waits.resend) * this.#pulse,
    );
    try {
      const { signal } = controller;
      if (op === "suggest") return await this.#engine.suggest(fight, { ...options, signal });
      return await this.#engine.advise(fight, { ...options, ...seated, signal });
    } finally {
      clearTimeout(timer);
      if (this.#running.get(key) === controller) this.#running.delete(key);
    }
  }

  stop(): void {
    for (const controller of this.#running.values()) controller.abort();
  }
}
