import assert from "node:assert/strict";
import { test } from "node:test";
import type { Session } from "../../src/fight/session.js";
import { openTab, type Tab } from "./tab.js";

/** A stored fight that has begun. */
async function started({ engine, store, fresh, Link, Session }: Tab): Promise<Session> {
  const fight = engine.fray.start(engine.gameOf("tharsis").example.setup);
  const record = { ...fresh("Wolves"), kind: "fight", rules: "tharsis", round: 0, over: false } as const;
  await store.save(record, new Link(record.id, fight));
  const session = await Session.open(record.id);
  await session.send({ type: "begin" });
  return session;
}

const note = (session: Session, text: string) => session.send({ type: "note", text });
const notesIn = (session: Session) => session.events().flatMap(({ type, text }) => (type === "note" ? [text] : []));

async function notesAfterReload(id: string) {
  return notesIn(await (await openTab()).Session.open(id));
}

test("a change is stored as one chunk that does not grow with the fight", async () => {
  const tab = await openTab();
  const session = await started(tab);
  for (let i = 0; i < 30; i++) await session.send({ type: "endTurn" });
  await tab.store.settled();
  const sizes = (await tab.store.read(session.id)).chunks.map((text) => text.length);
  assert.equal(sizes.length, 32);
  assert.ok(Math.max(...sizes.slice(-3)) < 1.2 * Math.max(...sizes.slice(5, 8)), String(sizes));
});

test("a connection that the browser has closed is opened again", async (t) => {
  const tab = await openTab();
  const session = await started(tab);
  // As iOS does to a page in the background.
  const closing = t.mock.method(IDBDatabase.prototype, "transaction", function (this: IDBDatabase, names: string[]) {
    closing.mock.restore();
    this.close();
    return this.transaction(names);
  });
  await note(session, "Dusk");
  await tab.store.settled();
  assert.deepEqual([closing.mock.callCount(), tab.store.trouble], [1, undefined]);
  assert.deepEqual(await notesAfterReload(session.id), ["Dusk"]);
});

test("what a full storage refuses leaves no part behind, and is all stored once there is room", async (t) => {
  const tab = await openTab();
  const session = await started(tab);
  const { put } = IDBObjectStore.prototype;
  const full = t.mock.method(IDBObjectStore.prototype, "put", function (this: IDBObjectStore, ...args: [unknown]) {
    if (this.name === "records") throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, args);
  });
  await note(session, "Dusk");
  await tab.store.settled();
  assert.deepEqual([tab.store.trouble?.cause, notesIn(session)], ["full", ["Dusk"]]);
  assert.deepEqual(await notesAfterReload(session.id), []);
  full.mock.restore();
  await note(session, "Dawn");
  await tab.store.settled();
  assert.equal(tab.store.trouble, undefined);
  assert.deepEqual(await notesAfterReload(session.id), ["Dusk", "Dawn"]);
});
