import { type IDBPObjectStore, openDB } from "idb";
import type { Channel, Store } from "./types.js";

/** Joins the GM's pages in one browser. Put the room and the user in `name`, and open it only on a GM's page. */
export function browserChannel(name: string): Channel {
  let port: BroadcastChannel | undefined;
  return {
    gmOnly: true,
    send: (text) => port?.postMessage(text),
    listen(receive) {
      if (port) throw new Error("Call browserChannel() once for each authority and each client.");
      port = new BroadcastChannel(`fray ${name}`);
      port.onmessage = ({ data }) => receive(data, { user: "gm", gm: true });
      return () => {
        port?.close();
        port = undefined;
      };
    },
  };
}

type Records<Mode extends IDBTransactionMode> = IDBPObjectStore<unknown, ["records"], "records", Mode>;

/** A store in IndexedDB. Use one `name` for each copy on the host. Where storage is blocked, its calls reject. */
export function browserStore(name: string): Store {
  // Opened for each call, so that a connection which the browser has closed is never reused.
  async function transact<Mode extends IDBTransactionMode, T>(mode: Mode, work: (store: Records<Mode>) => Promise<T>) {
    const database = await openDB(`fray ${name}`, 1, { upgrade: (made) => made.createObjectStore("records") });
    const { store, done } = database.transaction("records", mode);
    // Closing waits for the transaction.
    database.close();
    const [result] = await Promise.all([work(store), done]);
    return result;
  }

  return {
    async read() {
      const [keys, texts] = await transact("readonly", (store) => Promise.all([store.getAllKeys(), store.getAll()]));
      return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
    },
    write: (key, text) => transact("readwrite", async (store) => void (await store.put(text, key))),
    remove: (keys) =>
      transact("readwrite", async (store) => void (await Promise.all(keys.map((key) => store.delete(key))))),
  };
}
