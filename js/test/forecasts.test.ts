import assert from "node:assert/strict";
import { test } from "node:test";
import { load, type Progress, type RunOptions, type Setup } from "fray-engine";
import spanish from "fray-engine/languages/es.json" with { type: "json" };
import { begin, duel, refusal, untyped } from "./support/fights.js";

const fray = await load();
const fight = fray.start(duel);
fight.do(begin);
const foes = { ...duel, combatants: duel.combatants?.slice(1) };
const plain = [{ style: "plain" as const }];

const calls: Record<string, (options: RunOptions<unknown>) => Promise<unknown>> = {
  simulate: (options) => fray.simulate(duel, { seed: "s", trials: 500, ...options }),
  advise: (options) => fray.advise(fight, { seed: "s", trials: 300, ...options }),
  balance: (options) => fray.balance(duel, { seed: "s", win: 0.3, tactics: plain, ...options }),
  simulateSeries: (options) =>
    fray.simulateSeries([{ setup: duel, rest: 1 }, { setup: foes }], { seed: "s", trials: 500, ...options }),
};

for (const [name, call] of Object.entries(calls)) {
  test(`${name} gives one result however it is split, and its progress ends with that result`, async () => {
    const seen: Progress<unknown>[] = [];
    const alone = await call({ workers: 0, onProgress: (progress) => seen.push(progress) });
    assert.deepEqual(await call({ workers: 3 }), alone);
    assert.ok(seen.every(({ done, trials }, i) => done <= trials && done > (seen[i - 1]?.done ?? 0)));
    const last = seen.at(-1);
    assert.deepEqual(last, { done: last?.trials, trials: last?.trials });
    assert.deepEqual(last.result, alone);
  });

  test(`${name} can be cancelled from its own progress`, async () => {
    const controller = new AbortController();
    const running = call({ workers: 0, signal: controller.signal, onProgress: () => controller.abort() });
    await assert.rejects(running, { name: "AbortError" });
  });
}

test("work on this thread pauses within a trial, so that a battle can be cancelled before its first ends", async () => {
  const army = (side: string) => ({ name: side, side, count: 100, sheet: { health: 1_000_000, attacks: 100 } });
  const battle: Setup = { rules: "tharsis", combatants: [army("party"), army("foes")] };
  for (const style of ["plain", "skilled"] as const) {
    const controller = new AbortController();
    const onProgress = () => assert.fail("No trial should have ended.");
    const options = { trials: 1, workers: 0, tactics: [{ style }], signal: controller.signal, onProgress };
    const running = fray.simulate(battle, options);
    setTimeout(() => controller.abort(), 50);
    await assert.rejects(running, { name: "AbortError" });
  }
});

test("suggestions play a fight to its end, and then there is none", async () => {
  for (const { example } of fray.games()) {
    const played = fray.start({ ...example.setup, seed: "suggested" });
    assert.equal(await fray.suggest(played), null);
    played.do(example.begin);
    for (let commands = 0; !played.view().over; commands++) {
      assert.ok(commands < 500);
      played.do(untyped(await fray.suggest(played, { tactics: [{ side: "foes", style: "plain" }] })));
    }
    assert.equal(await fray.suggest(played), null);
  }
});

test("advice is labelled in the call's language, and never loses its seat", async () => {
  const options = { seed: "s", trials: 20, tactics: plain, workers: 0 };
  const labels = async (more = {}) => (await fray.advise(fight, { ...options, ...more })).options.map((it) => it.label);
  assert.ok((await labels()).includes("End turn"));
  assert.ok((await labels({ language: spanish })).includes(spanish.messages["command.endTurn"]));
  await assert.rejects(labels({ seat: undefined }), refusal("invalid_input", undefined, "seat"));
  const inherited = Object.assign(Object.create({ seat: { controls: ["mara"] } }), options);
  await assert.rejects(fray.advise(fight, inherited), refusal("not_allowed", /playerOdds/));
});

test("bad arguments are refused by their path", async () => {
  await assert.rejects(fray.balance(duel, untyped({})), refusal("invalid_input", /0 to 1/, "win"));
  await assert.rejects(fray.balance(untyped(fight.save()), { win: 0.5 }), refusal("invalid_input", /not a setup/));
  await assert.rejects(fray.simulateSeries(untyped(duel)), refusal("invalid_input", /list/, "stages"));
  await assert.rejects(fray.simulateSeries(untyped([{}])), refusal("invalid_input", /missing/, "stages[0].setup"));
  await assert.rejects(fray.suggest(fight, untyped({ trials: 5 })), refusal("invalid_input", undefined, "trials"));
});
