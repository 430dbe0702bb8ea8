import type { Action, Command, Field, View } from "fray-engine";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Fold, Problems } from "../base/bits.js";
import { nameIn, nameOf } from "../base/names.js";
import { Panel } from "../base/panel.js";
import { asValues, besides, under, without } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { harmsAlly, usualTarget } from "../base/sides.js";
import { FieldsForm, type FormProps } from "../sheet/form.js";
import { ownFields, type Table } from "../table/table.js";
import { Untreated } from "./care.js";
import { CommandForm } from "./command-form.js";
import { draft, finished, withGear, withHelpers } from "./drafts.js";
import { typedFaces } from "./keypad.js";
import { Levels } from "./levels.js";
import { Chances } from "./odds.js";
import { aimedAt, EachTarget, RefusedTargets, Targets } from "./targets.js";

/** An action's command, aimed at nobody if it would have fallen on a friend. */
const unharmful = (view: View, action: Action) =>
  action.hostile ? ({ ...action.command, target: usualTarget(view, action) } as Command) : action.command;

/** What a form holds. A GM's form may hold a whole sheet, so it outlasts a slip that closes its panel. */
function useDraft({ view, drafts }: Table, action: Action): [Command, (next: Command) => void] {
  const key = JSON.stringify(action.command);
  const [command, setCommand] = useState(() => drafts.get(key) ?? draft(view, unharmful(view, action)));
  const change = (changed: Command) => {
    const next = asValues(changed).target === asValues(command).target ? changed : draft(view, changed);
    if (action.group === "gm") drafts.set(key, next);
    setCommand(next);
  };
  return [command, change];
}

/** Ticks for whoever else a GM's command falls on. */
function MoreTargets({ table, command, value, onChange }: FormProps<string[]> & { table: Table; command: Command }) {
  const say = useSay();
  const choices = table.view.combatants
    .filter(({ id, status, arrives }) => id !== command.target && status !== "dead" && !arrives)
    .map((who) => ({ value: who.id, label: nameOf(who) }));
  if (!choices.length) return null;
  const field: Field = { name: "targets", label: say("ui.alsoTargets"), type: "list", choices };
  return (
    <Fold title={say("ui.moreTargets", { count: value.length })}>
      <FieldsForm fields={[field]} value={{ targets: value }} onChange={({ targets = [] }) => onChange(targets)} />
    </Fold>
  );
}

/** One action's fields, odds and targets. Where no field is required, tapping a target sends it. */
export function ActionPanel({ table, action }: { table: Table; action: Action }) {
  const { game, view, people, problems } = table;
  const say = useSay();
  const id = useId();
  const [command, setCommand] = useDraft(table, action);
  const [dice, setDice] = useState("");
  const [ticked, setTicked] = useState<string[]>([]);
  const targets = (action.targets ?? []).flatMap((target) => people.filter(({ value }) => value === target));
  const tappable =
    targets.length > 0 && (action.group !== "gm" ? !action.fields.some((f) => f.required) : !ownFields(action).length);
  const asTarget: Field = {
    name: "target",
    label: say("ui.target"),
    type: "combatant",
    required: "target" in action.command,
    choices: targets.map(({ value, label }) => ({
      value,
      label: harmsAlly(view, action, value) ? `${label} (${say("ui.map.ally")})` : label,
    })),
  };
  const sole = targets.length === 1 && (!action.hostile || !!usualTarget(view, action));
  // Dice get a plainer input of their own, and an action that is listed needs no forcing.
  const own = targets.length > 0 ? without(ownFields(action), "targets") : ownFields(action);
  const fields = targets.length > 0 && !sole && !tappable ? [asTarget, ...own] : own;
  const several = own.length < ownFields(action).length;
  const others = ticked.filter((id) => tappable || id !== command.target);
  const chosen = tappable || !others.length ? others : [command.target ?? "", ...others];
  const atPoint = !!action.radius && "at" in command;
  const whole = atPoint
    ? ({ ...command, target: undefined } as Command)
    : chosen.length
      ? aimedAt(command, chosen)
      : command;
  const toggle = ({ target = "" }: Command) =>
    setTicked(ticked.includes(target) ? ticked.filter((id) => id !== target) : [...ticked, target]);
  const rolls =
    action.fields.some(({ name }) => name === "dice") && (action.odds || ["begin", "heal"].includes(action.type));
  const faces = typedFaces(dice) as number[];
  /** What is sent for a command, and so what is weighed for it too. */
  const final = (sent: Command): Command => ({ ...finished(view, sent), ...(faces.length ? { dice: faces } : {}) });
  const send = (sent: Command) => table.send(final(sent), action.fields);

  const formRef = useRef<HTMLFormElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which would scroll a host's page too.
    const [mistake, body] = [formRef.current?.querySelector(".f-problem"), formRef.current?.parentElement];
    if (mistake && body)
      body.scrollTop += mistake.getBoundingClientRect().bottom - body.getBoundingClientRect().bottom + 8;
  }, [problems]);

  const general = besides(problems, [...fields.map(({ name }) => name), ...(rolls ? ["dice"] : [])]);
  const ofDice = rolls ? under(problems, "dice") : [];
  const form = (
    <>
      <CommandForm
        table={table}
        fields={withHelpers(withGear(fields, game, view, command), view, command)}
        value={command}
        onChange={setCommand}
        problems={besides(problems, ["dice"]).filter((problem) => !general.includes(problem))}
      />
      {several && !tappable && <MoreTargets {...{ table, command }} value={others} onChange={setTicked} />}
      {action.odds && !tappable && (
        <EachTarget table={table} fields={action.fields} command={final(whole)} targets={chosen} />
      )}
      {rolls && (
        <label class="f-field">
          <span>{say("ui.ownDice")}</span>
          <input
            type="text"
            autocomplete="off"
            value={dice}
            aria-invalid={ofDice.length > 0}
            onInput={(event) => setDice(event.currentTarget.value)}
          />
          <small>{say("ui.ownDiceHelp")}</small>
        </label>
      )}
      <Problems list={ofDice} />
    </>
  );

  const unaimed = several && tappable && !atPoint && !chosen.length;
  const submit = (!tappable || several || atPoint || !("target" in action.command)) && (
    <button
      type="submit"
      form={id}
      class="f-button f-primary"
      data-primary={(!several && !fields.some((f) => f.required)) || undefined}
      disabled={unaimed}
    >
      {["editSheet", "setOptions", "reorder"].includes(action.type) ? say("ui.apply") : action.label}
      {action.odds && whole === command && !unaimed && (
        <Chances table={table} command={final(command)} fields={action.fields} />
      )}
    </button>
  );
  const only = sole && !tappable && [targets[0]?.label, ...others.map((id) => nameIn(view, id))];
  const actor = action.actor !== view.turn && nameIn(view, action.actor);
  return (
    <Panel
      contained
      title={only ? say("ui.aimedAt", { action: action.label, name: only }) : action.label}
      onClose={() => table.open(undefined)}
      alert={<Problems list={under(general, "")} />}
      // The targets are in the footer, so that the odds stay in sight while the options change them.
      footer={
        <div class="f-stack">
          {tappable && !atPoint && (
            <Targets
              {...{ table, action }}
              command={final(command)}
              {...(several ? { send: toggle, picked: chosen } : { send })}
            />
          )}
          {submit}
        </div>
      }
    >
      {actor && <b>{say("ui.doneBy", { name: actor })}</b>}
      <small>{action.help}</small>
      <Levels table={table} action={action} />
      {(action.type === "rest" || action.type === "passTime") && <Untreated table={table} />}
      <form
        id={id}
        ref={formRef}
        class="f-stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (submit && !unaimed) send(whole);
        }}
      >
        {tappable
          ? (fields.length > 0 || rolls) && (
              <Fold title={say("ui.options")} open={problems.length > general.length}>
                {form}
              </Fold>
            )
          : form}
      </form>
      {!tappable && <RefusedTargets table={table} list={action.refused} />}
    </Panel>
  );
}
