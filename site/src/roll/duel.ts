// One attacker against one defender, in a fight that is thrown away afterwards.

import type { Action, Combatant, Command, Fight, FrayEvent, Game, Setup } from "fray-engine";
import type { Problem } from "fray-engine/ui/preact";
import { fray, tried, using } from "../engine.js";
import { declineOffers } from "../fifth/offers.js";
import { labelOf, membersOf } from "../names.js";
import { asPreset, type Choosable, cast, keptFor } from "../store/library.js";

export const [ATTACKER, DEFENDER] = ["attacker", "defender"];

/** Someone to choose, with any conditions that they are always met with. */
export type Duellist = Choosable & Pick<Combatant, "conditions">;

export const duellist = ({ conditions, ...preset }: Duellist, id: string) =>
  ({ ...cast(preset, id), id, ...(conditions && { conditions }) }) as Combatant;

/** The members of kept parties, then the user's creatures and the ready-made ones. */
export function everyoneFor(game: Game): Choosable[] {
  const members = keptFor("party", game.id).flatMap(({ id, name, setup }) =>
    membersOf(setup).map((who, i) => {
      const preset = asPreset(game, `${id}.${i}`, who);
      return { ...preset, label: `${labelOf(preset)} · ${name}` };
    }),
  );
  return [...members, ...game.presets];
}

export const duel = <T>(setup: Setup, work: (fight: Fight) => T): T =>
  using(fray.start(setup), (fight) => {
    fight.do({ type: "begin" });
    if (fight.view().turn !== ATTACKER) fight.do({ type: "jumpTo", target: ATTACKER });
    // The end of the defender's turn may offer the attacker something, which would come before the blow.
    declineOffers(fight);
    return work(fight);
  });

/** The attacks that can be made, and the engine's reason against each other weapon on the sheet. */
export function blowsOf(fight: Fight): { blows: Action[]; refusals: Problem[] } {
  const blows = fight.actions({ actor: ATTACKER }).filter(({ type }) => type === "attack");
  const weapons: { id?: string; name?: string }[] =
    fight.view().combatants.find(({ id }) => id === ATTACKER)?.sheet?.weapons ?? [];
  const refusals = weapons.flatMap(({ id, name }) => {
    const attack: Command = { type: "attack", actor: ATTACKER, target: DEFENDER, weapon: id ?? name };
    return tried(() => fight.odds(attack)).problems.map(({ message }) => ({ path: name ?? id ?? "", message }));
  });
  return { blows, refusals };
}

/** Plays one blow out, with every question's default. */
export function strike(fight: Fight, command: Command): FrayEvent[] {
  const results = [fight.do(command)];
  while (results.at(-1)?.question) results.push(fight.do({ type: "answer" }));
  return results.flatMap(({ events }) => events).filter(({ type }) => type !== "over" && type !== "spoils");
}
