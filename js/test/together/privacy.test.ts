// What one player's page can learn of another's view and commands, on a channel that everyone hears.

import assert from "node:assert/strict";
import { test } from "node:test";
import { joinFight } from "fray-engine/together";
import { joiner } from "../../src/together/frames.js";
import { fightOf, frame, World } from "./world.js";

/** Every message that has crossed the room. */
function messagesIn({ overheard }: World) {
  const join = joiner();
  return overheard.flatMap(({ text, from, to }) =>
    from ? JSON.parse(join(text, from) ?? "[]").map((message) => ({ message, from: from.user, to })) : [],
  );
}

/** Ana also plays the hidden lurker, of whom Ben must learn nothing. */
async function withSecretPlayer(world: World) {
  world.owners.ana = ["ana", "lurker"];
  const table = await world.table();
  const listener = await world.byHand("ben");
  await world.run(table.ana.actions({ actor: "lurker" }));
  await assert.rejects(world.run(table.ana.do({ type: "attack", actor: "lurker", target: "ben" })), /Lurker/);
  await world.run(table.ana.do({ type: "endTurn" }));
  assert.match(JSON.stringify(table.ana.state), /Lurker/);
  return { ...table, listener };
}

for (const addressed of [false, true]) {
  test(`a listening player reads nothing of another's view or commands (addressed: ${addressed})`, async (t) => {
    const world = new World(t);
    world.addressed = addressed;
    const { listener } = await withSecretPlayer(world);
    const opened = listener.heard.filter(({ type }) => ["state", "ask", "reply"].includes(type));
    assert.equal(opened.at(-1).fight.view.turn, "ben");
    for (const { type, fight, reply } of opened) {
      assert.deepEqual([type, fight.seat, reply], ["state", { controls: ["ben"] }, undefined]);
    }

    const messages = messagesIn(world).map(({ message }) => message);
    const fields = new Set(messages.flatMap((message) => Object.keys(message)));
    assert.equal([...fields].sort().join(" "), "box edition from line nonce problems publicKey reign to type");
    const readable = messages.map(({ box = "", ...rest }) => JSON.stringify(rest) + atob(box)).join();
    assert.doesNotMatch(readable, /lurker|endTurn|attack|controls/i);
  });
}

test("where the host can address them, views and commands reach only their reader", async (t) => {
  const world = new World(t);
  world.addressed = true;
  await withSecretPlayer(world);
  const routes = messagesIn(world).flatMap(({ message, from, to }) => (message.box ? `${from} to ${to}` : []));
  assert.deepEqual([...new Set(routes)].sort(), ["ana to gm", "gm to ana", "gm to ben"]);
});

test("a command's length does not tell which it is", async (t) => {
  const world = new World(t);
  await withSecretPlayer(world);
  const sizes = messagesIn(world).flatMap(({ message, from }) => (from === "ana" && message.box?.length) || []);
  assert.deepEqual([sizes.length, new Set(sizes).size], [3, 1]);
});

test("a command that is overheard and sent again by another player does nothing", async (t) => {
  const world = new World(t);
  const { gm, ana } = await world.table();
  world.owners.ben = ["ana", "ben"];
  world.lose = (_text, from) => from.user === "ana";
  const sent = ana.do({ type: "endTurn" });
  await world.wait(0.5);
  const { message } = messagesIn(world).findLast(({ from }) => from === "ana");
  assert.equal(message.type, "sealed");
  await world.channel({ user: "ben", gm: false }).send(frame(message));
  await world.wait(1);
  assert.equal(fightOf(gm.client).view.turn, "ana");
  world.lose = () => false;
  await world.run(sent);
});

test("a player who gives another's id, or another's public key, gains nothing", async (t) => {
  const world = new World(t);
  await world.table();
  const asBen = () => world.channel({ user: "ben", gm: false });
  const pretender = joinFight({ channel: asBen(), user: "ana" });
  t.after(pretender.close);

  // Ben's hello gets there first, with the key of Cat's page. Had she taken his line, he could read her commands.
  world.lose = (_text, from) => from.user === "cat";
  const cat = world.player("cat");
  await world.wait(0.5);
  await asBen().send(frame(messagesIn(world).findLast(({ from }) => from === "cat").message));
  await world.wait(2);
  assert.deepEqual([pretender.state.fight, cat.state.fight], [null, null]);
  world.lose = () => false;
  await world.wait(2);
  assert.deepEqual(fightOf(cat).seat, { controls: [] });
});

test("a view is sent once, however many pages its reader has", async (t) => {
  const world = new World(t);
  const { gm, ana } = await world.table();
  const tab = world.player("ana");
  await world.wait(1);
  world.overheard.length = 0;
  await world.run(gm.client.do({ type: "endTurn" }));
  await world.wait(1);
  assert.deepEqual([fightOf(ana).view.turn, fightOf(tab).view.turn], ["ben", "ben"]);
  assert.equal(messagesIn(world).filter(({ message }) => message.box).length, 2, "one for Ana and one for Ben");
});
