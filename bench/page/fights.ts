// The fights that are measured.

import type { Begin, Command, Fight, Result, Rules, Setup } from "fray-engine";
import { hero, monsters } from "fray-engine/fifth";

const wolf = { level: 6, health: 24, naturalAC: 4, weapons: [{ id: "bite", kind: "natural" as const, damage: "1d6" }] };
const broadsword = { id: "broadsword", type: "slashing", damage: "1d8", critical: { from: 18, times: 2, plus: 3 } };
const ilse = { level: 5, strength: 14, dexterity: 12, health: 30, efficacy: { slashing: 40 }, guards: { shield: 3 } };

export const ilseAndTheWolves: { setup: Setup; begin: Begin } = {
  setup: {
    rules: "tharsis",
    combatants: [
      {
        id: "ilse",
        side: "party",
        player: true,
        sheet: { ...ilse, armor: { share: 10 }, weapons: [{ ...broadsword, craftsmanship: "adequate" }] },
      },
      { id: "wolf1", side: "foes", sheet: wolf },
      { id: "wolf2", side: "foes", sheet: wolf },
    ],
  },
  begin: { type: "begin", starters: ["wolf1", "wolf2"] },
};

const sides = (party: string[], foes: Record<string, number>) => [
  ...party.map((preset) => ({ preset, side: "party" })),
  ...Object.entries(foes).map(([preset, count]) => ({ preset, count, side: "foes" })),
];

export const fourAgainstFive: Record<"guildsmen" | "tharsis", Setup> = {
  guildsmen: { rules: "guildsmen", combatants: sides(["mara", "brann", "wren", "osk"], { bandit: 3, mercenary: 2 }) },
  tharsis: { rules: "tharsis", combatants: sides(["corvin", "maud", "ilse", "ilse"], { ogre: 1, brigand: 4 }) },
};

const monster = (name: string, count: number) => ({ ...monsters.find((it) => it.name === name), side: "foes", count });

export const heroesAndAnOgre = {
  rules: "fifth",
  combatants: [
    ...(["fighter", "cleric", "rogue", "wizard"] as const).map((name) => ({
      ...hero({ class: name, level: 5 }),
      side: "party",
    })),
    monster("Ogre", 1),
    monster("Goblin Warrior", 4),
  ],
} as Setup;

/** Two even sides, too sturdy for anyone to fall, so that the fight lasts as long as it is played. */
export function brawlSetup(rules: Rules, size: number): Setup {
  const roster = <Sheet>(sheet: Sheet) =>
    Array.from({ length: size }, (_, i) => ({ id: `c${i}`, side: i % 2 ? "foes" : "party", player: !(i % 2), sheet }));
  if (rules === "tharsis") {
    const combatants = roster({ ...wolf, naturalAC: 10, health: 1_000_000, armor: { share: 10 } });
    return { rules, seed: "bench", options: { fightProne: true }, combatants };
  }
  if (rules === "fifth") {
    const weapons = [{ id: "sword", bonus: 4, damage: "1d8+2" }];
    return { rules, seed: "bench", combatants: roster({ hp: 1_000_000, ac: 13, weapons }) };
  }
  const sheet = { stats: { nimble: 1 }, skills: { throwdown: 2 }, armor: 1, weapons: [{ id: "sword" }] };
  return { rules, seed: "bench", combatants: roster({ ...sheet, maxHarm: 1_000_000 }) };
}

/** Plays a brawl: each in turn attacks a neighbour, with every choice made in advance, and ends the turn. */
export class Brawl {
  #turn = "";
  #attacked = false;
  readonly #choices: object;

  constructor(readonly fight: Fight) {
    const view = fight.view();
    this.#choices = view.rules === "tharsis" ? { feat: { effect: "narrate" } } : { reaction: "nimble" };
    if (view.begun) this.#turn = view.turn ?? "";
    else this.#follow(fight.do({ type: "begin" }));
  }

  get next(): Command {
    if (this.#attacked) return { type: "endTurn" };
    return { type: "attack", actor: this.#turn, target: `c${Number(this.#turn.slice(1)) ^ 1}`, ...this.#choices };
  }

  /** Plays `next`. */
  step(command = this.next): Result {
    const result = this.fight.do(command);
    if (result.question) throw new Error(`The brawl has no answer to: ${result.question.text}`);
    if (this.#attacked) this.#follow(result);
    this.#attacked = !this.#attacked;
    return result;
  }

  play(commands: number): this {
    for (let i = 0; i < commands; i++) this.step();
    return this;
  }

  #follow({ events }: Result): void {
    for (const event of events) if (event.type === "turn") this.#turn = event.actor ?? "";
  }
}
