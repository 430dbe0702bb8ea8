// Fails when the published types and the engine drift apart.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "fray-engine";
import ts from "typescript";
import { randomPlay, untyped } from "./support/fights.js";
import { complaints, programOf } from "./support/typescript.js";

const fray = await load();
const games = fray.games();

const program = programOf("js/dist/index.d.ts");
const checker = program.getTypeChecker();
const entry = checker.getSymbolAtLocation(program.getSourceFile("js/dist/index.d.ts") as ts.Node) as ts.Symbol;
const exported = new Map(checker.getExportsOfModule(entry).map((symbol) => [symbol.name, symbol]));
const typeNamed = (name: string) => checker.getDeclaredTypeOfSymbol(exported.get(name) as ts.Symbol);

test("the event types are the engine's", () => {
  const typed = checker.getTypeOfSymbol(typeNamed("FrayEvent").getProperty("type") as ts.Symbol) as ts.UnionType;
  assert.deepEqual(
    new Set(typed.types.map((type) => (type as ts.StringLiteralType).value)),
    new Set(games.flatMap((game) => game.events)),
  );
});

test("what the engine returns in random play has the published types", async () => {
  const samples = new Map<string, string>();
  function sample(type: string, value: unknown): void {
    // One of each outline is enough, and keeps the compiler quick.
    const outline = JSON.stringify(value, (key, inner) => {
      if (typeof inner === "number") return 0;
      return /^(text|label|help|id|name|actor|target|targets|reason|exact|value|order|turn)$/.test(key) && inner
        ? ""
        : inner;
    });
    samples.set(type + outline, `(${JSON.stringify(value)}) satisfies fray.${type};`);
  }

  for (const game of games) {
    sample("Game", game);
    const { setup, begin } = game.example;
    sample("Simulation", await fray.simulate(setup, { begin, trials: 50, seed: "types", workers: 0 }));
    const quick = { tactics: [{ style: "plain" as const }], seed: "types", workers: 0 };
    sample("Balance", await fray.balance(setup, { ...quick, win: 0.5, vary: [] }));
    sample("Series", await fray.simulateSeries([{ setup, begin, rest: 1 }], { ...quick, trials: 50 }));
    const begun = fray.start({ ...setup, roller: "engine" });
    sample("Advice", await fray.advise(begun, quick));
    begun.do(begin);
    sample("Advice", await fray.advise(begun, { ...quick, trials: 20 }));
    sample("Phrased<fray.Advice>", await fray.advise(begun, { ...quick, trials: 20, language: "keys" }));
    sample("Command", await fray.suggest(begun));
    for (let seed = 1; seed <= 8; seed++) {
      let steps = 0;
      for (const { fight, actions, odds, result } of randomPlay(fray, game, seed, 100)) {
        sample("Result", { ...result, events: [] });
        if (odds) sample("Odds", { ...odds, damage: odds.damage.slice(0, 1), totals: odds.totals?.slice(0, 1) });
        for (const action of actions) sample("Command", action.command);
        if (++steps % 50) continue;
        for (const action of actions.filter((_, i) => i % 8 === seed - 1)) sample("Action", action);
        for (const seat of ["gm" as const, { controls: ["c0"] }]) {
          sample("GameView", fight.view({ seat }));
          sample("Phrased<fray.GameView>", fight.view({ seat, language: "keys" }));
          for (const event of fight.log({ seat })) sample("FrayEvent", event);
        }
        for (const event of fight.log({ language: "keys", last: 20 })) sample("Phrased<fray.FrayEvent>", event);
        sample("Phrased<fray.Action>", fight.actions({ language: "keys" })[0]);
        sample("Phrased<fray.History>", fight.history({ language: "keys" }));
        sample("History", fight.history());
        const unsubscribe = fight.subscribe((change) => sample("Change", change));
        fight.undo();
        fight.redo();
        unsubscribe();
        if (!result.question) sample("Setup", fight.next());
        if (!result.question) sample("NextSetup", fight.next());
      }
    }
  }
  sample("Mistake", fray.check({ rules: "tharsis", combatants: [{}] }, { language: "keys" })[0]);
  sample("Phrased<fray.Game>", fray.games({ language: "keys" })[0]);
  for (const notation of ["4d6kh3", "4dF", "1d6!"]) {
    sample("Roll", fray.roll(notation, { seed: "types" }));
    sample("Distribution", fray.distribution(notation));
  }

  const lines = ['import type * as fray from "fray-engine";', ...samples.values()];
  mkdirSync(".cache", { recursive: true });
  writeFileSync(".cache/samples.ts", lines.join("\n"));
  const found = ts.getPreEmitDiagnostics(programOf(".cache/samples.ts")).map((problem) => {
    const near = problem.file?.text.substring((problem.start ?? 0) - 60, (problem.start ?? 0) + 60);
    return `${ts.flattenDiagnosticMessageText(problem.messageText, " ").slice(0, 300)} near ${near}`;
  });
  assert.ok(samples.size > 200, `only ${samples.size} samples`);
  assert.deepEqual(found.slice(0, 10), []);
});

test("a strict project needs no casts", () => {
  const stricter = { noUncheckedIndexedAccess: true, exactOptionalPropertyTypes: true };
  assert.equal(complaints(programOf("js/test/strict/no-casts.ts", stricter)), "");
});

const membersOf = (name: string) =>
  typeNamed(name)
    .getProperties()
    .map((member) => member.name);

test("every call has the engine's options", async () => {
  const { setup, begin } = games[0].example;
  const fight = fray.start(setup);
  const calls: Record<string, (options: never) => unknown> = {
    DoOptions: (options) => fight.do(begin, options),
    ActionsOptions: fight.actions,
    LogOptions: fight.log,
    SaveOptions: fight.save,
    SimulateOptions: (options) => fray.simulate(setup, options),
  };
  const shimOwn = ["workers", "signal", "onProgress"];
  for (const [name, call] of Object.entries(calls)) {
    // The engine lists its options when it meets one that it does not know.
    await assert.rejects(
      async () => call(untyped({ zzz: 1 })),
      ({ message }: Error) => {
        const listed = message.split("The choices are ")[1].match(/\b(?!and\b|or\b)\w+/g);
        const typed = membersOf(name).filter((member) => !shimOwn.includes(member));
        assert.deepEqual(typed.sort(), listed?.sort(), name);
        return true;
      },
    );
  }
});
