import { asValues, download } from "#ui";
import { fray, games, tried } from "../engine.js";
import { upgradeEvenings } from "../evening/upgrade.js";
import { same } from "../same.js";
import { tell } from "../toast.js";
import { say } from "../words.js";
import type { Raw } from "./database.js";
import { rulesInUse } from "./library.js";
import { sameVersion } from "./link.js";
import { FORMAT, flaw, isKnownFormat, type Kept, newId } from "./records.js";
import { store } from "./store.js";

export const BACKUP = "fray-backup";

const nameIn = (record: unknown) => String(asValues(record).name || say("site.unnamed"));

/** Downloads the given records, or all of them, readable or not, as one file. Says what it could not get. */
export async function backUp(keys?: IDBValidKey[]): Promise<void> {
  const wanted = keys ?? [...store.records.keys(), ...[...store.unreadable.values()].map(({ key }) => key)];
  const entries: Raw[] = [];
  const lacking: string[] = [];
  for (const key of wanted) {
    const listed = store.records.get(String(key));
    // If storage fails even to read, what is in memory is still worth having.
    const { record = listed, chunks = [] } = await store.read(key).catch((): Partial<Raw> => ({}));
    if (record) entries.push({ record, chunks });
    if (!record || (["fight", "picture"].includes(`${asValues(record).kind}`) && !chunks.length))
      lacking.push(nameIn(record ?? store.unreadable.get(String(key))));
  }
  const day = new Date().toLocaleDateString("sv");
  download(`fray-backup-${day}.json`, JSON.stringify({ kind: BACKUP, format: FORMAT, entries }));
  if (lacking.length) tell(say("site.backup.lacks", { names: lacking }), { stays: true });
}

function isWhole(record: unknown, chunks: unknown): record is Kept {
  const known = games.map(({ id }) => id);
  if (flaw(record, known) || !Array.isArray(chunks)) return false;
  if ((record as Kept).kind === "picture") return /^data:[^;]*;base64,/.test(chunks[0]);
  return (record as Kept).kind !== "fight" || !tried(() => fray.open(chunks).close()).problems.length;
}

/** House rules get a new stamp just by being put in or out of use, so their content counts too. */
const alike = (one: Kept, other: Kept) =>
  sameVersion(one, other) ||
  (one.kind === "rules" && other.kind === "rules" && one.id === other.id && same(one.setup, other.setup));

/** Adds what a backup holds and replaces nothing: a record that differs from the one here comes in beside it. */
export async function restore(backup: unknown): Promise<void> {
  const { format, entries } = asValues(backup);
  if (typeof format === "number" && format > FORMAT) throw new Error(say("site.backup.newer"));
  if (!isKnownFormat(format) || !Array.isArray(entries)) throw new Error(say("site.backup.damaged"));
  const ruled = new Set(games.filter(({ id }) => rulesInUse(id)).map(({ id }) => id));
  const before = [...store.records.values()];
  const unread: string[] = [];
  const aside: string[] = [];
  let [added, known] = [0, 0];
  for (const entry of entries) {
    const { record, chunks } = asValues(entry);
    if (!isWhole(record, chunks)) {
      unread.push(nameIn(record));
      continue;
    }
    const here = before.find((other) => alike(record, other));
    // To its owner a picture is part of its map.
    const counts = record.kind === "picture" ? 0 : 1;
    if (here && (!here.deleted || record.deleted)) {
      known += counts;
      continue;
    }
    added += counts;
    const spare = record.kind === "rules" && !record.deleted && ruled.has(record.setup.rules);
    if (spare) aside.push(record.name);
    await bringIn(spare ? { ...record, spare } : record, chunks as string[], here);
  }
  upgradeEvenings();
  const used = games.filter(({ id }) => !ruled.has(id) && rulesInUse(id)).map(({ name }) => name);
  const report = [
    say("site.backup.restored", { count: added }),
    known && say("site.backup.known", { count: known }),
    aside.length && say("site.backup.rulesAside", { names: aside }),
    used.length && say("site.backup.rulesUsed", { games: used }),
    unread.length && say("site.backup.unread", { count: unread.length, names: unread }),
  ];
  tell(report.filter(Boolean).join(" "), { stays: unread.length > 0 });
}

function bringIn(record: Kept, chunks: string[], binned: Kept | undefined): Promise<void> {
  if (binned?.kind === "rules") return store.save({ ...binned, spare: (record as typeof binned).spare });
  if (binned) return store.bin(binned.id, false);
  const taken = store.records.has(record.id) || store.unreadable.has(record.id);
  const name = say("site.name.fromBackup", { name: record.name });
  return store.adopt(taken ? { ...record, id: newId(), name } : record, chunks);
}
