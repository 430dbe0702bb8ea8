// What the forecasts' panels have in common.

import { percent } from "../base/bits.js";
import { useSay, useSettings } from "../base/root.js";
import type { Forecast } from "./use-forecast.js";

/** A forecast is a sample, so it cannot show that anything is certain. */
export const share = (p: number) => percent(Math.min(0.999, Math.max(0.001, p)));

/** Rarer than this, an outcome is not worth a GM's attention. */
export const RARE = 0.005;

/** Writes numbers as the language does. */
export function useFigure(): (value: number, decimals?: number) => string {
  const { language } = useSettings();
  return (value, decimals = 0) =>
    value.toLocaleString(language?.language ?? "en", {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
}

/** A choice that a tap takes, with its chances. */
export function Offer(props: { label: string; chances: [figure: string, of: string][]; onClick(): void }) {
  return (
    <button type="button" class="f-pick" onClick={props.onClick}>
      <span dir="auto">{props.label}</span>{" "}
      <span class="f-chances">
        {props.chances.map(([figure, of]) => (
          <span key={of}>
            <b>{figure}</b> {of}{" "}
          </span>
        ))}
      </span>
    </button>
  );
}

/** A choice among a few, all in sight. */
export function Segments<T extends string | number>(props: {
  label: string;
  value: T;
  options: [NoInfer<T>, string, note?: string][];
  onChange(value: NoInfer<T>): void;
  titled?: boolean;
}) {
  return (
    <fieldset class="f-segments">
      <legend class={props.titled ? "" : "f-unseen"}>{props.label}</legend>
      <div>
        {props.options.map(([value, label, note]) => (
          <button key={value} type="button" aria-pressed={value === props.value} onClick={() => props.onChange(value)}>
            {label} {note && <span>{note}</span>}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** How far a forecast has got, with the way to stop it or to run it again. */
export function Running({ forecast }: { forecast: Omit<Forecast<unknown>, "result"> }) {
  const { running, progress, stale, start, stop } = forecast;
  const say = useSay();
  return (
    <>
      {running && <progress aria-label={say("ui.forecast.played")} value={progress || undefined} />}
      <button type="button" class={`f-button ${stale && !running ? "f-primary" : ""}`} onClick={running ? stop : start}>
        {say(running ? "ui.forecast.stop" : "ui.forecast.again")}
      </button>
    </>
  );
}

interface ColumnsProps {
  label: string;
  /** What each column of a group is. The last is the bad news. */
  series: string[];
  /** A share that is not known has no column. */
  groups: { name: string; values: (number | undefined)[] }[];
}

/** A chart of shares, from none to all, in groups side by side. */
export function Columns({ label, series, groups }: ColumnsProps) {
  const colour = (i: number) => `f-side${i === series.length - 1 ? 1 : 2 * i}`;
  const read = groups.map(({ name, values }) => {
    const said = values.flatMap((p, i) => (p === undefined ? [] : `${series[i]} ${percent(p)}`));
    return `${name}: ${said.join(", ")}.`;
  });
  return (
    <figure class="f-columns">
      <figcaption>{label}</figcaption>
      <div role="img" aria-label={read.join(" ")}>
        {groups.map(({ name, values }, group) => (
          <div key={group}>
            <p>
              {values.map((p, i) => (
                <i key={i} class={colour(i)} style={{ height: `${100 * (p ?? 0)}%` }}>
                  <b>{p === undefined ? "–" : Math.round(100 * p)}</b>
                </i>
              ))}
            </p>
            <small dir="auto">{name}</small>
          </div>
        ))}
      </div>
      <p aria-hidden="true">
        {series.map((name, i) => (
          <small key={name} class={colour(i)}>
            {name}
          </small>
        ))}
      </p>
    </figure>
  );
}
