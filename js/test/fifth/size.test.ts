import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const gzipped = (file: string) => gzipSync(readFileSync(file), { level: 9 }).length;

test("fray-engine/fifth is at most 150 kB gzipped", () => {
  assert.ok(gzipped("js/dist/fifth/index.js") <= 150_000);
});
