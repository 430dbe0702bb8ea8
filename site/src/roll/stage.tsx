import type { Die } from "fray-engine";
import { useState } from "preact/hooks";
import { Dice, Icon } from "#ui";
import { type Draft, fresh, type RollRecord } from "../store/records.js";
import { store } from "../store/store.js";
import { say } from "../words.js";

const ROLLS_KEPT = 30;

type Rolled = Draft<RollRecord>;

/** The last roll made here, and the function that records one. */
export function useRoll(): [
  Rolled | undefined,
  (name: string, roll: { total: number; dice?: Die[] }, verdict?: string) => void,
] {
  const [last, setLast] = useState<Rolled>();
  return [
    last,
    (name, { total, dice = [] }, verdict) => {
      const record: Rolled = { ...fresh(name), kind: "roll", total, dice, verdict };
      setLast(record);
      store.save(record);
      for (const old of store.list("roll").slice(ROLLS_KEPT)) store.erase(old.id);
    },
  ];
}

export function Stage({ roll, hint }: { roll: Rolled | undefined; hint: string }) {
  return (
    <div class="stage" role="status">
      {roll ? (
        <div key={roll.id} class={roll.dice.length > 4 ? "many" : ""}>
          <Dice dice={roll.dice} />
          <p>
            <b>{roll.total}</b> {roll.verdict}
          </p>
        </div>
      ) : (
        <p class="hint">{hint}</p>
      )}
    </div>
  );
}

export function RollButton({ onClick, disabled, note }: { onClick(): void; disabled: boolean; note?: string | false }) {
  return (
    <button type="button" class="f-button f-primary go" onClick={onClick} disabled={disabled}>
      <Icon name="die" /> {say("site.roll.go")} {note && <small>{note}</small>}
    </button>
  );
}
