import assert from "node:assert/strict";
import { test } from "node:test";
import english from "fray-engine/languages/en.json" with { type: "json" };
import spanish from "fray-engine/languages/es.json" with { type: "json" };
import { engine, fightOf, World } from "./world.js";

const attack = { type: "attack", actor: "ana", target: "wolf", reaction: "nimble", dice: [6, 5, 1, 2] } as const;

test("each client reads what an engine would give in its language", async (t) => {
  const world = new World(t);
  const { gm, ana } = await world.table();
  const bea = world.player("ben", spanish);
  await world.run(gm.client.do({ ...attack, dice: [...attack.dice] }));
  await world.wait(1);
  const fight = engine.open(await world.run(gm.client.save()));
  for (const [client, language] of [
    [ana, undefined],
    [bea, spanish],
    [gm.client, undefined],
  ] as const) {
    const { seat, view, log } = fightOf(client);
    const asked = { seat, language };
    assert.equal(client.language, language);
    assert.deepEqual([view, log], [fight.view(asked), fight.log(asked)]);
    assert.deepEqual(await world.run(client.actions()), fight.actions(asked));
    assert.deepEqual(await world.run(client.game()), engine.games({ language })[0]);
    const other = { seat, language: language ? english : spanish };
    assert.deepEqual(await world.run(client.log({ language: other.language })), fight.log(other));
    assert.deepEqual(client.stateIn(other.language).fight?.view, fight.view(other));
    assert.equal(client.stateIn(other.language), client.stateIn(other.language));
  }
  assert.deepEqual(gm.client.stateIn(spanish).fight?.history, fight.history({ language: spanish }));

  const refused = { type: "endTurn" } as const;
  const theirs = await (async () => fight.do(refused, { seat: fightOf(bea).seat, language: spanish }))().catch(
    (e) => e,
  );
  await assert.rejects(world.run(bea.do(refused)), { code: "not_allowed", message: theirs.message });

  const sent = world.overheard.length;
  await world.run(ana.game({ language: spanish }));
  assert.ok(!world.overheard.slice(sent).some(({ text }) => text.includes('"sealed"')), "a game is fetched once");
});

test("a malformed message is refused by its key", (t) => {
  const world = new World(t);
  const language = { language: "es", messages: { "log.miss": "{actor" } };
  assert.throws(() => world.player("ana", language), { code: "invalid_input", message: /"log\.miss"/ });
});
