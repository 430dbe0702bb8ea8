import { version } from "fray:release";
import { tell } from "../together/util.js";
import { isSecret, writeCode } from "./codes.js";
import { Door } from "./door.js";
import { Offers } from "./nearby.js";
import { Online } from "./online.js";
import type { HostOptions, PhoneHost } from "./types.js";

/** Opens the GM's end. It contacts nobody until it makes an offer or goes online. */
export function hostPhones({ identity, admitted = [], pulse = 1000 }: HostOptions): PhoneHost {
  const listeners = new Set<() => void>();
  const changed = () => tell(listeners, undefined, console.error);
  const door = new Door(version, admitted, changed);
  const offers = new Offers(identity, pulse);
  const online = new Online();
  const timer = setInterval(() => door.tick(), pulse);
  let closed = false;

  return {
    channel: door.channel,
    get guests() {
      return door.guests;
    },
    get internet() {
      return online.status;
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    offer: () => offers.make(),
    async accept(reply) {
      const pipe = await offers.accept(reply);
      if (closed) pipe.close();
      else door.enter(pipe);
    },
    async goOnline(relays, secret) {
      if (!isSecret(secret)) throw new TypeError("secret: 22 to 128 random letters, digits or hyphens");
      const table = identity.id;
      await online.open({
        identity,
        relays,
        secret,
        table,
        pulse,
        onChange: changed,
        onPipe: (pipe) => door.enter(pipe),
      });
      changed();
      return writeCode({ kind: "internet", id: table, secret });
    },
    goOffline() {
      online.close();
      door.drop("internet");
      changed();
    },
    admit: (id) => door.admit(id),
    putOut: (id) => door.putOut(id),
    close({ end } = {}) {
      closed = true;
      listeners.clear();
      clearInterval(timer);
      if (end) door.end();
      door.drop();
      offers.close();
      online.close();
    },
  };
}
