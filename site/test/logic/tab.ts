// Runs the site's modules in Node, on an IndexedDB in memory.

import "fake-indexeddb/auto";
import { join } from "node:path";
import { beforeEach } from "node:test";
import { runnerImport } from "vite";
import { translations } from "../../vite.config.js";

export type Tab = typeof import("./parts.js");

// With no BroadcastChannel to tell them, tabs learn of each other's changes only from storage, as one that slept does.
class Deaf {
  postMessage() {}
}
Object.assign(globalThis, { addEventListener() {}, document: { addEventListener() {} }, BroadcastChannel: Deaf });

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

/** Each call is a new tab, or a reload: it has nothing of the others' but what they stored. */
export async function openTab(): Promise<Tab> {
  const { module: tab } = await runnerImport<Tab>(join(import.meta.dirname, "parts.ts"), { plugins: [translations] });
  await tab.engine.loadEngine();
  await tab.store.open(tab.engine.games.map(({ id }) => id));
  return tab;
}
