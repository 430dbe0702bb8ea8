// The host's copy of the fight. It is in the scene's metadata, since a room's is 16 kB for all extensions together.

import OBR, { type Metadata } from "@owlbear-rodeo/sdk";
import type { Store } from "fray-engine/together";
import { pack, unpack } from "./packing.js";
import { sceneKey, scenePrefix } from "./room.js";
import { patiently, prefix, write } from "./sdk.js";

/** Before packing. Owlbear states no limit for a scene, but sends each write to everyone. */
const maxBytes = 500_000;

/** With the key in each name, a write that lands after a change of scene does the new one no harm. */
const homeOf = (key: string) => `${prefix}/copy/${key}/`;

/** A duplicate has the same key, so a write that was still waiting its turn when the scene closed is dropped. */
const update = (change: Metadata, isOpen: () => boolean) =>
  write(async () => isOpen() && OBR.scene.setMetadata(change));

export function sceneStore(key: string, isOpen: () => boolean): Store {
  const home = homeOf(key);
  const set = (entries: [string, string | undefined][]) =>
    update(Object.fromEntries(entries.map(([name, text]) => [home + name, text])), isOpen);
  return {
    maxBytes,
    async read() {
      const metadata = await patiently(() => OBR.scene.getMetadata());
      if (sceneKey(metadata) !== key) throw new Error("the fight's scene is not open");
      return Object.fromEntries(
        Object.entries(metadata).flatMap(([name, text]) =>
          name.startsWith(home) && typeof text === "string" ? [[name.slice(home.length), unpack(text, maxBytes)]] : [],
        ),
      );
    },
    write: (name, text) => set([[name, pack(text)]]),
    remove: (names) => set(names.map((name) => [name, undefined])),
  };
}

/** Gives the scene another key and moves its copy there. The key changes in the last write, so that no page sees half of it. */
export async function renameFight(from: string, to: string, isOpen: () => boolean): Promise<void> {
  const metadata = await patiently(() => OBR.scene.getMetadata());
  if (sceneKey(metadata) !== from) return;
  const change: Metadata = { [scenePrefix + to]: metadata[scenePrefix + from] };
  for (const [name, value] of Object.entries(metadata)) {
    // A write each, since together they may be too large for one.
    if (name.startsWith(homeOf(from))) await update({ [homeOf(to) + name.slice(homeOf(from).length)]: value }, isOpen);
    if (name.startsWith(homeOf(from)) || name.startsWith(scenePrefix)) change[name] = undefined;
  }
  await update(change, isOpen);
}
