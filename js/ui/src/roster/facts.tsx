import type { CombatantView } from "fray-engine";
import { useSay } from "../base/root.js";

export function Feet({ n }: { n: number | undefined }) {
  const say = useSay();
  return n === undefined ? null : <small>{say("ui.map.feet", { n })}</small>;
}

/** Temporary health, and what is left of each power that can run out. */
export function PowerTags({ who: { temporary, powers, status } }: { who: CombatantView }) {
  const say = useSay();
  if (status !== "active") return null;
  return (
    <>
      {!!temporary && <span class="f-tag f-power">{say("ui.temporary", { n: temporary })}</span>}
      {powers?.map(({ list, id, label, ready, uses, left, recharge, spent }) => {
        const name = uses ? say("ui.usesLeft", { name: label, left }) : label;
        const waits = spent && left !== 0;
        return (
          (uses || recharge) && (
            <span key={list + id} class={`f-tag ${ready ? "f-power" : "f-spent"}`}>
              {waits ? say("ui.recharges", { name, n: recharge }) : uses ? name : say("ui.charged", { name })}
            </span>
          )
        );
      })}
    </>
  );
}

/** What someone has left to spend, such as an action, movement or spell slots. */
export function Left({ who }: { who: CombatantView | undefined }) {
  const say = useSay();
  if (!who?.left?.length) return null;
  return (
    <ul class="f-tags f-left" aria-label={say("ui.left")}>
      {who.left.map(({ id, label: name, left, of, feet }) => (
        <li key={id} class={`f-tag ${left ? "f-power" : "f-spent"}`}>
          {feet ? `${name} ${say("ui.map.feet", { n: left })}` : of > 1 ? say("ui.leftOf", { name, left, of }) : name}
          {!left && of === 1 && <span class="f-unseen"> {say("ui.used")}</span>}
        </li>
      ))}
    </ul>
  );
}

/** What the map shows of someone, as text. */
export function PlaceTag({ who: { at, distance, movement } }: { who: CombatantView }) {
  const say = useSay();
  if (!at || (distance === undefined && !movement)) return null;
  return <small class="f-feet">{say(movement ? "ui.map.left" : "ui.map.away", { n: movement ?? distance })}</small>;
}
