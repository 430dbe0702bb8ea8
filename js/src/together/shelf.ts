import type { Fight } from "../types/index.js";
import { decode, encode, type Head, padded } from "./records.js";
import type { PastFight, Store } from "./types.js";
import { randomId } from "./util.js";

/** `visit` is not listed: it is a fight as a page took it up, kept for a duplicate of the copy that is still there. */
type Why = PastFight["why"] | "visit";

interface Entry {
  head: Head;
  save: string;
  past: Omit<PastFight, "id" | "about" | "why"> & { why: Why };
}

/** Resolves with undefined when the browser's store fails. */
export type Attempt = <T>(work: () => Promise<T>) => Promise<T | undefined>;

/** For each `why`, so that copies cannot crowd out what the GM put away. */
const most = 10;
const keyPattern = /^past-(\d{9})-[a-z0-9]{12}$/;
/** Present from when a copy replaces a fight until the GM dismisses the news. */
const newsKey = "replaced";

/** The fights that have been replaced, in the GM's browser. What it cannot store there lasts as long as the reign. */
export class Shelf {
  readonly #store: Store;
  readonly #attempt: Attempt;
  readonly #entries = new Map<string, Entry>();
  readonly #unstored = new Map<string, string>();
  #news = false;

  constructor(store: Store, attempt: Attempt) {
    this.#store = store;
    this.#attempt = attempt;
  }

  /** Whether the GM has yet to dismiss the news that a copy replaced a fight. */
  get news(): boolean {
    return this.#news;
  }

  get stored(): boolean {
    return this.#unstored.size === 0;
  }

  /** A record that is damaged, or of a newer format, is neither listed nor removed. */
  load(contents: Record<string, string>): void {
    this.#news ||= newsKey in contents;
    for (const [key, text] of Object.entries(contents)) {
      const entry = keyPattern.test(key) && entryOf(text);
      if (entry) this.#entries.set(key, entry);
    }
  }

  list(): PastFight[] {
    return this.#newestFirst().flatMap(([id, { head, past }]) =>
      past.why === "visit" ? [] : { ...past, why: past.why, id, about: head.about },
    );
  }

  get(id: string): Entry | undefined {
    return this.#entries.get(id);
  }

  withMark(mark: string): Entry | undefined {
    return [...this.#entries.values()].find(({ head }) => head.mark === mark);
  }

  async put(head: Head, fight: Fight, why: Why): Promise<void> {
    const alike = ({ past }: Entry) => (past.why === "visit") === (why === "visit");
    if ([...this.#entries.values()].some((entry) => entry.head.mark === head.mark && alike(entry))) return;
    const { rules, begun, round, over, combatants } = fight.view();
    const names = combatants.map(({ name }) => name);
    const last = Number(keyPattern.exec(this.#newestFirst()[0]?.[0] ?? "")?.[1] ?? 0);
    const past = { why, at: Date.now(), rules, names, begun, round, over };
    this.#add(`past-${padded(last + 1)}-${randomId()}`, { head, save: fight.save(), past });
    if (why === "copy") this.#announce();
    await this.flush();
  }

  /** Takes what another shelf lists, but for the fight with this mark. */
  inherit(other: Shelf, mark: string | undefined): void {
    for (const [key, entry] of other.#entries) {
      if (entry.past.why !== "visit" && entry.head.mark !== mark) this.#add(key, entry);
    }
    if (other.news) this.#announce();
  }

  /** Stores what is new. Only then do the oldest go. */
  async flush(): Promise<void> {
    for (const [key, text] of this.#unstored) {
      if (!(await this.#attempt(() => this.#store.write(key, text).then(() => true)))) break;
      this.#unstored.delete(key);
    }
    const counts = { gm: 0, copy: 0, visit: 0 };
    const spare = this.#newestFirst().flatMap(([key, { past }]) => (++counts[past.why] > most ? key : []));
    if (this.stored && spare.length > 0) await this.remove(spare);
  }

  async remove(keys: string[]): Promise<void> {
    for (const key of keys) {
      this.#entries.delete(key);
      this.#unstored.delete(key);
    }
    await this.#attempt(() => this.#store.remove(keys));
  }

  dismiss(): Promise<void> {
    this.#news = false;
    return this.remove([newsKey]);
  }

  #add(key: string, entry: Entry): void {
    this.#entries.set(key, entry);
    this.#unstored.set(key, encode({ ...entry.head, past: entry.past }, entry.save));
  }

  #announce(): void {
    this.#news = true;
    this.#unstored.set(newsKey, "true");
  }

  #newestFirst(): [string, Entry][] {
    return [...this.#entries].sort(([a], [b]) => (a < b ? 1 : -1));
  }
}

function entryOf(text: string): Entry | undefined {
  try {
    const record = decode(text);
    const past = record?.past as Entry["past"];
    const sound = ["gm", "copy", "visit"].includes(past.why) && Array.isArray(past.names) && Number.isFinite(past.at);
    return record && sound ? { head: record.head, save: record.save, past } : undefined;
  } catch {
    return undefined;
  }
}
