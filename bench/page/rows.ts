// The rows that are measured inside one page. Each export is a name for ROWS.

import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { type Command, load } from "fray-engine";
import { Brawl, brawlSetup, ilseAndTheWolves } from "./fights.js";
import { goModule, median, microseconds, type Row, race, repeat, watchMemory } from "./measure.js";
import { yardstick } from "./yardstick.js";

const GAMES = ["guildsmen", "tharsis"] as const;
const ATTACK: Command = { type: "attack", actor: "c0", target: "c1", reaction: "nimble" };

async function echoSample() {
  const echo = await goModule("echo");
  const text = JSON.stringify(ATTACK);
  return repeat(2000, () => echo(text));
}

async function attack(): Promise<Row[]> {
  const fray = await load();
  const attacks = (rules: (typeof GAMES)[number]) => () => {
    const brawl = new Brawl(fray.start(brawlSetup(rules, 8)));
    let total = 0;
    for (let i = 0; i < 500; i++) {
      const command = brawl.next;
      total += microseconds(() => brawl.step(command));
      brawl.step();
    }
    brawl.fight.close();
    return total / 500;
  };
  const idle = fray.start(brawlSetup("guildsmen", 2));
  const times = await race({
    echo: await echoSample(),
    guildsmen: attacks("guildsmen"),
    tharsis: attacks("tharsis"),
    crossing: repeat(2000, () => idle.revision),
  });
  const reference = { name: "echo", value: times.echo };
  return [
    ...GAMES.map((rules): Row => {
      return { name: `do(attack) among 8, ${rules}`, value: times[rules], unit: "µs", reference, budget: 6 };
    }),
    { name: "The crossing alone (revision)", value: times.crossing, unit: "µs", reference },
  ];
}

export { fifth, forecast } from "./forecast.js";
export { growth } from "./odds.js";
export { terrain } from "./terrain.js";
export { attack as do };

export async function scale(): Promise<Row[]> {
  const STEPS = 40;
  // An engine each, so that the short fight does not pay for collecting the long one's heap.
  const after = async (commands: number) => {
    const { fight } = new Brawl((await load()).start(brawlSetup("guildsmen", 8))).play(commands);
    const times = { do: [] as number[], undo: [] as number[], chunk: [] as number[] };
    const sample = () => {
      const total = { do: 0, undo: 0, chunk: 0 };
      for (let lap = 0; lap < 25; lap++) {
        const brawl = new Brawl(fight);
        for (let i = 0; i < STEPS; i++) {
          const since = fight.revision;
          total.do += microseconds(() => brawl.step());
          total.chunk += microseconds(() => fight.save({ since }));
        }
        for (let i = 0; i < STEPS; i++) total.undo += microseconds(() => fight.undo());
      }
      for (const op of ["do", "undo", "chunk"] as const) times[op].push(total[op] / STEPS / 25);
      return 0;
    };
    return { sample, time: (op: keyof typeof times) => median(times[op].slice(2)) };
  };
  const [short, long] = [await after(100), await after(10_000)];
  await race({ short: short.sample, long: long.sample }, 7, 2);
  return (["do", "undo", "chunk"] as const).map((op) => ({
    name: `${op === "chunk" ? "Saving a chunk" : op} after 10,000 commands`,
    value: long.time(op),
    unit: "µs",
    reference: { name: "after 100", value: short.time(op) },
    budget: 1.5,
  }));
}

export async function odds(): Promise<Row[]> {
  const fight = (await load()).start(brawlSetup("guildsmen", 8));
  fight.do({ type: "begin" });
  fight.do({ type: "addCondition", target: "c0", condition: "blinded" });
  fight.do({ type: "addCondition", target: "c1", condition: "knockedDown" });
  const times = await race({ echo: await echoSample(), odds: repeat(50, () => fight.odds(ATTACK)) });
  const reference = { name: "echo", value: times.echo };
  return [{ name: "odds(attack), both at disadvantage", value: times.odds, unit: "µs", reference, budget: 15 }];
}

export async function actions(): Promise<Row[]> {
  const fray = await load();
  const rows: Row[] = [];
  for (const rules of GAMES) {
    const among = (size: number, times: number) => {
      const fight = fray.start(brawlSetup(rules, size));
      fight.do({ type: "begin" });
      fight.do({ type: "end" });
      return repeat(times, () => fight.actions());
    };
    const times = await race({ few: among(20, 5), many: among(200, 1) }, 3, 1);
    const reference = { name: "among 20", value: times.few / 1000 };
    const name = `actions() among 200 after the fight, ${rules}`;
    rows.push({ name, value: times.many / 1000, unit: "ms", reference, budget: 15 });
  }
  return rows;
}

const tactics = [{ style: "plain" as const }];

export async function sim(): Promise<Row[]> {
  const fray = await load();
  const { setup, begin } = ilseAndTheWolves;
  const trial = (trials: number, workers?: number) => async () => {
    const start = performance.now();
    await fray.simulate(setup, { begin, tactics, trials, seed: "bench", workers });
    return ((performance.now() - start) * 1000) / trials;
  };
  const times = await race(
    { yardstick: () => microseconds(() => yardstick(300_000)) / 300_000, one: trial(100_000, 0), all: trial(200_000) },
    11,
    3,
  );
  const reference = { name: "yardstick", value: times.yardstick };
  const cores = navigator.hardwareConcurrency;
  return [
    { name: "A trial of Ilse and the wolves, one thread", value: times.one, unit: "µs", reference, budget: 10 },
    { name: `The same on ${cores} workers`, value: times.all, unit: "µs", reference },
  ];
}

export async function allocs(): Promise<Row[]> {
  const call = await goModule<[reply: string, allocations: number]>("allocs");
  const examples = (await load()).games().map(({ id, example }) => ({ id, ...example }));
  return examples.map(({ id, setup, begin }) => {
    const send = (...parts: string[]) => {
      const [reply, allocations] = call(parts.join("\n"));
      if (reply.startsWith("!")) throw new Error(reply);
      return { reply, allocations };
    };
    const run = send(
      "simulate",
      "",
      "bench",
      JSON.stringify({ begin, tactics, trials: 200_000 }),
      JSON.stringify(setup),
    );
    const batch = (count: number) => send("trials", run.reply, "", "", JSON.stringify([1e9, 0, count])).allocations;
    batch(1000);
    // The difference leaves out what a batch allocates once, such as its reply.
    const value = Math.round((batch(101_000) - batch(1000)) / 100) / 1000;
    return { name: `Allocations a trial, ${id}`, value: Math.max(0, value), unit: "", budget: 0 };
  });
}

export async function memory(): Promise<Row[]> {
  const megabytes = watchMemory();
  const fray = await load();
  const saves = GAMES.map((rules) => new Brawl(fray.start(brawlSetup(rules, 8))).play(20).fight.save());
  const after = (fights: number) => {
    for (let i = 0; i < fights; i++) new Brawl(fray.open(saves[i % 2] ?? "")).play(2).fight.close();
    return megabytes();
  };
  const reference = { name: "after 1,000", value: after(1000) };
  return [
    { name: "Memory after 10,000 fights opened and closed", value: after(9000), unit: "MB", reference, budget: 1 },
  ];
}

export async function roll(): Promise<Row[]> {
  const fray = await load();
  const rows: Row[] = [];
  for (const notation of ["1d20+5", "4d6kh3", "100d6"]) {
    const times = await race({
      fray: repeat(300, () => fray.roll(notation)),
      // Both give the total, each die and a line of text.
      other: repeat(300, () => new DiceRoll(notation).output),
    });
    const reference = { name: "rpg-dice-roller", value: times.other };
    rows.push({ name: `roll("${notation}")`, value: times.fray, unit: "µs", reference });
  }
  return rows;
}

async function bigFight(rules: (typeof GAMES)[number], size: number, commands: number) {
  const megabytes = watchMemory();
  const fray = await load();
  const ms = (action: () => unknown) => microseconds(action) / 1000;
  let fight = fray.start(brawlSetup(rules, size));
  let save = "";
  let undone = 0;
  const play = ms(() => new Brawl(fight).play(commands - 1));
  const played = megabytes();
  const saving = ms(() => {
    save = fight.save();
  });
  fight.close();
  const open = ms(() => {
    fight = fray.open(save);
  });
  const undo = ms(() => {
    while (fight.undo()) undone++;
  });
  if (undone !== commands) throw new Error(`${commands} commands were played, but ${undone} undone.`);
  return [
    ["play", play, "ms"],
    ["save", saving, "ms"],
    ["open", open, "ms"],
    ["undo all", undo, "ms"],
    ["save size", new Blob([save]).size / 1e6, "MB"],
    ["memory after play", played, "MB"],
    ["memory at the end", megabytes(), "MB"],
  ] as const;
}

export async function big(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const rules of GAMES) {
    await bigFight(rules, 20, 2000);
    const tenth = await bigFight(rules, 20, 2000);
    for (const [i, [what, value, unit]] of (await bigFight(rules, 200, 20_000)).entries()) {
      const reference = { name: "a tenth", value: tenth[i]?.[1] ?? Number.NaN };
      rows.push({ name: `200 combatants, 20,000 commands, ${rules}: ${what}`, value, unit, reference });
    }
  }
  return rows;
}
