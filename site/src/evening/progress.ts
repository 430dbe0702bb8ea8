// How far an evening has got. It goes by the order of play, so moving or removing a fight changes nothing that happened.

import type { Combatant, Fight, NextSetup } from "fray-engine";
import { sameSide } from "../names.js";
import { same } from "../same.js";
import type { EveningRecord, Leg, Played } from "../store/records.js";
import { store } from "../store/store.js";
import { sideOf } from "./party.js";

/** A fight's evening, and how many of the evening's fights were played before it. */
export interface Place {
  evening: EveningRecord;
  step: number;
}

export function placeOf(fight: string): Place | undefined {
  const at = ({ played = [] }: EveningRecord) => played.findIndex((one) => one.fight === fight);
  const evening = store.list("evening").find((one) => at(one) >= 0);
  return evening && { evening, step: at(evening) };
}

export const isAmong = (played: Played[], leg: Leg) => played.some(({ fight }) => fight === leg.fight);

/** The fights that are left after those, with any that has been started first. */
export function legsAfter({ legs, played = [] }: EveningRecord, steps: number): Leg[] {
  const started = played.slice(steps).flatMap(({ fight }) => legs.filter((leg) => leg.fight === fight));
  return [...started, ...legs.filter((leg) => !isAmong(played, leg))];
}

/** The evening's side in a fight, with its dead. */
function partyFrom(evening: EveningRecord, fight: Fight): NextSetup {
  const side = fight.view().combatants.find((who) => sameSide(who.side, sideOf(evening)))?.side;
  return side === undefined ? { ...fight.next(), combatants: [] } : fight.next({ sides: [side], dead: true });
}

export const isAlive = ({ status }: Combatant) => status !== "dead";

/** Keeps the party as a finished fight leaves them, so that the evening has them even when the fight is gone. */
export function noteProgress(id: string, fight: Fight, over: boolean): void {
  const { evening, step = 0 } = placeOf(id) ?? {};
  if (!evening?.played) return;
  const left = over ? partyFrom(evening, fight) : undefined;
  if (!same(left, evening.played[step]?.left))
    store.save({ ...evening, played: evening.played.with(step, { fight: id, left }) });
}

/** How many fights are behind the party. */
export const stepsDone = ({ played = [] }: EveningRecord) => played.findLastIndex(({ left }) => left) + 1;
