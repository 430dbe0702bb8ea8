// What allies can do for someone who is hurt.

import type { Action, CombatantView, Command, Game } from "fray-engine";
import { Problems } from "../base/bits.js";
import { useAnswer } from "../base/hooks.js";
import { conditionLabel, findIn, nameOf } from "../base/names.js";
import { Panel } from "../base/panel.js";
import { asValues, type Values } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { partyIn } from "../base/sides.js";
import { controls, type Table } from "../table/table.js";
import { gearOf } from "./drafts.js";
import { Forbidden, PickRow } from "./targets.js";

/** What someone's panel is opened to have done to them, more often than by them. */
export const isFirstAid = ({ role }: Action) => role === "firstAid";
/** Each costs a request, which in a shared fight crosses the network. */
const MOST_CARERS = 12;

const refusalFor = (action: Action, id: string) => action.refused?.find(({ target }) => target === id)?.reason;

export const needsCare = ({ status, damage, conditions }: CombatantView) =>
  status !== "dead" && (!!damage || conditions.length > 0 || status === "unconscious");

/** Ending a condition, one's own or an ally's, as in putting out a fire. */
const isRelief = ({ role }: Action) => role === "struggle" || role === "relief";

/** The first aid, the healing gear and the ways out of conditions of the patients' sides. */
export function useCare({ view, port }: Table, patients: CombatantView[]): Action[] {
  const able = ({ id, side, status }: CombatantView) =>
    (status === "active" || (view.over && status === "fled")) &&
    controls(port.seat, id) &&
    patients.some((who) => who.side === side && needsCare(who));
  const carers = view.combatants
    .filter(able)
    .sort((a, b) => +(b.id === view.turn) - +(a.id === view.turn))
    .slice(0, MOST_CARERS);
  const mends = ({ command }: Action) => {
    const { heals, cures } = command.type === "give" ? ({} as Values) : gearOf(view, command);
    return !!(heals || cures);
  };
  const { value = [] } = useAnswer(`${patients.map(({ id }) => id)} ${view.revision}`, async () => {
    const lists = await Promise.all(carers.map(({ id }) => port.actions(id)));
    return lists.flat().filter((action) => isFirstAid(action) || isRelief(action) || mends(action));
  });
  return value;
}

function suits(action: Action, { id, conditions }: CombatantView): boolean {
  if (isRelief(action) && !conditions.some(({ name }) => name === asValues(action.command).condition)) return false;
  if (action.role === "struggle") return action.actor === id && !action.reason;
  return (!action.reason && !!action.targets?.includes(id)) || !!refusalFor(action, id);
}

/** Those of the actions that could be aimed at the patient, or that a rule keeps from them. */
export const careFor = ({ view }: Table, actions: Action[], who: CombatantView) =>
  actions.filter((action) => findIn(view, action.actor)?.side === who.side && suits(action, who));

/** One button for each kind of care, which then asks who gives it. */
export function Care({ table, who, care }: { table: Table; who: CombatantView; care: Action[] }) {
  const say = useSay();
  const offer = (label: string) => {
    const all = care.filter((action) => action.label === label);
    const actions = all.filter((action) => !refusalFor(action, who.id));
    const reason = all[0] && refusalFor(all[0], who.id);
    if (!actions.length && reason) return <Forbidden key={label} label={label} reason={reason} />;
    const own = actions.find(({ role }) => role === "struggle");
    return (
      <button
        key={label}
        type="button"
        class="f-button"
        onClick={() => (own ? table.send(own.command) : table.open({ kind: "care", id: who.id, actions }))}
      >
        {own ? say("ui.unaided", { action: label }) : label}
      </button>
    );
  };
  return <div class="f-menu">{[...new Set(care.map(({ label }) => label))].map(offer)}</div>;
}

/** Asks which ally gives a patient some care. */
export function CarePanel({ table, who, actions }: { table: Table; who: CombatantView; actions: Action[] }) {
  const say = useSay();
  const row = (action: Action, i: number) => {
    const carer = findIn(table.view, action.actor);
    const command = { ...action.command, target: who.id } as Command;
    const send = () => table.send(command, action.fields);
    return carer && <PickRow key={carer.id} who={carer} primary={i === 0} {...{ table, action, command, send }} />;
  };
  return (
    <Panel
      contained
      title={say("ui.aimedAt", { action: actions[0]?.label, name: nameOf(who) })}
      onClose={() => table.open(undefined)}
      alert={<Problems list={table.problems} />}
    >
      <small>{actions[0]?.help}</small>
      <fieldset class="f-picks">
        <legend>{say("ui.pickCarer")}</legend>
        {actions.map(row)}
      </fieldset>
    </Panel>
  );
}

/** The conditions that get worse by themselves. */
const urgentOn = (game: Game, { conditions }: CombatantView) =>
  conditions.filter(({ name }) => game.conditions.some((it) => it.urgent && it.name === name));

/** Those of the party whom passing time could kill. */
export const inDanger = ({ game, view }: Table) =>
  partyIn(view).filter((who) => who.status !== "dead" && urgentOn(game, who).length);

/** Warns of those in danger, and offers what can be done for them. */
export function Untreated({ table }: { table: Table }) {
  const say = useSay();
  const patients = inDanger(table);
  const actions = useCare(table, patients);
  return patients.map((who) => {
    const name = nameOf(who);
    const list = urgentOn(table.game, who).map((it) => ({
      message: say("ui.untreated", { name, condition: conditionLabel(table.game, it.name) }),
    }));
    return (
      <section key={who.id} class="f-stack" aria-label={name}>
        <Problems list={list} />
        <Care {...{ table, who }} care={careFor(table, actions, who)} />
      </section>
    );
  });
}
