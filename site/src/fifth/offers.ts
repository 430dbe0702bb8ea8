import type { Fight } from "fray-engine";

/** Turns down each reaction or legendary action that is on offer. */
export function declineOffers(fight: Fight): void {
  while (fight.view().question?.kind === "react") fight.do({ type: "answer", react: false });
}
