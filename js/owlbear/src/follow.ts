// On the leading page: keeps the tokens and the fight in step.

import type { Item } from "@owlbear-rodeo/sdk";
import type { View } from "fray-engine";
import type { Authority } from "fray-engine/together";
import { followPlaces, type Mover } from "../../shared/map/follow.js";
import { passes } from "../../shared/passes.js";
import { stampOf, survivorsOf, type Wounds } from "../../shared/wounds.js";
import type { Room } from "./room.js";
import { notify } from "./sdk.js";
import { surfaceOf } from "./surface.js";
import { setEnlisted, sheetsOf, writeSheets } from "./tokens.js";
import { say } from "./words.js";

interface Latest {
  id: string;
  view: View;
  /** Those who go on to the next fight. Set from the end of this one until their tokens have been told. */
  survivors?: Map<string, Wounds>;
}

export const ownedBy = (room: Room, user: string, view: View) =>
  view.combatants.map(({ id }) => id).filter((id) => room.scene?.items.get(id)?.createdUserId === user);

/** Returns the function that stops it. */
export function followFight(authority: Authority, room: Room): () => void {
  let latest: Latest | undefined;
  let owners = "";
  /** Whether each was hidden when token and fight last agreed. Whichever has changed since then wins. */
  let agreed = new Map<string, boolean>();

  async function matchHiding({ view }: Latest) {
    const wanted = new Map<string, boolean>();
    for (const who of view.combatants) {
      const token = room.scene?.items.get(who.id);
      if (!token) continue;
      const hidden = !token.visible;
      if (hidden === who.hidden) agreed.set(who.id, hidden);
      // With nothing to go by, as after a reload, the secret is kept.
      else if (hidden === (agreed.get(who.id) ?? false)) wanted.set(who.id, who.hidden);
      else if (!view.question) return authority.do({ type: "setHidden", target: who.id, hidden });
    }
    await room.edit([...wanted.keys()], (token) => {
      token.visible = !wanted.get(token.id);
    });
    for (const [id, hidden] of wanted) agreed.set(id, hidden);
  }

  async function carryOver(fight: Latest) {
    if (!fight.survivors) return;
    await room.edit(
      fight.view.combatants.map(({ id }) => id),
      (token) => leaveMarks(token, fight),
    );
    fight.survivors = undefined;
  }

  function mover(id: string): Mover | undefined {
    const user = room.scene?.movers.get(id);
    if (!user) return undefined;
    return room.isGM(user) ? "gm" : user === room.scene?.items.get(id)?.createdUserId ? "owner" : "other";
  }

  const failed = (reason: string) => notify(say("owlbear.followFailed", { reason }));
  const matchPlaces = followPlaces(authority, { surface: () => surfaceOf(room), mover, tell: notify, failed });
  const run = passes(async () => {
    if (!latest || !authority.leading) return;
    await matchHiding(latest);
    if (authority.leading) await carryOver(latest);
  }, failed);

  authority.subscribe(({ id, cause, fight, reopened }) => {
    if (cause === "lead" || cause === "start") agreed = new Map();
    const view = fight.view();
    // A finished fight is reopened to be read, and its wounds are old news.
    latest =
      reopened && view.over
        ? undefined
        : { id, view, survivors: view.over && !view.question ? survivorsOf(fight, view) : undefined };
    for (const who of agreed.keys()) if (!view.combatants.some((each) => each.id === who)) agreed.delete(who);
    owners = ownersNow();
    run();
  });

  const ownersNow = () => String(latest?.view.combatants.map(({ id }) => room.scene?.items.get(id)?.createdUserId));
  return room.subscribe(() => {
    if (owners !== ownersNow()) authority.refresh();
    owners = ownersNow();
    run();
    matchPlaces();
  });
}

/** A survivor's token keeps their wounds. Any other leaves the list with its sheet unmarked, to be used again. */
function leaveMarks(token: Item, { id, view, survivors }: Latest): void {
  const survivor = survivors?.get(token.id);
  const from = stampOf(id, survivor ?? {});

  let sheets: ReturnType<typeof sheetsOf>;
  try {
    sheets = sheetsOf(token);
  } catch {
    return; // The list of tokens says why.
  }
  if (sheets.from === from) return;
  setEnlisted(token, survivor !== undefined);
  writeSheets(token, {
    from,
    ...(survivor && { clock: view.clock, [view.rules]: { ...sheets[view.rules], ...survivor } }),
  });
}
