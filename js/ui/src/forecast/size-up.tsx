import type { Engine, Fight, FrayEvent, Game, RunOptions, Setup, Simulation, Tactics, View } from "fray-engine";
import { useMemo, useState } from "preact/hooks";
import { Fold, Problems } from "../base/bits.js";
import { useAnswer } from "../base/hooks.js";
import { Panel } from "../base/panel.js";
import { besides, under } from "../base/paths.js";
import { useSettings } from "../base/root.js";
import { Log } from "../log/log.js";
import { Replay } from "../map/entry.js";
import { asked, inOrder, type Plan } from "../table/forecaster.js";
import { Balance, type OnBalance } from "./balance.js";
import { Findings, Verdict } from "./findings.js";
import { planAmong } from "./follow.js";
import { Grounds } from "./grounds.js";
import { Running, Segments, useFigure } from "./parts.js";
import { PlanForm } from "./plan.js";
import { useForecast } from "./use-forecast.js";

export interface SizeUpProps {
  engine: Engine;
  game: Game;
  /** A setup, or a fight or its save to go on from. */
  source: Setup | Fight | string;
  /** Whose chances to lead with. The default is the party's. */
  side?: string;
  plan: Plan;
  onPlan(plan: Plan): void;
  /** Offers Balance for a setup. */
  onBalance?: OnBalance;
  contained?: boolean;
  onClose(): void;
}

const SIZES = [10_000, 100_000, 1_000_000];
/** The comparison is there to show a gap, for which a rougher figure will do. */
const CARELESS_SHARE = 0.4;
/** Nobody reads further, and a stalemate would keep the page waiting. */
const ROUNDS_READ = 20;

function borrowing<T>(fight: Fight, work: (fight: Fight) => T): T {
  try {
    return work(fight);
  } finally {
    fight.close();
  }
}

const isSetup = (source: SizeUpProps["source"]): source is Setup => typeof source === "object" && !("view" in source);

function partyIn({ combatants }: View): string {
  const named = combatants.find(({ side }) => side.toLowerCase() === "party");
  return (named ?? combatants.find(({ player }) => player) ?? combatants[0])?.side ?? "";
}

/** Plays a setup, or the rest of a fight, many times over. It starts as soon as it opens. */
export function SizeUp(props: SizeUpProps) {
  const { engine, source, onBalance } = props;
  const { language } = useSettings();
  const [balancing, setBalancing] = useState(false);
  const setup = isSetup(source) ? source : undefined;
  const fight = typeof source === "object" && "view" in source ? source : undefined;
  const key = JSON.stringify(fight?.revision ?? source);
  const view = useMemo(() => {
    const look = (fight: Fight) => fight.view({ language });
    return fight ? look(fight) : borrowing(setup ? engine.start(setup) : engine.open(source as string), look);
  }, [key]);
  const { side = partyIn(view) } = props;
  const plan = planAmong(props.plan, view.combatants);
  const back = () => setBalancing(false);
  if (balancing && setup && onBalance)
    return <Balance {...props} {...{ setup, side, plan, onBalance }} onClose={back} />;
  return (
    <Sizing
      {...props}
      {...{ view, side, plan }}
      source={setup ? inOrder(setup) : source}
      about={key}
      balance={setup && onBalance && (() => setBalancing(true))}
    />
  );
}

function Sizing(props: SizeUpProps & { view: View; side: string; about: string; balance?: () => void }) {
  const { engine, game, source, view, side, plan, onPlan, balance } = props;
  const { say, language } = useSettings();
  const figure = useFigure();
  const [trials, setTrials] = useState(10_000);
  const sides = new Set(view.combatants.flatMap((who) => (who.neutral ? [] : who.side)));
  const idle = view.over ? "ui.forecast.over" : sides.size < 2 ? "ui.forecast.oneSide" : undefined;
  const { tactics, begin } = asked(plan, view.begun);
  const key = JSON.stringify([props.about, tactics, begin]);
  const warnings = useMemo(
    () => (isSetup(source) ? engine.warnings(source, { language }) : []),
    [props.about, language],
  );

  const simulate = (trials: number, ...more: Tactics[]) =>
    idle
      ? undefined
      : (options: RunOptions<Simulation>) =>
          engine.simulate(source, { ...options, trials, begin, language, tactics: [...tactics, ...more] });
  const main = useForecast(key, simulate(trials), trials);
  // "first" would make the answer depend on the order in which the foes were added.
  const careless = useForecast(
    key,
    simulate(trials * CARELESS_SHARE, { side, style: "plain", target: "nearest" }),
    trials,
  );
  const both = (what: "start" | "stop") => () => {
    main[what]();
    careless[what]();
  };
  const running = main.running || careless.running;
  const { result: found, stale } = main;
  const problems = main.problem && !stale ? under([main.problem], "") : [];
  const general = besides(problems, ["tactics", "begin"]);
  const own = !!plan.tactics?.length || (!view.begun && Object.keys(plan.begin ?? {}).length > 0);

  return (
    <Panel
      title={say("ui.forecast.title")}
      contained={props.contained}
      onClose={props.onClose}
      alert={
        found &&
        stale &&
        !idle && (
          <p class="f-note f-stale" role="status">
            {say("ui.forecast.stale")}
          </p>
        )
      }
      footer={
        !idle && (
          <>
            {balance && (
              <button type="button" class="f-button" onClick={balance}>
                {say("ui.forecast.balance")}
              </button>
            )}
            <Running forecast={{ ...main, running, start: both("start"), stop: both("stop") }} />
          </>
        )
      }
    >
      <div class={`f-stack ${stale ? "f-outdated" : ""}`} role="status" aria-busy={running}>
        {idle && <p class="f-verdict">{say(idle)}</p>}
        {found && !idle && <Verdict {...{ view, found, side }} careless={careless.result} />}
        {!found && running && <small>{say("ui.forecast.running")}</small>}
      </div>
      <Problems list={general} />
      {!idle && (
        <small>
          {say(view.begun ? "ui.forecast.assumedNow" : "ui.forecast.assumed")} {own && say("ui.forecast.assumedOwn")}
        </small>
      )}
      {/* Foes alone have tactics too, for when a party meets them. */}
      {!view.over && (
        <PlanForm {...{ game, view, plan, onPlan }} problems={problems.filter((one) => !general.includes(one))} />
      )}
      {!idle && (
        <>
          {found && (
            <div class={`f-stack ${stale ? "f-outdated" : ""}`}>
              <Findings view={view} found={found} />
            </div>
          )}
          {found && !stale && (
            <Grounds {...{ view, side, found, warnings }} plainly={simulate(SIZES[0] as number, { style: "plain" })} />
          )}
          <Segments
            titled
            label={say("ui.forecast.trials")}
            value={trials}
            options={SIZES.map((size) => [size, figure(size)])}
            onChange={setTrials}
          />
          {found && !stale && (
            <Fold title={say("ui.forecast.read")}>
              <Sample key={found.seed} {...props} options={{ tactics, begin, seed: found.seed }} />
            </Fold>
          )}
        </>
      )}
    </Panel>
  );
}

/** One of the trials, as a log, and on the map if it has one. */
function Sample(props: SizeUpProps & { view: View; options: ReturnType<typeof asked> & { seed: string } }) {
  const { engine, game, source, view, options } = props;
  const { say, language } = useSettings();
  const [trial, setTrial] = useState(0);
  const play = () => engine.replay(source, { ...options, trial, rounds: ROUNDS_READ });
  const { value: read, problem } = useAnswer<{ events: FrayEvent[]; over: boolean }>(`${trial}`, () =>
    borrowing(play(), (fight) => ({
      events: fight.log({ since: view.revision, language }),
      over: fight.view().over,
    })),
  );
  return (
    <>
      <button type="button" class="f-button" onClick={() => setTrial(trial + 1)}>
        {say("ui.forecast.another")}
      </button>
      <Problems list={problem && [problem]} />
      {read && !read.over && <small>{say("ui.forecast.firstRounds", { rounds: ROUNDS_READ })}</small>}
      {read && !problem && view.combatants.some(({ at }) => at) && (
        <Replay key={trial} {...{ game, play }} since={view.revision} />
      )}
      {read && (
        <div class="f-sample">
          <Log key={trial} game={game} events={read.events} />
        </div>
      )}
    </>
  );
}
