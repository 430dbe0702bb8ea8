import type { Combatant, Game, Setup } from "fray-engine";
import { useState } from "preact/hooks";
import { Fold, Icon, IconButton, Problems, Undoable } from "../base/bits.js";
import { namesFor, shownAs } from "../base/names.js";
import { besides, under } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { CombatantForm } from "./combatant-form.js";
import { FieldsForm, type FormProps } from "./form.js";
import { StartApart } from "./start-apart.js";

/** A whole setup: its combatants and house rules, and its game for as long as nothing depends on that. */
export function SetupForm({
  games,
  game,
  value,
  onChange,
  problems,
}: FormProps<Setup> & { games: Game[]; game: Game }) {
  const say = useSay();
  const members: Combatant[] = value.combatants ?? [];
  const [removed, setRemoved] = useState<{ who: Combatant; at: number }[]>([]);
  const setMembers = (combatants: Combatant[]) => onChange({ ...value, combatants } as Setup);
  const nameOf = (who: Combatant) => {
    const stored = who.name ?? game.presets.find(({ id }) => id === who.preset)?.name ?? who.id;
    return stored === undefined ? say("ui.unnamed") : shownAs(namesFor(game, who), stored);
  };
  const latest = removed.at(-1);
  const row = (who: Combatant, at: number) => {
    const own = under(problems, `combatants.${at}`);
    const remove = () => {
      setRemoved([...removed, { who, at }]);
      setMembers(members.toSpliced(at, 1));
    };
    return (
      // A removal moves the rows up, and their forms must not keep what they knew of the row before.
      <div class="f-item" key={`${removed.length} ${at}`}>
        <Fold title={<bdi>{nameOf(who)}</bdi>} open={own.length > 0}>
          <CombatantForm
            game={game}
            value={who}
            onChange={(next) => setMembers(members.with(at, next))}
            problems={own}
            sides={["party", "foes", ...members.filter((one) => one !== who).map(({ side }) => side)]}
          />
        </Fold>
        <IconButton icon="bin" label={say("ui.removeItem", { name: nameOf(who) })} onClick={remove} />
      </div>
    );
  };
  return (
    <div class="f-stack">
      <label class="f-field">
        <span>{say("ui.game")}</span>
        <select
          value={game.id}
          disabled={members.length > 0 || Object.keys(value.options ?? {}).length > 0}
          onChange={({ currentTarget }) => {
            setRemoved([]);
            onChange({ ...value, rules: currentTarget.value } as Setup);
          }}
        >
          {games.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <Problems list={besides(problems, ["combatants", "options", "apart"])} />
      <Problems list={besides(under(problems, "combatants"), Object.keys(members))} />
      {members.map(row)}
      {latest && (
        <Undoable
          text={say("ui.removed", { name: nameOf(latest.who) })}
          undo={() => {
            setRemoved(removed.slice(0, -1));
            setMembers(members.toSpliced(latest.at, 0, latest.who));
          }}
        />
      )}
      <button type="button" class="f-button" onClick={() => setMembers([...members, { side: "foes" }])}>
        <Icon name="plus" /> {say("ui.addCombatant")}
      </button>
      <StartApart {...{ value, onChange, problems }} />
      <Fold title={say("ui.houseRules")} open={under(problems, "options").length > 0}>
        <FieldsForm
          fields={game.options}
          game={game}
          names={game.names}
          value={value.options ?? {}}
          onChange={(options) => onChange({ ...value, options })}
          problems={under(problems, "options")}
        />
      </Fold>
    </div>
  );
}
