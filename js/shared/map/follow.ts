// On the leading page: keeps tokens and places in step. Each pass compares the two and mends whichever has not changed
// since they last agreed. So a drag outlasts a question or a reload, and a token that has followed is no drag.

import type { CombatantView, Command, Point, View } from "fray-engine";
import type { Authority, TogetherError } from "fray-engine/together";
import { passes } from "../passes.js";
import { pixelOf, placeOf, type Scale, samePlace, standsAt } from "./grid.js";
import { isRefusal, letStand, measureOf, type Surface, type Token } from "./surface.js";

export type Mover = "gm" | "owner" | "other";

interface Host {
  /** Undefined while the scene of the fight that is `about` this cannot be seen. */
  surface(about: string): Surface | undefined;
  /** Who last moved someone's token, if this page saw it. */
  mover(id: string, about: string): Mover | undefined;
  failed(reason: string): void;
}

/** Returns the function to call when the scene or its tokens may have changed. */
export function followPlaces(authority: Authority, host: Host): () => void {
  let latest: { view: View; about: string } | undefined;
  const agreed = new Map<string, Point>();
  /** Each drag that waits for the GM, so that it is judged once in a turn. */
  const refused = new Map<string, { to: Point; turn: string }>();
  /** Those whose places were taken in a scale that the scene no longer has. */
  const outdated = new Set<string>();
  let lastScale: Scale | undefined;
  /** The GM is undoing. A command that nobody asked for would be in the way, and would lose what there is to redo. */
  let rewinding = false;
  /** A past fight was reopened, so the tokens go back to its places. */
  let returning = false;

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
        const place = token && placeOf(token.centre, scale);
        if (place) agreed.set(id, place);
      }
    }
    returning = false;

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
    const { id, at } = who;
    const token = surface.token(id);
    const to = token && scale && placeOf(token.centre, scale);
    const was = agreed.get(id);
    if (!token || !scale || !to) {
      agreed.delete(id);
      if (at && mayTidy(view)) await sender(view)({ type: "place", target: id, at: null });
    } else if (token.hidden !== who.hidden) {
      // Until both know that someone is hidden, a move in either would show the players where they went.
    } else if (at && standsAt(token, at, scale)) await settle(surface, id, at);
    else if (outdated.has(id) || (!at && !was)) {
      if (mayTidy(view)) await sender(view)({ type: "place", target: id, at: to });
    } else if (was && !samePlace(was, at) && (standsAt(token, was, scale) || samePlace(refused.get(id)?.to, to))) {
      // With no place, the GM has taken them off the map, and there they stay until they are dragged.
      if (!at) return;
      await surface.move(id, pixelOf(at, scale));
      await settle(surface, id, at);
    } else if (!view.question && !view.over) await drag(surface, view, who, token, to);
  }

  async function settle(surface: Surface, id: string, at: Point) {
    agreed.set(id, at);
    refused.delete(id);
    outdated.delete(id);
    if (surface.token(id)?.held != null) await surface.hold(id, undefined);
  }

  async function drag(surface: Surface, view: View, who: CombatantView, token: Token, to: Point) {
    const { id, at } = who;
    const turn = `${view.round} ${view.turn}`;
    const judged = refused.get(id);
    if (judged?.turn === turn && samePlace(judged.to, to)) return;
    const mover = host.mover(id, latest?.about ?? "") ?? (who.player ? "owner" : "gm");
    if (mover === "gm" || !view.begun || !at) {
      await letStand(sender(view), view, who, to);
      return settle(surface, id, to);
    }
    const reason = mover === "owner" ? await tryMove(view, id, to) : JSON.stringify({ $key: "plugins.notTheirs" });
    if (!reason) return settle(surface, id, to);
    if (token.held !== reason) await surface.hold(id, reason);
    agreed.set(id, at);
    refused.set(id, { to, turn });
  }

  /** Resolves with any refusal. It is from the owner's seat, so it tells no secret, and a phrase for each page to word. */
  async function tryMove({ revision }: View, actor: string, to: Point): Promise<string | undefined> {
    const options = { revision, seat: { controls: [actor] }, language: "keys" as never };
    try {
      await authority.do({ type: "move", actor, to }, options);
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
      for (const memory of [agreed, refused, outdated]) memory.clear();
      lastScale = undefined;
    }
    rewinding = cause === "undo" || cause === "redo";
    returning = cause === "start" && reopened;
    const view = fight.view();
    // A finished fight is reopened to be read.
    latest = reopened && view.over ? undefined : { view, about };
    run();
  });
  return run;
}
