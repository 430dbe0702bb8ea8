import assert from "node:assert/strict";
import { test } from "node:test";
import { FrayError } from "fray-engine";
import spanish from "fray-engine/languages/es.json" with { type: "json" };
import { MAX_BYTES, readMap } from "fray-engine/map";

const line = (...xy: number[]) => xy.flatMap((x, i) => (i % 2 ? [] : { x, y: xy[i + 1] }));
const file = (more: object = {}, origin = { x: 0, y: 0 }) =>
  JSON.stringify({ format: 0.3, resolution: { map_origin: origin, map_size: { x: 10, y: 8 } }, ...more }, null, "\t");
const wallsOf = (text: string | BufferSource, feet?: number) =>
  readMap(text, { feet }).map.walls.map(({ from, to, kind, id }) => `${id ?? kind} ${from} ${to}`);

test("cells become feet from the picture's corner, which may lie between cells", () => {
  const text = file({ line_of_sight: [line(3, 2, 5, 2, 5, 6.993334)] }, { x: 2, y: 1.5 });
  assert.deepEqual(wallsOf(text), ["wall 5,2.5 15,2.5", "wall 15,2.5 15,27.47"]);
  assert.deepEqual(wallsOf(text, 10), ["wall 10,5 30,5", "wall 30,5 30,54.93"]);
  assert.deepEqual(readMap(text).map.bounds, [0, 0, 50, 40]);
});

test("walls are cut at the picture's edge, and those outside it or of no length go", () => {
  const lines = [line(-2, 0, 2, 4), line(11, 1, 12, 5), line(0, 1, 0, 3), line(4, 4, 4, 4), line(9, -1, 11, 1), []];
  const portals = [{ bounds: line(20, 1, 21, 1) }, { bounds: line(9.5, 1, 10.5, 1) }];
  assert.deepEqual(wallsOf(file({ line_of_sight: lines, portals })), [
    "wall 0,10 10,20",
    "wall 0,5 0,15",
    "door 49,5 47.5,5 50,5",
  ]);
});

test("a portal is a door, unless it is not closed, which is how editors write a window", () => {
  const portals = [true, false, undefined].map((closed, i) => ({ bounds: line(i, 1, i + 1, 1), closed }));
  assert.deepEqual(wallsOf(file({ portals })), ["door 3,5 0,5 5,5", "window 5,5 10,5", "door 13,5 10,5 15,5"]);
});

test("an object's outline that stops a hair short is closed, and an open one is left open", () => {
  const count = (...xy: number[]) => wallsOf(file({ objects_line_of_sight: [line(...xy)] }));
  assert.equal(count(1, 1, 2, 1, 2, 2, 1, 1.004).at(-1), "wall 5,5.02 5,5");
  assert.equal(count(1, 1, 2, 1, 2, 2).length, 2);
});

test("every list, the origin and the format may be missing, null or odd", () => {
  const bare = { format: "1.0", resolution: { map_size: { x: "4", y: 3 } }, portals: null, image: "" };
  assert.deepEqual(readMap(JSON.stringify(bare)), {
    map: { bounds: [0, 0, 20, 15], walls: [], zones: [] },
    image: null,
  });
});

test("bytes, a byte order mark and Windows' line ends make no difference", () => {
  const text = file({ line_of_sight: [line(1, 1, 2, 1)] });
  const marked = `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const bytes = new TextEncoder().encode(marked);
  for (const form of [marked, bytes, bytes.buffer]) assert.deepEqual(wallsOf(form), ["wall 5,5 10,5"]);
});

test("the picture is told by its first bytes", async () => {
  const pictures = { png: "\x89PNG\r\n\x1a\n", jpeg: "\xff\xd8\xff\xe0", webp: "RIFF\n\0\0\0WEBPVP8 " };
  for (const [type, binary] of Object.entries(pictures)) {
    for (const prefix of ["", "data:image/png;base64,"]) {
      const { image } = readMap(file({ image: prefix + btoa(binary) }));
      assert.equal(image?.type, `image/${type}`);
      assert.equal(Buffer.from(await image.arrayBuffer()).toString("latin1"), binary);
    }
  }
});

test("a file that is cut off anywhere says so", () => {
  const text = file({ line_of_sight: [line(1, 1, 2, 1)], image: btoa("\x89PNG") });
  for (let length = 1; length < text.length; length++) assert.throws(() => readMap(text.slice(0, length)), /cut off/);
});

const zigzag = (walls: number) =>
  file({ line_of_sight: [Array.from({ length: walls + 1 }, (_, i) => ({ x: 1, y: i % 2 }))] });

test("a bad file is refused with its cause, in either language", () => {
  assert.equal(readMap(zigzag(5000)).map.walls.length, 5000);
  const cases: [file: unknown, code: string, english: RegExp, spanish: RegExp][] = [
    [" ", "invalid_input", /empty/, /vacío/],
    ["name,side", "invalid_input", /not a Universal VTT/, /no es un mapa Universal/],
    ['{ "rules": "tharsis" }', "invalid_input", /not a Universal VTT/, /no es un mapa Universal/],
    ["{ format: 1 }", "invalid_input", /not valid JSON/, /no es JSON/],
    [Buffer.from("\x89PNG\r\n", "latin1"), "invalid_input", /only a picture/, /solo una imagen/],
    [Buffer.from(`\ufeff${file()}`, "utf16le"), "invalid_input", /UTF-16/, /UTF-16. Guárdalo/],
    [new Blob([file()]), "invalid_input", /bytes or its text/, /bytes de un archivo/],
    [file({ line_of_sight: [[{ x: 1, y: null }]] }), "invalid_input", /line_of_sight\[0]\[0] must/, /debe tener/],
    [file({ portals: [{ position: { x: 1, y: 1 } }] }), "invalid_input", /portals\[0] must/, /dos puntos/],
    [file({ image: "not a picture!" }), "invalid_input", /picture is damaged/, /imagen del mapa/],
    [zigzag(5001), "limit", /5001 walls, and the limit is 5000/, /5001 muros/],
    [new Uint8Array(MAX_BYTES + 1), "limit", /100 MB/, /límite de 100 MB/],
  ];
  for (const [given, code, english, translated] of cases) {
    assert.throws(() => readMap(given as string), FrayError);
    assert.throws(() => readMap(given as string), { code, message: english });
    assert.throws(() => readMap(given as string, { language: spanish }), { code, message: translated });
  }
  assert.throws(() => readMap(file(), { feet: 0 }), { path: "feet" });
});
