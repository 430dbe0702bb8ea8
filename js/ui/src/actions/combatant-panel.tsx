import type { Action, CombatantView, Command } from "fray-engine";
import { Problems } from "../base/bits.js";
import { useAnswer } from "../base/hooks.js";
import { conditionLabel, nameOf, sideOf, timeLeft } from "../base/names.js";
import { Panel } from "../base/panel.js";
import { asValues } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { Left } from "../roster/facts.js";
import { Meter, sideClass, TraitLines } from "../roster/roster.js";
import { controls, outDespiteNumbers, type Table } from "../table/table.js";
import { Care, careFor, isFirstAid, useCare } from "./care.js";
import { draft } from "./drafts.js";
import { oncePerSpell } from "./levels.js";
import { Groups } from "./menus.js";

function Facts({ table, who }: { table: Table; who: CombatantView }) {
  const { game, view } = table;
  const say = useSay();
  const facts = [
    { label: say("ui.side"), value: sideOf(who) },
    {
      label: say("ui.status"),
      value: who.arrives ? say("ui.arrives", { round: who.arrives }) : say(`ui.status.${who.status}`),
    },
    ...who.facts,
  ];
  return (
    <>
      <div class={sideClass(view, who.side)}>
        <Meter game={game} who={who} />
      </div>
      <dl class="f-facts">
        {facts.map(({ label, value }, i) => (
          <div key={i}>
            <dt dir="auto">{label}</dt>
            <dd dir="auto">{value}</dd>
          </div>
        ))}
      </dl>
      <Left who={who} />
      <TraitLines who={who} />
      {who.conditions.map((condition) => {
        const known = game.conditions.find(({ name }) => name === condition.name);
        return (
          <p key={condition.name} class="f-note">
            <b>{condition.label ?? conditionLabel(game, condition.name)}</b> (
            {timeLeft(say, game, condition) || say("ui.untilEnded")}){" "}
            {known && (
              <small>
                {known.help} {say("ui.ends", { how: known.ends })}
              </small>
            )}
          </p>
        );
      })}
    </>
  );
}

/** One combatant: their numbers, what their conditions do, and all that they may do or have done to them. */
export function CombatantPanel({ table, who }: { table: Table; who: CombatantView }) {
  const { view, port } = table;
  const { id } = who;
  const say = useSay();
  const { value: actions = [] } = useAnswer<Action[]>(`${id} ${view.revision}`, async () =>
    controls(port.seat, id) ? oncePerSpell(await port.actions(id)) : [],
  );
  const care = careFor(table, useCare(table, [who]), who).filter(({ actor }) => actor !== id);
  const onThem = actions
    .filter(
      (action) => action.group === "gm" && (action.targets?.includes(id) ?? asValues(action.command).target === id),
    )
    .map((action): Action => {
      const command = draft(view, { ...action.command, target: id } as Command);
      // Hiding is a switch, so it needs no form.
      const fields = action.type === "setHidden" ? [] : action.fields;
      return { ...action, targets: [id], refused: [], command, fields };
    });
  const byThem = actions
    .filter((action) => action.actor === id && action.group !== "gm")
    .map((action) =>
      isFirstAid(action) ? { ...action, label: say("ui.onOthers", { action: action.label }) } : action,
    );
  return (
    <Panel
      contained
      title={nameOf(who)}
      onClose={() => table.open(undefined)}
      alert={<Problems list={table.problems} />}
    >
      <Facts table={table} who={who} />
      {table.gm && !view.question && outDespiteNumbers(who) && (
        <p class="f-note f-line f-undoable">
          <span>{say("ui.stillOut", { name: nameOf(who), status: who.status })}</span>
          <button
            type="button"
            class="f-button"
            onClick={() => table.send({ type: "setStatus", target: id, status: "active" })}
          >
            {say("ui.bringBack")}
          </button>
        </p>
      )}
      {care.length > 0 && (
        <div class="f-group">
          <h3>{say("ui.careFor", { name: nameOf(who) })}</h3>
          <Care {...{ table, who, care }} />
        </div>
      )}
      <Groups table={table} actions={[...onThem, ...byThem]} />
    </Panel>
  );
}
