// What a fight leaves on its tokens, for the next one.

import type { Combatant, View } from "fray-engine";
import type { FightReader } from "fray-engine/together";

export type Wounds = Pick<Combatant, "sheet" | "status" | "conditions">;

/** How each who goes on to the next fight stands now, by id. */
export function survivorsOf(fight: FightReader, view: View): Map<string, Wounds> {
  const survivors: Combatant[] = fight.next().combatants ?? [];
  return new Map(
    view.combatants.flatMap(({ id }) => {
      const who = survivors.find((each) => each.id === id);
      // A condition's source may not be in the next fight.
      const conditions = who?.conditions?.map(({ source, ...rest }) => rest);
      return who ? [[id, { sheet: who.sheet, status: who.status, conditions }]] : [];
    }),
  );
}

/** Names what a fight wrote on a token, so that it is not written again over a later edit. Stamps are stored. */
export function stampOf(fight: string, wounds: object): string {
  let hash = 0;
  for (const character of JSON.stringify(wounds)) hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  return `${fight}-${hash.toString(36)}`;
}
