// The panels for the two actions that take a point. Each works with the screen's own map hidden.

import type { Action, Command, Point, View } from "fray-engine";
import { useState } from "preact/hooks";
import { CommandForm } from "../actions/command-form.js";
import { Levels } from "../actions/levels.js";
import { Chances } from "../actions/odds.js";
import { Fold, Problems } from "../base/bits.js";
import { findIn, nameIn, nameOf } from "../base/names.js";
import { Panel } from "../base/panel.js";
import { without } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { isEnemy, nearestEnemy, usualTarget } from "../base/sides.js";
import { Feet } from "../roster/facts.js";
import { sideClass } from "../roster/roster.js";
import { ownFields, sameGear, type Table } from "../table/table.js";
import { useAimed } from "./aimed.js";
import type { Hand } from "./gestures.js";
import { placed } from "./placed.js";
import { Sketch } from "./sketch.js";

export interface Props {
  table: Table;
  action: Action;
}

/** Each row asks for odds, so only so many of those who are caught show theirs. */
const MOST_WEIGHED = 6;

const placeOf = (view: View, id: unknown) => findIn(view, id)?.at;

const framing = ({ table, action }: Props) => ({
  contained: true,
  title: action.label,
  onClose: () => table.open(undefined),
  alert: <Problems list={table.problems} />,
});

export function MovePanel({ table, action }: Props) {
  const say = useSay();
  const { view } = table;
  const feet = (id: string) => action.distances?.[id] ?? 0;
  return (
    <Panel {...framing({ table, action })}>
      <small>{say("ui.map.left", { n: findIn(view, action.actor)?.movement })}</small>
      {Object.entries(action.steps ?? {})
        .sort(([a], [b]) => feet(a) - feet(b))
        .map(([id, step]) => (
          <div key={id} class="f-line">
            <span class="f-name f-wide">
              <bdi>{nameIn(view, id)}</bdi> <Feet n={feet(id)} />
            </span>
            {(["toward", "away"] as const).map((way) => (
              <button
                key={way}
                type="button"
                class="f-button"
                aria-label={say("ui.map.stepOf", { way, name: nameIn(view, id) })}
                disabled={!step[way]}
                onClick={() => table.send({ ...action.command, to: step[way] } as Command)}
              >
                {say("ui.map.step", { way })}
              </button>
            ))}
          </div>
        ))}
    </Panel>
  );
}

/** Where an area is aimed at first. A hostile one starts on an enemy, even one who is too far off, or else nowhere. */
function firstAim({ view, port }: Table, action: Action): Point | undefined {
  if (action.shape === "around") return placeOf(view, action.actor);
  const marked = port.aimed?.find((id) => !action.hostile || isEnemy(view, action, id));
  return [marked, usualTarget(view, action), nearestEnemy(view, action)].map((id) => placeOf(view, id)).find(Boolean);
}

export function AreaPanel({ table, action }: Props) {
  const { game, view } = table;
  const say = useSay();
  const [at, setAt] = useState(() => firstAim(table, action));
  const [options, setOptions] = useState({ ...action.command, target: undefined } as Command);
  const command = { ...options, at } as Command;
  const answer = useAimed(table, action.actor, at);
  const aimed = answer.value?.find((other) => sameGear(other, action));
  const ready = answer.fresh && aimed && !aimed.reason;
  const confirm = () => ready && table.send(command);
  const aimAt = (id: string) => setAt(placeOf(view, id) ?? at);
  const hand: Hand = {
    label: say("ui.map.keys"),
    start: () => at ?? placeOf(view, action.actor),
    drags: () => true,
    tap: aimAt,
    point: setAt,
    confirm,
  };
  const fields = without(ownFields(action), "at", "targets");
  const { shape, radius = 0 } = action;
  const around = shape === "around";
  const user = findIn(view, action.actor);
  const area =
    shape && !around ? { corners: aimed?.outline ?? [] } : { radius: radius + (around ? (user?.size ?? 0) / 2 : 0) };
  // No area reaches someone without a place, such as one whom the host has no token for.
  const unplaced = (around ? [] : (action.targets ?? [])).filter((id) => !placeOf(view, id));
  const caught = aimed?.caught?.flatMap((id) => findIn(view, id) ?? []);
  const footer = (
    <button type="button" class="f-button f-primary" disabled={!ready} onClick={confirm}>
      {action.label}
    </button>
  );
  return (
    <Panel {...framing({ table, action })} footer={footer}>
      <Levels table={table} action={action} />
      <Sketch
        {...{ game, view }}
        hand={around ? undefined : hand}
        actions={[action]}
        mark={{ at, ...area, caught: aimed?.caught ?? [] }}
      />
      {!around && (
        <label class="f-line">
          {say("ui.map.aimAt")}
          <select
            class="f-wide"
            value={placed(view).find((who) => `${who.at}` === `${at}`)?.id ?? ""}
            onChange={({ currentTarget }) => aimAt(currentTarget.value)}
          >
            <option value="" disabled>
              {say("ui.map.point")}
            </option>
            {placed(view).map((who) => (
              <option key={who.id} value={who.id} disabled={!!shape && who === user}>
                {nameOf(who)}
              </option>
            ))}
          </select>
          {!shape && <Feet n={aimed?.feet} />}
        </label>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so that the map above it holds still. */}
      <div class="f-caught" role="status" tabIndex={0} aria-busy={!answer.fresh}>
        <Problems list={answer.problem ? [answer.problem] : aimed?.reason ? [{ message: aimed.reason }] : []} />
        {caught && (
          <small>
            {say(shape && !around ? "ui.map.inPath" : "ui.map.catches", { count: caught.length, n: radius })}
          </small>
        )}
        {caught?.map((who, i) => (
          <p key={who.id} class={`f-line ${sideClass(view, who.side)}`}>
            <span class="f-name f-wide">
              <bdi>{nameOf(who)}</bdi> {who.side === user?.side && <span class="f-tag">{say("ui.map.ally")}</span>}
            </span>
            {ready && aimed.odds && i < MOST_WEIGHED && <Chances {...{ table, command }} against={who.id} />}
          </p>
        ))}
      </div>
      {unplaced.map((target) => (
        <button
          key={target}
          type="button"
          class="f-button"
          onClick={() => table.send({ ...options, target } as Command)}
        >
          {say("ui.map.onlyAt", { name: nameIn(view, target) })}
        </button>
      ))}
      {fields.length > 0 && (
        <Fold title={say("ui.options")}>
          <CommandForm {...{ table, fields }} value={options} onChange={setOptions} problems={[]} />
        </Fold>
      )}
    </Panel>
  );
}
