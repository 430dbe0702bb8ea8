import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { load } from "fray-engine";
import { attack, begin, duel, refusal, requestsOf, siege, tactics, untyped } from "./support/fights.js";

const fray = await load();
const options = { begin, tactics, trials: 3000, seed: "one seed" };
const alone = await fray.simulate(duel, { ...options, workers: 0 });

test("any number of workers gives the same result, in both games", async () => {
  for (const { example } of fray.games()) {
    const run = (workers?: number) => fray.simulate(example.setup, { ...options, begin: example.begin, workers });
    const want = await run(0);
    const counted = want.rounds.histogram.reduce((sum, count) => sum + count, want.unfinished);
    assert.equal(counted, options.trials);
    for (const workers of [1, 3, undefined]) assert.deepEqual(await run(workers), want);
  }
});

test("workers run the trials, and this thread runs none", async (t) => {
  const here = t.mock.method(TextEncoder.prototype, "encodeInto");
  await fray.simulate(duel, { ...options, workers: 2 });
  const ops = new Set(here.mock.calls.map((call) => call.arguments[0].split("\n")[0]));
  assert.deepEqual([...ops], ["simulate", "plan", "merge", "result", "close"]);
});

test("without a seed the workers agree on a new one, and the result gives it", async () => {
  const setup = { ...duel, seed: undefined };
  const first = await fray.simulate(setup, { begin, tactics, trials: 500, workers: 2 });
  assert.deepEqual(await fray.simulate(setup, { begin, tactics, trials: 500, workers: 0, seed: first.seed }), first);
  assert.notEqual((await fray.simulate(setup, { begin, trials: 1 })).seed, first.seed);
});

test("a fight is simulated as it stood at the call, and is left alone", async () => {
  const fight = fray.start(duel);
  fight.do(begin);
  fight.do({ type: "damage", target: "bandit", amount: 6 });
  const before = fight.save();
  const want = await fray.simulate(fight, { tactics, trials: 3000, seed: "s", workers: 0 });
  assert.equal(fight.save(), before);
  assert.ok(want.wins.party.low > alone.wins.party.high);

  const running = (await load()).simulate(fight, { tactics, trials: 3000, seed: "s" });
  fight.do(attack);
  fight.close();
  assert.deepEqual(await running, want);
});

test("replayed trials add up to the simulation", async () => {
  const { wins, seed } = await fray.simulate(duel, { begin, tactics, trials: 40, seed: "replay" });
  const winners = Array.from(
    { length: 40 },
    (_, trial) => fray.replay(duel, { begin, tactics, seed, trial }).view().winner,
  );
  assert.equal(winners.filter((side) => side === "party").length / 40, wins.party.p);
  assert.throws(() => fray.replay({ ...duel, seed: undefined }, { begin, trial: 0 }), refusal("invalid_input", /seed/));
});

test("simulations that run at once do not mix", async () => {
  const seeds = ["one seed", "another", "one seed"];
  const results = await Promise.all(seeds.map((seed) => fray.simulate(duel, { ...options, seed, workers: 2 })));
  assert.deepEqual([results[0], results[2]], [alone, alone]);
  assert.notDeepEqual(results[1].rounds, alone.rounds);
});

for (const workers of [0, 2]) {
  test(`progress rises to the total, even if its callback throws (${workers} workers)`, async (t) => {
    t.mock.method(console, "error", () => {});
    const seen: number[] = [];
    const onProgress = ({ done }) => assert.fail(`report ${seen.push(done)}`);
    assert.deepEqual(await fray.simulate(duel, { ...options, workers, onProgress }), alone);
    assert.ok(seen.length > 1 && seen.every((done, i) => done > (seen[i - 1] ?? 0)), String(seen));
    assert.equal(seen.at(-1), options.trials);
  });

  test(`cancelling stops ten million slow trials, and the next simulation is right (${workers} workers)`, async () => {
    const controller = new AbortController();
    const reason = new Error("enough");
    let late = 0;
    const onProgress = () => (controller.signal.aborted ? late++ : setTimeout(() => controller.abort(reason)));
    const running = fray.simulate(siege, {
      ...options,
      trials: 10_000_000,
      workers,
      signal: controller.signal,
      onProgress,
    });
    await assert.rejects(running, (error) => error === reason);
    assert.deepEqual(await fray.simulate(duel, { ...options, workers }), alone);
    assert.equal(late, 0);
  });
}

test("a signal that is already aborted starts nothing", async () => {
  let running: Promise<unknown> = Promise.resolve();
  const requests = requestsOf(() => {
    running = fray.simulate(duel, { begin, signal: AbortSignal.abort() });
  });
  assert.deepEqual(requests, []);
  await assert.rejects(running, { name: "AbortError" });
});

test("the batches of workers that die are run again", async (t) => {
  const { postMessage } = Worker.prototype;
  let batches = 0;
  t.mock.method(Worker.prototype, "postMessage", function (this: Worker, message) {
    if (String(message).startsWith("trials") && ++batches > 3) this.terminate();
    else postMessage.call(this, message);
  });
  assert.deepEqual(await fray.simulate(duel, { ...options, workers: 2 }), alone);
  assert.ok(batches > 3);
});

test("bad options are refused", async () => {
  const cases = [{ workers: -1 }, { workers: 1.5 }, { workers: 1e6 }, { signal: {} }, { onProgress: 1 }, { trials: 0 }];
  for (const bad of cases) {
    const path = Object.keys(bad)[0];
    await assert.rejects(fray.simulate(duel, untyped({ begin, ...bad })), refusal("invalid_input", undefined, path));
  }
  await assert.rejects(fray.simulate(duel, { begin, trials: 10_000_001 }), refusal("limit"));
});

test("Node waits for a simulation, and then has nothing left to wait for", () => {
  // Idle workers would end by themselves after a while, so take that timer away.
  const script = `
    const timer = setTimeout;
    globalThis.setTimeout = (action, delay) => timer(action, delay >= 30000 ? 1e9 : delay);
    const fray = await (await import("fray-engine")).load();
    const run = () => fray.simulate(${JSON.stringify(duel)}, ${JSON.stringify({ ...options, workers: 2 })});
    run().then(run).then((result) => console.log(JSON.stringify(result)));`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], { timeout: 120_000 });
  assert.deepEqual(JSON.parse(String(output)), alone);
});
