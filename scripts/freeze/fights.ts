// Records fights for engine/released_test.go to replay.

import { isDeepStrictEqual } from "node:util";
import type { Command, Engine, Fight, FrayError, Game } from "fray-engine";
import { Chance } from "./chance.js";
import { eventFacts, oddsFacts, stateFacts } from "./facts.js";
import { type Move, Player } from "./player.js";
import { setup } from "./setups.js";

const STEPS = 80;

type Step = Partial<Move> & {
  travel?: "undo" | "redo";
  refused?: string;
  odds?: object;
  events?: object[];
  changes?: object;
};

function attempt<T>(call: () => T): T | FrayError {
  try {
    return call();
  } catch (error) {
    if ((error as FrayError).code === "internal") throw error;
    return error as FrayError;
  }
}

function move(fight: Fight, player: Player, chance: Chance): Step | undefined {
  const { command, seat } = player.next();
  const odds =
    command.type !== "groupAttack" && !seat && chance.oneIn(2) && attempt(() => fight.odds(command as Command));
  const result = attempt(() => fight.do(command as Command, seat && { seat: { controls: seat } }));
  // Input that is refused today may gain a meaning, but what the rules forbid stays forbidden.
  if (result instanceof Error)
    return result.code === "not_allowed" && !seat ? { command, refused: result.code } : undefined;
  player.saw(command.type, result.events);
  return {
    command,
    seat,
    events: result.events.map(eventFacts),
    ...(odds && !(odds instanceof Error) && { odds: oddsFacts(odds) }),
  };
}

function play(fight: Fight, game: Game, chance: Chance, count: number, travels: ("undo" | "redo")[] = []) {
  const player = new Player(chance, game, fight);
  const state = stateFacts(fight.view());
  const steps: Step[] = [];
  let before = state;
  for (let left = count; left > 0; ) {
    if (!travels.length && chance.oneIn(40))
      travels.push(...(["undo", "undo", "redo"] as const).slice(0, 1 + chance.below(3)));
    const travel = travels.shift();
    if (travel) player.saw(travel, []);
    const step = travel ? fight[travel]() && { travel } : move(fight, player, chance);
    if (!step) continue;
    const view = fight.view();
    const after = stateFacts(view);
    const changes = Object.entries(after).filter(([part, value]) => !isDeepStrictEqual(value, before[part]));
    steps.push({ ...step, changes: Object.fromEntries(changes) });
    before = after;
    left -= view.over ? 6 : 1;
  }
  const { combatants, question } = fight.view();
  // 78e078a brings whoever yielded back to the next fight.
  const next = question || combatants.some(({ status }) => status === "yielded") ? undefined : fight.next();
  return { state, steps, next };
}

/** A save and its chunks, left with a question open or with something to redo, and the play that follows them. */
function resumed(fray: Engine, game: Game, chance: Chance, ending: "question" | "undone") {
  const start = setup(chance, game);
  Object.assign(start.combatants?.[3] ?? {}, { hidden: true });
  const fight = fray.start({ ...start, roller: "table" });
  play(fight, game, chance, 12);
  const saved = [fight.save()];
  fight.subscribe(({ revision }) => saved.push(fight.save({ since: revision - 1 })));
  play(fight, game, chance, 8);
  const player = new Player(chance, game, fight);
  while (ending === "question" && !fight.view().question) move(fight, player, chance);
  const undone = ending === "undone" && fight.undo() && fight.undo();
  const opened = fray.open(saved);
  const log = opened.log().map((event) => ({ ...eventFacts(event), text: event.text }));
  return { saved, log, ...play(opened, game, chance, 30, undone ? ["redo", "redo", "undo", "undo", "undo"] : []) };
}

/** `missed` lists the game's commands that no fight came to use. */
export async function record(fray: Engine, game: Game, count: number) {
  const fights = [];
  for (let n = 0; n < count; n++) {
    const chance = new Chance(n + count * 1000);
    if (n % 6 === 5) fights.push(resumed(fray, game, chance, n % 12 === 5 ? "question" : "undone"));
    else {
      const start = setup(chance, game);
      fights.push({ setup: start, ...play(fray.start(start), game, chance, STEPS) });
    }
  }
  const used = new Set(fights.flatMap(({ steps }) => steps.map((step) => !step.refused && step.command?.type)));
  return {
    recording: { fights },
    missed: game.commands.map(({ type }) => type).filter((type) => !used.has(type)),
  };
}
