// On the leading page: keeps tokens and places in step. Each pass compares the two and mends whichever has not changed
// since they last agreed. So a drag outlasts a question or a reload, and a token that has followed is no drag.

import type { CombatantView, Command, View } from "fray-engine";
import type { Authority, FightReader, TogetherError } from "fray-engine/together";
import { passes } from "../passes.js";
import { terrainFollower } from "./follow-terrain.js";
import { type Scale, samePlace } from "./grid.js";
import {
  type Drag,
  dragOf,
  isOn,
  isRefusal,
  letStand,
  measureOf,
  moving,
  placing,
  type Spot,
  type Surface,
  sendTo,
  spotOf,
  spotUnder,
  stuck,
  type Token,
  tookBack,
} from "./surface.js";

export type Mover = "gm" | "owner" | "other";

interface Host {
  /** Undefined while the scene of the fight that is `about` this cannot be seen. */
  surface(about: string): Surface | undefined;
  /** Who last moved someone's token, if this page saw it. */
  mover(id: string, about: string): Mover | undefined;
  /** Undoes the fight's last command, for a host whose own undo moves tokens. */
  undo?(): Promise<unknown>;
  tell(text: string): void;
  failed(reason: string): void;
}

/** Returns the function to call when the scene or its tokens may have changed. */
export function followPlaces(authority: Authority, host: Host): () => void {
  let latest: { fight: FightReader; view: View; about: string } | undefined;
  const agreed = new Map<string, Spot>();
  /** Each drag that waits for the GM, so that it is judged once in a turn, and again if a door or wall changes. */
  const refused = new Map<string, { to: Spot; turn: string }>();
  /** Where the host would not let each token go, so that it is asked once. */
  const vetoed = new Map<string, Spot>();
  /** The last of the host's undos that each has had in the fight too. */
  const undone = new Map<string, string | undefined>();
  /** Those whose places were taken in a scale that the scene no longer has. */
  const outdated = new Set<string>();
  let lastScale: Scale | undefined;
  /** The GM is undoing. A command that nobody asked for would be in the way, and would lose what there is to redo. */
  let rewinding = false;
  /** A past fight was reopened, so the tokens go back to its places. */
  let returning = false;
  let followTerrain = terrainFollower(host.tell);

  const sender =
    ({ revision }: View) =>
    (command: Command) =>
      authority.do(command, { revision });

  async function pass() {
    const surface = latest && authority.leading ? host.surface(latest.about) : undefined;
    if (!latest || !surface) return;
    const { view } = latest;
    const scale = measureOf(surface);
    if (JSON.stringify(scale) !== JSON.stringify(lastScale)) {
      rewinding = false;
      if (lastScale) for (const { id } of view.combatants) outdated.add(id);
    }
    lastScale = scale;
    if (returning && scale) {
      for (const { id } of view.combatants) {
        const token = surface.token(id);
        const place = token && spotUnder(token, scale);
        if (place) agreed.set(id, place);
      }
    }
    const terrain = { surface, view, send: sender(view), rewinding, returning };
    returning = false;
    // First, so that a drag through a door that has just been opened is judged with it open.
    if ((await followTerrain(terrain)) || view !== latest?.view) return;

    const { diagonals } = scale ?? view.options;
    if (diagonals && diagonals !== view.options.diagonals && mayTidy(view)) {
      return sender(view)({ type: "setOptions", options: { diagonals } });
    }
    for (const who of view.combatants) {
      await mend(surface, scale, view, who);
      // A change has its own pass.
      if (view !== latest?.view || !authority.leading) return;
    }
  }

  const mayTidy = (view: View) => !rewinding && !view.question && !view.over;

  async function mend(surface: Surface, scale: Scale | undefined, view: View, who: CombatantView) {
    const [{ id }, at] = [who, spotOf(who)];
    const token = surface.token(id);
    const to = token && scale && spotUnder(token, scale);
    // After a reload, a token that could not follow is still no drag.
    const was = agreed.get(id) ?? (token?.held === stuck ? to : undefined);
    if (!token || !scale || !to) {
      agreed.delete(id);
      // The summoned have no token, and stand on Fray's own map.
      if (at && !(who.summoned && scale) && mayTidy(view)) await sender(view)({ type: "place", target: id, at: null });
    } else if (token.hidden !== who.hidden) {
      // Until both know that someone is hidden, a move in either would show the players where they went.
    } else if (token.moving) {
      // A move that arrives in parts is one move.
    } else if (at && isOn(token, at, scale)) await settle(surface, id, at);
    else if (outdated.has(id) || (!at && !was)) {
      if (mayTidy(view)) await sender(view)(placing(id, to));
    } else if (was && !samePlace(was, at) && (isOn(token, was, scale) || samePlace(refused.get(id)?.to, to))) {
      // With no place, the GM has taken them off the map, and there they stay until they are dragged.
      if (!at || samePlace(vetoed.get(id), at)) return;
      if (await sendTo(surface, scale, id, at, rewinding)) return settle(surface, id, at);
      agreed.set(id, was);
      vetoed.set(id, at);
      await surface.hold(id, stuck);
    } else if (!view.question && !view.over) await judge(surface, view, token, dragOf(who, token, to, scale));
  }

  async function settle(surface: Surface, id: string, at: Spot) {
    const token = surface.token(id);
    agreed.set(id, at);
    undone.set(id, token?.undo);
    for (const memory of [refused, vetoed, outdated]) memory.delete(id);
    if (token?.held != null) await surface.hold(id, undefined);
  }

  function movedLast(id: string) {
    const [last] = latest?.fight.log({ last: 1 }) ?? [];
    return last?.type === "action" && last.action === "move" && last.actor === id;
  }

  async function judge(surface: Surface, view: View, token: Token, found: Drag) {
    const { who, to } = found;
    const [{ id }, at] = [who, spotOf(who)];
    const turn = `${view.round} ${view.turn} ${view.map?.key}`;
    const judged = refused.get(id);
    if (judged?.turn === turn && samePlace(judged.to, to)) return;
    const mover = host.mover(id, latest?.about ?? "") ?? (who.player ? "owner" : "gm");
    const drag = { ...found, free: token.undo !== undefined && token.undo !== undone.get(id) };
    if (drag.free && mover !== "other" && host.undo && movedLast(id)) {
      // If only a part of the move was taken back, the next pass takes the rest for a drag.
      undone.set(id, token.undo);
      await host.undo();
      return;
    }
    if (mover === "gm" || !view.begun || !at) {
      await letStand(sender(view), view, drag);
      return settle(surface, id, to);
    }
    const notTheirs = JSON.stringify({ $key: "plugins.notTheirs" });
    const reason = mover === "other" ? notTheirs : drag.free ? tookBack : await tryMove(view, drag);
    if (!reason) return settle(surface, id, to);
    if (token.held !== reason) await surface.hold(id, reason);
    agreed.set(id, at);
    refused.set(id, { to, turn });
  }

  /** Resolves with any refusal. It is from the owner's seat, so it tells no secret, and a phrase for each page to word. */
  async function tryMove({ revision }: View, drag: Drag): Promise<string | undefined> {
    const options = { revision, seat: { controls: [drag.who.id] }, language: "keys" as never };
    try {
      await authority.do(moving(drag), options);
      return undefined;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return JSON.stringify((error as TogetherError).phrase ?? (error as Error).message);
    }
  }

  const run = passes(
    () => pass().catch((error) => (["conflict", "no_gm"].includes(error?.code) ? undefined : Promise.reject(error))),
    host.failed,
  );

  authority.subscribe(({ cause, fight, about, reopened }) => {
    if (cause === "lead" || cause === "start") {
      for (const memory of [agreed, refused, vetoed, outdated]) memory.clear();
      lastScale = undefined;
      followTerrain = terrainFollower(host.tell);
    }
    rewinding = cause === "undo" || cause === "redo";
    returning = cause === "start" && reopened;
    const view = fight.view();
    // A finished fight is reopened to be read.
    latest = reopened && view.over ? undefined : { fight, view, about };
    run();
  });
  return run;
}
