import type { Combatant, Field, Game } from "fray-engine";
import { Fold, Problems } from "../base/bits.js";
import { namesFor } from "../base/names.js";
import { besides, put, under, type Values, without } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { startedFrom } from "../sheet/combatant-form.js";
import { FieldsForm, type FormProps } from "../sheet/form.js";
import { Presets } from "../sheet/presets.js";
import { Clause, including, More } from "./blanks.js";
import type { Cast } from "./people.js";

/** The GM's commands that are offered, likeliest first. A cue that came with another keeps it. */
const OFFERED =
  "damage heal addCondition setStatus join end note editSheet endCondition setHidden setSide rename remove";
const MOST_COMMANDS = 20;
/** Stands for the targets that are ticked. No side has this name, since the engine trims them. */
const TICKED = " ticked";
/** Goes before a zone's id, for the same reason. */
const IN_ZONE = " in ";

interface Props<T> extends FormProps<T> {
  game: Game;
  cast: Cast;
}

/** What a cue does. `fresh` gives the fields that a new command starts with. */
export function Then({ fresh, ...props }: Props<Values[]> & { fresh(type: string): Values }) {
  const { game, value, onChange, problems } = props;
  const say = useSay();
  const topic = (type: unknown) => game.commands.find((one) => one.type === type);
  return (
    <fieldset class="f-stack f-blanks">
      <legend>{say("ui.cue.then")}</legend>
      <Problems list={besides(problems, Object.keys(value))} />
      {value.map((command, at) => {
        const own = { ...props, problems: under(problems, `${at}`) };
        const change = (now: Values) => onChange(value.with(at, now));
        return (
          <Clause
            key={`${value.length} ${at}`}
            title={topic(command.type)?.label ?? String(command.type)}
            remove={() => onChange(value.toSpliced(at, 1))}
          >
            {command.type === "join" ? (
              <Joiner
                {...own}
                value={(command.combatant ?? {}) as Combatant}
                onChange={(combatant) => change({ ...command, combatant })}
                problems={under(own.problems, "combatant")}
              />
            ) : (
              <Deed {...own} fields={topic(command.type)?.fields ?? []} value={command} onChange={change} />
            )}
          </Clause>
        );
      })}
      {value.length < MOST_COMMANDS && (
        <More
          label={say("ui.cue.moreThen")}
          kinds={OFFERED.split(" ").map((type) => ({ value: type, label: topic(type)?.label ?? type }))}
          add={(type) => onChange([...value, { type, ...fresh(type) }])}
        />
      )}
    </fieldset>
  );
}

/** A field as a blank: with no help, and a list of the sides where it is one. */
const asBlank = ({ help, ...field }: Field, { sides }: Cast): Field =>
  ["side", "winner"].includes(field.name) ? { ...field, type: "choice", choices: sides } : field;

function Deed({ fields, game, cast, value, onChange, problems }: Props<Values> & { fields: Field[] }) {
  const say = useSay();
  const several = fields.some(({ name }) => name === "targets");
  const aims = several ? ["target", "targets", "side", "zone"] : [];
  const targets = (value.targets ?? (value.target ? [value.target] : [])) as string[];
  const whom: Field[] = [
    {
      ...{ name: "side", type: "choice", label: say("ui.cue.who"), required: true, default: TICKED },
      choices: [
        { value: TICKED, label: say("ui.cue.ticked") },
        ...cast.sides.map(({ value, label }) => ({ value, label: say("ui.cue.eachOf", { side: label }) })),
        ...including(cast.zones, [value.zone]).map(({ value, label }) => ({
          value: IN_ZONE + value,
          label: say("ui.cue.eachIn", { zone: label }),
        })),
      ],
    },
    { name: "targets", type: "list", label: say("ui.cue.allOf"), choices: including(cast.people, targets) },
  ];
  const aim = ({ side, targets = [] }: Values) => {
    const rest = aims.reduce((left, name) => put(left, name, undefined), value);
    if (`${side}`.startsWith(IN_ZONE)) return onChange({ ...rest, zone: `${side}`.slice(IN_ZONE.length) });
    onChange(side && side !== TICKED ? { ...rest, side } : { ...rest, targets });
  };
  // What most commands can do without waits under "More".
  const rest = without(fields, "dice", "force", ...aims).map((field) => ({
    ...asBlank(field, cast),
    advanced: !field.required && !["winner", "rounds", "secret"].includes(field.name),
  }));
  return (
    <>
      {several && (
        <FieldsForm
          fields={value.side || value.zone ? whom.slice(0, 1) : whom}
          value={{ side: value.zone ? IN_ZONE + value.zone : value.side, targets }}
          onChange={aim}
          problems={aims.flatMap((name) => under(problems, name)).map(({ message }) => ({ message }))}
        />
      )}
      <FieldsForm
        fields={rest}
        people={cast.people}
        problems={besides(problems, aims)}
        {...{ game, value, onChange }}
      />
    </>
  );
}

function Joiner({ game, cast, value, onChange, problems }: Props<Combatant>) {
  const names = namesFor(game, value);
  const fields = game.combatant
    .filter(({ name }) => ["name", "side", "count", "hidden", "arrives"].includes(name))
    .map((field) => ({ ...asBlank(field, cast), advanced: false, ...(field.name === "count" && { default: 1 }) }));
  const inSheet = under(problems, "sheet");
  return (
    <>
      <Presets {...{ game, value, onChange }} apply={(preset, last) => startedFrom(game, value, preset, last)} />
      <FieldsForm {...{ fields, names, value, onChange }} problems={besides(problems, ["sheet"])} />
      <Fold title={useSay()("ui.sheet")} open={inSheet.length > 0}>
        <FieldsForm
          {...{ game, names }}
          fields={game.sheet}
          value={value.sheet ?? {}}
          onChange={(sheet) => onChange({ ...value, sheet })}
          problems={inSheet}
        />
      </Fold>
    </>
  );
}
