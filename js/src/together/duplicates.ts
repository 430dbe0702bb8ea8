// A host may duplicate a copy, name and all, so that two copies share one store in the GM's browser. A host never goes
// back on what it has stored, so a copy that is older than one it was seen to hold is the other of such a pair.

import type { Engine } from "../types/index.js";
import { isCueKey } from "./cue-keys.js";
import { encode, type Head, keyOf, newestFirst, reignOf, survey } from "./records.js";
import { type Attempt, Shelf } from "./shelf.js";
import type { Store } from "./types.js";

type Contents = Record<string, string>;

/** In the browser's store: the newest key that the host was seen to hold. */
export const seenKey = "seen";

const newestKey = (contents: Contents) => Object.keys(contents).filter(reignOf).sort().at(-1) ?? "";

/** Until a key has been seen, the browser's own newest stands for it, though that one may never have reached the host. */
export const isBehind = (copies: Contents, saves: Contents) => newestKey(copies) < (saves[seenKey] ?? newestKey(saves));

/**
 * Fills the empty store `to` for a duplicate: the full save of its copy if there is one, and the earlier fights. The
 * other copy's fight joins those, since a copy that a player has put back looks just the same.
 */
export async function furnish(to: Store, copies: Contents, saves: Contents, engine: Engine, attempt: Attempt) {
  const [copied] = survey(copies).found.sort(newestFirst);
  const [other] = survey(saves).found.sort(newestFirst);
  const mark = copied?.head.mark;
  const [old, shelf] = [new Shelf(to, attempt), new Shelf(to, attempt)];
  old.load(saves);
  shelf.inherit(old, mark);
  let whole: { head: Head; save: string } | undefined = copied && old.withMark(copied.head.mark);

  // One that cannot be opened is left for the other copy's authority to set aside.
  const fight = other && (await (async () => engine.open(other.parts))().catch(() => undefined));
  if (other && fight) {
    if (other.head.mark === mark) whole = { head: other.head, save: fight.save() };
    else await shelf.put(other.head, fight, "copy");
    fight.close();
  }
  await shelf.flush();
  if (copied && whole) {
    // The copy's cues are sealed, but a full save has them in it unless they were locked here too.
    const text = encode({ ...copied.head, sealed: whole.head.sealed }, whole.save);
    await attempt(() => to.write(keyOf(copied.reign, copied.head.step), text));
  }
  for (const [key, text] of Object.entries(saves)) if (isCueKey(key)) await attempt(() => to.write(key, text));
  await attempt(() => to.write(seenKey, newestKey(copies)));
}
