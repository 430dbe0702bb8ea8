import assert from "node:assert/strict";
import { test } from "node:test";
import { serveFight, takeSeat } from "fray-engine/phones";
import { hostFight, joinFight, memoryRoom, memoryStore } from "fray-engine/together";
import { Door } from "../../src/phones/door.js";
import { split } from "../../src/together/frames.js";
import { untyped } from "../support/fights.js";
import { engine, SEED, setup } from "../together/world.js";
import { Table } from "./table.js";

const frame = (...messages: unknown[]) => split(JSON.stringify(messages))[0];
const hello = { type: "hello", nonce: "a" };
const endTurn = { type: "endTurn" } as const;
const listed = ({ door }: Table) => door.guests.map(({ id, admitted, connected }) => [id, admitted, connected]);

test("a phone that has not been let in hears only that it is waiting, whatever it asks", async (t) => {
  const table = new Table(t);
  const ana = await table.seated("ana");
  const stranger = table.phone("ben");
  const { near } = await stranger.connect();
  near.send(frame(hello));
  await table.world.run(ana.client.do(endTurn));
  await table.wait(30);
  assert.deepEqual([...new Set(near.heard)], ['{"seated":false,"watching":false}']);
  assert.deepEqual(listed(table), [
    ["ana", true, true],
    ["ben", false, true],
  ]);
});

test("a phone hears no secret and nothing meant for another, and acts only for its own seat", async (t) => {
  const table = new Table(t);
  const [ana, ben] = [await table.seated("ana"), await table.seated("ben")];
  table.fight.do({ type: "note", text: "The well is poisoned.", secret: true });
  table.show();
  await table.wait(1);
  const { revision } = table.fight;
  const attempts = [
    () => ben.client.do(endTurn),
    () => ben.client.do(endTurn, { seat: "gm" }),
    () => ben.client.do(endTurn, { seat: { controls: ["ana"] } }),
    () => ben.client.do({ type: "end" }),
    () => ben.client.log({ seat: "gm" }),
    () => ben.client.undo(),
    () => ben.client.save(),
    () => ben.client.next(),
  ];
  for (const attempt of attempts) await assert.rejects(table.world.run<unknown>(attempt()), { code: "not_allowed" });
  assert.equal(table.fight.revision, revision);
  await table.world.run(ana.client.log());
  for (const { near } of [ana, ben]) assert.doesNotMatch(near.heard.join(), new RegExp(`lurker|poisoned|${SEED}`, "i"));
  assert.match(ana.near.heard.join(), /"controls":\["ana"\]/);
  assert.doesNotMatch(ben.near.heard.join(), /"controls":\["ana"\]/);
});

test("a watcher sees a seat and cannot use it, even by coming back as a player", async (t) => {
  const table = new Table(t);
  const tv = await table.seated("tv", { watching: true });
  assert.deepEqual(tv.client.state.fight?.seat, { controls: ["ana"] });
  const again = table.phone("tv");
  await again.connect();
  for (const { client } of [tv, again])
    await assert.rejects(table.world.run(client.do(endTurn)), { code: "not_allowed" });
  assert.equal(again.visitor.state.watching, true);
});

for (const stored of [true, false]) {
  test(`a command that was ${stored ? "" : "not yet "}stored when the GM reloaded is played once`, async (t) => {
    const table = new Table(t);
    const ana = await table.seated("ana");
    const before = table.fight.revision;
    if (stored) ana.near.deaf = true;
    else table.storing = new Promise(() => {});
    let confirmed = false;
    const sent = ana.client.do(endTurn).then(() => (confirmed = true));
    await table.wait(3);
    assert.deepEqual([table.fight.revision, confirmed], [before + 1, false]);
    table.storing = undefined;
    table.reload();
    assert.equal(table.fight.revision, stored ? before + 1 : before);
    await ana.connect();
    await table.world.run(sent);
    assert.deepEqual([engine.open(table.stored).revision, ana.client.state.fight?.view.turn], [before + 1, "ben"]);
  });
}

test("a phone that falls silent is shown as cut off at both ends, and nearby it needs no pairing if the link holds", async (t) => {
  const table = new Table(t);
  const ana = await table.seated("ana");
  ana.near.deaf = ana.far.deaf = true;
  await table.wait(10);
  assert.deepEqual([ana.visitor.state.status, listed(table)], ["apart", [["ana", true, false]]]);
  table.fight.do(endTurn);
  table.show();
  await table.wait(120);
  ana.near.deaf = ana.far.deaf = false;
  await table.wait(8);
  assert.deepEqual([ana.visitor.state.status, ana.client.state.fight?.view.turn], ["seated", "ben"]);
});

test("a phone follows the GM into the next fight, where a late command for the last one does nothing", async (t) => {
  const table = new Table(t);
  const ana = await table.seated("ana");
  ana.far.deaf = true;
  const late = ana.client.do(endTurn);
  table.fight = engine.start(setup);
  table.fight.do({ type: "begin", firstSide: "party" });
  table.show("second");
  ana.far.deaf = false;
  await assert.rejects(table.world.run(late), { code: "conflict" });
  assert.deepEqual([ana.client.state.fight?.id, table.fight.view().turn], ["second", "ana"]);
});

test("a phone that is put out is told, hears no more, and must be let in again", async (t) => {
  const table = new Table(t);
  const ana = await table.seated("ana");
  table.door.putOut("ana");
  await table.wait(1);
  assert.deepEqual([ana.visitor.state.problem?.reason, listed(table)], ["putOut", []]);
  const { near } = await ana.connect();
  table.fight.do(endTurn);
  table.show();
  await table.wait(5);
  assert.equal(ana.visitor.state.status, "waiting");
  assert.doesNotMatch(near.heard.join(), /fray1/);
});

const ask = (i: number) => ({ type: "ask", id: String(i).padStart(12, "0"), reign: "", request: { op: "log" } });
const MISCHIEF: Record<string, unknown[]> = {
  "text that is no message": ["hello"],
  "broken JSON": ['{"version":'],
  bytes: [new ArrayBuffer(8)],
  "an oversized message": [frame({ ...hello, padding: "x".repeat(60_000) })],
  "the first part of a longer one": [split(JSON.stringify([hello, hello]), 60)[0]],
  "a message that only a GM sends": [frame({ type: "bye", reign: "z" })],
  "a request with no request in it": [frame({ type: "ask", id: "a", request: 7 })],
  "a flood of small messages": Array(1100).fill(frame(hello)),
  "a flood of large ones": Array(20).fill(frame({ ...hello, padding: "x".repeat(59_000) })),
  "a flood packed into a few": Array(3).fill(frame(...Array.from({ length: 400 }, (_, i) => ask(i)))),
};

for (const [what, messages] of Object.entries(MISCHIEF)) {
  test(`${what} costs that phone its connection for a while, and the others nothing`, async (t) => {
    const table = new Table(t);
    const [ana, ben] = [await table.seated("ana"), await table.seated("ben")];
    for (const message of messages) ben.near.send(untyped(message));
    await table.world.run(ana.client.do(endTurn), 1);
    await table.wait(1);
    assert.equal(ben.visitor.state.problem?.reason, "misbehaved");
    await ben.connect();
    assert.deepEqual(listed(table), [
      ["ana", true, true],
      ["ben", true, false],
    ]);
    await table.wait(31);
    await ben.connect();
    assert.equal(ben.visitor.state.status, "seated");
  });
}

test("asking for the odds on 200 targets at once is no flood", async (t) => {
  const table = new Table(t);
  const { client, visitor } = await table.seated("ana");
  const asked = Array.from({ length: 200 }, () => client.odds({ type: "attack", actor: "ana", target: "ben" }));
  const answers = await table.world.run(Promise.allSettled(asked));
  const unanswered = answers.filter((answer) => answer.status === "rejected" && answer.reason.code === "no_gm");
  assert.deepEqual([unanswered.length, visitor.state.status], [0, "seated"]);
});

test("twelve are let in and twelve may wait, and a crowd at the door does not keep a seated phone out", async (t) => {
  const table = new Table(t);
  const phones = Array.from({ length: 25 }, (_, i) => table.phone(`p${i}`));
  for (const [i, phone] of phones.entries()) {
    await phone.connect();
    if (i < 12) table.door.admit(`p${i}`);
  }
  assert.throws(() => table.door.admit("p12"), { reason: "full" });
  assert.deepEqual([phones[23].visitor.state.status, phones[24].visitor.state.problem?.reason], ["waiting", "full"]);
  await phones[0].connect();
  assert.equal(phones[0].visitor.state.status, "seated");
});

test("another version is told so and never listed, and a name is cut to size", async (t) => {
  const table = new Table(t);
  const old = table.phone("ana", { version: "0" });
  await old.connect();
  await table.phone("ben", { name: ` \u202e${"🐺".repeat(99)}` }).connect();
  assert.match(old.visitor.state.problem?.message ?? "", /different versions.*Update/);
  assert.deepEqual(
    table.door.guests.map(({ name }) => name),
    ["🐺".repeat(40)],
  );
});

test("nothing goes unsealed over a channel that others can hear", () => {
  const channel = untyped(memoryRoom()({ user: "gm", gm: true }));
  assert.throws(() => serveFight({ engine, channel, controls: () => [] }), /must be private/);
  assert.throws(() => takeSeat({ channel }), /must be private/);
});

test("the channels also carry a fight that together keeps and seals", async (t) => {
  const table = new Table(t);
  table.door = new Door("1", [{ id: "ana", name: "Ana", watching: false }], () => {});
  const backstage = memoryRoom({ gmOnly: true })({ user: "gm", gm: true });
  const [channels, store, copy] = [[table.door.channel, backstage], memoryStore(), memoryStore()];
  const authority = hostFight({ engine, channels, store, copy, sole: true, controls: (user) => [user] });
  await table.world.run(joinFight({ channel: backstage }).open(table.stored));
  const { visitor, client: unsealed, connect } = table.phone("ana");
  unsealed.close();
  await connect();
  const ana = joinFight({ channel: visitor.channel, user: "ana" });
  await table.world.run(ana.do(endTurn));
  assert.equal(ana.state.fight?.view.turn, "ben");
  authority.close();
});
