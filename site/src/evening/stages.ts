// An evening's record, as the fights that it stands for.

import type { Combatant, Setup, Stage } from "fray-engine";
import type { Plan } from "fray-engine/ui/preact";
import { asked, cuesRenamed, inOrder, planAmong, renamedIn, withoutBlanks } from "#ui";
import { tried, viewOf } from "../engine.js";
import { membersOf } from "../names.js";
import { cuesAfter } from "../setup/plan.js";
import type { EveningRecord, FightRecord, Leg, SetupRecord } from "../store/records.js";
import { store } from "../store/store.js";
import { isOurs, keyOf, listedAt, sideOf } from "./party.js";
import { isAlive, isAmong, legsAfter } from "./progress.js";

function live(id: string | undefined) {
  const record = store.records.get(id ?? "");
  return record?.deleted ? undefined : record;
}

/** Undefined once it has been deleted. */
export function setupAt(leg: Leg | undefined): SetupRecord | undefined {
  const record = live(leg?.setup);
  return record?.kind === "setup" ? record : undefined;
}

export function fightAt(leg: { fight?: string } | undefined): FightRecord | undefined {
  const record = live(leg?.fight);
  return record?.kind === "fight" ? record : undefined;
}

/** The party after so many fights, with its dead. */
export const partyAfter = ({ played = [], setup }: EveningRecord, steps: number): Setup | undefined =>
  played.slice(0, steps).findLast(({ left }) => left)?.left ?? setup;

/** The names of all who have been in the party by then. "Guard 2" is one of a setup's row of guards. */
function metBy(evening: EveningRecord, steps: number): string[] {
  const played = evening.played?.slice(0, steps) ?? [];
  const listed = evening.legs.filter((leg) => isAmong(played, leg)).flatMap((leg) => listedAt(evening, leg));
  const fought = played.flatMap(({ left }) => left?.combatants ?? []).map(keyOf);
  const first = evening.setup ? membersOf(evening.setup) : [];
  return [
    ...(evening.former ?? []),
    ...[...first, ...listed].map(keyOf),
    ...fought.flatMap((key) => [key, key.replace(/ \d+$/, "")]),
  ];
}

/** One of the fights to come. Each setup may list the party, but they come once, and from then on as they are left. */
export interface Coming {
  leg: Leg;
  record: SetupRecord;
  /** Those who join the party in it. */
  joining: Combatant[];
  others: Combatant[];
}

/** The fights after so many have been played, less any whose setup is gone. */
export function comingAfter(evening: EveningRecord, steps: number): Coming[] {
  const met = new Set(metBy(evening, steps));
  return (steps ? legsAfter(evening, steps) : evening.legs).flatMap((leg) => {
    const record = setupAt(leg);
    if (!record) return [];
    const listed = listedAt(evening, leg);
    const joining = listed.filter((who) => !met.has(keyOf(who))).map((who) => ({ ...who, side: sideOf(evening) }));
    for (const who of joining) met.add(keyOf(who));
    return { leg, record, joining, others: membersOf(record.setup).filter((who) => !listed.includes(who)) };
  });
}

/** A fight with the party in it, each where its setup puts them. */
export function setupFor(evening: EveningRecord, { leg, record, joining, others }: Coming, party: Setup): Setup {
  const own = record.setup;
  const placed = membersOf(party).map((who) => {
    const { at, floor, arrives } = listedAt(evening, leg).find((one) => keyOf(one) === keyOf(who)) ?? {};
    return { ...who, at, floor, arrives: isAlive(who) ? arrives : undefined };
  });
  const whole = {
    ...own,
    clock: Math.max(party.clock ?? 0, own.clock ?? 0),
    roller: own.roller ?? party.roller,
    options: own.options ?? party.options,
    combatants: [...placed, ...joining, ...others],
  } as Setup;
  if (!own.cues) return whole;
  // The party comes with ids and a side of its own, and perhaps without someone whom the setup lists.
  const listed = listedAt(evening, leg);
  const from = membersOf(whole).map((who) =>
    membersOf(own).indexOf(others.includes(who) ? who : (listed.find((one) => keyOf(one) === keyOf(who)) as Combatant)),
  );
  const ours = (side: string) => (isOurs(evening, own, side) ? sideOf(evening) : side);
  return { ...whole, cues: withoutBlanks(cuesRenamed(cuesAfter(own, whole, from) ?? [], (id) => [id], ours)) };
}

/** A setup's plan, for the fight that the evening makes of it. */
export function planFor(evening: EveningRecord, { plan, setup }: SetupRecord, whole: Setup): Plan | undefined {
  if (!plan) return undefined;
  const ours = renamedIn(
    plan,
    (id) => id,
    (side) => (isOurs(evening, setup, side) ? sideOf(evening) : side),
  );
  const people = tried(() => viewOf(whole).combatants).value;
  return people ? planAmong(ours, people) : ours;
}

export const living = (party: Setup) => ({ ...party, combatants: membersOf(party).filter(isAlive) }) as Setup;

/** What `simulateSeries` takes: the party in the first stage, and in the others only whom they meet. */
export function stagesOf(evening: EveningRecord, coming: Coming[], party: Setup): Stage[] {
  return coming.map((one, i) => {
    const { leg, record, joining, others } = one;
    const combatants = [...membersOf(party), ...coming.slice(0, i).flatMap(({ joining }) => joining)];
    const whole = setupFor(evening, one, { ...party, combatants } as Setup);
    return {
      ...asked(planFor(evening, record, whole) ?? {}),
      setup: inOrder(i ? ({ ...record.setup, cues: whole.cues, combatants: [...joining, ...others] } as Setup) : whole),
      rest: leg.rest,
    };
  });
}
