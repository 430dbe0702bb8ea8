// How the cost of exact odds grows with the targets of an area, and with a blow's traits.

import { type Command, load, type Rules, type Setup } from "fray-engine";
import { type Row, race, repeat } from "./measure.js";

const times = <T>(length: number, make: (i: number) => T) => Array.from({ length }, (_, i) => make(i));

/** One hero with a sword or a bomb, and some foes who stand together, out of the hero's own blast. */
function setup(rules: Rules, foes: number, traits: number, bomb: boolean): Setup {
  const dice = (damage: string) => (rules === "tharsis" ? { damage } : {});
  const sheet = {
    ...(rules === "tharsis" && { health: 30 }),
    weapons: [bomb ? { id: "bomb", kind: "thrown", radius: 10, ...dice("3d6") } : { id: "sword", ...dice("1d8") }],
    traits: times(traits, (i) => ({ name: `Rune ${i}`, on: "hit", damage: "1d6" })),
  };
  const preset = rules === "tharsis" ? "brigand" : "bandit";
  const crowd = times(foes, (i) => ({ id: `foe${i}`, preset, side: "foes", at: [i ? 15 : 5, i % 5] }));
  return { rules, combatants: [{ id: "hero", side: "party", player: true, at: [0, 0], sheet }, ...crowd] } as Setup;
}

export async function growth(): Promise<Row[]> {
  const fray = await load();
  const rows: Row[] = [];
  for (const rules of ["guildsmen", "tharsis"] as const) {
    const weigh = (foes: number, traits: number, command: Command, runs: number) => {
      const fight = fray.start(setup(rules, foes, traits, "at" in command));
      fight.do({ type: "begin" });
      const caught = Object.keys(fight.odds(command).targets ?? { foe0: {} }).length;
      if (caught !== foes) throw new Error(`It lands on ${caught} of ${foes}.`);
      return repeat(runs, () => fight.odds(command));
    };
    const blow: Command = { type: "attack", actor: "hero", target: "foe0", weapon: "sword" };
    const area: Command = { type: "attack", actor: "hero", at: [14, 0], weapon: "bomb" };
    const took = await race(
      {
        one: weigh(1, 0, area, 20),
        twenty: weigh(20, 0, area, 1),
        plain: weigh(1, 0, blow, 20),
        ten: weigh(1, 10, blow, 1),
      },
      9,
      3,
    );
    const row = (name: string, value: number, than: string, reference: number): Row => {
      return { name: `${name}, ${rules}`, value, unit: "µs", reference: { name: than, value: reference }, budget: 30 };
    };
    rows.push(
      row("odds of an area on 20", took.twenty, "on one", took.one),
      row("odds of a blow with 10 traits of 1d6", took.ten, "a plain blow", took.plain),
    );
  }
  return rows;
}
