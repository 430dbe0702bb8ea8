import type { Action, Point } from "fray-engine";
import { useRef } from "preact/hooks";
import { useAnswer } from "../base/hooks.js";
import type { Table } from "../table/table.js";

/** A drag passes many points, and each question may cross a network. */
const SETTLE_MS = 40;
/** Even so, one that never pauses is answered this often. */
const KEEP_UP_MS = 120;

/** An actor's moves and areas, as the engine aims them at a point. */
export function useAimed({ port, view }: Table, actor: string | null | undefined, at: Point | undefined) {
  const latest = useRef("");
  const asked = useRef(0);
  const key = JSON.stringify([view.revision, actor, at]);
  latest.current = key;
  return useAnswer<Action[]>(key, async () => {
    if (!actor || !at) return [];
    if (Date.now() - asked.current < KEEP_UP_MS) await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    if (latest.current !== key) return [];
    asked.current = Date.now();
    return port.actions(actor, at);
  });
}
