import type { Engine, Fight } from "../types/index.js";
import { Deposed, failure, TogetherError } from "./error.js";
import type { Keeper, Kept } from "./keeper.js";
import type { Change, Request } from "./messages.js";
import type { Head } from "./records.js";
import { type Caller, checkTarget, type Outcome, Table, type TableOptions, watch } from "./table.js";
import { randomId } from "./util.js";

/** A fight that the authority stores itself, so that the GM also starts, undoes and reopens through it. */
export class KeptTable extends Table {
  readonly #keeper: Keeper;
  readonly #engine: Engine;

  constructor(keeper: Keeper, kept: Kept | undefined, options: TableOptions) {
    super(kept, options);
    this.#keeper = keeper;
    this.#engine = options.engine;
  }

  override async serve(request: Request, caller: Caller, asked: string): Promise<Outcome> {
    if (caller.user !== undefined) return super.serve(request, caller, asked);
    if (request.op === "start" || request.op === "open" || request.op === "reopen")
      return this.#replace(request, asked);
    if (request.op === "pastFights") return { value: this.#keeper.shelf.list() };
    if (request.op === "dismiss") return { value: await this.#keeper.dismiss() };
    if (this.kept && (request.op === "undo" || request.op === "redo")) return this.#travel(this.kept, request, asked);
    return super.serve(request, caller, asked);
  }

  async #travel(kept: Kept, request: Change & { op: "undo" | "redo" }, id: string): Promise<Outcome> {
    const { head, fight } = kept;
    checkTarget(kept, request);
    if (head.applied.includes(id)) return { value: true };
    if (request.revision !== fight.revision) throw failure("conflict", "shim.movedOn");
    const before = request.op === "undo" ? this.#keeper.snapshot() : undefined;
    const { result, events } = watch(fight, () =>
      request.op === "undo" ? fight.undo({ roll: request.options?.roll === true }) : fight.redo(),
    );
    if (!result) return { value: false };
    await this.store(kept, [...head.applied, id].slice(-20));
    return { value: true, change: { cause: request.op, events, before } };
  }

  protected async store(kept: Kept, applied: string[]): Promise<void> {
    const head = { ...kept.head, step: kept.head.step + 1, mark: randomId(), applied, reopened: undefined };
    try {
      await this.#keeper.commit({ head, fight: kept.fight });
      kept.head = head;
    } catch (error) {
      if (error instanceof Deposed) throw error;
      kept.fight.close();
      kept.fight = this.#keeper.snapshot()();
      throw error;
    }
  }

  /** The request's id becomes the fight's, so a repeat finds its work done. */
  async #replace(request: Change & { op: "start" | "open" | "reopen" }, id: string): Promise<Outcome> {
    const old = this.kept;
    if (old?.head.id === id) return {};
    if (request.fight !== (old?.head.id ?? null)) {
      throw failure("conflict", "shim.anotherFight");
    }
    const { fight, ...origin } = this.#open(request);
    const kept = { fight, head: { step: this.step + 1, mark: randomId(), id, applied: [], ...origin } };
    try {
      await this.#keeper.commit(kept, old);
    } catch (error) {
      fight.close();
      throw error;
    }
    this.kept = kept;
    old?.fight.close();
    return { change: { cause: "start", events: [] } };
  }

  #open(
    request: Change & { op: "start" | "open" | "reopen" },
  ): Pick<Head, "about" | "reopened" | "sealed"> & { fight: Fight } {
    const engine = this.#engine;
    if (request.op === "reopen") {
      const past = this.#keeper.shelf.get(request.id);
      if (!past) throw failure("invalid_input", "shim.notKept", undefined, "id");
      return { ...this.#keeper.open([past.save], past.head.sealed), about: past.head.about, reopened: request.id };
    }
    const { about } = request;
    if (typeof about !== "string" || about.length > 200) {
      throw new TogetherError("invalid_input", "about must be text of at most 200 characters.", "about");
    }
    return { fight: request.op === "start" ? engine.start(request.setup) : engine.open(request.save), about };
  }
}
