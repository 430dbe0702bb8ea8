import type { Tactics, View } from "fray-engine";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { findIn } from "../base/names.js";
import { useCovered } from "../base/panel.js";
import { asProblem, type Problem } from "../base/paths.js";
import type { Table } from "../table/table.js";

/** Long enough to read what the last move did. */
const PACE_MS = 900;
/** The end of a turn has nothing to read. */
const END_TURN_MS = 300;

/** Whether play waits for a creature, and not for a player or for the GM's ruling. */
function waitsForCreature(view: View): boolean {
  const { question, turn } = view;
  const by = !question || (question.dice && question.by === "gm") ? turn : question.by;
  return view.begun && findIn(view, by)?.player === false && !view.over;
}

/**
 * Plays the creatures' moves one by one, each as a command of its own, until a player's turn. It waits while real dice
 * are typed in, and while a player or the GM answers.
 */
export function useCreatures(table: Table, tactics: Tactics[] | undefined) {
  const { view, port, opened, problems } = table;
  /** The revision at which the run began. */
  const [from, setFrom] = useState<number>();
  const [problem, setProblem] = useState<Problem>();
  const latest = useRef(table);
  latest.current = table;
  const covered = useCovered();
  const possible = !!port.forecaster?.suggest && waitsForCreature(view);
  const interrupted = !!view.question && findIn(view, view.turn)?.player === false;
  const waiting = !possible || !!view.question?.dice;
  const undone = view.revision !== from && !!(table.rewound || port.history?.().redo);
  const refused = problems.length > 0 && !waiting;
  const running = from !== undefined && (possible || interrupted) && !opened && !covered && !undone && !refused;

  useLayoutEffect(() => {
    if (!running) return setFrom(undefined);
    if (waiting) return;
    const stop = new AbortController();
    const { signal } = stop;
    const since = view.revision === from ? -Infinity : performance.now();
    let timer: ReturnType<typeof setTimeout>;
    const fail = (error?: unknown) => {
      if (signal.aborted) return;
      setProblem(error ? asProblem(error) : undefined);
      setFrom(undefined);
    };
    port.forecaster?.suggest?.({ tactics, signal }).then((command) => {
      if (!command || signal.aborted) return fail();
      const pace = command.type === "endTurn" ? END_TURN_MS : PACE_MS;
      const play = () => port.view().revision === view.revision && latest.current.send(command);
      timer = setTimeout(play, Math.max(0, since + pace - performance.now()));
    }, fail);
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [running, from, view.revision]);
  useLayoutEffect(() => setProblem(undefined), [view.revision]);

  function toggle(): void {
    table.open(undefined);
    setProblem(undefined);
    setFrom(running ? undefined : view.revision);
  }
  return { possible: possible || running, running, problem, toggle };
}
