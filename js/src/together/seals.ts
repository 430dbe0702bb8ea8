import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, hexToBytes, managedNonce, randomBytes } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import type { Grant, Message, Sealed } from "./messages.js";
import type { Channel, Sender } from "./types.js";
import { randomId, trim } from "./util.js";

/** A secret between one of the GM's pages and all of one player's, so that a view is sent once however many tabs they have. */
export interface Line {
  id: string;
  /** The user at the other end. */
  peer: string;
  secret: Uint8Array;
}

const cipher = managedNonce(xchacha20poly1305);
const utf8 = (text: string) => new TextEncoder().encode(text);

/** Messages are padded to a multiple of this, so that a command's length does not tell which it is. */
const block = 512;

/**
 * One page's keys, which last as long as it does. The host says who sent each public key, so none needs a signature.
 * `crypto.subtle` would not do: it is missing on plain HTTP.
 */
export class Seals {
  readonly #pair = x25519.keygen();
  readonly publicKey = bytesToHex(this.#pair.publicKey);
  readonly #lines = new Map<string, Line>();
  readonly #grants = new Map<string, Grant>();

  /** On a GM's page. */
  lineTo(user: string): Line {
    const known = [...this.#lines.values()].find(({ peer }) => peer === user);
    const line = known ?? { id: randomId(), peer: user, secret: randomBytes(32) };
    this.#lines.set(line.id, line);
    return line;
  }

  /** On a GM's page: a user's line, for their page that has this public key. Undefined if that is no key. */
  grant(user: string, page: string): Grant | undefined {
    const name = `${page} ${user}`;
    const { id, secret } = this.lineTo(user);
    try {
      const grant = this.#grants.get(name) ?? {
        type: "grant",
        line: id,
        from: this.publicKey,
        to: page,
        box: toBase64(cipher(this.#sharedWith(page, user)).encrypt(secret)),
      };
      this.#grants.set(name, grant);
      trim(this.#grants, 100);
      return grant;
    } catch {
      return undefined;
    }
  }

  /** On a page of `user`. */
  accept(grant: Grant, from: Sender, user: string): void {
    if (!from.gm || grant.to !== this.publicKey || this.#lines.has(grant.line)) return;
    try {
      const secret = cipher(this.#sharedWith(grant.from, user)).decrypt(fromBase64(grant.box));
      this.#lines.set(grant.line, { id: grant.line, peer: from.user, secret });
    } catch {
      // Another player asked for it with this page's key, and so knows the secret.
    }
  }

  seal(message: Message, { id, secret }: Line): Sealed {
    return { type: "sealed", line: id, box: shut(JSON.stringify(message), secret) };
  }

  /** Undefined for what is meant for another, is damaged, or was overheard and sent again by someone else. */
  open(sealed: Sealed, from: Sender): { message: Message; line: Line } | undefined {
    const line = this.#lines.get(sealed.line);
    if (line?.peer !== from.user) return undefined;
    try {
      const message = JSON.parse(unshut(sealed.box, line.secret) ?? "");
      return typeof message?.type === "string" ? { message, line } : undefined;
    } catch {
      return undefined;
    }
  }

  /** A secret for another of the GM's pages, which has this public key. Undefined if that is no key. */
  wrap(secret: Uint8Array, page: string): string | undefined {
    return orNothing(() => toBase64(cipher(this.#sharedWith(page, "", "key")).encrypt(secret)));
  }

  unwrap(box: string, page: string): Uint8Array | undefined {
    return orNothing(() => cipher(this.#sharedWith(page, "", "key")).decrypt(fromBase64(box)));
  }

  /** The player's id goes into the key, so a grant opens only for the user whom the host named. */
  #sharedWith(publicKey: string, player: string, purpose = "grant"): Uint8Array {
    const shared = x25519.getSharedSecret(this.#pair.secretKey, hexToBytes(publicKey));
    return hkdf(sha256, shared, undefined, utf8(`fray ${purpose} ${player}`), 32);
  }
}

/** Seals JSON text. */
export function shut(json: string, secret: Uint8Array): string {
  const bytes = utf8(json);
  const padded = new Uint8Array(Math.ceil(bytes.length / block) * block).fill(0x20);
  padded.set(bytes);
  return toBase64(cipher(secret).encrypt(padded));
}

/** Undefined for another secret's box, or a damaged one. */
export const unshut = (box: string, secret: Uint8Array) =>
  orNothing(() => new TextDecoder().decode(cipher(secret).decrypt(fromBase64(box))).trimEnd());

function orNothing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const sealsFor = (channel: Channel) => (channel.gmOnly ? undefined : new Seals());

const toBase64 = (bytes: Uint8Array) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
const fromBase64 = (text: string) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
