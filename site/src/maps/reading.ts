// Runs in a worker, so that the page stays usable while a large file is read and its picture is shrunk.

import type { FrayError, TerrainMap } from "fray-engine";
import { MAX_BYTES, readMap } from "fray-engine/map";

export interface Read {
  /** At 5 feet to a square. A bare picture has none. */
  map?: TerrainMap;
  picture?: { url: string; width: number; height: number };
}

export type Report =
  | { share: number }
  | { read: Read }
  | { problem: Pick<FrayError, "message" | "phrase"> }
  | { failed: "tooLarge" | "badPicture" };

/** More pixels than this each way would be too much for a phone to hold. */
const MOST_PIXELS = 4096;
/** A picture of fewer bytes is kept as it came. */
const SMALL = 1_000_000;
const QUALITY = 0.82;

const report = (what: Report) => postMessage(what);

async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(file.size);
  const reader = file.stream().getReader();
  for (let at = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, at);
    at += part.value.length;
    report({ share: (0.3 * at) / file.size });
  }
  return bytes;
}

async function shrunk(image: Blob): Promise<Read["picture"]> {
  const bitmap = await createImageBitmap(image);
  report({ share: 0.75 });
  const { width, height } = bitmap;
  const scale = Math.min(1, MOST_PIXELS / Math.max(width, height));
  let kept = image;
  if (scale < 1 || image.size > SMALL) {
    const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
    // JPEG, the one small format that every browser writes, has no transparency.
    Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    const made = await canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
    if (scale < 1 || made.size < image.size) kept = made;
  }
  bitmap.close();
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(kept));
  return { url: reader.result as string, width, height };
}

async function read(file: File): Promise<Report> {
  if (file.size > MAX_BYTES) return { failed: "tooLarge" };
  let found: { map?: TerrainMap; image: Blob | null } = { image: file };
  try {
    if (!file.type.startsWith("image/")) found = readMap(await bytesOf(file));
  } catch (error) {
    const { message, phrase } = error as FrayError;
    if (phrase?.$key !== "mapfile.onlyImage") return { problem: { message, phrase } };
  }
  report({ share: 0.5 });
  try {
    return { read: { map: found.map, picture: found.image ? await shrunk(found.image) : undefined } };
  } catch {
    return { failed: "badPicture" };
  }
}

addEventListener("message", async ({ data }: MessageEvent<File>) => report(await read(data)));
