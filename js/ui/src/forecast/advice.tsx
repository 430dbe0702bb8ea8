import type { Advice, AdviceOption, Tactics } from "fray-engine";
import { useState } from "preact/hooks";
import { Fold, Problems, percent } from "../base/bits.js";
import { nameIn } from "../base/names.js";
import { Panel } from "../base/panel.js";
import { under } from "../base/paths.js";
import { useSettings } from "../base/root.js";
import type { Forecaster } from "../table/forecaster.js";
import type { Table } from "../table/table.js";
import { Offer, RARE, Running, share } from "./parts.js";
import { useForecast } from "./use-forecast.js";

const FIRST_CHOICES = 4;
/** Under this chance to win, getting out matters more than how to fight on. */
const NEARLY_LOST = 0.15;

/** Groups the options, best first, with those that the trials cannot tell from the first of each group. */
function equals(options: AdviceOption[]): [AdviceOption, ...AdviceOption[]][] {
  const groups: [AdviceOption, ...AdviceOption[]][] = [];
  for (const option of options) {
    const group = groups.at(-1);
    const alike = group?.[0].best && group[0].win.p > 0 ? option.best : group && option.win.high >= group[0].win.low;
    if (alike) group?.push(option);
    else groups.push([option]);
  }
  return groups;
}

/** The best few things that whoever must act or answer can do, each a tap from being done. */
export function AdvicePanel(props: { table: Table; forecaster: Forecaster; tactics?: Tactics[] }) {
  const { table, forecaster, tactics } = props;
  const { view } = table;
  const { say, language } = useSettings();
  const [all, setAll] = useState(false);
  const forecast = useForecast<Advice>(`${view.revision}`, (options) =>
    forecaster.advise({ ...options, tactics, language }),
  );
  const { running, stopped } = forecast;
  // Choices that changed places as the figures sharpen would slide under a finger.
  const advice = !running && !stopped && forecast.result?.revision === view.revision ? forecast.result : undefined;
  const options = advice?.options ?? [];
  const shown = all ? options : options.slice(0, FIRST_CHOICES);
  const deadly = options.some(({ dead }) => dead >= RARE);
  const ways = advice?.waysOut.map(({ command, label, chance }) => (
    <Offer
      key={label}
      label={label}
      chances={[[percent(chance), say("ui.forecast.toWork")]]}
      onClick={() => table.send(command)}
    />
  ));
  const lost = !!ways?.length && options.every(({ win }) => win.p < NEARLY_LOST);
  const status = running ? "running" : stopped ? "stopped" : shown.length ? "adviceHelp" : "none";
  return (
    <Panel
      contained
      title={say("ui.forecast.adviceFor", { name: nameIn(view, view.question?.by ?? view.turn) })}
      onClose={() => table.open(undefined)}
      alert={<Problems list={under(forecast.problem ? [forecast.problem] : table.problems, "")} />}
      footer={<Running forecast={forecast} />}
    >
      <div class="f-stack f-advice">
        {lost && (
          <div class="f-picks">
            <h3>{say("ui.forecast.nearlyLost")}</h3>
            {ways}
          </div>
        )}
        <small role="status">{say(`ui.forecast.${status}`)}</small>
        {equals(shown).map((group, rank) => (
          <div key={rank} class={`f-picks ${group.length > 1 ? "f-equals" : ""}`}>
            {group.length > 1 && <h3>{say("ui.forecast.equal")}</h3>}
            {group.map(({ command, label, win, dead }, i) => {
              const chances: [string, string][] = [[share(win.p), say("ui.forecast.toWin")]];
              if (deadly) chances.push([share(dead), say("ui.forecast.aDeath")]);
              return <Offer key={i} {...{ label, chances }} onClick={() => table.send(command)} />;
            })}
          </div>
        ))}
        {shown.length < options.length && (
          <button type="button" class="f-button f-quiet" onClick={() => setAll(true)}>
            {say("ui.moreActions")}
          </button>
        )}
        {!lost && !!ways?.length && (
          <Fold title={say("ui.forecast.waysOut")}>
            <div class="f-picks">{ways}</div>
          </Fold>
        )}
      </div>
    </Panel>
  );
}
