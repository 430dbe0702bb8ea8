import type { Combatant, Command, Field, Sheet } from "fray-engine";
import { useRef } from "preact/hooks";
import { IconButton, Problems } from "../base/bits.js";
import { findIn, namesFor, shownAs } from "../base/names.js";
import { asValues, besides, under } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { CombatantForm, SheetForm, withSides } from "../sheet/combatant-form.js";
import { FieldsForm, type FormProps } from "../sheet/form.js";
import { Bearer } from "../sheet/traits.js";
import type { Table } from "../table/table.js";
import { usualSide } from "./drafts.js";

function Order({ value, onChange, people, problems }: FormProps<string[]>) {
  const say = useSay();
  return (
    <>
      <ol class="f-order">
        {value.map((id, i) => {
          const name = shownAs(people, id);
          const move = (to: number) => to >= 0 && onChange(value.toSpliced(i, 1).toSpliced(to, 0, id));
          return (
            <li key={id}>
              <bdi>{name}</bdi>
              <IconButton icon="up" label={say("ui.moveUp", { name })} onClick={() => move(i - 1)} />
              <IconButton icon="down" label={say("ui.moveDown", { name })} onClick={() => move(i + 1)} />
            </li>
          );
        })}
      </ol>
      <Problems list={problems} />
    </>
  );
}

/** A newcomer's side follows whether they are a player's, until the GM picks one. */
function Newcomer({ table, value, onChange, problems }: FormProps<Combatant> & { table: Table }) {
  const { game, view, people } = table;
  const picked = useRef(value.side !== usualSide(view, !!value.player));
  const change = (next: Combatant) => {
    // Undoing "Start from" changes both at once, and picks nothing.
    if (next.side !== value.side && !next.player === !value.player) picked.current = true;
    onChange(picked.current ? next : { ...next, side: usualSide(view, !!next.player) });
  };
  const sides = [...view.combatants.map(({ side }) => side), usualSide(view, true), usualSide(view, false)];
  return <CombatantForm {...{ game, people, value, problems, sides }} onChange={change} />;
}

/** The fields of a command, from an action or from `game.commands`. */
export function CommandForm(props: FormProps<Command> & { table: Table; fields: Field[] }) {
  const { table, value: command, onChange, problems, fields } = props;
  const { game, view, people } = table;
  const who = findIn(view, asValues(command).target);
  const names = namesFor(game, who);
  const part = <T,>(name: string) => ({
    people,
    value: (asValues(command)[name] ?? {}) as T,
    onChange: (next: T) => onChange({ ...command, [name]: next }),
    problems: [...under(problems, name), ...besides(problems, [name])],
  });
  switch (command.type) {
    case "join":
      return <Newcomer {...part<Combatant>("combatant")} table={table} />;
    case "editSheet":
      return (
        <Bearer.Provider value={who}>
          <SheetForm {...part<Partial<Sheet>>("sheet")} game={game} names={names} />
        </Bearer.Provider>
      );
    case "setOptions":
      return <FieldsForm {...part<object>("options")} game={game} fields={game.options} names={game.names} />;
    case "reorder":
      return <Order {...part<string[]>("order")} />;
    default: {
      const sides = view.combatants.map((who) => who.side);
      const shown = command.type === "rename" ? names : undefined;
      return (
        <FieldsForm {...props} {...{ game, people }} names={shown} fields={withSides(fields, sides, game.names)} />
      );
    }
  }
}
