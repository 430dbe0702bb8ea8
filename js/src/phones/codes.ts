// The text of invitations and replies: "fray1-", a letter for the kind, the length of the rest, "-", and fields in
// base64url. The length finds its end in a pasted message, and shows when it has been cut short.

import { PairingError } from "./error.js";
import type { Invitation } from "./types.js";

/** All that WebRTC needs of one side. A whole description would make a QR code too fine to read from a phone. */
export interface Side {
  id: string;
  /** Ties a reply to its offer. */
  offer: string;
  user: string;
  password: string;
  setup: string;
  /** Each is an address and a port, joined by a slash. */
  places: string[];
}

export type Code = ({ kind: "nearby" | "reply" } & Side) | { kind: "internet"; id: string; secret: string };

const FORMAT = "1";
const LETTERS = { nearby: "n", reply: "r", internet: "i" };
const LONGEST_PASTE = 20_000;
const SIDE =
  /^([a-z0-9]{12}) ([\w+/]{4,256}) ([\w+/]{22,256}) (actpass|active|passive)((?: [\w.:-]{2,64}\/\d{1,5}){1,8})$/;

export function writeCode(code: Code): string {
  const fields =
    code.kind === "internet" ? [code.secret] : [code.offer, code.user, code.password, code.setup, ...code.places];
  const id = code.id.replace(/../g, (pair) => String.fromCharCode(Number.parseInt(pair, 16)));
  const text = btoa(id + fields.join(" "))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return `fray${FORMAT}-${LETTERS[code.kind]}${text.length}-${text}`;
}

/** Finds a code in a link or a message, even one that has been broken into lines. */
export function readCode(pasted: string): Code {
  const found = /fray(\d+)-([a-z])(\d{1,4})-([\w-]*)/.exec(pasted.slice(0, LONGEST_PASTE).replace(/[\s\p{Cf}]/gu, ""));
  if (!found) throw new PairingError("notACode");
  const [, format, letter, length, rest = ""] = found;
  if (format !== FORMAT) throw new PairingError("version");
  const whole = rest.length >= Number(length) && Number(length) % 4 !== 1;
  const bytes = whole ? atob(rest.slice(0, Number(length)).replaceAll("-", "+").replaceAll("_", "/")) : "";
  const id = Array.from(bytes.slice(0, 32), (byte) => byte.charCodeAt(0).toString(16).padStart(2, "0")).join("");
  const fields = bytes.slice(32);
  if (letter === LETTERS.internet && isSecret(fields)) return { kind: "internet", id, secret: fields };
  const kind = letter === LETTERS.nearby ? "nearby" : letter === LETTERS.reply ? "reply" : undefined;
  const [, offer, user = "", password = "", setup = "", places = ""] = SIDE.exec(fields) ?? [];
  if (!kind || !offer) throw new PairingError("damaged");
  return { kind, id, offer, user, password, setup, places: places.trim().split(" ") };
}

export const isSecret = (text: string) => /^[\w-]{22,128}$/.test(text);

/** Which way a GM's code invites, and to which table. Throws a `PairingError` for anything else. */
export function readInvitation(text: string): Invitation {
  const { kind, id } = readCode(text);
  if (kind === "reply") throw new PairingError("notAnInvitation");
  return { way: kind, table: id };
}
