import type { Action, Point } from "fray-engine";
import { useRef } from "preact/hooks";
import { useAnswer } from "../base/hooks.js";
import type { Table } from "../table/table.js";

/** A drag passes many points, and each question may cross a network. */
const SETTLE_MS = 40;

/** An actor's moves and areas, as the engine aims them at a point. */
export function useAimed({ port, view }: Table, actor: string | null | undefined, at: Point | undefined) {
  const latest = useRef("");
  const key = JSON.stringify([view.revision, actor, at]);
  latest.current = key;
  return useAnswer<Action[]>(key, async () => {
    if (!actor || !at) return [];
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    return latest.current === key ? port.actions(actor, at) : [];
  });
}
