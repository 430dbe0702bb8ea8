import type { Game, Preset } from "fray-engine";
import { useState } from "preact/hooks";
import { Undoable } from "../base/bits.js";
import { nameOf } from "../base/names.js";
import { useSay } from "../base/root.js";

/** A host marks its own presets with `own`, since the engine does not know their ids. */
export type Offered = Preset & { own?: boolean; basedOn?: string };

interface Props<T> {
  game: Game;
  value: T;
  onChange(value: T): void;
  /** What the value becomes. `last` is the preset that was picked before. */
  apply(preset: Offered, last: Offered | undefined): T;
}

/** "Start from", which can be undone back to whatever was typed. */
export function Presets<T>({ game, value, onChange, apply }: Props<T>) {
  const say = useSay();
  const [picks, setPicks] = useState<{ preset: Offered; before: T; after: string }[]>([]);
  const last = picks.at(-1);
  const pick = (preset: Offered) => {
    const next = apply(structuredClone(preset), last?.preset);
    // Arrow keys pick every preset on the way, and one Undo takes them all back.
    const browsing = last?.after === JSON.stringify(value);
    const step = { preset, before: last && browsing ? last.before : value, after: JSON.stringify(next) };
    setPicks([...(browsing ? picks.slice(0, -1) : picks), step]);
    onChange(next);
  };
  return (
    <>
      <label class="f-field">
        <span>{say("ui.preset")}</span>
        <select
          value={last?.preset.id ?? ""}
          onChange={({ currentTarget }) => {
            const preset = game.presets[currentTarget.selectedIndex - 1];
            if (preset) pick(preset);
          }}
        >
          <option value="">{say("ui.choose")}</option>
          {game.presets.map((preset) => (
            <option key={preset.id} value={preset.id}>
              {nameOf(preset)}
            </option>
          ))}
        </select>
      </label>
      {last && (
        <Undoable
          text={say("ui.startedFrom", { name: nameOf(last.preset) })}
          undo={() => {
            setPicks(picks.slice(0, -1));
            onChange(last.before);
          }}
        />
      )}
    </>
  );
}
