import type { Combatant, Cue, Game } from "fray-engine";
import type { Say } from "../base/root.js";
import { newcomersIn, type Person } from "./people.js";

/** A creature to bring in, with an id by which other cues can name it. */
export function newcomer(game: Game, side: string, taken: Combatant[], more: Partial<Combatant> = {}): Combatant {
  const { id, name, sheet, ...preset } = game.presets.find(({ player }) => !player) ?? { name: "" };
  let n = 1;
  while (taken.some((who) => who.id === `newcomer-${n}`)) n++;
  const basedOn = "own" in preset ? undefined : id;
  return { id: `newcomer-${n}`, name, side, basedOn, sheet: structuredClone(sheet), ...more };
}

/** The sides that a new cue assumes. */
export function usualSides(people: Person[]): { party: string; foes: string } {
  const party = people.find(({ player }) => player)?.side ?? "party";
  return { party, foes: people.find(({ side, neutral }) => side !== party && !neutral)?.side ?? "foes" };
}

/** Cues to start from, each with its blanks filled in by a guess. */
export function readyMade(
  game: Game,
  people: Person[],
  cues: Cue[],
  say: Say,
  zone?: string,
): (Cue & { name: string })[] {
  const { party, foes } = usualSides(people);
  const enemies = people.filter(({ side, neutral }) => side === foes && !neutral);
  // One of a numbered pack is no leader.
  const leader = (enemies.find(({ name }) => !/\d$/.test(name ?? "")) ?? enemies[0])?.id;
  const ward = people.find(({ neutral }) => neutral) ?? people.find(({ side, player }) => side === party && !player);
  const chief = leader ? [leader] : [];
  const taken = newcomersIn(cues);
  const first = newcomer(game, foes, taken, { count: 2, arrives: 3 });
  const second = newcomer(game, foes, [...taken, first], { count: 2, arrives: 5 });
  const rage = say("ui.cue.rage");
  const runner = people.find(({ side }) => side === party)?.id ?? "";
  const race = (zone: string): (Cue & { name: string })[] => [
    {
      name: say("ui.cue.ready.reach"),
      goal: true,
      when: { inside: { [runner]: zone } },
      do: [{ type: "end", winner: party }],
    },
    { name: say("ui.cue.ready.tooLate"), goal: true, when: { round: 5 }, do: [{ type: "end", winner: foes }] },
  ];
  return [
    ...(zone ? race(zone) : []),
    {
      name: say("ui.cue.ready.morale"),
      when: { down: chief },
      do: [{ type: "setStatus", side: foes, status: "yielded" }],
    },
    {
      name: say("ui.cue.ready.rout"),
      when: { losses: { [foes]: 50 } },
      do: [{ type: "setStatus", side: foes, status: "fled" }],
    },
    {
      name: say("ui.cue.ready.change"),
      when: { wounded: { [leader ?? ""]: 50 } },
      do: [
        { type: "addCondition", targets: chief, condition: rage, traits: [{ name: rage, on: "attack", modifier: 2 }] },
      ],
    },
    {
      name: say("ui.cue.ready.rocks"),
      when: { round: 1 },
      repeat: true,
      do: [{ type: "damage", side: party, amount: "1d4" }],
    },
    {
      name: say("ui.cue.ready.hostage"),
      goal: true,
      when: { down: ward ? [ward.id] : [] },
      do: [{ type: "end", winner: foes }],
    },
    {
      name: say("ui.cue.ready.rite"),
      goal: true,
      when: { round: 6, up: chief },
      do: [{ type: "join", combatant: newcomer(game, foes, taken) }],
    },
    { name: say("ui.cue.ready.holdOut"), goal: true, when: { round: 7 }, do: [{ type: "end", winner: party }] },
    {
      // Those who are on their way keep a fight open, as a cue that is yet to fire does not.
      name: say("ui.cue.ready.waves"),
      when: { round: 1 },
      do: [first, second].map((combatant) => ({ type: "join", combatant })),
    },
  ];
}
