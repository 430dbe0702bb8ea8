import { type EveningRecord, FORMAT } from "../store/records.js";
import { store } from "../store/store.js";
import { withParty } from "./party.js";

/** In format 1 an evening had no party of its own, and its fights were played in the order of its legs. */
function upgraded(evening: EveningRecord): EveningRecord {
  const played = evening.legs.flatMap(({ fight }) => (fight ? { fight } : []));
  return withParty({ ...evening, format: FORMAT, played });
}

/** Each keeps its stamp, so that two windows may do this at once, and its backup is still known if it comes again. */
export function upgradeEvenings(): void {
  for (const record of [...store.records.values()])
    if (record.kind === "evening" && record.format === 1) store.adopt(upgraded(record), []);
}
