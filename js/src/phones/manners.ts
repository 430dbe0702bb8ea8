// What a phone may send the GM's device, and how much of it.

import { joiner } from "../together/frames.js";
import { type Knock, LONGEST_NAME, parsed } from "./protocol.js";

/**
 * In milliseconds of the GM's device, a message counting as 10 and each 100 characters as 1. A screen that asks for
 * the odds on 200 targets, and asks again, uses about half.
 */
export const allowance = { most: 10_000, eachPulse: 300, message: 10, character: 0.01 };

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

export function knockIn(text: string): Knock | undefined {
  const knock = parsed(text);
  if (!isObject(knock) || typeof knock.version !== "string") return undefined;
  // Control and direction marks could disguise one name as another.
  const typed = typeof knock.name === "string" ? knock.name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ") : "";
  const name = [...typed.trim()].slice(0, LONGEST_NAME).join("");
  return { version: knock.version, name, watching: knock.watching === true, leaving: knock.leaving === true };
}

function isSound(message: unknown): boolean {
  if (!isObject(message)) return false;
  if (message.type === "hello") return typeof message.nonce === "string";
  if (message.type === "sealed") return typeof message.box === "string";
  const { type, id, request } = message;
  return type === "ask" && typeof id === "string" && isObject(request) && typeof request.op === "string";
}

/** How many messages a frame holds. None, unless it is whole and holds only what a player's client sends. */
export function messagesIn(frame: string): number {
  const batch = parsed(joiner()(frame, { user: "", gm: false }));
  return Array.isArray(batch) && batch.every(isSound) ? batch.length : 0;
}
