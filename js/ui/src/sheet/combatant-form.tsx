import type { Choice, Combatant, Field, Game, Made, Sheet } from "fray-engine";
import { namesFor, shownAs } from "../base/names.js";
import { besides, put, under, type Values, without } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { Makers, Rating } from "../making/entry.js";
import { FieldsForm, type FormProps } from "./form.js";
import { type Offered, Presets } from "./presets.js";

/** To the engine a side is any text. People would rather pick one of those in the fight. `names` is the game's. */
export function withSides(fields: Field[], sides: string[] = [], names?: Choice[]): Field[] {
  const choices = [...new Set(sides)].filter(Boolean).map((side) => ({ value: side, label: shownAs(names, side) }));
  return fields.map((field) => {
    if (!choices.length || (field.name !== "side" && field.among !== "sides")) return field;
    return { ...field, type: "choice", choices, or: field.required ? "text" : undefined };
  });
}

/** A sheet. Picking a preset copies its numbers in. */
export function SheetForm(props: FormProps<Partial<Sheet>> & { game: Game }) {
  return (
    <div class="f-stack">
      <Presets<Partial<Sheet>> {...props} apply={(preset) => preset.sheet} />
      <Makers<Partial<Sheet>> {...props} apply={(made) => made.sheet} />
      <FieldsForm {...props} fields={props.game.sheet} />
    </div>
  );
}

/** A size of their own, as a host gives from a token, wins over their sheet's. People see one size: the sheet's. */
export function sized({ size, ...who }: Combatant): Combatant {
  return size ? { ...who, sheet: { ...who.sheet, size } } : who;
}

/** Takes a preset's numbers, and its name unless one was typed. */
export function startedFrom(game: Game, who: Combatant, preset: Offered, last: Offered | undefined): Combatant {
  const given = [last, game.presets.find(({ id }) => id === (who.basedOn ?? who.preset))].map((one) => one?.name);
  const name = who.name && !given.includes(who.name) ? who.name : preset.name;
  const next: Values = { ...sized(who), name, player: preset.player, sheet: preset.sheet };
  const basedOn = preset.own ? preset.basedOn : preset.id;
  return put(put(next, "preset", undefined), "basedOn", basedOn) as unknown as Combatant;
}

function madeOver({ preset: _, basedOn: __, ...who }: Combatant, { player, sheet }: Made): Combatant {
  return { ...who, player, sheet } as Combatant;
}

/** A whole combatant: a preset, the name, side and count, and the sheet. `omit` names fields that the host decides. */
export function CombatantForm(props: FormProps<Combatant> & { game: Game; omit?: string[]; sides?: string[] }) {
  const { game, value, onChange, problems, people, omit = [], sides } = props;
  const say = useSay();
  const names = namesFor(game, value);
  const who = sized(value);
  const ofSize = under(problems, "size").map((problem) => ({ ...problem, path: "size" }));
  const fields = withSides(without(game.combatant, "preset", "size", ...omit), sides, game.names).map((field) =>
    field.name === "count" ? { default: 1, ...field } : field,
  );
  return (
    <div class="f-stack">
      <Presets {...props} apply={(preset, last) => startedFrom(game, value, preset, last)} />
      <Makers {...props} apply={(made) => madeOver(value, made)} />
      <FieldsForm {...props} fields={fields} names={names} problems={besides(problems, ["sheet", "size"])} />
      <h3>{say("ui.sheet")}</h3>
      {!who.player && !who.preset && <Rating game={game} sheet={who.sheet} />}
      <FieldsForm
        fields={game.sheet}
        value={who.sheet ?? {}}
        onChange={(sheet) => onChange({ ...who, sheet })}
        problems={[...under(problems, "sheet"), ...ofSize]}
        {...{ game, people, names }}
      />
    </div>
  );
}
