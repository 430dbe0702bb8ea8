import type { Cue, View } from "fray-engine";
import { useState } from "preact/hooks";
import { Problems } from "../base/bits.js";
import { Panel } from "../base/panel.js";
import { besides, under } from "../base/paths.js";
import { useSay } from "../base/root.js";
import type { Table } from "../table/table.js";
import { CuesForm } from "./cues-form.js";

/** The names of a fight's goals, for any seat. */
export function Goals({ view: { goals } }: { view: View }) {
  const say = useSay();
  if (!goals) return null;
  return (
    <ul class="f-goals" aria-label={say("ui.cue.goals")}>
      {goals.map(({ name, met }) => (
        <li key={name} class={`f-tag ${met ? "f-met" : ""}`}>
          {say(met ? "ui.cue.met" : "ui.cue.unmet", { name })}
        </li>
      ))}
    </ul>
  );
}

/** Changes the cues of a fight in play. They take effect together, since one half-made could fire. */
export function CuesPanel({ table }: { table: Table }) {
  const { game, view, drafts, problems } = table;
  const say = useSay();
  const standing = view.cues?.map(({ cue }) => cue) ?? [];
  const kept = drafts.get("cues");
  const [cues, setCues] = useState<Cue[]>(kept?.type === "setCues" ? kept.cues : standing);
  const change = (cues: Cue[]) => {
    drafts.set("cues", { type: "setCues", cues });
    setCues(cues);
  };
  return (
    <Panel
      contained
      title={say("ui.cues")}
      onClose={() => table.open(undefined)}
      alert={<Problems list={besides(problems, ["cues"])} />}
      footer={
        <button
          type="button"
          class="f-button f-primary"
          disabled={JSON.stringify(cues) === JSON.stringify(standing)}
          onClick={() => table.send({ type: "setCues", cues })}
        >
          {say("ui.cue.apply")}
        </button>
      }
    >
      <CuesForm
        game={game}
        people={view.combatants}
        zones={view.map?.zones}
        standing={view.cues}
        value={cues}
        onChange={change}
        problems={under(problems, "cues")}
      />
    </Panel>
  );
}
