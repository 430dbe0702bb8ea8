import type { Action, CombatantView, Command, Field } from "fray-engine";
import { useState } from "preact/hooks";
import { findIn, nameIn, nameOf } from "../base/names.js";
import { useSay } from "../base/root.js";
import { harmsAlly, isAlly, isEnemy, usualTarget } from "../base/sides.js";
import { Feet } from "../roster/facts.js";
import { Meter, sideClass } from "../roster/roster.js";
import type { Table } from "../table/table.js";
import { Chances } from "./odds.js";

/** Each row asks for odds, so a long list shows this many at first. */
const FIRST_ROWS = 6;

interface PickProps {
  table: Table;
  who: CombatantView;
  action: Action;
  command: Command;
  primary: boolean;
  send(command: Command): void;
  /** Those picked so far, in order, for an action that takes several. */
  picked?: string[];
}

/** A command aimed at several, in place of its one target. */
export const aimedAt = (command: Command, targets: string[]) => ({ ...command, target: undefined, targets }) as Command;

/** A combatant to tap, with the odds of the command that the tap sends. */
export function PickRow({ table, who, action, command, primary, send, picked }: PickProps) {
  const say = useSay();
  const place = (picked?.indexOf(who.id) ?? -1) + 1;
  const together = picked?.length && (place ? picked : [...picked, who.id]);
  return (
    <button
      type="button"
      class={`f-pick ${sideClass(table.view, who.side)}`}
      data-primary={primary || undefined}
      aria-pressed={picked && place > 0}
      disabled={!place && !!picked && picked.length === action.maxTargets}
      onClick={() => send(command)}
    >
      {picked && <span class="f-tick">{place || ""}</span>}
      <span class="f-name">
        <bdi>{nameOf(who)}</bdi> <Feet n={action.distances?.[who.id]} />{" "}
        {harmsAlly(table.view, action, who.id) && <span class="f-tag">{say("ui.map.ally")}</span>}{" "}
        {who.status !== "active" && <small>{say(`ui.status.${who.status}`)}</small>}
        <Meter game={table.game} who={who} />
      </span>
      {action.odds && (
        <Chances
          table={table}
          fields={action.fields}
          {...(together ? { command: aimedAt(command, together), against: who.id } : { command })}
        />
      )}
    </button>
  );
}

/** Something that a rule forbids just now. */
export function Forbidden({ label, reason }: { label: string | undefined; reason: string }) {
  return (
    <p class="f-forbidden">
      <bdi>{label}</bdi> <small>{reason}</small>
    </p>
  );
}

export function RefusedTargets({ table, list = [] }: { table: Table; list: Action["refused"] }) {
  return list.map(({ target, reason }) => (
    <Forbidden key={target} label={nameIn(table.view, target)} reason={reason} />
  ));
}

/** Whom an action can be aimed at, the likeliest first, and whom a rule keeps it from. */
export function Targets(props: Pick<PickProps, "table" | "action" | "command" | "send" | "picked">) {
  const { table, action, command, picked } = props;
  const say = useSay();
  const [all, setAll] = useState(false);
  const { view } = table;
  const aimed = table.port.aimed ?? [];
  const rank = (id: string) => (aimed.includes(id) ? aimed.indexOf(id) : aimed.length);
  const targets = (action.targets ?? []).toSorted((a, b) => rank(a) - rank(b)).flatMap((id) => findIn(view, id) ?? []);
  const usual = usualTarget(view, action);
  const ally = (id: unknown) => isAlly(view, action, id);
  const alike = (id: string) => (action.hostile ? isEnemy(view, action, id) : ally(id) === ally(usual));
  // An ally is often selected only for having been dragged, and Enter must not attack them.
  const likely = targets.find(({ id }) => aimed.includes(id) && alike(id))?.id ?? usual;
  // A fallen enemy is seldom a target, and a fallen ally often is.
  const wanted = ({ id, status }: CombatantView) =>
    id === usual ||
    aimed.includes(id) ||
    (alike(id) && (status === "active" || (ally(id) && status === "unconscious")));
  const whole = all || !action.odds;
  const shown = whole ? targets : targets.filter(wanted).slice(0, FIRST_ROWS);
  const refused = action.refused ?? [];
  const wished = refused.filter(({ target }) => aimed.includes(target));
  const barred = refused.filter((one) => !wished.includes(one)).slice(0, whole ? undefined : FIRST_ROWS);
  const rest = targets.length + refused.length - shown.length - wished.length - barred.length;
  return (
    <fieldset class="f-picks">
      <legend>{picked ? say("ui.pickTargets", { count: action.maxTargets }) : say("ui.pickTarget")}</legend>
      <RefusedTargets table={table} list={wished} />
      {shown.map((who) => (
        <PickRow
          {...props}
          key={who.id}
          who={who}
          command={{ ...command, target: who.id } as Command}
          primary={who.id === likely}
        />
      ))}
      <RefusedTargets table={table} list={barred} />
      {rest > 0 && (
        <button type="button" class="f-button f-quiet" onClick={() => setAll(true)}>
          {say("ui.otherTargets", { count: rest })}
        </button>
      )}
    </fieldset>
  );
}

/** The odds against each of a command's several targets. */
export function EachTarget(props: { table: Table; command: Command; fields: Field[]; targets: string[] }) {
  const { table, command, fields, targets } = props;
  return targets.map((id) => (
    <p key={id} class="f-line f-each">
      <bdi>{nameIn(table.view, id)}</bdi> <Chances {...{ table, command, fields }} against={id} />
    </p>
  ));
}
