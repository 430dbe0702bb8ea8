import type { Series, Stage } from "fray-engine";
import { useForecast } from "fray-engine/ui/preact";
import { Columns, Problems, Running, share, under } from "#ui";
import { fray } from "../engine.js";
import { figure, say } from "../words.js";

const TRIALS = 4000;

interface Props {
  stages: Stage[];
  side: string;
  /** Each stage's name, and its place in the evening. */
  names: string[];
  numbers: number[];
  /** Some of the evening has been played. */
  midway: boolean;
}

/** The chance of getting through all of an evening, and where it is lost. */
export function EveningOdds({ stages, side, names, numbers, midway }: Props) {
  const forecast = useForecast<Series>(JSON.stringify([stages, side]), (options) =>
    fray.simulateSeries(stages, { ...options, side, trials: TRIALS }),
  );
  const { problem, running } = forecast;
  const found = forecast.stale ? undefined : forecast.result;
  const losses = found?.stages.map(({ reached, won }) => reached - won) ?? [];
  const worst = Math.max(...losses);
  const problems = problem ? [problem] : [];
  const mistakes = names.flatMap((name, i) =>
    under(problems, `stages.${i}`).map(({ message }) => ({ message: `${name}: ${message}` })),
  );
  return (
    <section class="f-stack">
      <h2>{say(midway ? "site.evening.oddsLeft" : "site.evening.odds")}</h2>
      <Problems list={mistakes.length ? mistakes : under(problems, "")} />
      <p role="status" aria-busy={running}>
        {found && (
          <b class="f-verdict">{say("site.evening.verdict", { win: share(found.wins.p), dead: share(found.dead) })}</b>
        )}{" "}
        {losses.length > 1 &&
          worst >= 0.01 &&
          say("site.evening.worst", { name: names[losses.indexOf(worst)], chance: share(worst) })}
      </p>
      {found && (
        <>
          <Columns
            label={say("site.evening.chart")}
            series={[say("site.evening.won"), say("site.evening.health"), say("site.evening.dead")]}
            groups={found.stages.map(({ reached, won, health, dead }, i) => ({
              name: `${numbers[i]}. ${names[i]}`,
              values: [won, reached ? health : undefined, dead],
            }))}
          />
          <small>{say("site.evening.assumed", { trials: figure(found.trials) })}</small>
        </>
      )}
      <div class="f-line">
        <Running forecast={forecast} />
      </div>
    </section>
  );
}
