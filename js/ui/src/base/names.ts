// What to show for the names and words that a fight stores. The engine translates built-in ones, and never typed ones.

import type { Choice, CombatantView, Condition, Game, View } from "fray-engine";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Say } from "./root.js";

export const nameOf = (who: { name: string; label?: string }) => who.label ?? who.name;
export const sideOf = (who: Pick<CombatantView, "sideLabel">) => who.sideLabel;
export const findIn = (view: View, id: unknown) => view.combatants.find((who) => who.id === id);

export function nameIn(view: View, id: unknown): string | undefined {
  const who = findIn(view, id);
  return who && nameOf(who);
}

export const shownAs = (names: Choice[] | undefined, stored: string) =>
  names?.find(({ value }) => value === stored)?.label ?? stored;

/** The built-in words that apply to a combatant: none, unless they come from a preset. */
export function namesFor(game: Game, who: { preset?: string; basedOn?: string } | undefined): Choice[] {
  const preset = game.presets.find(({ id }) => id === (who?.basedOn ?? who?.preset));
  return preset ? [{ value: preset.name, label: nameOf(preset) }, ...game.names] : [];
}

/** The built-in words of the form being drawn. */
export const Names = createContext<Choice[] | undefined>(undefined);

export function useShown(): (stored: string) => string {
  const names = useContext(Names);
  return (stored) => shownAs(names, stored);
}

export const conditionLabel = (game: Game, name: string) =>
  game.conditions.find((known) => known.name === name)?.label ?? name;

/** Game time in the units that people use, to the nearest minute once it is hours. */
export function duration(say: Say, total: number): string {
  if (total < 3600) {
    const [minutes, seconds] = [Math.floor(total / 60), total % 60];
    if (!minutes) return say("ui.seconds", { seconds });
    return say(seconds ? "ui.minutesSeconds" : "ui.minutes", { minutes, seconds });
  }
  const rounded = Math.round(total / 60);
  const [hours, minutes] = [Math.floor(rounded / 60), rounded % 60];
  return say(minutes ? "ui.hoursMinutes" : "ui.hours", { hours, minutes });
}

/** Nobody counts off more rounds than this. */
const MOST_ROUNDS = 20;

export function timeLeft(say: Say, game: Game, { rounds, untilFightEnds }: Condition): string {
  if (rounds === undefined) return untilFightEnds ? say("ui.untilFightEnds") : "";
  return rounds > MOST_ROUNDS ? duration(say, rounds * game.roundSeconds) : say("ui.rounds", { rounds });
}
