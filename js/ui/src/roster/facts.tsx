import type { CombatantView } from "fray-engine";
import { useSay } from "../base/root.js";

export function Feet({ n }: { n: number | undefined }) {
  const say = useSay();
  return n === undefined ? null : <small>{say("ui.map.feet", { n })}</small>;
}

/** What the map shows of someone, as text. */
export function PlaceTag({ who: { at, distance, movement } }: { who: CombatantView }) {
  const say = useSay();
  if (!at || (distance === undefined && !movement)) return null;
  return <small class="f-feet">{say(movement ? "ui.map.left" : "ui.map.away", { n: movement ?? distance })}</small>;
}
