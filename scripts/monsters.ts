// Writes engine/fifth/monsters.json from the stat blocks of the System Reference Document 5.2, which are not in this
// repository: tsx scripts/monsters.ts FILE. In FILE, a blank line stands between them. Run `make package` first.

import { readFileSync, writeFileSync } from "node:fs";
import { load } from "fray-engine";
import { readStatBlock } from "../js/src/fifth/reader/read.js";
import { corrected } from "./monsters/corrections.js";

const [file] = process.argv.slice(2);
if (!file) throw new Error("Give the file of stat blocks.");
const fray = await load();
const monsters = corrected(readFileSync(file, "utf8")).map((block) => {
  const { combatant, problems: all } = readStatBlock(fray, block);
  // The one creature that the book gives no actions.
  const problems = all.filter(({ message }) => !(block.startsWith("Giant Fly\n") && message.includes("no Actions")));
  for (const { message } of problems) console.error(`${block.split("\n", 1)}: ${message}`);
  if (problems.length) process.exitCode = 1;
  return combatant;
});
if (!process.exitCode) {
  writeFileSync("engine/fifth/monsters.json", `[\n${monsters.map((it) => JSON.stringify(it)).join(",\n")}\n]\n`);
  const whole = monsters.filter((it) => it?.sheet && !("unread" in it.sheet));
  console.log(`${monsters.length} monsters, of which ${whole.length} play whole.`);
}
