import assert from "node:assert/strict";
import { test } from "node:test";
import { joinFight, type Sender, TogetherError } from "fray-engine/together";
import { split } from "../../src/together/frames.js";
import type { Message } from "../../src/together/messages.js";
import { Seals } from "../../src/together/seals.js";
import { Wire } from "../../src/together/wire.js";
import { damageOf, fightOf, frame, hurt, SEED, setup, World } from "./world.js";

test("a player acts for their own combatant, and for nobody else", async (t) => {
  const world = new World(t);
  const { gm, ana, ben } = await world.table();
  assert.deepEqual(fightOf(ana).seat, { controls: ["ana"] });
  await assert.rejects(world.run(ben.do({ type: "endTurn" })), { code: "not_allowed" });
  await assert.rejects(world.run(ana.do(hurt("wolf", 3))), { code: "not_allowed" });
  for (const request of [ana.undo, ana.redo, ana.save, ana.next, () => ana.start(setup)]) {
    await assert.rejects(
      world.run<unknown>(request()),
      (error) => error instanceof TogetherError && error.code === "not_allowed",
    );
  }
  await world.run(ana.do({ type: "endTurn" }));
  assert.equal(fightOf(ana).view.turn, "ben", "the state is up to date as the command resolves");
  assert.equal(fightOf(gm.client).view.turn, "ben");
  assert.deepEqual(
    world.confirmed.map(({ cause, user }) => [cause, user]),
    [
      ["start", undefined],
      ["do", undefined],
      ["do", "ana"],
    ],
  );
});

test("nothing that players can hear holds a secret, and the host's copy holds no seed", async (t) => {
  const world = new World(t);
  const { gm, ana } = await world.table();
  const { heard } = await world.byHand("ana");
  await world.run(gm.client.do({ type: "note", text: "The bridge is trapped", secret: true }));
  await world.run(gm.client.do(hurt("lurker", 1)));
  await world.run(Promise.all([ana.actions(), ana.log(), gm.client.actions(), gm.client.next()]));
  await assert.rejects(world.run(ana.start(setup)), { code: "not_allowed" });
  const said = JSON.stringify(heard);
  assert.match(said, /Wolf/);
  assert.doesNotMatch(said, /lurker|trapped/i);
  assert.doesNotMatch(JSON.stringify(world.overheard) + (await world.run(gm.client.save())), new RegExp(SEED));
  assert.match(JSON.stringify(await gm.device.store.read()), new RegExp(SEED));
  assert.match(JSON.stringify(gm.client.state), /Lurker.*trapped/);
});

test("even a GM gets only a player's seat on the channel that everyone hears", async (t) => {
  const world = new World(t);
  await world.table();
  const client = joinFight({ channel: world.channel({ user: "gm", gm: true }), user: "gm" });
  await world.wait(2);
  assert.deepEqual(fightOf(client).seat, { controls: [] });
  client.close();
});

test("the seat comes from the host's word, whatever the message says", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  const ben = await world.byHand("ben");
  const { reign, fight } = ben.state;
  const claims = { user: "ana", seat: "gm", gm: true };
  const requests = [
    { op: "do", command: { type: "endTurn" }, fight: fight.id, revision: fight.view.revision },
    { op: "log", options: claims },
    { op: "actions", options: claims },
    { op: "start", setup: { rules: "tharsis" }, about: "", fight: fight.id, revision: 0 },
  ];
  for (const [index, request] of requests.entries()) {
    ben.send({ type: "ask", id: `bbbbbbbbbbb${index}`, reign, request: { ...request, ...claims }, ...claims });
  }
  await world.wait(2);
  const said = JSON.stringify(ben.heard);
  assert.equal(said.match(/"code":"not_allowed"/g)?.length, 2);
  assert.doesNotMatch(said, /lurker|"group":"gm"/i);
  assert.equal(fightOf(gm.client).view.turn, "ana");
});

test("players accept a view only from a GM", async (t) => {
  const world = new World(t);
  const { gm, ana } = await world.table();
  const real = (await world.byHand("ana")).state;
  const other = { ...real, edition: real.edition + 1, fight: { ...real.fight, about: "changed" } };
  const hello = world.overheard.find(({ from }) => from?.user === "ana")?.text ?? "";
  const page = /"publicKey":"(\w+)"/.exec(hello)?.[1] ?? "";
  async function offer(sender: Sender, ...more: Message[]) {
    const wire = new Wire(world.channel(sender), 1000, () => {}, new Seals());
    for (const message of [wire.seals?.grant("ana", page), other, ...more]) {
      wire.send(message, undefined, wire.seals?.lineTo("ana"));
    }
    await world.channel(sender).send(frame(other));
    await world.wait(0.5);
  }
  const beat = { type: "beat", reign: "999999999-zzzzzzzzzzzz", edition: 1, problems: [] } satisfies Message;
  await offer({ user: "ben", gm: false }, { type: "bye", reign: real.reign }, beat);
  assert.deepEqual([ana.state.status, fightOf(ana).about, gm.authority.leading], ["ready", "", true]);
  await offer({ user: "gm", gm: true });
  assert.equal(fightOf(ana).about, "changed", "the same message is accepted from a GM");
});

test("malformed messages change nothing, and play goes on", async (t) => {
  const world = new World(t);
  const { ana } = await world.table();
  const { state, send } = await world.byHand("ana");
  const { reign, fight } = state;
  const channel = world.channel({ user: "ana", gm: false });
  const line = /"line":"(\w+)"/.exec(world.overheard.findLast(({ text }) => text.includes('"grant"'))?.text ?? "")?.[1];
  const texts = [
    "",
    "{",
    "fray1 aaaaaaaaaaaa 5 1 []",
    "fray1 aaaaaaaaaaaa 0 1 [null,7,{}]",
    "fray2 anything",
    ...[undefined, 7, "zz", "00".repeat(32)].map((publicKey) => frame({ type: "hello", nonce: "a", publicKey })),
    ...[undefined, 7, "!", "AAAA"].map((box) => frame({ type: "sealed", line, box })),
  ];
  for (const text of texts) await channel.send(text);
  const requests = [null, "do", { op: "do", command: { type: "endTurn" }, fight: fight.id }, { op: "odds" }];
  for (const [index, request] of requests.entries()) send({ type: "ask", id: `ccccccccccc${index}`, reign, request });
  await world.wait(2);
  await assert.rejects(world.run(ana.do({ type: "move", actor: "ana", feet: Number.NaN })), /feet is NaN/);
  assert.equal((await world.run(ana.do({ type: "endTurn" }))).revision, fight.view.revision + 1);
});

test("the GM answers for an absent player", async (t) => {
  const world = new World(t);
  const { gm, ana, ben } = await world.table();
  ana.close();
  const { question } = await world.run(gm.client.do({ type: "attack", actor: "wolf", target: "ana", force: true }));
  assert.equal(question?.by, "ana");
  await world.wait(1);
  await assert.rejects(world.run(ben.do({ type: "answer" })), { code: "not_allowed" });
  // 5 + 4 against 3 + 3 wins by 3.
  await world.run(gm.client.do({ type: "answer", dice: [5, 4, 3, 3] }));
  await world.wait(1);
  assert.deepEqual([fightOf(ben).view.question, damageOf(ben, "ana")], [null, 3]);
});

test("actions and odds are the seat's own", async (t) => {
  const world = new World(t);
  const { gm, ana } = await world.table();
  const attack = { type: "attack", actor: "ana", target: "wolf" } as const;
  const actions = await world.run(ana.actions({ actor: "ana" }));
  assert.deepEqual(actions.find(({ type }) => type === "attack")?.targets, ["wolf", "ben"]);
  await assert.rejects(world.run(ana.odds(attack)), { code: "not_allowed" });
  // Untrained, Ana must roll 2 more: 435 of the 1,296 pairs do, and the 140 that tie are rerolled.
  assert.equal((await world.run(gm.client.odds(attack))).hit.exact, "435/1156");
});

test("an undo and a redo reach players' logs", async (t) => {
  const world = new World(t);
  const { gm, ana } = await world.table(undefined, { logSize: 2 });
  const notes = () => fightOf(ana).log.map(({ text }) => /first|second|third/.exec(text)?.[0]);
  for (const text of ["first", "second", "third"]) await world.run(gm.client.do({ type: "note", text }));
  assert.equal(await world.run(gm.client.undo()), true);
  await world.wait(1);
  assert.deepEqual([notes(), fightOf(ana).earlier], [["first", "second"], true]);
  await world.run(gm.client.redo());
  await world.wait(1);
  assert.deepEqual(notes(), ["second", "third"]);
  assert.equal(await world.run(gm.client.redo()), false);
});

test("a late player gets the fight, and a change of owner reaches them", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  const cat = world.player("cat");
  await world.wait(1);
  assert.deepEqual([fightOf(cat).view.turn, fightOf(cat).seat], ["ana", { controls: [] }]);
  world.owners.cat = ["ana", "a token that is not in the fight"];
  gm.authority.refresh();
  await world.wait(1);
  assert.deepEqual(fightOf(cat).seat, { controls: ["ana"] });
});

test("a view of many frames arrives whole, in any order and any script", async (t) => {
  const world = new World(t);
  Object.assign(world.faults, { delay: 400, repeat: 0.3 });
  const [gm, ana] = [world.gm(), world.player("ana")];
  const names = Array.from({ length: 120 }, (_, index) => `${index} ${'🐺"狼\\'.repeat(30)}`);
  await world.run(
    gm.client.start({
      rules: "guildsmen",
      combatants: names.map((name, index) => ({ id: `c${index}`, name, side: "wild" })),
    }),
  );
  await world.run(ana.until(({ fight }) => fight));
  assert.deepEqual(
    fightOf(ana).view.combatants.map(({ name }) => name),
    names,
  );
  assert.ok(world.overheard.some(({ text }) => /^fray1 \w+ 3 /.test(text)));
  const frames = split(names.join(), 256);
  assert.ok(
    frames.every((text) => Buffer.from(text).toString() === text),
    "no frame ends in half a character",
  );
});

test("with no GM, players are told so, and play goes on when one is back", async (t) => {
  const world = new World(t);
  const early = world.player("ana");
  await assert.rejects(world.run(early.do({ type: "endTurn" }), 10), { code: "no_gm" });
  const { gm, ana } = await world.table();
  assert.equal(early.state.status, "ready");
  await world.wait(300);
  assert.equal(ana.state.status, "ready", "a quiet table is not an absent GM");
  gm.crash();
  await world.wait(11);
  assert.deepEqual([ana.state.status, fightOf(ana).view.turn], ["absent", "ana"]);
  const back = world.gm(gm.device);
  await world.wait(4);
  await world.run(ana.do({ type: "endTurn" }));
  back.close();
  await world.wait(0.1);
  assert.equal(ana.state.status, "absent", "a page that closes properly says so at once");
});
