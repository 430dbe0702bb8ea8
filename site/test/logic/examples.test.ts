import assert from "node:assert/strict";
import { test } from "node:test";
import type { Engine, Setup } from "fray-engine";
import { openTab } from "./tab.js";

type Forecast = Awaited<ReturnType<Engine["simulate"]>>;

interface Point {
  /** Figures of a skilled forecast, each of which must be above 0. */
  figures(forecast: Forecast): (number | undefined)[];
  /** What a forecast has no figure for, as the log tells it. */
  told?: RegExp[];
  /** The one game that has it. */
  only?: string;
}

const used = ({ combatants }: Forecast, ability: string) =>
  Object.values(combatants)
    .flatMap(({ did }) => did)
    .find((deed) => deed.with === ability)?.mean;
const cued = ({ cues = {} }: Forecast) => Object.values(cues)[0] ?? Number.NaN;

const POINTS: Record<string, Point> = {
  dragon: { figures: (f) => [used(f, "breath")], told: [/is daunted/] },
  necromancer: { figures: (f) => [used(f, "rise"), used(f, "callBats")] },
  vampire: { figures: (f) => [f.combatants.vampire?.fled], told: [/Vesmer is healed/] },
  boss: { figures: (f) => [cued(f)], told: [/Searing heat/, /Bursting boiler/] },
  lair: { figures: (f) => [cued(f)], told: [/Cue: Rocks fall.*Cue: Rocks fall/] },
  hostage: { figures: (f) => [f.combatants.hostage?.meanDamage, 1 - cued(f)] },
  rite: { figures: (f) => [cued(f), 1 - cued(f)] },
  waves: { figures: (f) => [cued(f)], told: [/Round 3\.[^.]* joins.*Round 5\.[^.]* joins/] },
  bandits: { figures: (f) => [cued(f)] },
  ghouls: { figures: (f) => [used(f, "secondWind")], told: [/loses this turn.*no longer paralyzed/] },
  runes: { figures: (f) => [used(f, "frost"), used(f, "spark"), used(f, "lantern")], only: "guildsmen" },
  bridge: { figures: (f) => [f.wins.party?.p, f.wins.foes?.p] },
  barricade: { figures: (f) => [f.wins.party?.p], told: [/High ground/] },
  farDoor: { figures: (f) => [cued(f), 1 - cued(f)] },
  dungeon: { figures: (f) => [f.wins.party?.p], told: [/opens a door/] },
};

/** Fifth edition has only these here. Its others are made from the book's monsters. */
const WITH_TERRAIN = ["bridge", "barricade", "farDoor", "dungeon"];

/** Plain play needs no rehearsals, so its replays are quick. */
async function happens(fray: Engine, setup: Setup, words: RegExp): Promise<boolean> {
  for (let trial = 0; trial < 30; trial++) {
    const fight = await fray.replay(setup, { seed: "point", trial, tactics: [{ style: "plain" }] });
    const log = fight.log().map(({ text }) => text);
    fight.close();
    if (words.test(log.join(" "))) return true;
  }
  return false;
}

test("every example opens in the editor with no mistake or warning, in each language", async () => {
  const { engine, examplesOf, fits, wholeSetup } = await openTab();
  for (const game of engine.games)
    for (const language of ["en", "es"]) {
      const { examples } = examplesOf(game.id, language);
      assert.deepEqual(
        examples.map(({ id }) => id),
        game.id === "fifth"
          ? WITH_TERRAIN
          : Object.keys(POINTS).filter((id) => (POINTS[id]?.only ?? game.id) === game.id),
      );
      for (const { id, title, about, setup } of examples)
        for (const onMap of [true, false]) {
          const [what, opened] = [`${game.id}, ${language}: ${id}`, setup(onMap)];
          const text = JSON.stringify([title, about, opened]);
          assert.deepEqual([engine.fray.check(opened), engine.fray.warnings(opened)], [[], []], what);
          assert.ok(fits(opened, wholeSetup(game)), what);
          assert.doesNotMatch(text, /\$|examples\./, what);
          assert.equal(text.includes('"at":'), onMap || Boolean(opened.map), what);
        }
    }
});

test("each example's point happens in a forecast, on the map and off it", async () => {
  const { engine, examplesOf } = await openTab();
  const missed: string[] = [];
  for (const game of engine.games)
    for (const { id, setup } of examplesOf(game.id, "en").examples)
      for (const onMap of setup(false).map ? [true] : [true, false]) {
        const { figures, told = [] } = POINTS[id] as Point;
        const what = `${game.id} ${id}, ${onMap ? "on" : "off"} the map`;
        const found = figures(await engine.fray.simulate(setup(onMap), { trials: 100, seed: "point", workers: 0 }));
        if (!found.every((figure = 0) => figure > 0)) missed.push(`${what}: ${found}`);
        for (const words of told)
          if (!(await happens(engine.fray, setup(onMap), words))) missed.push(`${what}: ${words}`);
      }
  assert.deepEqual(missed, []);
});
