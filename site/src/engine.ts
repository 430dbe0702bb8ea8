import { type Engine, type Fight, type Game, load, type Setup, type View } from "fray-engine";
import type { Problem } from "fray-engine/ui/preact";
import { asProblem } from "#ui";
import { languageFile } from "./words.js";

/** Set before any page that uses them is drawn. */
export let fray: Engine;
export let games: Game[] = [];

/** An engine speaks one language, so a change of language loads another. */
export async function loadEngine(): Promise<void> {
  fray = await load(languageFile && { language: languageFile });
  games = fray.games();
}

export const gameOf = (rules: string) => games.find(({ id }) => id === rules) as Game;

/** Lends a fight to `work`, and then frees it. */
export function using<T>(fight: Fight, work: (fight: Fight) => T): T {
  try {
    return work(fight);
  } finally {
    fight.close();
  }
}

/** The state of a fight, or of the one that a valid setup would start. */
export const viewOf = (source: Setup | Fight): View =>
  "view" in source ? source.view() : using(fray.start(source), (fight) => fight.view());

/** What the engine answers, or why it refuses. */
export function tried<T>(work: () => T): { value?: T; problems: Problem[] } {
  try {
    return { value: work(), problems: [] };
  } catch (error) {
    return { problems: [asProblem(error)] };
  }
}
