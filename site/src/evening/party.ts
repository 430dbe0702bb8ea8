// The party that an evening owns, and what it has to do with the combatants that its setups list.

import type { Combatant, Setup } from "fray-engine";
import { bySide, FOES, membersOf, PARTY, partySide, plainly, sameSide } from "../names.js";
import { same } from "../same.js";
import type { EveningRecord, Leg, SetupRecord } from "../store/records.js";
import { store } from "../store/store.js";

/** One person goes by one name, in every setup and fight. */
export const keyOf = (who: Combatant) => plainly(String(who.name ?? who.id ?? who.preset));

/** In the bin or not. */
function recordAt({ setup }: Leg): SetupRecord | undefined {
  const record = store.records.get(setup);
  return record?.kind === "setup" ? record : undefined;
}

/** The side that goes through the evening. */
export const sideOf = ({ setup }: EveningRecord) => (setup && membersOf(setup)[0]?.side) || PARTY;

/** Whether a side of a setup is the evening's party, under whatever name. */
export function isOurs(evening: EveningRecord, setup: Setup, side: string): boolean {
  if (sameSide(side, sideOf(evening)) || sameSide(side, PARTY)) return true;
  const theirs = membersOf(setup).filter((who) => sameSide(who.side, side));
  return sameSide(side, partySide(membersOf(setup)) ?? PARTY) && theirs.every(({ player }) => player);
}

/** Those whom a fight's setup lists on the party's side. */
export function listedAt(evening: EveningRecord, leg: Leg): Combatant[] {
  const setup = recordAt(leg)?.setup;
  return setup ? membersOf(setup).filter(({ side }) => isOurs(evening, setup, side)) : [];
}

/** Less their place and their entrance, which belong to one fight. */
const unplaced = ({ at, floor, arrives, ...who }: Combatant): Combatant => who;

/** Without players, the party is the first of several sides. A side alone is whom the party meets. */
function partyIn(members: Combatant[]): string | undefined {
  const sides = bySide(members).map(([side]) => side);
  return partySide(members) ?? (sides.length > 1 ? sides.find((side) => !sameSide(side, FOES)) : undefined);
}

/** An evening with no party takes that of its first setup that has one. Whoever arrives late joins in that fight. */
export function withParty(evening: EveningRecord): EveningRecord {
  if (evening.setup) return evening;
  for (const { setup, origins } of evening.legs.flatMap((leg) => recordAt(leg) ?? [])) {
    const side = partyIn(membersOf(setup));
    const rows = membersOf(setup).flatMap((who, i) =>
      side && sameSide(who.side, side) && !who.arrives ? { who: unplaced(who), origin: origins?.[i] ?? {} } : [],
    );
    if (!rows.length) continue;
    const combatants = rows.map(({ who }) => who);
    return {
      ...evening,
      setup: { rules: setup.rules, ...(setup.clock && { clock: setup.clock }), combatants } as Setup,
      origins: rows.map(({ origin }) => origin),
    };
  }
  return evening;
}

/** The evening with another party. A setup that still lists someone who was renamed or left out won't bring them back. */
function recast(evening: EveningRecord, setup: Setup): EveningRecord {
  const listed = evening.legs.flatMap((leg) => listedAt(evening, leg)).map(keyOf);
  const were = [...(evening.former ?? []), ...(evening.setup ? membersOf(evening.setup).map(keyOf) : [])];
  const former = were.filter((key) => listed.includes(key) && !membersOf(setup).map(keyOf).includes(key));
  const combatants = membersOf(setup).map((who) => ({ ...who, side: sideOf(evening) }));
  return { ...evening, setup: { ...setup, combatants } as Setup, former: [...new Set(former)] };
}

/** Stores what the editor made of an evening's party. */
export const editParty = (evening: EveningRecord, { setup, ...rest }: Partial<EveningRecord>) =>
  store.save({ ...(setup ? recast(evening, setup) : evening), ...rest });

/** A change to a member in one of an evening's setups is meant for the evening too. */
export function followEdit(before: SetupRecord, after: Setup): void {
  const [were, are] = [membersOf(before.setup), membersOf(after)];
  if (were.length !== are.length) return;
  for (const evening of store.list("evening")) {
    if (!evening.setup || !evening.legs.some(({ setup }) => setup === before.id)) continue;
    const combatants = membersOf(evening.setup).map((who) => {
      const at = were.findIndex((one) => keyOf(one) === keyOf(who) && isOurs(evening, before.setup, one.side));
      const [was, now] = [were[at], are[at]];
      return was && now && was.side === now.side && !same(unplaced(was), unplaced(now)) ? unplaced(now) : who;
    });
    if (!same(combatants, evening.setup.combatants))
      editParty(evening, { setup: { ...evening.setup, combatants } as Setup });
  }
}
