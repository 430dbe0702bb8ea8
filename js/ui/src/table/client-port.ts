// Joins a seat at a shared fight to the fight screen.

import type { FrayEvent, Language } from "fray-engine";
import type { Client, SeatState } from "fray-engine/together";
import type { TablePort } from "./port.js";

const page = 100;

/** A port serves one fight and one seat, so it needs replacing when this changes. */
export const keyOf = (fight: SeatState) => JSON.stringify([fight.id, fight.seat]);

/** The screen asks for each thing once, so this waits out a GM's reload where it would otherwise fail. */
export async function patiently<T>(client: Client, ask: () => Promise<T>): Promise<T> {
  for (;;) {
    await client.until(({ status }) => status === "ready");
    try {
      return await ask();
    } catch (error) {
      if ((error as { code?: string }).code !== "no_gm") throw error;
    }
  }
}

export function clientPort(
  client: Client,
  first: SeatState,
  { game, fill, language }: Pick<TablePort, "game" | "fill"> & { language?: Language },
): TablePort {
  const listeners = new Set<() => void>();
  const key = keyOf(first);
  let shown = first;
  let events = first.log;
  let more = first.earlier;
  let room = page;

  function current(): SeatState {
    const next = client.stateIn(language).fight;
    if (!next || next === shown || keyOf(next) !== key) return shown;
    // Once someone is hidden, older lines may name them.
    const gone = shown.view.combatants.some(({ id }) => !next.view.combatants.some((who) => who.id === id));
    const joined = gone || !next.earlier ? undefined : spliceLog(events, next.log);
    events = joined?.slice(-Math.max(room, next.log.length)) ?? next.log;
    more = joined ? more || events.length < joined.length : next.earlier;
    shown = next;
    return shown;
  }

  async function earlier() {
    const asked = current();
    const last = events.length + page;
    const log = await client.log({ last, language }).catch(() => undefined);
    if (!log || current() !== asked) return;
    [events, room, more] = [log, last, log.length === last];
    for (const listener of listeners) listener();
  }

  return {
    id: first.id,
    game,
    seat: first.seat,
    view: () => current().view,
    events() {
      current();
      return events;
    },
    subscribe(listener) {
      listeners.add(listener);
      const stop = client.subscribe(listener);
      return () => {
        listeners.delete(listener);
        stop();
      };
    },
    actions: (actor, at, ground) =>
      patiently(client, () => client.actions({ actor, at, ground, language, refused: true })),
    odds: (command) => client.odds(command),
    send: (command) => client.do(command, { revision: current().view.revision, language }),
    get earlier() {
      return more ? earlier : undefined;
    },
    fill,
    ...(first.seat === "gm" && { history: () => current().history, undo: client.undo, redo: client.redo }),
  };
}

/** Continues a log with a newer tail, dropping what was undone. Undefined when the two do not overlap. */
function spliceLog(log: FrayEvent[], tail: FrayEvent[]): FrayEvent[] | undefined {
  const seam = tail[0]?.revision ?? 0;
  // Either list may start partway through the events of that revision.
  const [before, after] = [log.filter(({ revision }) => revision === seam), tail.filter((e) => e.revision === seam)];
  if (before.length === 0) return undefined;
  return [
    ...log.filter(({ revision }) => revision < seam),
    ...(before.length > after.length ? before : after),
    ...tail.filter(({ revision }) => revision > seam),
  ];
}
