// Whatever replaces a fight, the GM's browser keeps it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { type Client, memoryStore, type Store } from "fray-engine/together";
import { damageOf, device, engine, fightOf, hurt, setup, World } from "./world.js";

const kinds = (client: Client) => client.state.problems.map(({ kind }) => kind);
const abouts = async (world: World, client: Client) => (await world.run(client.pastFights())).map(({ about }) => about);
const failing = () => Promise.reject(new Error("full"));

async function reopen(world: World, client: Client, about: string) {
  const past = (await world.run(client.pastFights())).find((each) => each.about === about);
  await world.run(client.reopen(past?.id ?? "none"));
}

/** Puts a fight of one rat on the host, as a player who can write there might. */
async function overwrite(world: World, line: object = {}) {
  const keys = Object.keys(await world.copy.read()).sort();
  const rat = engine.start({ rules: "guildsmen", combatants: [{ id: "rat", side: "wild" }] });
  const step = Number(keys.at(-1)?.slice(-9)) + 1;
  const head = { format: 1, step, mark: `m${step}`, id: "rat", about: "rat", applied: [], ...line };
  await world.copy.remove(keys);
  await world.copy.write(
    `000000001-aaaaaaaaaaaa-${String(head.step).padStart(9, "0")}`,
    `${JSON.stringify(head)}\n${rat.save({ seed: false })}`,
  );
}

test("a replaced fight reopens after a reload, with its log, undo, open question and dice to come", async (t) => {
  const world = new World(t);
  const { gm, ana } = await world.table();
  const attack = { type: "attack", actor: "wolf", target: "ana", force: true } as const;
  await world.run(gm.client.do(attack));
  const first = await world.run(gm.client.do({ type: "answer" }));
  await world.run(gm.client.undo());
  await world.run(gm.client.do(attack));
  const before = fightOf(gm.client);
  await world.run(gm.client.start({ rules: "tharsis" }, { about: "second" }));
  gm.crash();

  const { client, authority } = world.gm(gm.device);
  const [{ id = "", at = 0, ...past } = {}, ...rest] = await world.run(client.pastFights());
  const names = ["Ana", "Ben", "Wolf", "Lurker"];
  assert.deepEqual(
    [past, rest],
    [{ why: "gm", about: "", rules: "guildsmen", names, begun: true, round: 1, over: false }, []],
  );
  assert.ok(Math.abs(Date.now() - at) < 600_000);
  const reopened: boolean[] = [];
  authority.subscribe((change) => reopened.push(change.reopened));
  await world.run(client.reopen(id));
  assert.deepEqual({ ...fightOf(client), id: before.id }, before);
  assert.deepEqual(await abouts(world, client), ["second"]);
  await assert.rejects(world.run(client.reopen(id)), { code: "invalid_input", path: "id" });

  await world.run(ana.until(({ fight }) => fight?.view.question));
  const second = await world.run(ana.do({ type: "answer" }));
  const rolls = ({ events }: typeof first) => events.filter(({ type }) => type === "roll").map(({ text }) => text);
  assert.ok(rolls(first).length > 0);
  assert.deepEqual(rolls({ ...second, events: fightOf(client).log }), rolls(first));
  assert.deepEqual([reopened, kinds(client)], [[true, false], []]);
});

test("the last ten are kept, and the oldest of them can be reopened", async (t) => {
  const world = new World(t);
  const { client, device } = world.gm();
  for (let count = 1; count <= 13; count++) await world.run(client.start(setup, { about: String(count) }));
  assert.deepEqual((await abouts(world, client)).join(), "12,11,10,9,8,7,6,5,4,3");
  await reopen(world, client, "3");
  await world.wait(1);
  assert.deepEqual([fightOf(client).about, (await abouts(world, client)).join()], ["3", "13,12,11,10,9,8,7,6,5,4"]);
  assert.equal(Object.keys(await device.store.read()).length, 11);
});

test("past fights are the GM's alone", async (t) => {
  const world = new World(t);
  const { gm, ana } = await world.table();
  await world.run(gm.client.start(setup));
  const [past] = await world.run(gm.client.pastFights());
  await world.wait(1);
  for (const request of [ana.pastFights, ana.dismiss, () => ana.reopen(past?.id ?? "")]) {
    await assert.rejects(world.run<unknown>(request()), { code: "not_allowed" });
  }
});

test("a page that closes just as it starts another fight loses neither", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  const { copy } = world;
  world.copy = { ...copy, write: async () => gm.crash() };
  await assert.rejects(world.run(gm.client.start(setup, { about: "second" })), { code: "unconfirmed" });
  world.copy = copy;
  const { client } = world.gm(gm.device);
  assert.deepEqual([await abouts(world, client), fightOf(client).about, kinds(client)], [[""], "second", []]);
});

test("a browser with no room for a past fight says so, and keeps its records until it has", async (t) => {
  const world = new World(t);
  const laptop = device();
  const { store } = laptop;
  const { gm } = await world.table(laptop);
  laptop.store = { ...store, write: (key, text) => (key.startsWith("past") ? failing() : store.write(key, text)) };
  await world.run(gm.client.start(setup, { about: "second" }));
  await world.run(gm.client.do(hurt("wolf", 1)));
  assert.deepEqual([kinds(gm.client), await abouts(world, gm.client)], [["browser"], [""]]);
  gm.crash();
  laptop.store = store;
  assert.deepEqual(await abouts(world, world.gm(laptop).client), [""]);
});

for (const sameFight of [false, true]) {
  test(`the GM is told of a copy that a player wrote, and gets the fight back (its id: ${sameFight})`, async (t) => {
    const world = new World(t);
    const { gm, ana } = await world.table();
    await world.run(gm.client.do(hurt("wolf", 4)));
    const before = fightOf(gm.client);
    gm.crash();
    await overwrite(world, sameFight ? { id: before.id } : {});
    const first = world.gm(gm.device);
    await world.wait(5);
    assert.deepEqual([fightOf(first.client).about, kinds(first.client)], ["rat", ["replaced"]]);
    first.crash();

    const second = world.gm(gm.device);
    const [past] = await world.run(second.client.pastFights());
    assert.deepEqual([past?.why, kinds(second.client), ana.state.problems], ["copy", ["replaced"], []]);
    await world.run(second.client.reopen(past?.id ?? ""));
    await world.run(second.client.dismiss());
    assert.deepEqual([{ ...fightOf(second.client), id: before.id }, kinds(second.client)], [before, []]);
    second.crash();

    const third = world.gm(gm.device);
    await world.run(third.client.undo());
    assert.deepEqual([damageOf(third.client, "wolf"), kinds(third.client)], [0, []]);
  });
}

test("a copy that is written in mid-play is no different", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  await overwrite(world, { step: 50 });
  await assert.rejects(world.run(gm.client.do(hurt("wolf", 4))), { code: "conflict" });
  assert.deepEqual(kinds(gm.client), ["replaced"]);
  await reopen(world, gm.client, "");
  assert.equal(fightOf(gm.client).view.turn, "ana");
});

test("copies do not crowd out the fights that the GM put away", async (t) => {
  const world = new World(t);
  let { gm } = await world.table();
  await world.run(gm.client.start(setup, { about: "second" }));
  for (let count = 0; count < 11; count++) {
    gm.crash();
    await overwrite(world);
    gm = world.gm(gm.device);
    await world.wait(4);
  }
  assert.deepEqual(await abouts(world, gm.client), [...Array(10).fill("rat"), ""]);
});

test("a copy with the browser's mark, or with an impossible step, replaces nothing", async (t) => {
  const world = new World(t);
  let { gm } = await world.table();
  const { mark } = JSON.parse(Object.values(await world.copy.read())[0]?.split("\n")[0] ?? "");
  for (const [index, line] of [{ mark }, { step: 999_999_998 }].entries()) {
    gm.crash();
    await overwrite(world, line);
    gm = world.gm(gm.device);
    await world.run(gm.client.do(hurt("wolf", 1)));
    assert.equal(damageOf(gm.client, "wolf"), index + 1);
  }
});

test("a browser that could not be read as the page opened still loses nothing", async (t) => {
  const world = new World(t);
  const { gm } = await world.table();
  gm.crash();
  await overwrite(world);
  const { store } = gm.device;
  gm.device.store = { read: failing, write: failing, remove: failing };
  const { client } = world.gm(gm.device);
  await world.wait(4);
  gm.device.store = store;
  await world.run(client.do(hurt("rat", 1)));
  assert.deepEqual([await abouts(world, client), kinds(client)], [[""], ["replaced"]]);
});

/** A scene of a host that can duplicate one. Both have the same store until the authority asks for another. */
class Scene {
  constructor(
    readonly world: World,
    public laptop = device(),
    readonly copy: Store = memoryStore(),
  ) {}

  async duplicate() {
    const twin = new Scene(this.world, this.laptop);
    for (const [key, text] of Object.entries(await this.copy.read())) await twin.copy.write(key, text);
    return twin;
  }

  async visit<T>(work: (client: Client) => Promise<T> | T): Promise<T> {
    this.world.copy = this.copy;
    const { laptop } = this;
    const gm = this.world.gm(laptop, {
      onDuplicate: async (furnish) => {
        this.laptop = device();
        await furnish(this.laptop.store);
      },
    });
    await this.world.wait(6);
    try {
      if (this.laptop === laptop) return await this.world.run(Promise.resolve(work(gm.client)));
    } finally {
      gm.crash();
    }
    return this.visit(work);
  }
}

for (const first of ["original", "duplicate"]) {
  test(`a duplicated copy goes its own way, and both keep their undo, when the ${first} is played first`, async (t) => {
    const original = new Scene(new World(t));
    await original.visit(async (gm) => {
      await gm.start(setup, { about: "old" });
      await gm.start(setup);
      await gm.do(hurt("wolf", 1));
    });
    const duplicate = await original.duplicate();
    const [one, other] = first === "original" ? [original, duplicate] : [duplicate, original];
    for (const amount of [2, 3]) await one.visit((gm) => gm.do(hurt("wolf", amount)));
    await other.visit(async (gm) => {
      const past = (await gm.pastFights()).map(({ why, about }) => `${why} ${about}`);
      assert.deepEqual([damageOf(gm, "wolf"), kinds(gm), past], [1, ["replaced"], ["copy ", "gm old"]]);
      await gm.undo();
    });
    assert.deepEqual(await one.visit((gm) => [damageOf(gm, "wolf"), kinds(gm)]), [6, []]);
    assert.equal(await other.visit((gm) => damageOf(gm, "wolf")), 0);
  });
}

test("a duplicate that was made before any fight has none", async (t) => {
  const original = new Scene(new World(t));
  await original.visit(() => {});
  const duplicate = await original.duplicate();
  await original.visit((gm) => gm.start(setup));
  assert.deepEqual(await duplicate.visit(({ state }) => [state.status, state.fight]), ["ready", null]);
});

test("a change that never reached the host does not make its copy a duplicate", async (t) => {
  const world = new World(t);
  const scene = new Scene(world);
  const { laptop } = scene;
  await scene.visit(async (gm) => {
    await gm.start(setup);
    world.copy = { ...scene.copy, write: failing };
    gm.do(hurt("wolf", 1)).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 1000));
  });
  assert.deepEqual(await scene.visit((gm) => [damageOf(gm, "wolf"), kinds(gm)]), [1, []]);
  assert.equal(scene.laptop, laptop);
});
