import { type Bridge, free, freeing, request } from "./bridge.js";
import { FrayError, invalid } from "./errors.js";
import { documentText, optionsText } from "./input.js";
import { languageIn, type Wording } from "./language.js";
import { Listeners } from "./listeners.js";
import type { Change, Fight } from "./types/index.js";

/** Returns the function that makes a Fight of a handle. */
export function fightMaker(bridge: Bridge, wording: Wording): (handle: string) => Fight {
  const forgotten = freeing(bridge);
  return (handle) => createFight(bridge, wording, handle, forgotten);
}

// Closures rather than a class, so that a fight works inside a framework's proxy, and its methods on their own.
function createFight(bridge: Bridge, wording: Wording, handle: string, forgotten: FinalizationRegistry<string>): Fight {
  const listeners = new Listeners();
  // Every method holds this, so the fight lives for as long as any one of them does.
  const life = { closed: false };
  forgotten.register(life, handle, life);

  function mustBeOpen(): void {
    if (life.closed) throw new FrayError("not_allowed", "This fight is closed. Open a save of it to play on.");
  }

  function send(op: string, options?: unknown, payload?: string): string {
    const parts = { handle, options: optionsText(options), language: wording(options && languageIn(options)), payload };
    mustBeOpen();
    return bridge(request(op, parts));
  }

  const ask = (op: string, options?: unknown, payload?: string) => JSON.parse(send(op, options, payload));

  /** Other arguments are let by, as when `undo` is a click handler, but a seat must not seem to have been checked. */
  function sendAsGM(op: string, argument: unknown): string {
    if ("seat" in Object(argument)) throw invalid(`${op}() is for the GM, and takes no seat.`, "seat");
    return send(op, { language: languageIn(argument) });
  }

  function travel(cause: "undo" | "redo", argument: unknown): boolean {
    const op = cause === "undo" && Object(argument).roll === true ? "undoRoll" : cause;
    const moved = sendAsGM(op, argument) === "true";
    if (moved && listeners.any) listeners.tell(ask("revision"), cause);
    return moved;
  }

  return {
    get revision() {
      return ask("revision");
    },
    do(command, options) {
      const result = ask("do", options, documentText(command, "The command"));
      if (listeners.any && !result.duplicate) listeners.tell(result.revision, "do");
      return result;
    },
    view: (options) => ask("view", options),
    actions: (options) => ask("actions", options),
    path: (options) => ask("path", options),
    odds: (command, options) => ask("odds", options, documentText(command, "The command")),
    log: (options) => ask("log", options),
    undo: (argument?: unknown) => travel("undo", argument),
    redo: (argument?: unknown) => travel("redo", argument),
    history: (argument?: unknown) => JSON.parse(sendAsGM("history", argument)),
    save: (options) => send("save", options),
    next: (options) => ask("next", options),
    subscribe(listener: (change: Change) => void, given?: unknown) {
      // The options are copied, and a seat is checked now, where the caller can catch what is wrong with it.
      const options = optionsText(given);
      const language = languageIn(given);
      send("log", { ...JSON.parse(options || "{}"), last: 0 });
      const read = () => bridge(request("change", { handle, options, language: wording(language) }));
      read();
      return listeners.add({ listener, read });
    },
    close() {
      if (life.closed) return;
      life.closed = true;
      forgotten.unregister(life);
      free(bridge, handle);
    },
  };
}
