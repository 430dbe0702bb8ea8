import type { Fight } from "fray-engine";
import type { Client } from "fray-engine/together";
import { useMemo } from "preact/hooks";
import type { Ending } from "../afterwards/afterwards.js";
import { useChanges } from "../base/hooks.js";
import { useSay } from "../base/root.js";
import { MapPicture } from "../map/backdrop.js";
import { ClientTable } from "../screen/client-table.js";
import { FightTable } from "../screen/fight-table.js";
import { fightPort } from "../table/fight-port.js";
import type { Kind } from "./element.js";
import type { FrayTableElement } from "./types.js";

const isClient = (fight: Fight | Client): fight is Client => "state" in fight;

let ports = 0;

/** The last step after a fight, if the page has a next one to offer. */
function useEnding({ onNext }: FrayTableElement, gm: boolean): Ending {
  const say = useSay();
  if (!onNext || !gm) return undefined;
  return (options: { dead: boolean }) => (
    <button type="button" class="f-button f-primary" onClick={() => onNext(options)}>
      {say("ui.nextFight")}
    </button>
  );
}

function Local({ element, fight }: { element: FrayTableElement; fight: Fight }) {
  const { engine, seat = "gm", language } = element;
  if (!engine) throw new Error("Set `engine` too: the one that started or opened the fight.");
  const [port, key] = useMemo(
    () => [fightPort(engine, fight, seat, language), ++ports] as const,
    [engine, fight, JSON.stringify(seat), language],
  );
  return <FightTable key={key} port={port} ending={useEnding(element, seat === "gm")} />;
}

function Shared({ element, client }: { element: FrayTableElement; client: Client }) {
  useChanges(client);
  const say = useSay();
  const { status, fight, problems } = client.stateIn(element.language);
  const ending = useEnding(element, fight?.seat === "gm");
  // Passing over the seat would show the GM's secrets to whoever it was meant for.
  if (fight?.seat === "gm" && (element.seat ?? "gm") !== "gm") {
    throw new Error("A client has its own seat, and this is the GM's. Give the element a player's client.");
  }
  return (
    <>
      {(status !== "ready" || !fight) && (
        <p class="f-note f-line f-undoable" role="status">
          {say(status === "ready" ? "ui.noFight" : `ui.client.${status}`)}
          {status === "elsewhere" && (
            <button type="button" class="f-button" onClick={() => client.takeOver()}>
              {say("ui.takeOver")}
            </button>
          )}
        </p>
      )}
      {problems.map(({ kind, message }) => (
        <p key={kind} class="f-problem" role="alert">
          {message}
        </p>
      ))}
      <ClientTable client={client} engine={element.engine} ending={ending} />
    </>
  );
}

export const table: Kind<FrayTableElement> = {
  properties: ["fight", "seat", "onNext", "picture"],
  class: "f-frame",
  css: ":host{height:min(760px,100dvh - 16px)}",
  language: ({ engine, fight }) => (fight && isClient(fight) ? fight.language : engine?.language),
  View({ element }) {
    const { fight } = element;
    if (!fight) return null;
    return (
      <MapPicture.Provider value={element.picture}>
        {isClient(fight) ? <Shared element={element} client={fight} /> : <Local element={element} fight={fight} />}
      </MapPicture.Provider>
    );
  },
};
