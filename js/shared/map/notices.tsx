import type { Engine, Setup } from "fray-engine";
import type { Client } from "fray-engine/together";
import { useState } from "preact/hooks";
import { Problems } from "#ui";
import { Notice } from "../notices.js";
import { reasonOf, say } from "../words.js";
import { scaleOf } from "./grid.js";
import { type Held, heldFor, letStand, mapOn, measureOf, type Surface, sendTo } from "./surface.js";
import { faultIn } from "./terrain.js";

type Played = Pick<Setup, "rules" | "map">;
type Named = { id: string; name: string; label?: string; summoned?: boolean; at?: unknown };

/** Why nobody is measured, or else who is not. */
function unmeasured(surface: Surface | undefined, people: Named[]): string | undefined {
  if (!surface?.on) return undefined;
  const { diagonals, unit } = surface.grid;
  if (!diagonals) return say("plugins.slantedGrid");
  if (!scaleOf(surface.grid)) return say("plugins.unknownUnit", { unit: unit.trim() || null });
  const names = people.flatMap(({ id, name, label, summoned, at }) =>
    surface.token(id) || (summoned && at) ? [] : (label ?? name),
  );
  return names.length > 0 ? say("plugins.offScene", { names }) : undefined;
}

/** Why the scene's walls are not in play, if the engine refuses them. */
function refusalOf(surface: Surface | undefined, played: Played | undefined, engine: Engine | undefined) {
  const map = played && !played.map && mapOn(surface);
  const reason = map && engine && faultIn(engine, played.rules, map);
  return reason ? say("plugins.wallsRefused", { reason }) : undefined;
}

interface NoticesProps {
  client: Client;
  surface: Surface | undefined;
  engine: Engine | undefined;
}

/** Drags that wait for the GM, and for the GM what is not measured. They go inside `Notices`. */
export function MapNotices({ client, surface, engine }: NoticesProps) {
  const { fight } = client.state;
  const running = fight?.seat === "gm" && !fight.view.over;
  const gap = running && unmeasured(surface, fight.view.combatants);
  const refusal = running && refusalOf(surface, fight.view, engine);
  return (
    <>
      {surface && heldFor(fight, surface).map((held) => <Drag key={held.who.id} {...{ client, surface, held }} />)}
      {gap && <Notice title={say("plugins.notMeasured")}>{gap}</Notice>}
      {refusal && <Notice title={say("plugins.wallsUnused")}>{refusal}</Notice>}
    </>
  );
}

function Drag({ client, surface, held }: { client: Client; surface: Surface; held: Held }) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const { fight } = client.state;
  const scale = measureOf(surface);
  if (!fight || !scale) return null;
  const { who, from, text } = held;
  const sendBack = async () => {
    if (!(await sendTo(surface, scale, who.id, from, true))) throw new Error(say("plugins.tokenStuck"));
  };
  const button = (label: string, work: () => Promise<unknown>, disabled = false) => (
    <button
      type="button"
      class="f-button"
      disabled={busy || disabled}
      onClick={async () => {
        setBusy(true);
        setFailure(await work().then(() => undefined, reasonOf));
        setBusy(false);
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="fray-drag">
      <p>{text}</p>
      {fight.seat === "gm" ? (
        <>
          {button(say("plugins.allow"), () => letStand(client.do, fight.view, held), !!fight.view.question)}
          {button(say("plugins.sendBack"), sendBack)}
        </>
      ) : (
        <p>{say("plugins.dragWaits")}</p>
      )}
      <Problems list={failure ? [{ message: failure }] : []} />
    </div>
  );
}

interface SwitchProps {
  surface: Surface | undefined;
  people: Named[];
  /** The fight or the setup, with its map if it has taken the scene's. */
  played: Played | undefined;
  engine: Engine | undefined;
  turn(what: "map" | "walls", on: boolean): void;
}

/** What has been taken from the scene, and what could not be. */
function terrainNotes({ surface, played, engine }: SwitchProps): string[] {
  const refusal = refusalOf(surface, played, engine);
  if (refusal) return [refusal];
  const { walls = [], zones = [] } = played?.map ?? {};
  const doors = walls.filter(({ kind }) => kind === "door").length;
  const taken = say("plugins.wallsTaken", { walls: walls.length - doors, doors, zones: zones.length });
  return [played?.map ? taken : say("plugins.noWalls"), ...(surface?.terrain()?.caveats ?? [])];
}

/** The GM's switches, and how this scene is measured. */
export function MapSwitch(props: SwitchProps) {
  const { surface, people, turn } = props;
  if (!surface) return null;
  const { caveat } = surface.grid;
  const notes = [unmeasured(surface, people), measureOf(surface) && caveat && say(caveat)];
  const box = (what: "map" | "walls", on: boolean, label: string) => (
    <label class="f-check">
      <input type="checkbox" checked={on} onChange={({ currentTarget }) => turn(what, currentTarget.checked)} />
      {label}
    </label>
  );
  return (
    <div class="fray-map-switch">
      {box("map", surface.on, say("plugins.useMap"))}
      {!surface.on && <p class="f-note">{say("plugins.mapOff")}</p>}
      {notes.some(Boolean) && <p class="f-note">{notes.filter(Boolean).join(" ")}</p>}
      {measureOf(surface) && box("walls", surface.walled, say("plugins.useWalls"))}
      {measureOf(surface) && surface.walled && <p class="f-note">{terrainNotes(props).join(" ")}</p>}
    </div>
  );
}
