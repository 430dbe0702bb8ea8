// What a forecast rests on, for a GM who doubts it.

import type { RunOptions, Simulation, View, Warning } from "fray-engine";
import { Fold } from "../base/bits.js";
import { nameIn, nameOf } from "../base/names.js";
import { useSay } from "../base/root.js";
import { sideName } from "./findings.js";
import { share, useFigure } from "./parts.js";
import { useForecast } from "./use-forecast.js";

interface Props {
  view: View;
  side: string;
  found: Simulation;
  warnings: Warning[];
  /** Plays the same fight with everyone plain. */
  plainly: ((options: RunOptions<Simulation>) => Promise<Simulation>) | undefined;
}

const MOST_DEEDS = 4;
/** Less than this a fight would be shown as 0.0. */
const SELDOM = 0.05;

export function Grounds(props: Props) {
  const say = useSay();
  const count = props.warnings.length + new Set(props.found.ignored.map(({ what }) => what)).size;
  return (
    <Fold title={say("ui.forecast.grounds", { count })}>
      <Styles {...props} />
      <Doubts {...props} />
      <Deeds {...props} />
    </Fold>
  );
}

function Styles({ view, side, found, plainly }: Props) {
  const say = useSay();
  const plain = useForecast(found.seed, plainly);
  const chance = (of?: Simulation) => (of ? share(of.wins[side]?.p ?? 0) : "…");
  return (
    <>
      <h3>{say("ui.forecast.styles", { side: sideName(view, side) })}</h3>
      <ul class="f-grounds">
        <li>
          <b>{chance(found)}</b> {say("ui.forecast.asAssumed")}
        </li>
        <li>
          {plain.problem?.message ?? (
            <>
              <b>{chance(plain.result)}</b> {say("ui.forecast.allPlain")}
            </>
          )}
        </li>
      </ul>
    </>
  );
}

function Doubts({ view, found: { ignored }, warnings }: Props) {
  const say = useSay();
  const owners = (thing: string) =>
    ignored.flatMap(({ combatant, what }) => (what === thing ? (nameIn(view, combatant) ?? combatant) : []));
  const things = [...new Set(ignored.map(({ what }) => what))];
  const lists = {
    ignored: things.map((what) => `${what} (${owners(what).join(", ")})`),
    warnings: warnings.map(({ message }) => message),
  };
  return (
    <>
      {Object.entries(lists).map(
        ([kind, lines]) =>
          lines.length > 0 && (
            <>
              <h3>{say(`ui.forecast.${kind}`)}</h3>
              <ul class="f-grounds">
                {lines.map((line, i) => (
                  <li key={i} dir="auto">
                    {line}
                  </li>
                ))}
              </ul>
            </>
          ),
      )}
    </>
  );
}

function Deeds({ view, found }: Props) {
  const say = useSay();
  const figure = useFigure();
  return (
    <>
      <h3>{say("ui.forecast.did")}</h3>
      <ul class="f-grounds">
        {view.combatants.map((who) => {
          const fate = found.combatants[who.id];
          if (!fate || who.neutral || who.status === "dead" || who.status === "fled") return null;
          const deeds = fate.did
            .filter(({ mean }) => mean >= SELDOM)
            .slice(0, MOST_DEEDS)
            .map(({ label, mean }) => `${label} ×${figure(mean, 1)}`);
          if (fate.turnsLost >= SELDOM) deeds.push(say("ui.forecast.turnsLost", { turns: figure(fate.turnsLost, 1) }));
          return (
            <li key={who.id}>
              <b dir="auto">{nameOf(who)}</b> <small>{deeds.join(" · ") || say("ui.forecast.didNothing")}</small>
            </li>
          );
        })}
      </ul>
    </>
  );
}
