// Random faults all at once. Each of the GM's commands deals its own power of three, so a target's damage, written in
// base 3, shows how many times each was applied.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Client } from "fray-engine/together";
import { damageOf, device, fightOf, hurt, SEED, World } from "./world.js";

const DIGITS = 12;
const posts = ["post0", "post1", "post2", "post3"];
const person = (id: string, side: string, more = {}) => ({ id, side, sheet: { health: 1_000_000 }, ...more });
const combatants = [
  person("ana", "party", { player: true }),
  person("ben", "rivals", { player: true }),
  person("lurker", "wild", { neutral: true, hidden: true }),
  ...posts.map((id) => person(id, "wild", { neutral: true })),
];

/** The least and the most times that a command with this outcome may have been applied. */
const bounds = (sent: Promise<unknown>) =>
  sent.then(
    () => [1, 1],
    ({ code, message }) => {
      assert.match(code, /^(unconfirmed|no_gm|conflict|not_allowed)$/, message);
      return code === "unconfirmed" ? [0, 1] : [0, 0];
    },
  );

const turnsEnded = (client: Client) => {
  const { round, order, turn } = fightOf(client).view;
  return round * 2 + order.filter((id) => id === "ana" || id === "ben").indexOf(turn as "ana");
};

for (let seed = 1; seed <= Number(process.env.SEEDS || 12); seed++) {
  test(`no command is applied twice, or lost once confirmed (seed ${seed})`, async (t) => {
    const world = new World(t, seed);
    world.addressed = seed % 3 === 0;
    const pick = <T>(list: T[]) => list[Math.floor(world.random() * list.length)] as T;
    const [laptop, phone] = [device(), device()];
    const tabs = [world.gm(laptop)];
    await world.run(pick(tabs).client.start({ rules: "tharsis", seed: SEED, combatants }));
    await world.run(pick(tabs).client.do({ type: "begin" }));
    const turnsAtFirst = turnsEnded(pick(tabs).client);
    tabs.push(world.gm(laptop), world.gm(phone));

    const players = [world.player("ana"), world.player("ben")];
    for (const player of players) {
      let seen = 0;
      player.subscribe(({ fight }) => {
        if (/lurker/i.test(JSON.stringify(fight))) world.errors.push("a player was told of the lurker");
        if ((fight?.view.revision ?? 0) < seen) world.errors.push("a player's view went back");
        else seen = fight?.view.revision ?? 0;
      });
    }

    const calm = { ...world.faults };
    world.faults = { lose: 0.2, repeat: 0.2, refuse: 0.1, delay: 900, storeFails: 0.06, storeDelay: 250 };
    const blows: Promise<number[]>[] = [];
    const turns: Promise<number[]>[] = [];
    while (blows.length < posts.length * DIGITS) {
      const [roll, index] = [world.random(), Math.floor(world.random() * tabs.length)];
      const tab = tabs[index] as (typeof tabs)[0];
      if (roll < 0.3) {
        const { client } = tabs.find((each) => each.client.state.status === "ready" && world.random() < 0.7) ?? tab;
        blows.push(bounds(client.do(hurt(`post${Math.floor(blows.length / DIGITS)}`, 3 ** (blows.length % DIGITS)))));
      } else if (roll < 0.8) {
        turns.push(bounds(pick(players).do({ type: "endTurn" })));
      } else if (roll < 0.88) {
        pick([tab.crash, tab.close])();
        tabs[index] = world.gm(tab.device);
      } else if (roll < 0.94) {
        tab.authority.takeOver();
      } else {
        tab.life.cut = !tab.life.cut;
      }
      await world.wait(world.random() * 4);
    }

    world.faults = calm;
    const outcomes = await world.run(Promise.all([Promise.all(blows), Promise.all(turns)]), 600);
    // What was confirmed must survive on the host's copy alone.
    for (const tab of tabs) tab.crash();
    const { client } = world.gm();
    await world.wait(30);

    for (const [index, [least = 0, most = 0]] of outcomes[0].entries()) {
      const times =
        Math.floor((damageOf(client, `post${Math.floor(index / DIGITS)}`) ?? 0) / 3 ** (index % DIGITS)) % 3;
      assert.ok(
        least <= times && times <= most,
        `command ${index} was applied ${times} times, not ${least} to ${most}`,
      );
    }
    const [least, most] = [0, 1].map((side) => outcomes[1].reduce((sum, pair) => sum + (pair[side] ?? 0), 0)) as [
      number,
      number,
    ];
    const ended = turnsEnded(client) - turnsAtFirst;
    assert.ok(least <= ended && ended <= most, `${ended} turns ended, not ${least} to ${most}`);
    assert.ok(least > 0 && outcomes[0].filter(([confirmed]) => confirmed).length >= 5, "too little got through");
    for (const player of players) assert.equal(fightOf(player).view.revision, fightOf(client).view.revision);
    assert.ok(world.overheard.every(({ text }) => !text.includes(SEED)));
  });
}
