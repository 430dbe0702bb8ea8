import type { Engine, Fight, Game, Language, Seat } from "fray-engine";
import { forecaster } from "./forecaster.js";
import type { TablePort } from "./port.js";

const PAGE = 80;

/** Joins a fight on this page to the fight screen. */
export function fightPort(engine: Engine, fight: Fight, seat: Seat, language?: Language): TablePort {
  const listeners = new Set<() => void>();
  const options = { seat, language };
  let last = PAGE;
  const read = () => ({
    view: fight.view(options),
    events: fight.log({ ...options, last }),
    history: fight.history({ language }),
  });
  let shown = read();
  let revision = fight.revision;

  function current() {
    if (revision !== fight.revision) [shown, revision] = [read(), fight.revision];
    return shown;
  }

  function earlier() {
    last *= 3;
    shown = read();
    for (const listener of listeners) listener();
  }

  return {
    game: engine.games({ language }).find(({ id }) => id === shown.view.rules) as Game,
    seat,
    view: () => current().view,
    events: () => current().events,
    subscribe(listener) {
      listeners.add(listener);
      const stop = fight.subscribe(listener);
      return () => {
        listeners.delete(listener);
        stop();
      };
    },
    actions: async (actor, at, ground) => fight.actions({ ...options, actor, at, ground, refused: true }),
    odds: async (command) => fight.odds(command, { seat }),
    send: async (command) => fight.do(command, options),
    forecaster: forecaster(engine, async () => fight, seat),
    get earlier() {
      return current().events.length < last ? undefined : earlier;
    },
    ...(seat === "gm" && {
      history: () => current().history,
      undo: async (how) => fight.undo({ roll: !!how?.roll }),
      redo: async () => fight.redo(),
    }),
  };
}
