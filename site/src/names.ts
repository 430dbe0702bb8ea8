// What things are called on screen. Stored names never change with the language.

import type { Combatant, Game, Setup, View } from "fray-engine";
import { plainly, alike as sameSide } from "../../js/src/fold.js";
import { gameOf } from "./engine.js";
import { say } from "./words.js";

export { plainly, sameSide };

export const membersOf = (setup: Setup) => (setup.combatants ?? []) as Combatant[];
export const countOf = (who: Combatant) => Number(who.count) || 1;

export const labelOf = (thing: { name: string; label?: string }) => thing.label ?? thing.name;

/** A ready-made combatant's name is translated, with its number if it has one. A typed name is not. */
export function nameOf(game: Game, who: Combatant): string {
  const name = String(who.name ?? who.id ?? say("site.unnamed"));
  const preset = game.presets.find(({ id }) => id === (who.basedOn ?? who.preset));
  const [, stem, number = ""] = /^(.*?)( \d+)?$/s.exec(name) ?? [];
  return preset && preset.name === stem ? labelOf(preset) + number : name;
}

/** A built-in word, such as a side or a weapon, as the language has it. */
export const wordLabel = (game: Game, word: string) => game.names?.find(({ value }) => value === word)?.label ?? word;

export const sideLabel = (view: View, side: string) =>
  view.combatants.find((who) => who.side === side)?.sideLabel ?? side;

/** Whether every word of a search is somewhere in the texts. */
export function found(search: string, ...texts: string[]): boolean {
  if (!search) return true;
  const all = plainly(texts.join(" "));
  return plainly(search)
    .split(/\s+/)
    .every((word) => all.includes(word));
}

const counted = (game: Game, who: Combatant) => `${nameOf(game, who)}${countOf(who) > 1 ? ` ×${who.count}` : ""}`;

/** What a setup is called until its owner names it: "Mara and Tam vs Wolf ×3". */
export function titleOf(name: string, setup: Setup): string {
  if (name) return name;
  const game = gameOf(setup.rules);
  const sides = bySide(membersOf(setup).filter((one) => !one.hidden)).map(([, members]) => {
    const [first, second] = members.map((who) => counted(game, who));
    return say("site.title.side", { first, second, others: members.length - 1 });
  });
  return sides.length ? sides.reduce((one, other) => say("site.title.versus", { one, other })) : say("site.newFight");
}

export const eveningTitle = ({ name, legs }: { name: string; legs: unknown[] }) =>
  name || say("site.evening.title", { count: legs.length });

/** What tells a kept thing from another of its name: its game, and a party's members. */
export function detailOf({ kind, setup }: { kind: string; setup: Setup }): string {
  const game = gameOf(setup.rules);
  const members = membersOf(setup).map((who) => counted(game, who));
  return kind === "party" ? `${game.name} · ${members.join(", ")}` : game.name;
}

export function bySide<T extends { side: string }>(members: T[]): [side: string, members: T[]][] {
  const sides: [string, T[]][] = [];
  for (const who of members) {
    const known = sides.find(([side]) => sameSide(side, who.side));
    if (known) known[1].push(who);
    else sides.push([who.side, [who]]);
  }
  return sides;
}

export const PARTY = "party";
export const FOES = "foes";

/** The players' own side: the party, or else the one with most of them. Charming one does not make it the foes. */
export function partySide(members: { side: string; player?: boolean }[]): string | undefined {
  const theirs = bySide(members.filter(({ player, side }) => player && !sameSide(side, FOES)));
  const named = members.find(({ side }) => sameSide(side, PARTY))?.side;
  return named ?? theirs.sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

/** The side that someone new joins. */
export function sideFor(members: Combatant[], player: boolean | undefined): string {
  const party = partySide(members) ?? PARTY;
  if (player) return party;
  return members.find((who) => !who.player && !who.neutral && !sameSide(who.side, party))?.side || FOES;
}
