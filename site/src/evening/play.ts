import type { Setup } from "fray-engine";
import { fray, tried } from "../engine.js";
import { heritageOf, play } from "../fight/session.js";
import { titleOf } from "../names.js";
import { go } from "../route.js";
import { type EveningRecord, fresh } from "../store/records.js";
import { store } from "../store/store.js";
import { tell } from "../toast.js";
import { say } from "../words.js";
import { isAmong, stepsDone } from "./progress.js";
import { comingAfter, fightAt, living, partyAfter, planFor, setupFor } from "./stages.js";

export function planEvening(): void {
  // An untouched one from an earlier tap would never be seen again.
  for (const { id, name, legs, setup } of store.list("evening")) if (!name && !legs.length && !setup) store.erase(id);
  const record = { ...fresh(""), kind: "evening" as const, legs: [] };
  store.save(record);
  go(`evening/${record.id}`);
}

const stored = (id: string) => store.records.get(id) as EveningRecord;

/** Starts the fight that comes after so many. Any that were played after those are no longer part of the evening. */
export function startAfter(evening: EveningRecord, steps: number, dead = false): void {
  const [next] = comingAfter(evening, steps);
  const party = partyAfter(evening, steps) as Setup;
  if (!next) return;
  const setup = setupFor(evening, next, dead ? party : living(party));
  const { value: fight, problems } = tried(() => fray.start(setup));
  const name = titleOf(next.record.name, next.record.setup);
  if (!fight) {
    tell(say("site.evening.unstarted", { name, why: problems[0]?.message }), { stays: true });
    return;
  }
  const { parties } = heritageOf({ setup: evening.setup ?? party, origins: evening.origins });
  const id = play(fight, name, false, {
    parties,
    picture: next.record.picture,
    plan: planFor(evening, next.record, setup),
  });
  const { played = [] } = evening;
  const legs = evening.legs.map((leg) => (leg === next.leg ? { ...leg, fight: id } : leg));
  store.save({ ...evening, legs, played: [...played.slice(0, steps), { fight: id }] });
  if (played.length <= steps) return;
  const undo = () => {
    store.save({ ...stored(evening.id), legs: evening.legs, played });
    store.bin(id, true);
    go(`evening/${evening.id}`, { replace: true });
  };
  tell(say("site.evening.restarted", { name }), { action: [say("site.undo"), undo] });
}

/** Goes on to the fight that comes after so many. Asking again returns to the same one. */
export function goOn(id: string, steps: number, dead: boolean): void {
  const evening = stored(id);
  const leg = comingAfter(evening, steps)[0]?.leg;
  const begun = leg && isAmong(evening.played ?? [], leg) && fightAt(leg);
  if (!begun) {
    startAfter(evening, steps, dead);
    return;
  }
  go(`fight/${begun.id}`);
  tell(say("site.evening.already"), {
    action: [say("site.evening.afresh"), () => startAfter(stored(id), steps, dead)],
  });
}

/** The way back into an evening that has set out: its latest fight or, if that was deleted, the one to come. */
export function wayOn(evening: EveningRecord): (() => void) | undefined {
  const latest = fightAt(evening.played?.at(-1));
  if (latest) return () => go(`fight/${latest.id}`);
  // A fight from a backup of format 1 has not left its party with the evening.
  const steps = stepsDone(evening);
  const earlier = evening.played?.slice(steps).map(fightAt).findLast(Boolean);
  if (earlier) return () => go(`fight/${earlier.id}`);
  const anyone = steps > 0 && living(partyAfter(evening, steps) as Setup).combatants?.length;
  return anyone && comingAfter(evening, steps).length ? () => startAfter(evening, steps) : undefined;
}
