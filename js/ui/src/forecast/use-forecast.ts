import type { RunOptions } from "fray-engine";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { asProblem, type Problem } from "../base/paths.js";

/** Figures that change faster than this cannot be read. */
const REDRAW_MS = 250;
/** An answer from fewer trials than this would mislead. */
const FEWEST_TRIALS = 100;

interface State<R> {
  /** The answer so far. */
  result?: R;
  /** The share of the work that is done, while it goes on. */
  progress?: number;
  problem?: Problem;
  /** It was cut short, so `result` is only a part of the answer. */
  stopped?: boolean;
  key?: string;
}

export interface Forecast<R> extends State<R> {
  running: boolean;
  /** What `result` answers is no longer what is asked. */
  stale: boolean;
  start(): void;
  /** Keeps the answer so far. */
  stop(): void;
}

/** Runs a forecast, at first and whenever `again` changes. `key` stands for everything that the answer depends on. */
export function useForecast<R>(
  key: string,
  run: ((options: RunOptions<R>) => Promise<R>) | undefined,
  again: unknown = key,
): Forecast<R> {
  const [state, setState] = useState<State<R>>({});
  const current = useRef<AbortController>(null);

  function stop(): void {
    current.current?.abort();
    setState((was) => (was.progress === undefined ? was : { ...was, progress: undefined, stopped: true }));
  }

  function start(): void {
    current.current?.abort();
    current.current = new AbortController();
    const { signal } = current.current;
    const show = (next: State<R>) => signal.aborted || setState({ ...next, key });
    let drawn = -Infinity;
    show({ progress: run && 0 });
    run?.({
      signal,
      onProgress(progress) {
        if (performance.now() - drawn < REDRAW_MS) return;
        const result = progress.done < FEWEST_TRIALS ? undefined : progress.result;
        if (result) drawn = performance.now();
        show({ result, progress: progress.done / progress.trials });
      },
    }).then(
      (result) => show({ result }),
      (error) => show({ problem: asProblem(error) }),
    );
  }

  useLayoutEffect(() => {
    start();
    return () => current.current?.abort();
  }, [again]);
  return { ...state, running: state.progress !== undefined, stale: state.key !== key, start, stop };
}
