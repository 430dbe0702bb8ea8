import type { Action, FrayEvent, Game, View } from "fray-engine";
import { Goals, Log, MapPicture, Roster, Sketch } from "fray-engine/ui/preact";
import { useEffect, useState } from "preact/hooks";
import { gameOf } from "../engine.js";
import { pictureOf } from "../maps/pictured.js";
import { labelOf, sideLabel } from "../names.js";
import { store } from "../store/store.js";
import { useTitle } from "../ui.js";
import { say } from "../words.js";
import type { Session } from "./session.js";

const CHANNEL = "fray-players";
const EVENTS_SHOWN = 40;

interface Scene {
  game: Game;
  view: View;
  events: FrayEvent[];
  /** The attacks of whoever has the turn, whose reach the map draws, and their move. */
  blows?: Action[];
}

/** "watching" comes from a players' window. The others come from a fight, as it is opened, changed and left. */
type Message = { fight: string } & (
  | { type: "watching" | "opened" | "left" }
  | ({ type: "scene" } & Scene)
  | { type: "picture"; picture: Blob | undefined }
);

/** A window shows one fight. If this tab has opened one before, that one turns to this fight where it stands. */
export const openPlayers = ({ id }: Session) => open(`#/players/${id}`, "fray-players", "popup,width=1280,height=720");

function scene({ fight, game, playersSeat: seat }: Session): Scene {
  const view = fight.view({ seat });
  const mover = view.combatants.find(({ id, at }) => at && id === view.shownTurn);
  const blows =
    mover &&
    fight
      .actions({ seat, actor: mover.id, refused: true, ground: true })
      .filter(({ type, ground }) => type === "attack" || ground);
  // The session's own game has the GM's creatures in it.
  return { game: gameOf(game.id), view, blows, events: fight.log({ seat, last: EVENTS_SHOWN }) };
}

/** Sends the players' side of a fight to the windows that watch it. Returns the function that stops. */
export function showPlayers(session: Session): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  const fight = session.id;
  let [watched, deleted] = [false, false];
  const post = (message: Message) => channel.postMessage(message);
  const send = () => watched && !deleted && post({ fight, type: "scene", ...scene(session) });
  const greet = () => post({ fight, type: "opened" });
  const leave = () => post({ fight, type: "left" });
  const check = () => {
    // A fight that goes on as a copy is no longer the one that is watched.
    if (deleted === (session.deleted || session.id !== fight)) return;
    deleted = !deleted;
    if (deleted) leave();
    else greet();
  };
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data.type !== "watching" || data.fight !== fight) return;
    watched = true;
    send();
    // The window reads nothing from storage.
    pictureOf(session.record.picture)
      .then((picture) => post({ fight, type: "picture", picture }))
      .catch(() => {});
  };
  greet();
  check();
  const stops = [session.subscribe(send), store.subscribe(check)];
  const listening = new AbortController();
  addEventListener("pagehide", leave, listening);
  addEventListener("pageshow", greet, listening);
  return () => {
    for (const stop of stops) stop();
    listening.abort();
    leave();
    channel.close();
  };
}

function useScene(fight: string) {
  const [picture, setPicture] = useState<Blob>();
  const [shown, setShown] = useState<Scene>();
  useEffect(() => {
    const channel = new BroadcastChannel(CHANNEL);
    const ask = () => channel.postMessage({ fight, type: "watching" } satisfies Message);
    channel.onmessage = ({ data }: MessageEvent<Message>) => {
      if (data.fight !== fight || data.type === "watching") return;
      if (data.type === "scene") return setShown(data);
      if (data.type === "picture") return setPicture(data.picture);
      if (data.type === "left") setShown(undefined);
      // After "left" too, since another tab may still have it open.
      ask();
    };
    ask();
    return () => channel.close();
  }, [fight]);
  return { shown, picture };
}

function headline(view: View): string {
  if (!view.begun) return say("site.players.ready");
  if (view.over) return victory(view);
  const who = view.combatants.find(({ id }) => id === view.shownTurn);
  // The marks keep a right-to-left name from turning the sentence round.
  return who ? say("site.players.turn", { name: `\u2068${labelOf(who)}\u2069` }) : say("site.players.on");
}

export const victory = (view: View) =>
  view.winner === null
    ? say("site.summary.noWinner")
    : say("site.summary.victory", { side: sideLabel(view, view.winner) });

export function PlayerView({ fight }: { fight: string }) {
  useTitle(say("site.players"));
  const { shown, picture } = useScene(fight);
  if (!shown) {
    return (
      <main class="players waiting">
        <img src="./icon.svg" alt="" width="96" height="96" />
        <h1>{say("site.players.waiting")}</h1>
        <small>{say("site.players.waitingHelp")}</small>
      </main>
    );
  }
  return (
    <MapPicture.Provider value={picture}>
      <Stage {...shown} as="main" />
    </MapPicture.Provider>
  );
}

/** A scene, laid out to be read across a room. */
export function Stage({ game, view, blows, events, as: Box = "div" }: Scene & { as?: "main" | "div" }) {
  return (
    <Box class="players">
      <div class="headline" role="status">
        <h1>{headline(view)}</h1>
        {view.begun && <b>{say("site.players.round", { round: view.round })}</b>}
        <Goals view={view} />
        {view.question && <p>{view.question.text}</p>}
      </div>
      <Roster game={game} view={view} />
      {(view.map || view.combatants.some(({ at }) => at)) && <Sketch game={game} view={view} actions={blows} />}
      <Log game={game} events={events} names={view.combatants.map(labelOf)} />
    </Box>
  );
}
