import { asValues } from "#ui";
import { store } from "./store.js";

/** Another tab may have a newer one in its undo. */
const DAY = 24 * 3600 * 1000;

/** Erases the pictures that nothing names, in the bin or out of it: the old ones, and `orphan` however new. */
export function sweepPictures(orphan?: unknown): void {
  // A record that cannot be read may name any of them.
  if (store.unreadable.size) return;
  const named = new Set([...store.records.values()].map((record) => asValues(record).picture));
  for (const { id, updated } of store.list("picture"))
    if (!named.has(id) && (id === orphan || Date.now() - updated > DAY)) store.erase(id);
}
