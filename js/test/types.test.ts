// Fails when the published types and the engine drift apart.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "fray-engine";
import ts from "typescript";
import { randomPlay, untyped } from "./support/fights.js";
import { addField, addType, differences, newShape } from "./support/shapes.js";
import { complaints, programOf } from "./support/typescript.js";

const fray = await load();
const games = fray.games();

const program = programOf("js/dist/index.d.ts");
const checker = program.getTypeChecker();
const entry = checker.getSymbolAtLocation(program.getSourceFile("js/dist/index.d.ts") as ts.Node) as ts.Symbol;
const exported = new Map(checker.getExportsOfModule(entry).map((symbol) => [symbol.name, symbol]));
const typeNamed = (name: string) => checker.getDeclaredTypeOfSymbol(exported.get(name) as ts.Symbol);
const shapeOf = (...names: string[]) =>
  names.reduce((shape, name) => addType(checker, shape, typeNamed(name)), newShape());
const described = (...lists) =>
  lists.reduce((shape, fields) => addField(shape, { type: "object", fields }), newShape());

/** The members of a discriminated union, by their `type`. */
function variants(name: string) {
  return new Map(
    (typeNamed(name) as ts.UnionType).types.map((type) => {
      const shape = addType(checker, newShape(), type);
      const [tag] = shape.members.get("type")?.words ?? [];
      shape.members.delete("type");
      // Every command's type lets a target by. It is the command's own only if it is declared again.
      const declarations = type.getProperty("target")?.declarations;
      if (declarations?.every(({ parent }) => (parent as ts.InterfaceDeclaration).name?.text === "Any")) {
        shape.members.delete("target");
      }
      return [tag, shape];
    }),
  );
}

test("every command has the engine's fields", () => {
  const typed = variants("Command");
  const commands = games.flatMap((game) => game.commands);
  const found = [...new Set([...typed.keys(), ...commands.map(({ type }) => type)])].flatMap((type) => {
    const lists = commands.filter((command) => command.type === type).map(({ fields }) => fields);
    return differences(type, typed.get(type), lists.length ? described(...lists) : undefined);
  });
  assert.deepEqual(found, []);
});

for (const game of games) {
  const name = game.id[0].toUpperCase() + game.id.slice(1);
  test(`${name}'s sheet, options and tactics have the engine's fields`, () => {
    const found = [
      differences("sheet", shapeOf(`${name}Sheet`), described(game.sheet)),
      differences("options", shapeOf(`${name}Options`, "SharedOptions"), described(game.options)),
      differences("tactics", shapeOf("Tactics"), described(game.tactics)),
    ];
    assert.deepEqual(found.flat(), []);
  });
}

test("a combatant has the engine's fields", () => {
  const typed = shapeOf("Combatant");
  typed.members.delete("sheet");
  assert.deepEqual(differences("combatant", typed, described(...games.map((game) => game.combatant))), []);
});

test("the rule sets and the event types are the engine's", () => {
  assert.deepEqual(shapeOf("Rules").words, new Set(games.map((game) => game.id)));
  assert.deepEqual([...variants("FrayEvent").keys()].sort(), [...new Set(games.flatMap((game) => game.events))].sort());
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

test("a setup has the members of its JSON Schema", () => {
  const schema = JSON.parse(readFileSync("js/dist/setup.schema.json", "utf8"));
  assert.equal(schema.allOf.length, games.length);
  for (const { then } of schema.allOf) assert.deepEqual(membersOf("Setup").sort(), Object.keys(then.properties).sort());
});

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

test("every published type is held to the engine, and has no member that the engine never names", () => {
  const source = readFileSync("js/test/types.test.ts", "utf8");
  const sampled = [...source.matchAll(/sample\("(\w+)"/g)].map(([, name]) => name);
  const reached = new Set<string>();
  const members = new Set<string>();
  function visit(node: ts.Node): void {
    if (ts.isPropertySignature(node)) members.add(node.name.getText());
    const name = ts.isIdentifier(node) && !ts.isPropertySignature(node.parent) && node.text;
    if (name) reach(name);
    node.forEachChild(visit);
  }
  const declared = program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.includes("js/dist/types/"))
    .flatMap(({ statements }) =>
      statements.filter((it) => ts.isInterfaceDeclaration(it) || ts.isTypeAliasDeclaration(it)),
    );
  function reach(name: string): void {
    if (reached.has(name)) return;
    reached.add(name);
    for (const declaration of declared) if (declaration.name.text === name) visit(declaration);
  }
  sampled.forEach(reach);

  const go = readdirSync("engine", { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!_test)\.go$/.test(file))
    .map((file) => readFileSync(`engine/${file}`, "utf8"))
    .join();
  // The shim adds a change's cause.
  const unknown = [...members].filter((name) => name !== "cause" && !go.includes(`"${name}`));
  assert.deepEqual(unknown, []);

  // What is left describes calls, whose options are checked above, and not data.
  for (const name of ["Engine", "LoadOptions"]) reach(name);
  assert.deepEqual(
    [...exported.keys()].filter((name) => !reached.has(name) && !/^(load|FrayError)$/.test(name)),
    [],
  );
});
