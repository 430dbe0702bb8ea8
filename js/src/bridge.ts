// The shim's half of the protocol in engine/bridge.go, and of the mailbox in wasm/relay.go.

import { createGo } from "fray:go-loader";
import { FrayError, messageOf } from "./errors.js";
import { backgroundTimer } from "./host.js";

/** Sends one request and returns the reply. Throws the engine's errors. */
export type Bridge = (request: string) => string;

export interface Parts {
  language?: string;
  handle?: string;
  entropy?: string;
  options?: string;
  payload?: string;
}

const MAILBOX_BYTES = 1 << 16;

export function request(op: string, parts: Parts = {}): string {
  const { language, handle = "", entropy = "", options = "", payload = "" } = parts;
  return `${language ? `${op} ${language}` : op}\n${handle}\n${entropy}\n${options}\n${payload}`;
}

/** Frees what a handle stands for. An engine that has stopped has nothing left to free. */
export function free(bridge: Bridge, handle: string): void {
  try {
    bridge(request("close", { handle }));
  } catch {}
}

/** Frees the handles of objects that have been collected. */
export function freeing(bridge: Bridge): FinalizationRegistry<string> {
  return new FinalizationRegistry((handle) => free(bridge, handle));
}

let letters = "";

/** The seed to use when the caller gives none: 96 bits. They are drawn in bulk, as a draw costs more than a roll. */
export function entropy(): string {
  letters ||= new TextDecoder().decode(crypto.getRandomValues(new Uint8Array(24 * 64)).map((byte) => 97 + (byte & 15)));
  const seed = letters.slice(0, 24);
  letters = letters.slice(24);
  return seed;
}

function stopped(cause: unknown): FrayError {
  const message = `The engine has stopped (${messageOf(cause)}). Call load() again, and open your last saves.`;
  return new FrayError("internal", message, undefined, { cause, phrase: { $key: "shim.stopped" } });
}

/** Starts an instance of the module. */
export async function connect(module: WebAssembly.Module): Promise<Bridge> {
  const mailbox = new Uint8Array(MAILBOX_BYTES);
  const scope = { mailbox, Object, Array, Uint8Array, console, crypto, performance, TextEncoder, TextDecoder };
  const go = createGo(scope, backgroundTimer);
  try {
    const running = go.run(await WebAssembly.instantiate(module, go.importObject));
    // Go's main never returns, so this waits only if starting went wrong.
    if (!("call" in scope)) throw await running.then(() => "it exited");
  } catch (cause) {
    throw new FrayError("internal", `The engine could not start: ${messageOf(cause)}`, undefined, { cause });
  }

  const call = scope.call as (request: string | number) => string | number | undefined;
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  let failure: FrayError | undefined;

  function cross(text: string): string {
    // A UTF-16 unit takes at most three bytes.
    const result = call(text.length * 3 > MAILBOX_BYTES ? text : encoder.encodeInto(text, mailbox).written);
    if (result === undefined) throw "it may have run out of memory";
    return typeof result === "string" ? result : decoder.decode(mailbox.subarray(0, result));
  }

  return (text) => {
    if (failure) throw failure;
    let reply: string;
    try {
      reply = cross(text);
    } catch (cause) {
      // Go recovers its own panics. A trap leaves its runtime half way through a call, and unfit for another.
      failure = stopped(cause);
      throw failure;
    }
    if (reply[0] !== "!") return reply;
    const { code, message, path, ...more } = JSON.parse(reply.slice(1));
    throw new FrayError(code, message, path, more);
  };
}
