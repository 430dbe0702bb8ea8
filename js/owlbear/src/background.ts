// The page that lives as long as the room is open. A GM's runs the fight, and everyone's draws the marks.

import OBR, { buildShape } from "@owlbear-rodeo/sdk";
import { browserStore, type Client, type ClientState, hostFight } from "fray-engine/together";
import { lostHistory } from "../../shared/history.js";
import { announcer, heldFor } from "../../shared/map/surface.js";
import { passes } from "../../shared/passes.js";
import { pulse } from "../../shared/pulse.js";
import { browserName, gmChannel, roomChannel, takeSeat } from "./channels.js";
import { renameFight, sceneStore } from "./copy.js";
import { loadEngine } from "./engine.js";
import { followFight, ownedBy } from "./follow.js";
import { drawMarks } from "./marks.js";
import { addMenu } from "./menu.js";
import { forEachScene, nameScene, Room } from "./room.js";
import { notify, patiently } from "./sdk.js";
import { surfaceOf } from "./surface.js";
import { isEnlisted } from "./tokens.js";
import { say } from "./words.js";

/** Returns the function that stops it. */
function runFight(room: Room, key: string): () => void {
  let stop: (() => void) | undefined;
  let stopped = false;
  const isOpen = () => !stopped;
  passes(async () => {
    const engine = stopped ? undefined : await loadEngine();
    if (stopped || !engine) return;
    const authority = hostFight({
      engine,
      channels: [roomChannel(room, key), gmChannel(room, key)],
      store: browserStore(browserName(key)),
      copy: sceneStore(key, isOpen),
      controls: (user, view) => ownedBy(room, user, view),
      // Every player's view is a broadcast, after each change.
      logSize: 20,
      pulse,
      async onDuplicate(furnish) {
        // A builder is the SDK's only source of new ids.
        const next = buildShape().build().id;
        await furnish(browserStore(browserName(next)));
        await renameFight(key, next, isOpen);
      },
    });
    authority.subscribe(({ cause, fight }) => {
      if (cause !== "lead") return;
      if (authority.problems.some(({ kind }) => kind === "replaced")) notify(say("plugins.problemReplaced"));
      else if (lostHistory(fight.view(), fight.history())) notify(say("plugins.historyLost"));
    });
    const unfollow = followFight(authority, room);
    stop = () => {
      unfollow();
      authority.close();
    };
  }, notify)();
  return () => {
    stopped = true;
    stop?.();
  };
}

/** A scene is left untouched until one of its tokens is to fight. */
function nameScenes(room: Room): void {
  const name = passes(
    async () => {
      if (!room.gm || !room.scene || room.scene.key) return;
      const first = [...room.scene.items.values()].find(isEnlisted);
      if (first) await nameScene(first.id);
    },
    (reason) => notify(say("owlbear.sceneFailed", { reason })),
  );
  room.subscribe(name);
  name();
}

/** Names the moment at which the fight waits for this seat, if it does. */
function waitsFor({ status, fight }: ClientState): string {
  if (status !== "ready" || !fight || fight.view.over) return "";
  const { seat, view } = fight;
  const who = view.question ? view.question.by : view.turn;
  const mine =
    seat === "gm"
      ? who === "gm" || view.combatants.some(({ id, player }) => id === who && !player)
      : seat.controls.includes(who ?? "");
  return mine ? `${fight.id} ${view.round} ${who} ${view.question?.id}` : "";
}

/** Puts a badge on Fray's button, and tells someone whose popover is closed. */
function callAttention(seat: () => Client | undefined): () => void {
  let last = "";
  return passes(async () => {
    const state = seat()?.state;
    const moment = state ? waitsFor(state) : "";
    if (moment === last) return;
    if (!moment || !last) await patiently(() => OBR.action.setBadgeText(moment ? "!" : undefined));
    if (moment && !(await patiently(() => OBR.action.isOpen()))) {
      notify(say(state?.fight?.view.question ? "owlbear.yourAnswer" : "owlbear.yourTurn"), "INFO");
    }
    last = moment;
  }, console.error);
}

async function main(): Promise<void> {
  const room = await Room.enter();
  let client: Client | undefined;
  const markFor = drawMarks(room);
  const attend = callAttention(() => client);
  const announce = announcer(notify);
  const watchDrags = () => announce(heldFor(client?.state.fight, surfaceOf(room)));
  room.subscribe(watchDrags);
  const leave = forEachScene(room, (key) => {
    const stop = room.gm ? runFight(room, key) : undefined;
    client = takeSeat(room, key);
    client.subscribe(attend);
    client.subscribe(watchDrags);
    markFor(client);
    return () => {
      stop?.();
      client?.close();
      client = undefined;
      markFor(undefined);
      attend();
    };
  });
  addEventListener("pagehide", ({ persisted }) => persisted || leave());
  nameScenes(room);
  await addMenu(room, () => client);
}

if (OBR.isAvailable) void main();
