// Cues are the GM's plot, and players can read the host's storage, so the copy holds them only sealed.

import { bytesToHex, hexToBytes, randomBytes } from "@noble/ciphers/utils.js";
import { sha256 } from "@noble/hashes/sha2.js";
import type { KeyGift, KeyWish } from "./messages.js";
import { Seals, shut, unshut } from "./seals.js";
import type { Store } from "./types.js";

const prefix = "key-";
const nameOf = (key: Uint8Array) => bytesToHex(sha256(key)).slice(0, 16);

export const isCueKey = (storeKey: string) => storeKey.startsWith(prefix);

/** Sealed cues are the name of their key, a colon and the box. */
export const keyNameIn = (sealed: string) => sealed.slice(0, 16);

/** The keys that this browser has made, or has been handed by another of the GM's. */
export class CueKeys {
  readonly #store: Store;
  readonly #keys = new Map<string, Uint8Array>();
  readonly #unstored = new Set<string>();
  #seals: Seals | undefined;
  /** The name of the key that was last used, which the GM's other browsers are likeliest to have. */
  #usual: string | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  has(name: string): boolean {
    return this.#keys.has(name);
  }

  /** Takes in those among the contents of the browser's store. */
  load(contents: Record<string, string>): void {
    for (const [storeKey, text] of Object.entries(contents)) {
      if (!isCueKey(storeKey) || !/^[0-9a-f]{64}$/.test(text)) continue;
      const key = hexToBytes(text);
      this.#keys.set(nameOf(key), key);
    }
  }

  /** Stores those that are new. Until it succeeds they last as long as the page. */
  async flush(): Promise<void> {
    for (const name of this.#unstored) {
      await this.#store.write(prefix + name, bytesToHex(this.#keys.get(name) as Uint8Array));
      this.#unstored.delete(name);
    }
  }

  seal(cues: string): string {
    this.#usual ??= this.#keys.keys().next().value ?? this.#add(randomBytes(32));
    return `${this.#usual}:${shut(cues, this.#keys.get(this.#usual) as Uint8Array)}`;
  }

  /** Undefined without their key, or if they are damaged. */
  open(sealed: string): string | undefined {
    const name = keyNameIn(sealed);
    const key = this.#keys.get(name);
    const cues = key && unshut(sealed.slice(name.length + 1), key);
    if (cues) this.#usual = name;
    return cues;
  }

  wish(name: string): KeyWish {
    this.#seals ??= new Seals();
    return { type: "keyWish", name, publicKey: this.#seals.publicKey };
  }

  /** Only for a page that the host says is a GM's. */
  give({ name, publicKey }: KeyWish): KeyGift | undefined {
    const key = this.#keys.get(name);
    this.#seals ??= new Seals();
    const box = key && this.#seals.wrap(key, publicKey);
    return box ? { type: "keyGift", from: this.#seals.publicKey, to: publicKey, box } : undefined;
  }

  /** Returns whether it was for this page, and new to it. */
  take({ from, to, box }: KeyGift): boolean {
    const key = to === this.#seals?.publicKey ? this.#seals.unwrap(box, from) : undefined;
    if (key?.length !== 32 || this.has(nameOf(key))) return false;
    this.#add(key);
    return true;
  }

  #add(key: Uint8Array): string {
    const name = nameOf(key);
    this.#keys.set(name, key);
    this.#unstored.add(name);
    return name;
  }
}
