import type { Command, DoOptions, Result, Worded } from "../types/index.js";
import { Deposed, errorOf, failure, faultOf } from "./error.js";
import type { Keeper } from "./keeper.js";
import { MapSender } from "./maps.js";
import { type Ask, type Message, type Reply, type Request, waits } from "./messages.js";
import type { Line } from "./seals.js";
import type { Caller, ConfirmedFor, Outcome, Table } from "./table.js";
import type { Problem } from "./types.js";
import { randomId, serial, trim } from "./util.js";
import type { Wire } from "./wire.js";

export interface Realm {
  wires: Wire[];
  problems(): Problem[];
  confirmed(change: ConfirmedFor): void;
  deposed(): void;
  failed(error: unknown): void;
}

type Reign = Pick<Keeper, "reign" | "ended" | "verify"> & Partial<Pick<Keeper, "cueKey">>;

/** Someone to keep up to date. With no user, the GM's windows. */
interface Follower {
  wire: Wire;
  user: string | undefined;
  line: Line | undefined;
  silent: number;
  doubted?: boolean;
  latest?: { reply: Reply; age: number } | undefined;
  waiting: Set<string>;
  maps: MapSender;
}

/** Serves the clients for one reign. Whatever reads the fight waits in one queue, so none sees an unstored change. */
export class Leader {
  readonly reign: string;
  readonly #keeper: Reign;
  readonly #table: Table;
  readonly #realm: Realm;
  readonly #queue = serial();
  readonly #followers = new Map<string, Follower>();
  /** Recent results, so that a retry after a lost reply still gets its events. */
  readonly #results = new Map<string, unknown>();
  #edition = 0;

  constructor(keeper: Reign, table: Table, realm: Realm) {
    this.reign = keeper.reign;
    this.#keeper = keeper;
    this.#table = table;
    this.#realm = realm;
  }

  /** The name of the key that the fight's cues wait for, if they are locked. */
  get lacks(): string | undefined {
    return this.#table.kept?.head.sealed && this.#keeper.cueKey;
  }

  /** Sends each follower its state. `change` is then passed on to the plugin. */
  publish(change?: Outcome["change"]): void {
    this.#later(() => this.#announce(change));
  }

  beat(wires = this.#realm.wires): void {
    for (const wire of wires) {
      const problems = wire.gmOnly ? this.#realm.problems() : [];
      wire.send(
        { type: "beat", reign: this.reign, edition: this.#edition, problems, cueKey: this.#keeper.cueKey },
        "beat",
      );
    }
  }

  tick(): void {
    for (const [key, follower] of this.#followers) {
      follower.doubted = false;
      if (follower.latest && ++follower.latest.age > waits.absent) follower.latest = undefined;
      if (++follower.silent > waits.forget) this.#followers.delete(key);
    }
  }

  hello(message: Message & { type: "hello" }, wire: Wire, sender: string): void {
    const follower = this.#follower(wire, sender);
    const current = message.reign === this.reign && message.edition === this.#edition;
    if (current || wire.gmOnly) this.beat([wire]);
    if (current) return;
    follower.maps.heard(message.map);
    const grant = wire.seals?.grant(sender, String(message.publicKey));
    if (grant) wire.send(grant, `grant ${grant.to} ${sender}`, follower.line);
    if (follower.waiting.has("")) return;
    // A client that has heard a later leader may be right. The host is asked, but at most once a pulse.
    const doubted = typeof message.reign === "string" && message.reign > this.reign;
    if (doubted && follower.doubted) return;
    follower.doubted ||= doubted;
    follower.waiting.add("");
    this.#later(async () => {
      if (doubted) await this.#keeper.verify();
      follower.waiting.delete("");
      this.#sendState(follower, String(message.nonce).slice(0, 12));
    });
  }

  ask({ id, reign, request }: Ask, wire: Wire, sender: string): void {
    if (reign !== this.reign || typeof id !== "string" || !/^[a-z0-9]{12}$/.test(id) || !request) return;
    const follower = this.#follower(wire, sender);
    // A client asks again, so one that floods the queue can be ignored at no loss.
    if (follower.waiting.has(id) || follower.waiting.size >= 64) return;
    follower.waiting.add(id);
    this.#later(async () => {
      const { change, later, ...answer } = await this.#answer(request, follower, id);
      const reply: Reply = { type: "reply", id, reign, step: this.#table.step, ...answer };
      const send = (result?: Pick<Reply, "value" | "fault">) => {
        follower.waiting.delete(id);
        if (!this.#keeper.ended) wire.send({ ...reply, ...result }, `reply ${id}`, follower.line);
      };
      if (later) {
        return void later.then(
          (value) => send({ value }),
          (error) => send({ fault: faultOf(error) }),
        );
      }
      if (!change) return send();
      follower.waiting.delete(id);
      follower.latest = { reply, age: 0 };
      this.#announce(change, follower.user);
    });
  }

  do(command: Command, given: DoOptions & Worded): Promise<Result> {
    return this.#queue(async () => {
      if (this.#keeper.ended) throw failure("no_gm", "shim.deposed");
      const { kept } = this.#table;
      const { seat, id, language, revision = kept?.fight.revision ?? 0, ...options } = given;
      const fight = kept?.head.id ?? null;
      const request = { op: "do", command, options, as: seat, once: id, fight, revision } as const;
      try {
        const { value, change } = await this.#table.serve(request, { user: undefined, language }, randomId());
        if (change) this.#announce(change);
        return value as Result;
      } catch (error) {
        if (error instanceof Deposed) {
          this.#depose();
          throw failure("unconfirmed", "shim.takenOver");
        }
        throw errorOf(faultOf(error));
      }
    });
  }

  end(): void {
    this.#keeper.ended = true;
    this.#table.adviser.stop();
    void this.#queue(() => this.#table.kept?.fight.close());
  }

  async #answer(request: Request, follower: Follower, id: string): Promise<Outcome & Pick<Reply, "fault">> {
    const key = `${id} ${follower.user}`;
    if (this.#results.has(key)) return { value: this.#results.get(key) };
    try {
      const outcome = await this.#table.serve(request, callerOf(follower), id);
      if (outcome.change) this.#results.set(key, outcome.value);
      trim(this.#results, 50);
      return outcome;
    } catch (error) {
      if (error instanceof Deposed) throw error;
      return { fault: faultOf(error) };
    }
  }

  #announce(change: Outcome["change"], user?: string): void {
    this.#edition++;
    for (const follower of this.#followers.values()) this.#sendState(follower);
    this.beat();
    const confirmed = change && this.#table.confirmed(change, user);
    if (confirmed) this.#realm.confirmed(confirmed);
  }

  #sendState(follower: Follower, nonce?: string): void {
    const { wire, user, line, latest } = follower;
    const shown = follower.maps.pack(this.#table.state(callerOf(follower)), (base) =>
      wire.send(base, `map ${user}`, line),
    );
    const state = { reign: this.reign, edition: this.#edition, step: this.#table.step, ...shown };
    wire.send({ type: "state", nonce, reply: latest?.reply, ...state }, `state ${user}`, line);
  }

  /** Even a GM gets a player's seat on a channel that players can hear. */
  #follower(wire: Wire, sender: string): Follower {
    const user = wire.gmOnly ? undefined : sender;
    const key = `${this.#realm.wires.indexOf(wire)} ${user}`;
    const line = wire.gmOnly ? undefined : wire.lineTo(sender);
    const follower = this.#followers.get(key) ?? {
      wire,
      user,
      line,
      silent: 0,
      waiting: new Set(),
      maps: new MapSender(),
    };
    follower.silent = 0;
    this.#followers.set(key, follower);
    return follower;
  }

  #later(job: () => unknown): void {
    this.#queue(async () => {
      try {
        if (!this.#keeper.ended) await job();
      } catch (error) {
        if (error instanceof Deposed) this.#depose();
        else this.#realm.failed(error);
      }
    });
  }

  #depose(): void {
    if (!this.#keeper.ended) this.#realm.deposed();
  }
}

const callerOf = ({ user }: Follower): Caller => ({ user, language: "keys" });
