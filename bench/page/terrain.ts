// Four against five among walls, each against the same fight from the same places with no map.

import { load, type Setup, type Wall } from "fray-engine";
import { fourAgainstFive } from "./fights.js";
import { type Row, race } from "./measure.js";

type Spot = [number, number];

const TRIALS = 10_000;
const upTo = (n: number) => Array.from({ length: n }, (_, i) => i);

/** Twelve rooms of 20 feet, with a door in the middle of each wall. Half of the doors are open. */
function house(): Wall[] {
  const side = (at: (feet: number) => Spot, open: boolean): Wall[] => [
    { from: at(0), to: at(8) },
    { from: at(8), to: at(13), kind: "door", open },
    { from: at(13), to: at(20) },
  ];
  const walls = upTo(12).flatMap((room) => {
    const [column, row] = [room % 4, Math.floor(room / 4)];
    const [x, y, open] = [20 * column, 20 * row, (column + row) % 2 === 0];
    return [
      ...(column ? side((feet) => [x, y + feet], open) : []),
      ...(row ? side((feet) => [x + feet, y], open) : []),
    ];
  });
  return walls.slice(0, 50);
}

/** A hundred ragged columns of rock, 30 feet apart, with twenty walls each. */
function cave(): Wall[] {
  return upTo(100).flatMap((rock) => {
    const x = (rock % 10) * 30 - 120 + 4 * Math.sin(rock * 7);
    const y = Math.floor(rock / 10) * 30 - 120 + 4 * Math.cos(rock * 5);
    const corner = (i: number): Spot => {
      const [radius, angle] = [7 + 1.5 * Math.sin(i * 2.4 + rock), (i * Math.PI) / 10];
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    };
    return upTo(20).map((i) => ({ from: corner(i), to: corner((i + 1) % 20) }));
  });
}

const GROUNDS = [
  {
    name: "a house of 50 walls",
    map: { bounds: [0, 0, 80, 60], walls: house() },
    party: [8, 28],
    foes: [48, 28],
    budget: 3,
  },
  {
    name: "a cave of 2,000",
    map: { bounds: [-135, -135, 165, 165], walls: cave() },
    party: [12, 42],
    foes: [42, 12],
    budget: 10,
  },
];

/** Each is a single round, since one takes many seconds. */
export async function terrain(): Promise<Row[]> {
  const fray = await load();
  const rows: Row[] = [];
  for (const { name, map, budget, ...starts } of GROUNDS) {
    const placed = { party: 0, foes: 0 };
    const combatants = (fourAgainstFive.tharsis.combatants ?? []).flatMap(({ count = 1, ...who }) =>
      upTo(count).map(() => {
        const side = who.side === "party" ? "party" : "foes";
        const [[x = 0, y = 0], n] = [starts[side], placed[side]++];
        return { ...who, at: [x + 5 * (n % 2), y + 5 * Math.floor(n / 2)] };
      }),
    );
    const timed = (more: object, trials: number) => async () => {
      const start = performance.now();
      await fray.simulate({ rules: "tharsis", combatants, ...more } as Setup, { seed: "bench", workers: 0, trials });
      return ((performance.now() - start) * 1000) / trials;
    };
    await timed({ map }, 1)();
    const times = await race({ walled: timed({ map }, TRIALS), open: timed({}, TRIALS) }, 1, 0);
    const reference = { name: "open ground", value: times.open };
    rows.push({ name: `A skilled trial in ${name}`, value: times.walled, unit: "µs", reference, budget });
  }
  return rows;
}
