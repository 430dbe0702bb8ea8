import assert from "node:assert/strict";
import { test } from "node:test";
import spanish from "fray-engine/languages/es.json" with { type: "json" };
import { hostFight, joinFight } from "fray-engine/together";
import { damageOf, engine, fightOf, hurt, setup, World } from "./world.js";

const asAna = { seat: { controls: ["Ana"] } };
const secret = { type: "note", text: "The bridge is trapped", secret: true } as const;

test("a GM's call with a seat has only that seat's sight and powers", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  await world.run(gm.client.do(secret));
  assert.match(JSON.stringify(await world.run(gm.client.log())), /trapped/);
  const seen = await world.run(Promise.all([gm.client.log(asAna), gm.client.actions(asAna)]));
  assert.match(JSON.stringify(seen), /"wolf"/);
  assert.doesNotMatch(JSON.stringify(seen), /trapped|lurker/i);
  const attack = { type: "attack", actor: "ana", target: "wolf" } as const;
  await assert.rejects(world.run(gm.client.odds(attack, asAna)), { code: "not_allowed" });
  for (const door of [gm.client, gm.authority]) {
    await assert.rejects(world.run(door.do(hurt("wolf", 1), asAna)), { code: "not_allowed" });
    await assert.rejects(world.run(door.do(hurt("wolf", 1), { seat: undefined })), { code: "invalid_input" });
    await assert.rejects(world.run(door.do(hurt("wolf", 1), { revision: 0 })), { code: "conflict" });
  }
  await world.run(gm.authority.do({ type: "endTurn" }, asAna));
  await world.wait(1);
  assert.deepEqual([fightOf(gm.client).view.turn, damageOf(gm.client, "wolf")], ["ben", 0]);
});

test("seats take names as the engine does, and a player can narrow theirs but not widen it", async (t) => {
  const world = new World(t);
  const combatants = [...setup.combatants, { id: "zoe", name: "Zoë of-Dale", side: "party" }];
  world.owners.ana = [" ANA", "zoe\u0308 of dale", "Lurker", "nobody"];
  const [gm, ana] = [world.gm(), world.player("ana")];
  await world.run(gm.client.start({ ...setup, combatants }));
  await world.run(gm.client.do({ type: "begin", firstSide: "party" }));
  await world.wait(1);
  assert.deepEqual(fightOf(ana).seat, { controls: ["ana", "zoe"] });
  const direct = engine.start({ ...setup, combatants });
  assert.deepEqual(direct.view({ seat: { controls: world.owners.ana.slice(0, 2) } }), direct.view(asAna));

  for (const seat of ["gm", { controls: ["ben"] }, { controls: ["lurker"] }, { controls: ["nobody"] }]) {
    await assert.rejects(world.run(ana.log({ seat } as never)), { code: "not_allowed", message: /their own/ });
  }
  await assert.rejects(world.run(ana.do({ type: "endTurn" }, { seat: { controls: ["zoe"] } })), {
    code: "not_allowed",
  });
  await world.run(ana.do({ type: "endTurn" }, asAna));
});

test("an id applies a command once, over a reload too, and is each player's own", async (t) => {
  const world = new World(t);
  const { gm, ana, ben } = await world.table();
  const once = { id: "message 7" };
  await world.run(gm.client.do(hurt("wolf", 1), once));
  assert.equal((await world.run(gm.authority.do(hurt("wolf", 1), once))).duplicate, true);
  gm.crash();
  const { client } = world.gm(gm.device);
  assert.equal((await world.run(client.do(hurt("wolf", 1), once))).duplicate, true);
  for (const player of [ana, ana, ben]) {
    await world.wait(5);
    await world.run(player.do({ type: "endTurn" }, once));
  }
  await world.wait(1);
  assert.deepEqual([damageOf(client, "wolf"), fightOf(client).view.turn], [1, "wolf"]);
});

test("an option that a call does not know is refused by name", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  const { client, authority } = gm;
  const before = fightOf(client).view.revision;
  const calls: ((options: never) => unknown)[] = [
    (options) => client.do(hurt("wolf", 1), options),
    (options) => authority.do(hurt("wolf", 1), options),
    (options) => client.odds({ type: "attack", actor: "ana", target: "wolf" }, options),
    (options) => client.start(setup, options),
    (options) => client.open("", options),
    (options) => authority.subscribe(() => {}, options),
    ...[client.actions, client.log, client.next, client.game, client.undo, client.redo, client.save],
    joinFight,
    hostFight,
  ];
  for (const call of calls) {
    const refusal = { name: "TogetherError", code: "invalid_input", message: /saet/ };
    await assert.rejects(world.run((async () => call({ saet: "gm" } as never))()), refusal);
  }
  for (const call of calls.slice(-7).toSpliced(1, 1)) {
    await assert.rejects(world.run((async () => call(asAna as never))()), { code: "invalid_input" });
  }
  assert.equal(fightOf(client).view.revision, before);
  assert.equal(
    await world.run(Reflect.apply(client.undo, client, [new Event("click")])),
    true,
    "a click handler's event is let by",
  );
});

test("a listener gets each change as its seat sees it, on undo and redo too", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  const heard: unknown[] = [];
  const texts: string[] = [];
  gm.authority.subscribe(
    ({ cause, events, eventsFor }) => {
      heard.push([cause, events.length, eventsFor({ seat: "gm" }).length]);
      texts.push(...events.map(({ text }) => text));
    },
    { seat: { controls: [] } },
  );
  await world.run(gm.client.do({ type: "note", text: "It rains" }));
  await world.run(gm.client.do(secret));
  for (const travel of ["undo", "undo", "redo", "redo"] as const) await world.run(gm.client[travel]());
  assert.deepEqual(heard, [
    ["do", 1, 1],
    ["do", 0, 1],
    ["undo", 0, 1],
    ["undo", 1, 1],
    ["redo", 1, 1],
    ["redo", 0, 1],
  ]);
  assert.ok(texts.every((text) => text.includes("It rains")));
});

test("a listener gets only the public events, unless it asks for the GM's", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  const heard = [undefined, {}, { language: spanish }, { seat: "gm" } as const].map((options) => {
    const counts: number[] = [];
    gm.authority.subscribe(({ events, eventsFor }) => counts.push(events.length, eventsFor().length), options);
    return counts;
  });
  await world.run(gm.client.do({ type: "note", text: "It rains" }));
  await world.run(gm.client.do(secret));
  await world.run(gm.client.undo());
  const anyone = [1, 1, 0, 0, 0, 0];
  assert.deepEqual(heard, [anyone, anyone, anyone, [1, 1, 1, 1, 1, 1]]);
});

test("an error serialises as the engine's does", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  const wrong = hurt("nobody", 1);
  const theirs = await (async () => engine.start(setup).do(wrong))().catch((error) => error);
  const ours = await world.run(gm.client.do(wrong).catch((error) => error));
  assert.deepEqual(JSON.parse(JSON.stringify(ours)), JSON.parse(JSON.stringify(theirs)));
  assert.deepEqual(Object.keys(ours.toJSON()), ["code", "message", "path"]);
});

test("closing a client settles all that waits on it", async (t) => {
  const world = new World(t);
  const ana = world.player("ana");
  const waiting = [ana.until(({ fight }) => fight), ana.log(), ana.game(), ana.do({ type: "endTurn" })];
  const gone = ana.until(({ status }) => status === "absent");
  ana.close();
  waiting.push(ana.until(({ fight }) => fight));
  await world.run(Promise.all(waiting.map((each) => assert.rejects(each, { code: "no_gm" }))), 1);
  assert.equal((await gone).status, "absent");
});

test("a client words every refusal in its language, and names a field as the form does", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  const language = spanish;
  await assert.rejects(world.run(gm.client.do({ type: "damage", target: "wolf", amount: -1 }, { language })), {
    message: /^Cuantía: Debe ser 0 o más/,
    path: "amount",
  });
  await assert.rejects(world.run(gm.client.do({ type: "damage", target: "wolf", amount: -1 })), {
    message: /^amount: It must be 0 or more/,
    label: "Amount",
  });
  gm.client.close();
  await assert.rejects(world.run(gm.client.log({ language })), { message: "Esta conexión se ha cerrado." });
});
