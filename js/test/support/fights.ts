import assert from "node:assert/strict";
import { type Command, type Engine, FrayError, type Game, type GuildsmenSetup, type Setup } from "fray-engine";

export const duel: GuildsmenSetup = {
  rules: "guildsmen",
  seed: "duel",
  combatants: [
    { id: "mara", side: "party", player: true, sheet: { skills: { throwdown: 2 }, weapons: [{ id: "sword" }] } },
    { id: "bandit", side: "foes", sheet: { stats: { nimble: 1 }, maxHarm: 7 } },
  ],
};
export const begin = { type: "begin", firstSide: "party" } as const;
/** Tactics for a forecast in which skill is beside the point. They need no preparing. */
export const tactics = [{ style: "plain" as const }];
export const attack = { type: "attack", actor: "mara", target: "bandit", reaction: "nimble" } as const;
export const note = (text: string): Command => ({ type: "note", text });

/** As many combatants as a fight can hold, which makes each trial slow. */
export const siege: Setup = {
  rules: "guildsmen",
  combatants: ["party", "foes"].map((side) => ({ name: side, side, count: 100 })),
};

/** Passes a value that the types forbid, as a JavaScript caller can. */
export const untyped = (value: unknown) => value as never;

/** A check for assert.throws and assert.rejects. */
export const refusal = (code: string, message?: RegExp, path?: string) => (error: unknown) => {
  assert.ok(error instanceof FrayError, `not a FrayError: ${error}`);
  assert.equal(error.code, code, error.message);
  if (message) assert.match(error.message, message);
  if (path !== undefined) assert.equal(error.path, path);
  return true;
};

/** Runs the action, and returns the requests that it sent through the mailbox. `swap` may replace them. */
export function requestsOf(action: () => unknown, swap = (request: string) => request): string[] {
  const { encodeInto } = TextEncoder.prototype;
  const requests: string[] = [];
  TextEncoder.prototype.encodeInto = function (request, mailbox) {
    requests.push(request);
    return encodeInto.call(this, swap(request), mailbox);
  };
  try {
    action();
  } finally {
    TextEncoder.prototype.encodeInto = encodeInto;
  }
  return requests;
}

/** A seeded fight among a game's ready-made combatants, one of them hidden, played with random legal commands. */
export function* randomPlay(fray: Engine, game: Game, seed: number, steps: number) {
  let state = seed * 7919;
  const below = (n: number) => {
    state = (state * 48271) % 2147483647;
    return state % n;
  };
  const pick = <T>(list: T[]) => list[below(list.length)];
  const combatants = [0, 1, 2, 3, 4].map((i) => ({
    id: `c${i}`,
    preset: pick(game.presets).id,
    side: i < 2 ? "party" : "foes",
    player: i < 2,
    hidden: i === 4,
  }));
  const setup: Setup = { rules: game.id, seed: `play ${seed}`, roller: seed % 4 ? "engine" : "table", combatants };
  const fight = fray.start(setup);
  for (let step = 0; step < steps; step++) {
    const actions = fight.actions();
    const ordinary = actions.filter((action) => action.group !== "gm" || action.type === "begin");
    const action = pick(ordinary.length && below(6) ? ordinary : actions);
    const command = { ...action.command, ...(action.targets?.length && { target: pick(action.targets) }) } as Command;
    const odds = action.odds ? fight.odds(command) : undefined;
    yield { setup, fight, actions, odds, command, result: fight.do(command) };
  }
  fight.close();
}
