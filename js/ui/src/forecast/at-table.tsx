// The forecasts' place on the fight screen: a row of buttons, and the panels that they open.

import { useState } from "preact/hooks";
import { Problems } from "../base/bits.js";
import { useAnswer } from "../base/hooks.js";
import { findIn } from "../base/names.js";
import { Panel } from "../base/panel.js";
import { useSay } from "../base/root.js";
import type { Forecaster, Plan } from "../table/forecaster.js";
import { controls, type Table } from "../table/table.js";
import { AdvicePanel } from "./advice.js";
import { useCreatures } from "./creatures.js";
import { SizeUp } from "./size-up.js";

export interface Planning {
  plan: Plan;
  onPlan(plan: Plan): void;
}

/** The host's plan for this fight, with the changes made on this screen. */
export function usePlan({ port }: Table): Planning {
  const [own, setOwn] = useState<Plan>();
  return {
    plan: own ?? port.plan ?? {},
    onPlan(plan) {
      setOwn(plan);
      port.onPlan?.(plan);
    },
  };
}

/** A row for someone who has since left the fight would have the engine refuse them all. */
const tacticsFor = ({ view }: Table, { tactics }: Plan) =>
  tactics?.filter(({ combatant }) => !combatant || findIn(view, combatant));

export function ForecastButtons({ table, plan }: { table: Table; plan: Plan }) {
  const { view, port, gm } = table;
  const say = useSay();
  const creatures = useCreatures(table, tacticsFor(table, plan));
  const actor = findIn(view, view.question ? view.question.by : view.turn);
  const advised = view.begun && actor && controls(port.seat, actor.id) && (gm || view.options.playerOdds);
  const sized = port.forecaster?.simulation;
  // The keypad needs the room.
  if (!port.forecaster || view.over || !(advised || sized) || (view.question?.dice && !creatures.running)) return null;
  return (
    <div class="f-ahead">
      <Problems list={creatures.problem && [creatures.problem]} />
      {creatures.running && <small role="status">{say("ui.forecast.creaturesPlay")}</small>}
      {!creatures.running && advised && (
        <button type="button" onClick={() => table.open({ kind: "advice" })}>
          {say("ui.forecast.advice")}
        </button>
      )}
      {!creatures.running && sized && (
        <button type="button" onClick={() => table.open({ kind: "sizeUp" })}>
          {say("ui.forecast.sizeUp")}
        </button>
      )}
      {creatures.possible && (
        <button type="button" class="f-run" onClick={creatures.toggle}>
          {say(creatures.running ? "ui.forecast.stop" : "ui.forecast.runCreatures")}
        </button>
      )}
    </div>
  );
}

function SizeUpFight(props: Planning & { table: Table } & NonNullable<Forecaster["simulation"]>) {
  const { table, engine, plan, onPlan } = props;
  const say = useSay();
  const { value: source, problem } = useAnswer(`${table.view.revision}`, props.source);
  const onClose = () => table.open(undefined);
  if (source) return <SizeUp contained game={table.game} {...{ engine, source, plan, onPlan, onClose }} />;
  return (
    <Panel contained title={say("ui.forecast.title")} onClose={onClose}>
      <Problems list={problem && [problem]} />
    </Panel>
  );
}

export function ForecastPanel({ table, ...planning }: Planning & { table: Table }) {
  const { forecaster } = table.port;
  const kind = table.opened?.kind;
  if (kind === "advice" && forecaster)
    return <AdvicePanel {...{ table, forecaster }} tactics={tacticsFor(table, planning.plan)} />;
  if (kind === "sizeUp" && forecaster?.simulation)
    return <SizeUpFight table={table} {...planning} {...forecaster.simulation} />;
  return null;
}
