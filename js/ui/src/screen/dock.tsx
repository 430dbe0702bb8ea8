import type { Action, View } from "fray-engine";
import { atHand, besidesThose, freeNow } from "../actions/at-hand.js";
import { CloseIn } from "../actions/closing.js";
import { Buttons } from "../actions/menus.js";
import { Asking } from "../actions/question.js";
import { Afterwards, type Ending } from "../afterwards/afterwards.js";
import { findIn, nameIn } from "../base/names.js";
import { useSay } from "../base/root.js";
import { nearestEnemy, threatens } from "../base/sides.js";
import { Left } from "../roster/facts.js";
import type { Table } from "../table/table.js";

/** What there is to do now, under the thumb. */
export function Dock({ table, actions, ending }: { table: Table; actions: Action[]; ending: Ending }) {
  const { view } = table;
  const say = useSay();
  if (view.question)
    return (
      <Asking key={`${view.question.id} ${view.revision}`} table={table} question={view.question} actions={actions} />
    );
  if (view.over) return <Afterwards {...{ table, actions, ending }} />;
  if (!view.begun) {
    const begin = actions.find((action) => action.type === "begin" && !action.reason);
    if (!begin) return <h2 class="f-ask">{say("ui.waiting", { name: say("ui.gm") })}</h2>;
    return (
      <div class="f-menu">
        <button type="button" class="f-button" onClick={() => table.open({ kind: "action", action: begin })}>
          {say("ui.beginOptions")}
        </button>
        <button type="button" class="f-button f-primary" data-primary onClick={() => table.send(begin.command)}>
          {begin.label}
        </button>
      </div>
    );
  }
  return <Turn table={table} actions={actions} />;
}

/** Why there is nobody to attack. */
function whyBarred(view: View, attack: Action | undefined): string | undefined {
  if (!attack || threatens(view, attack)) return undefined;
  const nearest = nearestEnemy(view, attack);
  return attack.refused?.find(({ target }) => target === nearest)?.reason ?? attack.reason;
}

function Turn({ table, actions }: { table: Table; actions: Action[] }) {
  const { view } = table;
  const say = useSay();
  const name = nameIn(view, view.shownTurn) ?? say("ui.someone");
  const own = actions.filter((action) => action.actor && action.group !== "gm");
  const near = atHand(view, actions);
  const direct = near.filter((one) => "type" in one);
  const striking = direct.some(({ type }) => type === "attack");
  const move = own.find(({ steps, reason }) => steps && !reason && !striking);
  const attack = own.find(({ type }) => type === "attack");
  const barred = striking || direct.length < near.length ? undefined : whyBarred(view, attack);
  const free = freeNow(view, own).filter((action) => !direct.includes(action));
  const button = (action: Action, primary: boolean) => (
    <button
      type="button"
      class={`f-button ${primary ? "f-primary" : ""}`}
      data-primary={primary || undefined}
      onClick={() => table.pick(action)}
    >
      {action.label} {action.free && <small>{say("ui.free")}</small>}
    </button>
  );
  return (
    <>
      <div class="f-line">
        <h2 class="f-title">{say("ui.turn", { name: `\u2068${name}\u2069` })}</h2>
        {own.length > 0 && (
          <button type="button" class="f-button f-quiet" onClick={() => table.open({ kind: "actions" })}>
            {say("ui.allActions")}
          </button>
        )}
      </div>
      <Left who={findIn(view, view.shownTurn)} />
      <div class="f-menu">
        {near.map((one, i) =>
          "action" in one ? <CloseIn key={i} table={table} closing={one} primary={!i} /> : button(one, !i),
        )}
        {move && button(move, false)}
        {free.map((action) => button(action, false))}
      </div>
      {barred && <small>{barred}</small>}
      <div class="f-roomy">
        <Buttons table={table} actions={besidesThose(view, own, [...direct, ...free, ...(move ? [move] : [])])} />
      </div>
    </>
  );
}
