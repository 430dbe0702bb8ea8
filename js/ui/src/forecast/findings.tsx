import type { Simulation, View } from "fray-engine";
import { nameIn, nameOf, sideOf } from "../base/names.js";
import { useSay } from "../base/root.js";
import { sideClass } from "../roster/roster.js";
import { Chart } from "./chart.js";
import { RARE, share, useFigure } from "./parts.js";

interface Props {
  view: View;
  found: Simulation;
}

export const sideName = (view: View, side: string) =>
  sideOf(view.combatants.find((who) => who.side === side) ?? { sideLabel: side });

/** The answer in a few sentences. `careless` is the same fight with the side just swinging at foes. */
export function Verdict({ view, found, side, careless }: Props & { side: string; careless?: Simulation }) {
  const say = useSay();
  if (found.unfinished === found.trials) return <p class="f-verdict">{say("ui.forecast.endless")}</p>;
  const who = side.toLowerCase() === "party" ? null : sideName(view, side);
  const { dead = 0, fled = 0, fell = 0 } = found.sides[side] ?? {};
  const wins = (of: Simulation) => share(of.wins[side]?.p ?? 0);
  const unplayed = [...new Set(found.ignored.map(({ what }) => what))];
  return (
    <>
      <p class="f-verdict">{say("ui.forecast.verdict", { who, win: wins(found), dead: share(dead) })}</p>
      {fled >= RARE && <p>{say("ui.forecast.getAway", { fled: share(fled), fell: share(fell) })}</p>}
      {careless && (
        <p>{say("ui.forecast.careless", { win: wins(careless), dead: share(careless.sides[side]?.dead ?? 0) })}</p>
      )}
      <ByTheBook {...{ view, found }} />
      {unplayed.length > 0 && <small dir="auto">{say("ui.forecast.leftOut", { names: unplayed.join(" · ") })}</small>}
    </>
  );
}

/** The difficulty that a game's own book gives, where it gives one. */
function ByTheBook({ view, found: { difficulty } }: Props) {
  const say = useSay();
  const figure = useFigure();
  if (!difficulty) return null;
  const graded = ({ label, xp }: { label: string; xp: number }) => ({ grade: label, xp: figure(xp) });
  const names = difficulty.unrated.map((id) => nameIn(view, id) ?? id);
  return (
    <p>
      <b>{say("ui.forecast.book", graded(difficulty))}</b>{" "}
      <small>
        {difficulty.budgets.map((budget) => say("ui.forecast.budget", graded(budget))).join(" · ")}.{" "}
        {names.length > 0 && say("ui.forecast.unrated", { names })}
      </small>
    </p>
  );
}

function Share({ name, p, note, side }: { name: string; p: number; note: string; side: string }) {
  return (
    <li class={side}>
      <span>
        <bdi>{name}</bdi> <small>{note}</small>
      </span>
      <b>{share(p)}</b>
      <span class="f-bar">
        <i style={{ width: `${100 * p}%` }} />
      </span>
    </li>
  );
}

/** Each side's and each combatant's chances, and how long it takes. */
export function Findings({ view, found }: Props) {
  const say = useSay();
  const figure = useFigure();
  const { trials, wins, draws, unfinished, rounds, combatants } = found;
  const atRisk = view.combatants
    .flatMap((who) => {
      const fate = combatants[who.id];
      return fate && !who.neutral && (who.status === "active" || who.status === "unconscious") ? { who, fate } : [];
    })
    .sort((a, b) => +b.who.player - +a.who.player || view.combatants.indexOf(a.who) - view.combatants.indexOf(b.who));
  const histogram = rounds.histogram.map((count, x) => ({ x, p: count / trials })).filter(({ p }) => p > 0);
  return (
    <>
      <h3>{say("ui.forecast.win")}</h3>
      <ul class="f-shares">
        {Object.entries(wins)
          .sort(([a], [b]) => sideClass(view, a).localeCompare(sideClass(view, b)))
          .map(([side, { p, low, high }]) => (
            <Share
              key={side}
              name={sideName(view, side)}
              p={p}
              side={sideClass(view, side)}
              note={say("ui.forecast.interval", { low: figure(100 * low, 1), high: figure(100 * high, 1) })}
            />
          ))}
      </ul>
      <small>
        {say("ui.forecast.from", { trials: figure(trials) })} {draws > 0 && say("ui.forecast.draws", { count: draws })}{" "}
        {unfinished > 0 && say("ui.forecast.unfinished", { count: unfinished })}
      </small>
      {view.cues && (
        <>
          <h3>{say("ui.forecast.cues")}</h3>
          <ul class="f-shares">
            {view.cues
              .toSorted((a, b) => +!a.cue.goal - +!b.cue.goal)
              .map(({ cue: { name = "", goal } }) => (
                <Share
                  key={name}
                  name={name}
                  p={found.cues?.[name] ?? 0}
                  side="f-side2"
                  note={goal ? say("ui.cue.goal") : ""}
                />
              ))}
          </ul>
        </>
      )}
      <h3>{say("ui.forecast.fall")}</h3>
      <ul class="f-shares">
        {atRisk.map(({ who, fate }) => (
          <Share
            key={who.id}
            name={nameOf(who)}
            p={fate.fell}
            side={sideClass(view, who.side)}
            note={(["dead", "dying", "fled"] as const)
              .filter((end) => fate[end] >= RARE && (who.player || end !== "dead" || fate.dead !== fate.fell))
              .map((end) => say(`ui.forecast.fate.${end}`, { chance: share(fate[end]) }))
              .join(" · ")}
          />
        ))}
      </ul>
      {histogram.length > 0 && (
        <Chart label={say("ui.forecast.rounds", { round: figure(rounds.mean, 1) })} points={histogram} />
      )}
    </>
  );
}
