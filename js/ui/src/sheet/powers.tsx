// Powers on a sheet: pick a ready-made one and change its numbers, and pick whom one summons.

import type { Combatant, Field, Game } from "fray-engine";
import { createContext } from "preact";
import { useState } from "preact/hooks";
import { Fold, Icon, Problems } from "../base/bits.js";
import { useReveal } from "../base/hooks.js";
import { nameOf } from "../base/names.js";
import { asValues, besides, put, under, type Values, without } from "../base/paths.js";
import { useSay } from "../base/root.js";
import type { InputProps } from "./inputs.js";
import { inOwnWords, titleOf, unused } from "./ready-made.js";
import type { TraitProps } from "./trait-form.js";

/** The ready-made power that was added last. Its row opens. */
export const Added = createContext<{ list: string; at: number } | undefined>(undefined);

/** Puts a ready-made power in whichever of a sheet's lists it belongs to. */
export function AddPower({ game, sheet, add }: { game: Game; sheet: Values; add(list: string, all: unknown[]): void }) {
  const say = useSay();
  const [picking, setPicking] = useState(false);
  const menu = useReveal<HTMLDivElement>(picking);
  const pick = ({ label, list, gear }: Game["powers"][number]) => {
    const own = [sheet[list]].find(Array.isArray) ?? [];
    setPicking(false);
    add(list, [...own, { name: unused(label, own.map(titleOf)), ...inOwnWords(game, gear) }]);
  };
  return (
    <div class="f-stack">
      <button type="button" class="f-button" aria-expanded={picking} onClick={() => setPicking(!picking)}>
        <Icon name="plus" /> {say("ui.addPower")}
      </button>
      {picking && (
        <div class="f-menu" ref={menu}>
          {game.powers.map((power) => (
            <button key={power.id} type="button" class="f-button" onClick={() => pick(power)}>
              {power.label}
            </button>
          ))}
          <small>{say("ui.addPowerHelp")}</small>
        </div>
      )}
    </div>
  );
}

/** The summoned cannot summon, so their sheet does not offer it. */
const unsummoning = (fields: Field[]): Field[] =>
  fields.map(({ item, ...field }) => ({
    ...field,
    item: item?.fields ? { ...item, fields: without(item.fields, "summons") } : item,
  }));

/** Whom some gear summons: one of the game's creatures, or a sheet of its own. */
export function Summoned({
  field,
  value,
  onChange,
  problems,
  game,
  Form,
}: InputProps & Pick<TraitProps, "game" | "Form">) {
  const say = useSay();
  const who = asValues(value);
  const preset = game.presets.find(({ id }) => id === who.preset);
  const pick = ({
    id,
    name,
    sheet,
    own,
    basedOn,
  }: Game["presets"][number] & Pick<Combatant, "basedOn"> & { own?: boolean }) =>
    onChange(own ? put({ name, sheet }, "basedOn", basedOn) : { preset: id });
  // A ready-made creature's numbers are copied in when one of them is first changed.
  const { preset: _, ...rest } = who;
  const whole = preset && !who.sheet ? { name: nameOf(preset), ...rest, sheet: inOwnWords(game, preset.sheet) } : who;
  const ofSheet = under(problems, "sheet");
  const name = String(who.name ?? (preset ? nameOf(preset) : (who.preset ?? who.id ?? "")));
  return (
    <div class="f-stack">
      <label class="f-field">
        <span>{field.label}</span>
        <select
          value=""
          onChange={({ currentTarget }) => {
            const picked = game.presets[currentTarget.selectedIndex - 1];
            currentTarget.selectedIndex = 0;
            if (picked) pick(picked);
          }}
        >
          <option value="">{name || say("ui.choose")}</option>
          {game.presets.map((one) => (
            <option key={one.id}>{nameOf(one)}</option>
          ))}
        </select>
      </label>
      <Problems list={besides(problems, ["sheet"])} />
      <Fold title={say("ui.theirSheet")} open={ofSheet.length > 0}>
        <Form
          fields={game.combatant.filter(({ name }) => name === "name")}
          value={whole}
          onChange={onChange}
          problems={[]}
        />
        <Form
          fields={unsummoning(game.sheet)}
          value={asValues(whole.sheet)}
          onChange={(sheet) => onChange({ ...whole, sheet })}
          problems={ofSheet}
        />
      </Fold>
    </div>
  );
}
