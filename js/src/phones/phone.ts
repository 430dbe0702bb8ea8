import { version } from "fray:release";
import { tell } from "../together/util.js";
import { readCode } from "./codes.js";
import { PairingError } from "./error.js";
import { type Answer, answer } from "./nearby.js";
import { Online } from "./online.js";
import { LONGEST_NAME, waits } from "./protocol.js";
import type { Phone, PhoneOptions } from "./types.js";
import { Visitor } from "./visitor.js";

/** Opens a player's end, for one table. It contacts nobody until it is given a code. */
export function joinPhones({ identity, table, name, watching = false, pulse = 1000 }: PhoneOptions): Phone {
  const listeners = new Set<() => void>();
  const online = new Online();
  const visitor: Visitor = new Visitor({ version, name: [...name].slice(0, LONGEST_NAME).join(""), watching }, () => {
    if (visitor.state.status === "refused") online.close();
    tell(listeners, undefined, console.error);
  });
  let pending: Answer | undefined;
  /** Pulses spent looking through the internet, and whether the GM was found and could not be reached. */
  let [searched, blocked, closed] = [0, false, false];

  const timer = setInterval(() => {
    visitor.tick();
    if (visitor.linked || online.status === "off") [searched, blocked] = [0, false];
    else if (online.status === "connecting" && ++searched > waits.silence) visitor.apart(new PairingError("noRelay"));
    else if (online.status === "on" && ++searched > waits.search)
      visitor.apart(new PairingError(blocked ? "blocked" : "noTable"));
  }, pulse);

  function invitation(text: string) {
    const code = readCode(text);
    if (code.id !== table) throw new PairingError(code.kind === "reply" ? "notAnInvitation" : "otherTable");
    return code;
  }

  return {
    channel: visitor.channel,
    get state() {
      return visitor.state;
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    async answer(text) {
      const code = invitation(text);
      if (code.kind !== "nearby") throw new PairingError("notAnInvitation");
      const mine = await answer(identity, code, pulse);
      pending?.cancel();
      pending = mine;
      if (closed) mine.cancel();
      if (!visitor.linked) visitor.apart();
      void mine.outcome.then((outcome) => {
        if (pending !== mine || closed) return;
        pending = undefined;
        if (!(outcome instanceof PairingError)) visitor.use(outcome);
        else if (!visitor.linked) visitor.apart(outcome);
      });
      return mine.reply;
    },
    async goOnline(relays, text) {
      const code = invitation(text);
      if (code.kind !== "internet") throw new PairingError("notAnInvitation");
      if (closed) return;
      if (!visitor.linked) visitor.apart();
      await online.open({
        ...{ identity, relays, table, pulse, secret: code.secret },
        looking: () => !visitor.linked,
        onPipe: (pipe) => visitor.use(pipe),
        onChange() {},
        onBlocked() {
          blocked = true;
        },
      });
    },
    close({ leave } = {}) {
      closed = true;
      listeners.clear();
      clearInterval(timer);
      visitor.close(leave);
      pending?.cancel();
      online.close();
    },
  };
}
