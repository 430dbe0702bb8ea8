import type { Engine, Fight, Phrase } from "../types/index.js";
import { withBases } from "./bases.js";
import { type CueKeys, keyNameIn } from "./cue-keys.js";
import { furnish, isBehind, seenKey } from "./duplicates.js";
import { Deposed, failure, faultOf, messageOf } from "./error.js";
import { waits } from "./messages.js";
import { encode, type Head, isClaim, keyOf, newestFirst, reignAfter, reignOf, survey } from "./records.js";
import { type Attempt, Shelf } from "./shelf.js";
import type { AuthorityOptions, Problem, Store } from "./types.js";
import { randomId, sizeOf, sleep, within } from "./util.js";

/** No table plays this long, and a copy that claimed to could use up the steps that keys have room for. */
const lastBelievedStep = 1e8;

export interface Kept {
  head: Head;
  fight: Fight;
}

interface Copy {
  text: string;
  cueKey: string | undefined;
}

export interface KeeperOptions {
  engine: Engine;
  store: Store;
  copy: Store;
  keys: CueKeys;
  pulse: number;
  onDuplicate: AuthorityOptions["onDuplicate"];
  /** With no phrase, the problem is over. */
  report(kind: Problem["kind"], phrase?: Phrase): void;
}

/**
 * Stores one reign's changes. Hosts have no compare-and-swap, so each reign writes under keys of its own and then
 * reads them all. A leader that sees a later claim confirms nothing; a claimant sees whatever was confirmed before it.
 */
export class Keeper {
  reign = "";
  ended = false;
  /** The name of the key that the stored fight's cues are sealed with, if it has any. */
  cueKey: string | undefined;
  readonly shelf: Shelf;
  readonly #options: KeeperOptions;
  /** The confirmed full save and its chunks, to go back to when a change cannot be stored. */
  #parts: string[] = [];
  #stored = { id: "", revision: 0 };
  #inBrowser = false;
  /** The mark of the fight that this reign took up, and whether what else the browser held has been shelved. */
  #claimed: string | undefined;
  #rescued = false;

  constructor(options: KeeperOptions) {
    this.#options = { ...options, copy: withBases(options.copy) };
    this.shelf = new Shelf(options.store, this.#attempt);
  }

  /** Claims a reign after all that are stored or `heard`, and opens the newest fight. */
  async claim(heard: string): Promise<Kept | undefined> {
    const { store, copy } = this.#options;
    const before = await this.#insist(() => copy.read());
    survey(before); // Throws for a newer format, before its writer is deposed.
    const local = await this.#attempt(() => store.read());
    this.#options.keys.load(local ?? {});
    if (local) await this.#leaveIfDuplicate(before, local);
    this.reign = reignAfter([heard, ...Object.keys(before), ...Object.keys(local ?? {})], randomId());

    const copies = await this.#publish(this.reign, "claim");
    const kept = await this.#openNewest(copies, (await this.#attempt(() => store.read())) ?? {});
    this.#claimed = kept?.head.mark;
    try {
      await this.#rescue();
      if (!kept) {
        this.#sweep(copy, Object.keys(copies).filter(isClaim), this.reign);
        return undefined;
      }
      if (this.#options.onDuplicate) await this.shelf.put(kept.head, kept.fight, "visit");
      await this.#write(kept, await this.#copyOf(kept));
      return kept;
    } catch (error) {
      kept?.fight.close();
      throw error;
    }
  }

  /** Resolves once the change is safe to confirm. After a `limit` or `not_allowed` error nothing was stored. */
  async commit(kept: Kept, replaced?: Kept): Promise<void> {
    const copy = await this.#copyOf(kept);
    const { maxBytes } = this.#options.copy;
    if (maxBytes && sizeOf(copy.text) > maxBytes) throw failure("limit", "shim.hostFull", { n: maxBytes });
    await this.#write(kept, copy, replaced);
  }

  /** Opens a stored fight. Its `sealed` cues are in it from then on, unless this browser lacks their key. */
  open(parts: string[], sealed: string | undefined): Pick<Head, "sealed"> & { fight: Fight } {
    const { engine, keys } = this.#options;
    const cues = sealed && keys.open(sealed);
    return { fight: engine.open(cues ? [...parts, cues] : parts), sealed: cues ? undefined : sealed };
  }

  /** What the host is to hold: no seed, no history, and the cues only sealed. */
  async #copyOf({ head, fight }: Kept): Promise<Copy> {
    const { keys } = this.#options;
    const cues = fight.save({ cues: "only" });
    if (cues && head.sealed) throw failure("not_allowed", "shim.cuesLocked");
    const sealed = cues ? keys.seal(cues) : head.sealed;
    const text = encode({ ...head, sealed }, fight.save({ seed: false, history: false, cues: "without" }));
    if (cues) await this.#attempt(() => keys.flush());
    return { text, cueKey: sealed && keyNameIn(sealed) };
  }

  /** Ends the news that a copy replaced a fight. */
  async dismiss(): Promise<void> {
    await this.shelf.dismiss();
    this.#options.report("replaced");
  }

  /** Throws `Deposed` if the host holds a later claim. */
  async verify(): Promise<void> {
    this.#yieldTo(await this.#insist(() => this.#options.copy.read()));
  }

  /** Returns a function that opens the fight as it is now confirmed, whatever is stored later. */
  snapshot(): () => Fight {
    const [parts, count] = [this.#parts, this.#parts.length];
    return () => this.#options.engine.open(parts.slice(0, count));
  }

  async #write({ head, fight }: Kept, { text, cueKey }: Copy, replaced?: Kept): Promise<void> {
    const { store, copy, report } = this.#options;
    const key = keyOf(this.reign, head.step);
    const chunk = this.#inBrowser && this.#stored.id === head.id;
    const save = chunk ? fight.save({ since: this.#stored.revision }) : fight.save();
    if (this.ended) throw new Deposed();
    this.#inBrowser =
      (await this.#attempt(() => store.write(key, encode(head, save, chunk)).then(() => true))) ?? false;
    if (this.#inBrowser && this.shelf.stored) report("browser");

    const copies = await this.#publish(key, text);
    if (survey(copies).found.some((other) => other.head.step > head.step)) throw new Deposed();
    if (chunk) this.#parts.push(save);
    else this.#parts = [save];
    this.#stored = { id: head.id, revision: fight.revision };
    this.cueKey = cueKey;
    report("locked", head.sealed ? { $key: "shim.cuesLocked" } : undefined);

    this.#sweep(copy, Object.keys(copies), key);
    if (chunk) return;
    if (this.#inBrowser) await this.#rescue();
    // First, so that it makes room for the fight that it replaces.
    if (replaced && head.reopened && this.#inBrowser) await this.shelf.remove([head.reopened]);
    await (replaced ? this.shelf.put(replaced.head, replaced.fight, "gm") : this.shelf.flush());
    if (this.#inBrowser && this.#rescued && this.shelf.stored) {
      this.#sweep(store, Object.keys((await this.#attempt(() => store.read())) ?? {}), key);
    }
  }

  /** Shelves what earlier reigns left in the browser and this one did not take up. Until then nothing there is swept. */
  async #rescue(): Promise<void> {
    const { engine, store, report } = this.#options;
    const saves = this.#rescued ? undefined : await this.#attempt(() => store.read());
    if (!saves) return;
    this.shelf.load(saves);
    const found = survey(saves).found.filter(({ reign }) => reign < this.reign);
    const fights = new Set<string>();
    for (const [index, { head, parts, keys }] of found.sort(newestFirst).entries()) {
      if (fights.has(head.id)) continue;
      fights.add(head.id);
      if (head.mark === this.#claimed) continue;
      try {
        const fight = engine.open(parts);
        // Any but the newest is one that the GM replaced just as a page closed.
        await this.shelf.put(head, fight, index === 0 ? "copy" : "gm").finally(() => fight.close());
      } catch (error) {
        await this.#setAside(store, saves, keys, messageOf(error));
      }
    }
    this.#rescued = true;
    report("replaced", this.shelf.news ? { $key: "shim.replaced" } : undefined);
  }

  /** Throws `Deposed` once a duplicate has been handed to the plugin, which hosts it under another name. */
  async #leaveIfDuplicate(first: Record<string, string>, saves: Record<string, string>): Promise<void> {
    const { engine, copy, pulse, onDuplicate } = this.#options;
    if (!onDuplicate || !isBehind(first, saves)) return;
    // What another tab has just written may not have reached this one.
    await sleep(pulse * waits.resend);
    const copies = await this.#insist(() => copy.read());
    if (!isBehind(copies, saves)) return;
    await onDuplicate((to) => furnish(to, copies, saves, engine, this.#attempt));
    throw new Deposed();
  }

  /** Writes to the host and reads it back, since a host may drop a write without a word. */
  async #publish(key: string, text: string): Promise<Record<string, string>> {
    const { store, copy, onDuplicate } = this.#options;
    const copies = await this.#insist(async () => {
      await copy.write(key, text);
      const copies = await copy.read();
      this.#yieldTo(copies);
      if (copies[key] !== text) throw new Error("what was written did not arrive");
      return copies;
    });
    if (onDuplicate) await this.#attempt(() => store.write(seenKey, key));
    return copies;
  }

  #yieldTo(copies: Record<string, string>): void {
    if (Object.keys(copies).some((key) => (reignOf(key) ?? "") > this.reign)) throw new Deposed();
  }

  async #openNewest(copies: Record<string, string>, saves: Record<string, string>): Promise<Kept | undefined> {
    const { store, copy } = this.#options;
    const [full, small] = [survey(saves), survey(copies, lastBelievedStep)];
    await this.#setAside(store, saves, full.broken, "its heading is damaged");
    await this.#setAside(copy, copies, small.broken, "its heading is damaged");

    const untried = new Set([...full.found, ...small.found].sort(newestFirst));
    for (const { head } of [...untried]) {
      // The same state may be in both stores, and only the browser's has the seed and the history.
      for (const found of [...full.found, ...small.found].filter((other) => other.head.mark === head.mark)) {
        if (!untried.delete(found)) continue;
        try {
          const { fight, sealed } = this.open(found.parts, found.head.sealed);
          return { head: { ...found.head, step: head.step, sealed }, fight };
        } catch (error) {
          if (faultOf(error).code === "version") throw error;
          if (full.found.includes(found)) await this.#setAside(store, saves, found.keys, messageOf(error));
          else await this.#setAside(copy, copies, found.keys, messageOf(error));
        }
      }
    }
    return undefined;
  }

  /** Renames records that cannot be read, so that they are neither used nor swept away. */
  async #setAside(store: Store, contents: Record<string, string>, keys: string[], reason: string): Promise<void> {
    if (keys.length === 0) return;
    const move = async () => {
      await Promise.all(keys.map((key) => store.write(`unreadable-${key}`, String(contents[key]))));
      await store.remove(keys);
    };
    await (store === this.#options.copy ? this.#insist(move) : this.#attempt(move));
    this.#options.report("unreadable", { $key: "shim.unreadable", values: { key: keys[0], why: reason } });
  }

  /** Nothing waits for this: what a failure leaves behind goes with the next sweep. */
  #sweep(store: Store, keys: string[], newest: string): void {
    const old = keys.filter((key) => reignOf(key) && key < newest);
    if (old.length > 0) (async () => store.remove(old))().catch(() => {});
  }

  /** Play goes on without the browser's store. */
  readonly #attempt: Attempt = async (work) => {
    try {
      return await within(this.#options.pulse * waits.store, work());
    } catch (error) {
      this.#options.report("browser", { $key: "shim.browserFails", values: { why: messageOf(error) } });
      return undefined;
    }
  };

  /** Play waits for the host's store. */
  async #insist<T>(work: () => Promise<T>): Promise<T> {
    const { pulse, report } = this.#options;
    for (let tries = 1; !this.ended; tries++) {
      try {
        const result = await within(pulse * waits.store, work());
        if (this.ended) break;
        report("copy");
        return result;
      } catch (error) {
        if (error instanceof Deposed) throw error;
        if (tries >= 3) report("copy", { $key: "shim.hostFails", values: { why: messageOf(error) } });
        await sleep(pulse * Math.min(tries * 0.75, 5));
      }
    }
    throw new Deposed();
  }
}
