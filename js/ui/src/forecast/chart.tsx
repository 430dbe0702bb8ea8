import { useState } from "preact/hooks";
import { percent } from "../base/bits.js";

interface Point {
  x: number;
  p: number;
}

const MOST_BARS = 41;
const MOST_LABELS = 12;

/** Evenly spaced bars, so that a gap in the values is a gap in the chart. Wide ranges share bars. */
function bars(points: Point[]) {
  const tallest = points.reduce((most, { p }) => Math.max(most, p), 0);
  const seen = points.length > MOST_BARS ? points.filter(({ p }) => p > tallest / 1000) : points;
  const [low = 0, high = 0] = [seen[0]?.x, seen.at(-1)?.x];
  const width = Math.ceil((high - low + 1) / MOST_BARS);
  const all = Array.from({ length: Math.floor((high - low) / width) + 1 }, (_, i) => ({
    from: low + i * width,
    to: low + (i + 1) * width - 1,
    p: 0,
  }));
  for (const { x, p } of points) {
    const bar = all[Math.floor((x - low) / width)];
    if (bar) bar.p += p;
  }
  return all;
}

/** Chances by value. Bars from `goal` up are coloured, `mark` is ringed, and pointing at one reads it out. */
export function Chart(props: { label: string; points: Point[]; goal?: number; mark?: number }) {
  const { label, goal = -Infinity, mark = Number.NaN } = props;
  const [pointed, setPointed] = useState(-1);
  const all = bars(props.points);
  const tallest = Math.max(...all.map(({ p }) => p));
  const every = Math.ceil(all.length / (Math.abs(all.at(-1)?.to ?? 0) > 99 ? MOST_LABELS / 2 : MOST_LABELS));
  const read = ({ from, to, p }: (typeof all)[number]) => `${from === to ? from : `${from}–${to}`}: ${percent(p)}`;
  const bar = all[pointed];
  return (
    <figure class="f-chart">
      <figcaption>
        {label} <b aria-hidden="true">{bar && read(bar)}</b>
      </figcaption>
      <div
        role="img"
        aria-label={all
          .filter(({ p }) => p)
          .map(read)
          .join(", ")}
      >
        {all.map(({ from, to, p }, i) => (
          <span
            key={from}
            class={`${to >= goal ? "f-good" : ""} ${mark >= from && mark <= to ? "f-marked" : ""}`}
            onPointerEnter={() => setPointed(i)}
          >
            <i style={{ height: `${(100 * p) / tallest}%` }} />
            <small>{i % every ? "" : from}</small>
          </span>
        ))}
      </div>
    </figure>
  );
}
