// Freezes samples of what a release stores: tsx scripts/freeze.ts <built checkout> <folder> [fights of each game]

import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { record } from "./freeze/fights.js";
import { togetherRecords } from "./freeze/together.js";

const [checkout, folder, count = "72"] = process.argv.slice(2);
if (!checkout || !folder)
  throw new Error("Usage: tsx scripts/freeze.ts <built checkout> <folder> [fights of each game]");

mkdirSync(folder, { recursive: true });
// "wx" refuses to write over a frozen file.
const write = (name: string, data: string | Buffer) => writeFileSync(join(folder, name), data, { flag: "wx" });

const built = (file: string) => import(pathToFileURL(resolve(checkout, "js/dist", file)).href);
const { load }: typeof import("fray-engine") = await built("index.js");
const fray = await load();
for (const game of fray.games()) {
  const { recording, missed } = await record(fray, game, Number(count));
  if (missed.length) throw new Error(`No ${game.name} fight used ${missed.join(", ")}. Record more fights.`);
  write(`${game.id}.fights.json.gz`, gzipSync(JSON.stringify(recording), { level: 9 }));
}
write("together.json", JSON.stringify(await togetherRecords(fray, await built("together/index.js")), null, 1));
