import type { Fight } from "fray-engine";
import { asProblem, asValues } from "#ui";
import { Signal } from "../signal.js";
import { say } from "../words.js";
import { Database, type Raw } from "./database.js";
import { Link } from "./link.js";
import { type Draft, type FightRecord, flaw, type Kept } from "./records.js";

export interface Unreadable {
  key: IDBValidKey;
  name: string;
  /** Worded when shown, since the language may have changed by then. */
  why(): string;
}

export interface OpenFight {
  record: FightRecord;
  link: Link;
  fight: Fight;
}

/** More changes than this, as after a large import, may not be written by the time that the page has closed. */
const SOON_WRITTEN = 10;

/** All that is kept. What storage refuses stays in memory, so that play and backups go on. */
class Store extends Signal {
  records = new Map<string, Kept>();
  unreadable = new Map<string, Unreadable>();
  /** Why storage cannot be written, while that is so. */
  trouble: { cause: "blocked" | "full" | "failed"; detail?: string } | undefined;
  /** Called when a change had to be kept under a new id, because another window had changed the record. */
  onFork: ((from: string, copy: Kept) => void) | undefined;

  #db: Database | undefined;
  #opening: Promise<void> | undefined;
  #games: string[] = [];
  /** The links of all but fights, whose own are with whoever plays them. */
  #links = new Map<string, Link>();
  /** The newest unwritten change of each record. */
  #held = new Map<string, { record: Kept; link: Link }>();
  #queue: Promise<unknown> = Promise.resolve();
  /** Tells the other windows which record has changed. They share nothing where storage is blocked. */
  #others: BroadcastChannel | undefined;

  /** Reads what is stored, the first time that it is called. */
  open(games: string[]): Promise<void> {
    this.#games = games;
    this.#opening ??= this.#load();
    return this.#opening;
  }

  /** Records of one kind outside the bin, newest first. */
  list<K extends Kept["kind"]>(kind: K): (Kept & { kind: K })[] {
    const found = [...this.records.values()].filter((record) => record.kind === kind && !record.deleted);
    return found.sort((a, b) => b.updated - a.updated) as (Kept & { kind: K })[];
  }

  /** Takes effect in memory at once. Resolves when it is stored or storage has refused it, and never rejects. */
  save(draft: Draft, link = this.#links.get(draft.id) ?? new Link(draft.id)): Promise<void> {
    return this.#hold(link.stamp(draft), link);
  }

  /** Adds a record from a backup, as it was. */
  adopt(record: Kept, chunks: string[]): Promise<void> {
    return this.#hold(record, Link.toRestored(record, chunks));
  }

  bin(id: string, deleted: boolean): Promise<void> {
    for (const record of [this.records.get(id), this.#held.get(id)?.record]) if (record) record.deleted = deleted;
    this.changed();
    return this.#tidy(id, (db) => db.bin(id, deleted));
  }

  erase(key: IDBValidKey): Promise<void> {
    for (const map of [this.records, this.unreadable, this.#held, this.#links]) map.delete(String(key));
    this.changed();
    return this.#tidy(String(key), (db) => db.erase(key));
  }

  /** A record and its chunks as they stand, written or not. */
  read(key: IDBValidKey): Promise<Raw> {
    return this.#inTurn(() => this.#read(key));
  }

  /** A fight, with the link to save its changes through. One that is there but cannot be read is listed as such. */
  openFight(id: string, open: (chunks: string[]) => Fight): Promise<OpenFight> {
    return this.#inTurn(async () => {
      const held = this.#held.get(id);
      const raw = await this.#read(id);
      const record = raw.record as FightRecord;
      if (asValues(record).kind !== "fight") throw new Error(say("site.fight.missing"));
      try {
        const why = flaw(record, this.#games);
        if (why) throw new Error(say(why));
        const fight = open(raw.chunks);
        return { record, fight, link: held?.link.handOver(fight) ?? Link.toStored(record, fight, raw.chunks.length) };
      } catch (error) {
        this.#report(id, record, () => asProblem(error).message);
        throw error;
      }
    });
  }

  /** Whether another window has changed the record since this link last saw it. */
  aheadOf(link: Link): boolean {
    const record = this.records.get(link.id);
    return !!record && link.missed(record);
  }

  settled(): Promise<void> {
    return this.#inTurn(async () => {});
  }

  async #load(): Promise<void> {
    try {
      this.#db = await Database.open();
      this.#others = new BroadcastChannel("fray-store");
      this.#others.onmessage = ({ data }) => this.#inTurn(() => this.#refresh(data)).catch(() => {});
      for (const record of await this.#db.records()) this.#take(record.id, record);
    } catch {
      this.trouble = { cause: "blocked" };
    }
    addEventListener("beforeunload", (event) => {
      if (this.#held.size > (this.trouble ? 0 : SOON_WRITTEN)) event.preventDefault();
    });
    // What failed while the page was in the background need not wait for the next change.
    document.addEventListener("visibilitychange", () => this.#held.size > 0 && this.#inTurn(() => this.#flush()));
  }

  #hold(record: Kept, link: Link): Promise<void> {
    if (record.kind !== "fight") this.#links.set(link.id, link);
    this.records.set(link.id, record);
    this.#held.set(link.id, { record, link });
    this.changed();
    return this.#inTurn(() => this.#flush());
  }

  async #read(key: IDBValidKey): Promise<Raw> {
    const held = this.#held.get(String(key));
    if (held) return { record: held.record, chunks: held.link.unwritten() };
    return (await this.#db?.read(key)) ?? { record: undefined, chunks: [] };
  }

  /** Lists a record as unreadable. It stays in storage and in backups. */
  #report(key: IDBValidKey, record: unknown, why: () => string): void {
    const { name } = asValues(record);
    this.records.delete(String(key));
    this.unreadable.set(String(key), { key, name: typeof name === "string" ? name : String(key), why });
    this.changed();
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #tidy(id: string, work: (db: Database) => Promise<void>): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#db) return;
      await work(this.#db);
      this.#others?.postMessage(id);
      // Deleting may have made room.
      await this.#flush();
    }).catch((error) => this.#failed(error));
  }

  #take(key: IDBValidKey, value: unknown): void {
    const why = flaw(value, this.#games);
    if (why) {
      this.#report(key, value, () => say(why));
      return;
    }
    const record = value as Kept;
    this.records.set(record.id, record);
    if (record.kind !== "fight") this.#links.set(record.id, Link.toStored(record));
  }

  async #refresh(id: string): Promise<void> {
    const record = await this.#db?.record(id);
    if (this.#held.has(id)) return;
    this.records.delete(id);
    this.unreadable.delete(id);
    if (record) this.#take(id, record);
    this.changed();
  }

  #failed(error: unknown): void {
    const full = asValues(error).name === "QuotaExceededError";
    this.trouble = { cause: full ? "full" : "failed", detail: asProblem(error).message };
    this.changed();
  }

  async #flush(): Promise<void> {
    if (!this.#db) return;
    try {
      for (const [id, change] of this.#held) {
        if (await change.link.write(this.#db, change.record)) {
          if (this.#held.get(id) === change) this.#held.delete(id);
          this.#others?.postMessage(id);
        } else await this.#fork(id);
      }
      if (this.trouble) this.changed();
      this.trouble = undefined;
    } catch (error) {
      this.#failed(error);
    }
  }

  /** Another window wrote first. Its record stands, and this one's goes on as a copy. */
  async #fork(id: string): Promise<void> {
    const change = this.#held.get(id);
    if (!change) return;
    const { record, link } = change;
    this.#held.delete(id);
    link.fork();
    this.save({ ...record, name: say("site.name.copy", { name: record.name }) }, link);
    this.onFork?.(id, this.records.get(link.id) as Kept);
    await this.#refresh(id);
  }
}

export const store = new Store();
