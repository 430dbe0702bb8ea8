// The rows of four against five, all on one thread.

import { type Engine, load, type Setup } from "fray-engine";
import { fourAgainstFive, heroesAndAnOgre } from "./fights.js";
import { microseconds, type Row, race } from "./measure.js";
import { yardstick } from "./yardstick.js";

type Rules = keyof typeof fourAgainstFive;

const TRIALS = 10_000;
const PLAIN_BUDGETS = { guildsmen: 60, tharsis: 35 };
const here = { seed: "bench", workers: 0 };

/** Returns a sample of the microseconds that a call takes, for each of so many things that it does. */
const timed =
  (call: () => Promise<unknown>, each = 1) =>
  async () => {
    const start = performance.now();
    await call();
    return ((performance.now() - start) * 1000) / each;
  };

/** The party meets two foes three times, so that nearly every trial plays all three fights. */
async function seriesRow(fray: Engine, rules: Rules): Promise<Row> {
  const { combatants = [] } = fourAgainstFive[rules];
  const foes = [{ ...combatants.at(-1), count: 2 }];
  const setup = { rules, combatants: [...combatants.filter(({ side }) => side === "party"), ...foes] } as Setup;
  const later = { setup: { rules, combatants: foes } as Setup, rest: 1 };
  const plain = { ...here, tactics: [{ style: "plain" as const }] };
  const series = () => fray.simulateSeries([{ setup, rest: 1 }, later, later], { ...plain, trials: TRIALS });
  const fights = (await series()).stages.reduce((sum, { reached }) => sum + reached * TRIALS, 0);
  const times = await race(
    {
      series: timed(series, fights),
      alone: timed(() => fray.simulate(setup, { ...plain, trials: 3 * TRIALS }), 3 * TRIALS),
    },
    5,
    1,
  );
  const reference = { name: "the fight alone", value: times.alone };
  return { name: `A fight in a series of three, ${rules}`, value: times.series, unit: "µs", reference, budget: 1.5 };
}

/** Preparing is timed too, by a run of one trial, and taken off. */
async function crowdRow(fray: Engine, rules: Rules): Promise<Row> {
  const [hero, foe] = { guildsmen: ["mara", "bandit"], tharsis: ["ilse", "brigand"] }[rules];
  const among = (all: number, trials: number) => async () => {
    const combatants = [
      { preset: hero, side: "party", count: all * 0.4 },
      { preset: foe, side: "foes", count: all * 0.6 },
    ];
    const run = (trials: number) => timed(() => fray.simulate({ rules, combatants } as Setup, { ...here, trials }))();
    return ((await run(trials + 1)) - (await run(1))) / trials;
  };
  const times = await race({ many: among(200, 100), few: among(20, 249) }, 3, 1);
  const reference = { name: "one among 20", value: times.few };
  return { name: `A skilled trial among 200, ${rules}`, value: times.many, unit: "µs", reference, budget: 30 };
}

/** The first figure that rests on enough trials to be within 5 points. */
async function firstFigureRow(fray: Engine, setup: Setup): Promise<Row> {
  const start = performance.now();
  let first = 0;
  await fray.simulate(setup, {
    ...here,
    trials: TRIALS,
    onProgress: ({ result }) => {
      const { low = 0, high = 1 } = result.wins.party ?? {};
      if (!first && high - low <= 0.1) first = performance.now() - start;
    },
  });
  const reference = { name: "its whole time", value: performance.now() - start };
  return { name: `Size up's first figure, ${setup.rules}`, value: first, unit: "ms", reference, budget: 0.2 };
}

async function rowsOf(fray: Engine, rules: Rules): Promise<Row[]> {
  const setup = { ...fourAgainstFive[rules], seed: "bench" };
  const fight = fray.start(setup);
  fight.do({ type: "begin" });
  const trial = (style: "plain" | "skilled") =>
    timed(() => fray.simulate(setup, { ...here, trials: TRIALS, tactics: [{ style }] }), TRIALS);
  const times = await race(
    {
      yardstick: () => microseconds(() => yardstick(300_000)) / 300_000,
      plain: trial("plain"),
      skilled: trial("skilled"),
      advise: timed(() => fray.advise(fight, here)),
      suggest: timed(() => fray.suggest(fight)),
      balance: timed(() => fray.balance(setup, { ...here, win: 0.75 })),
    },
    3,
    1,
  );
  const reference = { name: "yardstick", value: times.yardstick };
  const ofTrial = (style: "plain" | "skilled", budget: number): Row => {
    return {
      name: `A ${style} trial of four against five, ${rules}`,
      value: times[style],
      unit: "µs",
      reference,
      budget,
    };
  };
  const ofCall = (call: "advise" | "suggest" | "balance", trials: number): Row => {
    const reference = { name: `${trials.toLocaleString("en")} skilled trials`, value: (times.skilled * trials) / 1000 };
    return { name: `${call} there, ${rules}`, value: times[call] / 1000, unit: "ms", reference, budget: 1 };
  };
  return [
    ofTrial("plain", PLAIN_BUDGETS[rules]),
    ofTrial("skilled", 400),
    ofCall("advise", 10_000),
    ofCall("suggest", 1000),
    ofCall("balance", 100_000),
    await seriesRow(fray, rules),
    await crowdRow(fray, rules),
    await firstFigureRow(fray, fourAgainstFive[rules]),
  ];
}

/** Its turns hold far more choices, so it has a budget of its own. */
export async function fifth(): Promise<Row[]> {
  const fray = await load();
  const times = await race(
    {
      yardstick: () => microseconds(() => yardstick(300_000)) / 300_000,
      skilled: timed(() => fray.simulate(heroesAndAnOgre, { ...here, trials: TRIALS }), TRIALS),
    },
    3,
    1,
  );
  const name = "A skilled trial of four heroes of level 5 against an ogre and four goblin warriors";
  const reference = { name: "yardstick", value: times.yardstick };
  return [
    { name, value: times.skilled, unit: "µs", reference, budget: 1200 },
    await firstFigureRow(fray, heroesAndAnOgre),
  ];
}

export async function forecast(): Promise<Row[]> {
  const fray = await load();
  return [...(await rowsOf(fray, "guildsmen")), ...(await rowsOf(fray, "tharsis"))];
}
