// Universal VTT: one JSON object, with its geometry in cells and its picture in base64.

import type { Language, TerrainMap, Wall } from "../types/index.js";
import { clipped, type Spot } from "./clip.js";
import { type Refuse, refuser } from "./error.js";
import { imageIn, imageType } from "./image.js";

export const MAX_BYTES = 100_000_000;
export const MAX_WALLS = 5000;
/** The engine's limit on a place. */
const MAX_FEET = 1_000_000;
/** In cells. Editors leave an object's outline a hair short of closed. */
const NEARLY_CLOSED = 0.25;

export interface MapOptions {
  /** The feet to a cell, which the file does not say. The default is 5. */
  feet?: number;
  /** A language file for the errors. */
  language?: Language | undefined;
}

export interface MapFile {
  /** For a setup's `map`. The picture's top left is [0, 0], and `bounds` is the picture. */
  map: Required<TerrainMap>;
  image: Blob | null;
}

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown) => Object(value) as Fields;

function parsed(file: string | BufferSource, refuse: Refuse): Fields {
  const isText = typeof file === "string";
  if (!isText && typeof file?.byteLength !== "number") refuse("mapfile.notAFile");
  if ((isText ? file.length : file.byteLength) > MAX_BYTES) refuse("mapfile.tooLarge", { mb: MAX_BYTES / 1e6 });
  const text = (isText ? file : new TextDecoder().decode(file)).trim();
  if (!text) refuse("mapfile.empty");
  if (!text.startsWith("{")) {
    const bytes = isText
      ? []
      : ArrayBuffer.isView(file)
        ? new Uint8Array(file.buffer, file.byteOffset)
        : new Uint8Array(file);
    if (imageType(String.fromCharCode(...bytes.slice(0, 12)))) refuse("mapfile.onlyImage");
  }
  if (/^.{0,3}(\{\0|\0\{)/s.test(text)) refuse("mapfile.encoding");
  if (!text.startsWith("{") && !text.includes('"map_size"')) refuse("mapfile.notAMap");
  try {
    return fieldsOf(JSON.parse(text));
  } catch (error) {
    // No string of this format holds a brace, so those that are left open show where the text stops short.
    const open = text.split("{").length - text.split("}").length;
    return open > 0 ? refuse("mapfile.cutOff") : refuse("mapfile.broken", { detail: (error as Error).message });
  }
}

/** Reads a Universal VTT file (.dd2vtt, .uvtt or .df2vtt) from its bytes or its text. It throws a FrayError. */
export function readMap(file: string | BufferSource, { feet = 5, language }: MapOptions = {}): MapFile {
  const refuse: Refuse = refuser(language);
  if (!(Number.isFinite(feet) && feet > 0)) refuse("mapfile.feet", { path: "feet" });
  const { resolution, image, ...lists } = parsed(file, refuse);
  const { map_origin, map_size } = fieldsOf(resolution);
  if (!map_size) refuse("mapfile.notAMap");

  function cells(value: unknown, path: string): Spot {
    const { x, y } = fieldsOf(value);
    const [across, down] = [x, y].map((n) => (typeof n === "string" && n.trim() ? Number(n) : n));
    return Number.isFinite(across) && Number.isFinite(down)
      ? ([across, down] as Spot)
      : refuse("mapfile.point", { path });
  }
  function each<T>(value: unknown, path: string, read: (item: unknown, path: string) => T): T[] {
    const list = value ?? [];
    return Array.isArray(list) ? list.map((item, i) => read(item, `${path}[${i}]`)) : refuse("mapfile.list", { path });
  }
  const origin = cells(map_origin ?? { x: 0, y: 0 }, "resolution.map_origin");
  // Equal points must round alike, or corners would leak. Adding 0 turns -0 into 0.
  const rounded = (at: Spot) => at.map((n) => Math.round(n * 100) / 100 + 0) as Spot;
  const inFeet = ([x, y]: Spot) => rounded([(x - origin[0]) * feet, (y - origin[1]) * feet]);
  const size = rounded(cells(map_size, "resolution.map_size").map((n) => n * feet) as Spot);
  if (Math.min(...size) <= 0) refuse("mapfile.noSize", { path: "resolution.map_size" });
  if (Math.max(...size) > MAX_FEET) refuse("mapfile.tooWide", { feet: MAX_FEET });

  const walls: Wall[] = [];
  const ids = new Map<string, number>();
  /** A door goes by where it is, since a gap in numbers would tell players of one that the GM has made secret. */
  function doorId(from: Spot, to: Spot): string {
    const id = `door ${Math.round((from[0] + to[0]) / 2)},${Math.round((from[1] + to[1]) / 2)}`;
    const nth = (ids.get(id) ?? 0) + 1;
    ids.set(id, nth);
    return nth > 1 ? `${id} ${nth}` : id;
  }
  function draw(points: Spot[], kind: Wall["kind"]): void {
    for (let i = 1; i < points.length; i++) {
      // A cropped export keeps the walls of the whole map.
      const [from, to] = clipped(inFeet(points[i - 1] as Spot), inFeet(points[i] as Spot), size)?.map(rounded) ?? [];
      if (!from || !to || `${from}` === `${to}`) continue;
      walls.push({ from, to, kind, ...(kind === "door" && { id: doorId(from, to) }) });
    }
  }
  const lines = (name: string) => each(lists[name], name, (line, path) => each(line, path, cells));
  for (const line of lines("line_of_sight")) draw(line, "wall");
  for (const line of lines("objects_line_of_sight")) draw(closed(line), "wall");
  each(lists.portals, "portals", (portal, path) => {
    const { bounds, closed } = fieldsOf(portal);
    const ends = each(bounds, `${path}.bounds`, cells);
    if (ends.length !== 2) refuse("mapfile.portal", { path });
    // Editors export a window as a portal that is not closed.
    draw(ends, /^(false|0)$/i.test(String(closed)) ? "window" : "door");
  });
  if (walls.length > MAX_WALLS) refuse("mapfile.tooManyWalls", { count: walls.length, most: MAX_WALLS });
  return { map: { bounds: [0, 0, ...size], walls, zones: [] }, image: imageIn(image, refuse) };
}

function closed(outline: Spot[]): Spot[] {
  const [first, last] = [outline[0], outline.at(-1)];
  if (!first || !last || outline.length < 3) return outline;
  return Math.hypot(first[0] - last[0], first[1] - last[1]) < NEARLY_CLOSED ? [...outline, first] : outline;
}
