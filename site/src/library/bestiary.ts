// Rows of a spreadsheet as kept creatures, and back.

import type { Combatant, Rules, Setup } from "fray-engine";
import type { Entry, Spreadsheet } from "fray-engine/spreadsheet";
import { tried, viewOf } from "../engine.js";
import { countOf, PARTY, plainly, sideFor } from "../names.js";
import { same } from "../same.js";
import { filledIn } from "../setup/written-out.js";
import { creatureOf, freeName, type Keepable, keep, keptFor, namesTaken, setupOf } from "../store/library.js";
import type { SetupRecord } from "../store/records.js";

/** A row as the editor holds a combatant: with a name and a side, and any preset's numbers written out. */
function memberOf(rules: Rules, entry: Entry): Combatant {
  const who = entry.preset ? filledIn(setupOf(rules, []), entry) : { ...entry, name: entry.name ?? entry.id };
  return { ...who, side: who.side ?? sideFor([], who.player) };
}

/** The rows as one party. Those on no side are on the party's, and are players' characters unless the file tells them apart. */
export function partyOf({ rules, columns, combatants }: Spreadsheet): Setup {
  const told = columns.some(({ field }) => field === "player");
  const members = combatants.map((entry) =>
    entry.side ? entry : { ...(!told && !entry.preset && { player: true }), ...entry, side: PARTY },
  );
  return setupOf(
    rules,
    members.map((entry) => memberOf(rules, entry)),
  );
}

/** A spreadsheet spells a sheet its own way, so two are compared as the engine reads them. */
function alike(rules: Rules, ...two: Combatant[]): boolean {
  if (same(two[0], two[1])) return true;
  if (countOf(two[0] as Combatant) !== countOf(two[1] as Combatant)) return false;
  const [one, other] = two.map((who) => tried(() => viewOf(setupOf(rules, [{ ...who, count: undefined }])).combatants));
  return !!one?.value && same(one.value, other?.value);
}

export interface Arrival {
  who: Combatant;
  /** The kept creature of this name, if there is one. */
  old?: SetupRecord;
  /** It is kept already, just so. */
  known: boolean;
}

/** A name as it is compared, less the number that Keep both gives. */
const stemOf = (name = "") => plainly(name).replace(/ \(\d+\)$/, "");

/** Sets each row beside what is kept under its name. One kept creature answers to one row at most. */
export function arrivals(rules: Rules, entries: Entry[]): Arrival[] {
  const kept = new Map<string, SetupRecord[]>();
  for (const record of keptFor("creature", rules))
    kept.set(stemOf(record.name), [...(kept.get(stemOf(record.name)) ?? []), record]);
  const take = (who: Combatant, fits: (old: SetupRecord) => boolean) => {
    const kin = kept.get(stemOf(who.name)) ?? [];
    const at = kin.findIndex(fits);
    return at < 0 ? undefined : kin.splice(at, 1)[0];
  };
  const matched = entries.map((entry) => {
    const who = memberOf(rules, entry);
    const renamed = (old: SetupRecord) => (old.name.startsWith(`${who.name} (`) ? { ...who, name: old.name } : who);
    return { who, known: !!take(who, (old) => alike(rules, renamed(old), creatureOf(old))) };
  });
  return matched.map(({ who, known }) => ({
    who,
    known,
    old: known ? undefined : take(who, ({ name }) => plainly(name) === plainly(who.name ?? "")),
  }));
}

/** Keeps the rows that are new, each under a name of its own. Returns how many. */
export function keepEach(rules: Rules, coming: Arrival[], replace: boolean): number {
  const fresh = coming.filter(({ known }) => !known);
  const taken = namesTaken({ kind: "creature", setup: setupOf(rules, []) });
  for (const { who, old } of fresh) {
    const thing: Keepable = { kind: "creature", name: who.name ?? "", setup: setupOf(rules, [who]) };
    const replaced = replace ? old : undefined;
    const name = replaced ? thing.name : freeName(thing, taken);
    taken.add(plainly(name));
    keep({ ...thing, name }, replaced);
  }
  return fresh.length;
}
