import type { Action, ActionGroup, Command } from "fray-engine";
import { Fold, Problems } from "../base/bits.js";
import { nameIn } from "../base/names.js";
import { Panel } from "../base/panel.js";
import { useSay, useSettings } from "../base/root.js";
import { FieldsForm } from "../sheet/form.js";
import type { Table } from "../table/table.js";
import { Forbidden } from "./targets.js";

/** A button for each action, and after them what a rule forbids, with its reason. */
export function Buttons({ table, actions }: { table: Table; actions: Action[] }) {
  return (
    <div class="f-menu">
      {actions
        .filter(({ reason }) => !reason)
        .map((action, i) => (
          <button key={i} type="button" class="f-button" title={action.help} onClick={() => table.pick(action)}>
            {action.label}
          </button>
        ))}
      {actions.map(({ label, reason }, i) => reason && <Forbidden key={`no ${i}`} label={label} reason={reason} />)}
    </div>
  );
}

const GROUPS: ActionGroup[] = ["attack", "item", "move", "escape", "other", "turn", "answer", "gm"];

export function Groups({ table, actions }: { table: Table; actions: Action[] }) {
  const say = useSay();
  return GROUPS.filter((group) => actions.some((action) => action.group === group)).map((group) => (
    <div key={group} class="f-group">
      <h3>{say(`ui.group.${group}`)}</h3>
      <Buttons table={table} actions={actions.filter((action) => action.group === group)} />
    </div>
  ));
}

/** Everything that only the GM may do, and every other command with `force`. */
export function GMPanel({ table, actions }: { table: Table; actions: Action[] }) {
  const { game, view } = table;
  const { say, noMap } = useSettings();
  const forced = game.commands
    .filter(({ type, gm, group }) => (gm ? type === "passTime" && !view.over : group !== "answer"))
    .map(({ type, label, help, group, fields }): Action => {
      const actor = fields.some(({ name }) => name === "actor") ? (view.turn ?? view.order[0]) : undefined;
      const command = { type, actor, force: true } as Command;
      return { type, label, help, group, command, fields, odds: false };
    });
  return (
    <Panel
      contained
      title={say("ui.gmTools")}
      onClose={() => table.open(undefined)}
      alert={<Problems list={table.problems} />}
    >
      <Buttons table={table} actions={actions.filter((action) => action.group === "gm")} />
      <button type="button" class="f-button" onClick={() => table.open({ kind: "cues" })}>
        {say("ui.cuesCount", { count: view.cues?.length ?? 0 })}
      </button>
      {!noMap && (view.map || view.combatants.some(({ at }) => at)) && (
        <button type="button" class="f-button" onClick={() => table.open({ kind: "map" })}>
          {say("ui.map.edit")}
        </button>
      )}
      <FieldsForm
        fields={game.options.filter(({ name }) => name === "creaturesAnswer")}
        value={{ creaturesAnswer: view.options.creaturesAnswer }}
        onChange={(options) => table.send({ type: "setOptions", options })}
      />
      {!view.question && (
        <Fold title={say("ui.force")}>
          <small>{say("ui.forceHelp")}</small>
          <Buttons table={table} actions={forced} />
        </Fold>
      )}
    </Panel>
  );
}

/** All that one combatant can do now. */
export function ActionsPanel({ table, actions, actor }: { table: Table; actions: Action[]; actor: string | null }) {
  return (
    <Panel
      contained
      title={useSay()("ui.actionsOf", { name: nameIn(table.view, actor) })}
      onClose={() => table.open(undefined)}
      alert={<Problems list={table.problems} />}
    >
      <Groups table={table} actions={actions.filter(({ group, type }) => group !== "gm" && type !== "endTurn")} />
    </Panel>
  );
}
