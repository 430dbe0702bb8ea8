// Fossil's deltas count bytes. They are taken of text that is kept to ASCII, so that any cut leaves valid text.

import { applyStringDelta, createStringDelta, getStringDeltaTargetSize } from "fossil-delta";

/** Past this many characters a delta is no longer cheap to repeat, and a new base is sent or stored. */
export const longestDelta = 4000;

/** A save's own limit. */
const longestText = 64 * 2 ** 20;

export const toAscii = (text: string) =>
  text.replace(/[~-\uffff]/g, (character) => `~${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

const fromAscii = (ascii: string) =>
  ascii.replace(/~(\w{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

export const deltaOf = (base: string, text: string) => createStringDelta(base, toAscii(text));

/** Undefined unless the delta is whole, and was taken against this base. */
export function applied(base: string, delta: string): string | undefined {
  try {
    return getStringDeltaTargetSize(delta) > longestText ? undefined : fromAscii(applyStringDelta(base, delta));
  } catch {
    return undefined;
  }
}
