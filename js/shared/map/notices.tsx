import type { Client } from "fray-engine/together";
import { useState } from "preact/hooks";
import { Problems } from "#ui";
import { Notice } from "../notices.js";
import { reasonOf, say } from "../words.js";
import { scaleOf } from "./grid.js";
import { type Held, heldFor, letStand, measureOf, type Surface, sendTo } from "./surface.js";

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

/** Drags that wait for the GM, and for the GM what is not measured. They go inside `Notices`. */
export function MapNotices({ client, surface }: { client: Client; surface: Surface | undefined }) {
  const { fight } = client.state;
  const gap = fight?.seat === "gm" && !fight.view.over && unmeasured(surface, fight.view.combatants);
  return (
    <>
      {surface && heldFor(fight, surface).map((held) => <Drag key={held.who.id} {...{ client, surface, held }} />)}
      {gap && <Notice title={say("plugins.notMeasured")}>{gap}</Notice>}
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
  turn(on: boolean): void;
}

/** The GM's switch, and how this scene is measured. */
export function MapSwitch({ surface, people, turn }: SwitchProps) {
  if (!surface) return null;
  const { caveat } = surface.grid;
  const notes = [unmeasured(surface, people), measureOf(surface) && caveat && say(caveat)];
  return (
    <div class="fray-map-switch">
      <label class="f-check">
        <input type="checkbox" checked={surface.on} onChange={({ currentTarget }) => turn(currentTarget.checked)} />
        {say("plugins.useMap")}
      </label>
      {!surface.on && <p class="f-note">{say("plugins.mapOff")}</p>}
      {notes.some(Boolean) && <p class="f-note">{notes.filter(Boolean).join(" ")}</p>}
    </div>
  );
}
