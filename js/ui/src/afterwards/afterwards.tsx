// The steps after a fight, in order: treat, share out the spoils, rest, and then the host's own.

import type { Action, Command, Field, View } from "fray-engine";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Care, careFor, inDanger, needsCare, useCare } from "../actions/care.js";
import { gearOf } from "../actions/drafts.js";
import { Problems, Undoable } from "../base/bits.js";
import { useAnswer } from "../base/hooks.js";
import { nameOf, shownAs } from "../base/names.js";
import { Panel } from "../base/panel.js";
import { under } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { partyIn } from "../base/sides.js";
import { Meter, sideClass, Tags } from "../roster/roster.js";
import { FieldsForm } from "../sheet/form.js";
import type { Step, Table } from "../table/table.js";
import { Found } from "./found.js";

/**
 * The host's own buttons for a fight that is over. A function is given what the GM chose, for `fight.next()`, and a way
 * to rest for so many hours, which asks first if that would harm someone.
 */
export type Ending =
  ComponentChildren | ((options: { dead: boolean }, rest: (hours: number) => void) => ComponentChildren);

/** Each of the fallen costs a request, so this many are listed at a time. */
const FALLEN_AT_ONCE = 10;

const patientsIn = (view: View) => partyIn(view).filter(needsCare);

/** Says why time stopped short, and who was hurt, until something else is done. */
function Interrupted({ table: { port } }: { table: Table }) {
  const events = port.events();
  const latest = events.filter(({ revision }) => revision === events.at(-1)?.revision);
  const stop = latest.find(({ type, house }) => type === "time" && house?.includes("durations"));
  if (!stop) return null;
  const hurt = latest.findLast(({ type }) => type === "damage");
  return (
    <p class="f-note">
      {hurt?.text} {stop.text}
    </p>
  );
}

export function Afterwards({ table, actions, ending }: { table: Table; actions: Action[]; ending: Ending }) {
  const { view, game, gm, keepDead } = table;
  const say = useSay();
  const rest = actions.find(({ type }) => type === "rest");
  const restFor = (hours: number) => {
    const command = { type: "rest", hours } as const;
    if (rest && inDanger(table).length) table.open({ kind: "action", action: { ...rest, command } });
    else table.send(command);
  };
  const step = (label: string, onClick: () => void) => (
    <li>
      <button type="button" class="f-button" onClick={onClick}>
        {label}
      </button>
    </li>
  );
  return (
    <>
      <h2 class="f-title">
        {view.winner === null ? say("ui.noWinner") : say("ui.wins", { side: shownAs(game.names, view.winner) })}
      </h2>
      <Interrupted table={table} />
      <ol class="f-steps f-menu" aria-label={say("ui.steps")}>
        {step(say("ui.step.treat", { count: patientsIn(view).length }), () => table.setStep({ kind: "tend" }))}
        {gm && step(say("ui.step.spoils"), () => table.setStep({ kind: "spoils" }))}
        {rest && !rest.reason && step(rest.label, () => table.pick(rest))}
      </ol>
      {rest?.reason && <small>{rest.reason}</small>}
      {gm && typeof ending === "function" && partyIn(view).some(({ status }) => status === "dead") && (
        <label class="f-check">
          <input type="checkbox" checked={keepDead} onChange={() => table.setKeepDead(!keepDead)} />
          {say("ui.keepDead")}
        </label>
      )}
      {typeof ending === "function" ? ending({ dead: keepDead }, restFor) : ending}
    </>
  );
}

function Treat({ table }: { table: Table }) {
  const { view, game } = table;
  const say = useSay();
  const patients = patientsIn(view).sort((a, b) => +(b.status === "unconscious") - +(a.status === "unconscious"));
  const actions = useCare(table, patients);
  if (!patients.length) return <p>{say("ui.nobodyHurt")}</p>;
  return patients.map((who) => {
    const care = careFor(table, actions, who);
    return (
      <section key={who.id} class={`f-group ${sideClass(view, who.side)}`} aria-label={nameOf(who)}>
        <div class="f-who">
          <bdi class="f-name">{nameOf(who)}</bdi>
          <Meter {...{ game, who }} />
          <Tags {...{ game, who }} />
        </div>
        {care.length ? <Care {...{ table, who, care }} /> : <small>{say("ui.noCare")}</small>}
      </section>
    );
  });
}

function Spoils({ table, to }: { table: Table; to: string | undefined }) {
  const { view, port } = table;
  const say = useSay();
  const [most, setMost] = useState(FALLEN_AT_ONCE);
  const ours = partyIn(view);
  const takers = ours.filter(({ status }) => status !== "dead");
  const target = (takers.find(({ id }) => id === to) ?? takers.find(({ status }) => status === "active") ?? takers[0])
    ?.id;
  const fallen = view.combatants
    .filter((who) => who.status !== "active" && who.status !== "fled" && !takers.includes(who))
    .sort((a, b) => +ours.includes(a) - +ours.includes(b));
  const { value: gifts, fresh } = useAnswer(`${view.revision} ${most}`, async () => {
    const lists = await Promise.all(fallen.slice(0, most).map(({ id }) => port.actions(id)));
    return lists.flat().filter(({ type, reason }) => (type === "give" || type === "giveArmor") && !reason);
  });
  if (!target) return <p>{say("ui.noTakers")}</p>;
  const give = (action: Action) => {
    const command = { ...action.command, target } as Command;
    const count = Number(gearOf(view, command).count ?? 1);
    if (count === 1) return table.send(command);
    // A pile can be split, so it asks how many.
    const fields = action.fields.map((field) => ({ ...field, required: field.name === "count" }));
    const pile = { ...command, count } as Command;
    table.open({ kind: "action", action: { ...action, fields, command: pile, targets: [target], refused: [] } });
  };
  const choices = takers.map((who) => ({ value: who.id, label: nameOf(who) }));
  const taker: Field = { name: "to", label: say("ui.giveTo"), type: "combatant", choices, default: target };
  return (
    <>
      <FieldsForm
        fields={[taker]}
        value={{ to: target }}
        onChange={({ to }) => table.setStep({ kind: "spoils", to })}
      />
      {gifts?.length === 0 && fallen.length <= most && <p>{say("ui.noSpoils")}</p>}
      {fallen.map((who) => {
        const own = gifts?.filter(({ actor }) => actor === who.id) ?? [];
        return (
          own.length > 0 && (
            <section key={who.id} class="f-group" aria-label={nameOf(who)}>
              <h3 dir="auto">{nameOf(who)}</h3>
              <div class="f-menu">
                {own.map((action, i) => (
                  <button key={i} type="button" class="f-button" onClick={() => fresh && give(action)}>
                    {action.label}
                  </button>
                ))}
              </div>
            </section>
          )
        );
      })}
      {fallen.length > most && (
        <button type="button" class="f-button f-quiet" onClick={() => setMost(most + FALLEN_AT_ONCE)}>
          {say("ui.moreActions")}
        </button>
      )}
      <Found table={table} target={target} />
    </>
  );
}

/** A step stays open from one command to the next. It covers the log, so it says what the last one did. */
export function StepPanel({ table, step }: { table: Table; step: Step }) {
  const say = useSay();
  const news = table.port.events().filter(({ revision }) => revision > table.stepSince);
  const latest = news.filter(({ revision }) => revision === news.at(-1)?.revision).map(({ text }) => text);
  return (
    <Panel
      contained
      title={say(step.kind === "tend" ? "ui.treatTitle" : "ui.spoilsTitle")}
      onClose={() => table.setStep(undefined)}
      alert={<Problems list={under(table.problems, "")} />}
      footer={
        latest.length > 0 && <Undoable text={latest.join(" ")} undo={table.port.undo && (() => table.rewind("undo"))} />
      }
    >
      {step.kind === "tend" ? <Treat table={table} /> : <Spoils table={table} to={step.to} />}
    </Panel>
  );
}
