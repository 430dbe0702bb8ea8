import type { Balance as Balanced, Candidate, Combatant, Engine, Game, Setup, Weighed } from "fray-engine";
import { useState } from "preact/hooks";
import { Problems, percent } from "../base/bits.js";
import { namesFor, shownAs } from "../base/names.js";
import { Panel } from "../base/panel.js";
import { under } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { asked, inOrder, type Plan } from "../table/forecaster.js";
import { Columns, Offer, Running, Segments, share } from "./parts.js";
import { useForecast } from "./use-forecast.js";

/**
 * Takes the setup with other counts or sheets, for each of its entries the index that it had before, and the plan with
 * the ids that it now has.
 */
export type OnBalance = (setup: Setup, from: number[], plan: Plan) => void;

interface Props {
  engine: Engine;
  game: Game;
  setup: Setup;
  side: string;
  plan: Plan;
  onBalance: OnBalance;
  contained?: boolean;
  onClose(): void;
}

const LEVELS = { easy: 0.95, fair: 0.8, hard: 0.6, deadly: 0.4 };
const MOST_ROSTERS = 3;
const MOST_COLUMNS = 8;

/** "Wolf 1" and "Wolf 2" may be entries of their own, and are still wolves. */
function kindOf(game: Game, who: Combatant | undefined): string {
  const preset = game.presets.find(({ id }) => id === who?.preset);
  const name = who?.name ?? preset?.name ?? who?.id ?? "";
  return shownAs(namesFor(game, who), name.replace(/ \d+$/, ""));
}

/** As many as fit a phone, evenly spread, with the first and the last. */
function thinned(curve: Weighed[]): Weighed[] {
  const step = Math.max(1, (curve.length - 1) / (MOST_COLUMNS - 1));
  return curve.slice(0, MOST_COLUMNS).map((_, i) => curve[Math.round(i * step)] as Weighed);
}

/** The plan that a roster was weighed with: an added wolf lies in ambush with the others. */
function planOf({ tactics, begin }: Candidate, was: Plan): Plan {
  const said = Object.entries(begin ?? {}).filter(([key]) => key in (was.begin ?? {}));
  return { ...(was.tactics && { tactics }), ...(was.begin && { begin: Object.fromEntries(said) }) };
}

/** Finds the numbers of foes, and if need be their health, that make a fight as hard as the GM wants. */
export function Balance({ engine, game, setup, side, plan, onBalance, contained, onClose }: Props) {
  const say = useSay();
  const [win, setWin] = useState(LEVELS.fair);
  const sorted = inOrder(setup);
  const forecast = useForecast<Balanced>(JSON.stringify([setup, plan, win]), (options) =>
    engine.balance(sorted, { ...options, ...asked(plan), side, win }),
  );
  // Rosters that moved while the search went on would slide under a finger.
  const found = forecast.running || forecast.stale || forecast.stopped ? undefined : forecast.result;
  const { curve = [] } = forecast.result ?? {};
  const members: Combatant[] = setup.combatants ?? [];
  const vary = forecast.result?.vary.map((at) => members.indexOf(sorted.combatants?.[at] as Combatant)) ?? [];

  const apply = (candidate: Candidate) => {
    const countOf = (who: Combatant) => candidate.counts[vary.indexOf(members.indexOf(who))];
    const kept = (sorted.combatants ?? []).filter((who: Combatant) => countOf(who) !== 0) as Combatant[];
    const entries = members.flatMap((was, index) => {
      if (!kept.includes(was)) return [];
      const count = countOf(was);
      const sheet = candidate.toughness && candidate.setup.combatants?.[kept.indexOf(was)]?.sheet;
      return {
        index,
        who: { ...was, ...(sheet && { sheet }), ...(count && { count: count > 1 ? count : undefined }) },
      };
    });
    // The engine has made the cues name those who stand for the ones that they named.
    const { cues } = candidate.setup;
    onBalance(
      { ...setup, ...(cues && { cues }), combatants: entries.map(({ who }) => who) } as Setup,
      entries.map(({ index }) => index),
      planOf(candidate, plan),
    );
    onClose();
  };
  const roster = ({ counts, toughness }: Candidate) => {
    const kinds = new Map<string, number>();
    for (const [i, count] of counts.entries()) {
      const kind = kindOf(game, members[vary[i] as number]);
      if (count) kinds.set(kind, count + (kinds.get(kind) ?? 0));
    }
    const foes = [...kinds].map(([kind, count]) => `${kind} ×${count}`).join(", ") || say("ui.forecast.nobody");
    return toughness ? say("ui.forecast.toughness", { foes, toughness }) : foes;
  };
  const rosters = (found?.candidates ?? [])
    .map((candidate) => ({ ...candidate, label: roster(candidate) }))
    .filter(({ label }, i, all) => all.findIndex((other) => other.label === label) === i)
    .slice(0, vary.length && MOST_ROSTERS);

  return (
    <Panel
      title={say("ui.forecast.balance")}
      contained={contained}
      onClose={onClose}
      footer={<Running forecast={forecast} />}
    >
      <Segments
        titled
        label={say("ui.forecast.howHard")}
        value={win}
        options={Object.entries(LEVELS).map(([level, p]) => [p, say(`ui.forecast.level.${level}`), percent(p)])}
        onChange={setWin}
      />
      <div class="f-picks f-rosters">
        <Problems list={forecast.problem && under([forecast.problem], "")} />
        {forecast.running && <small>{say("ui.forecast.running")}</small>}
        {forecast.stopped && <small role="status">{say("ui.forecast.stopped")}</small>}
        {found && !found.reached && (
          <p class="f-note" role="status">
            {say(vary.length ? "ui.forecast.unreached" : "ui.forecast.fixed", { win: percent(win) })}
          </p>
        )}
        {rosters.map((candidate) => (
          <Offer
            key={candidate.label}
            label={candidate.label}
            chances={[
              [share(candidate.win.p), say("ui.forecast.toWin")],
              [share(candidate.dead), say("ui.forecast.aDeath")],
            ]}
            onClick={() => apply(candidate)}
          />
        ))}
      </div>
      {curve.length > 1 && (
        <Columns
          label={say("ui.forecast.curve")}
          series={[say("ui.forecast.win"), say("ui.forecast.death")]}
          groups={thinned(curve).map(({ counts, win, dead }) => ({
            name: `${counts.reduce((sum, count) => sum + count, 0)}`,
            values: [win.p, dead],
          }))}
        />
      )}
    </Panel>
  );
}
