import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mock, test } from "node:test";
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

test("a tab that missed the other's change goes on as a copy, and both are kept", async () => {
  const first = await started(await openTab());
  const asleep = await openTab();
  const second = await asleep.Session.open(first.id);
  const onFork = mock.fn();
  asleep.store.onFork = onFork;
  await note(first, "Dusk");
  await note(second, "Dawn");
  await asleep.store.settled();
  assert.deepEqual(onFork.mock.calls[0]?.arguments, [first.id, second.record]);
  assert.equal(second.record.name, "Wolves (copy)");
  assert.deepEqual([await notesAfterReload(first.id), await notesAfterReload(second.id)], [["Dusk"], ["Dawn"]]);
});

// The sample is frozen. A new format gets a new sample beside it.
test("a backup of format 1 opens whole, and restoring it twice adds nothing", async () => {
  const backup = JSON.parse(readFileSync(new URL("../samples/backup-1.json", import.meta.url), "utf8"));
  const { restore, toasts } = await openTab();
  await restore(backup);
  assert.equal(toasts.toast?.text, "Restored 7. New fights now use the backup’s house rules in Guildsmen.");
  await restore(backup);
  assert.equal(toasts.toast?.text, "Restored 0. 7 already here.");

  const { store, Session } = await openTab();
  for (const { record } of backup.entries) assert.deepEqual(store.records.get(record.id), record);
  const open = (name: string) => Session.open(store.list("fight").find((each) => each.name === name)?.id ?? "");
  const damageOf = (session: Session, name: string) =>
    session.view().combatants.find((who) => who.name === name)?.damage;

  const bandit = await open("Mara and the bandit");
  assert.equal(damageOf(bandit, "Bandit"), 3);
  await bandit.undo();
  assert.equal(damageOf(bandit, "Bandit"), 0);

  const wolves = await open("Ilse and the wolves");
  assert.match(JSON.stringify(wolves.events()), /grazes/);
  await wolves.send({ type: "answer", question: wolves.view().question?.id, dice: [5] });
  assert.equal(damageOf(wolves, "Ilse"), 9);
});
