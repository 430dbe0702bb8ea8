// A picture is a record of its own that never changes, with a data URL as its one chunk. Others name it by its id.

import { FORMAT, newId } from "../store/records.js";
import { store } from "../store/store.js";

/** The last that was read, which the next page is likely to want too. */
let latest: { id: string; picture: Blob } | undefined;

export function blobOf(url: string): Blob {
  const [, type, base64 = ""] = /^data:([^;]*);base64,(.*)/s.exec(url) ?? [];
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Blob([bytes], { type });
}

export async function read(id: string): Promise<Blob | undefined> {
  if (latest?.id === id) return latest.picture;
  const [url] = (await store.read(id)).chunks;
  if (url) latest = { id, picture: blobOf(url) };
  return url ? latest?.picture : undefined;
}

/** Returns its id. */
export function keepPicture(name: string, url: string): string {
  const id = newId();
  store.adopt({ format: FORMAT, kind: "picture", id, name, updated: Date.now(), stamp: id }, [url]);
  return id;
}
