import type { Choice, Field, Game } from "fray-engine";
import { type ComponentChildren, Fragment } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Fold, House, Icon, IconButton, Problems } from "../base/bits.js";
import { useReveal } from "../base/hooks.js";
import { Names, shownAs, useShown } from "../base/names.js";
import { asValues, besides, type Problem, put, relabelled, under, type Values, without } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { choicesOf, Input, type InputProps } from "./inputs.js";
import { Added, AddPower, Summoned } from "./powers.js";
import { CopyGear, FormGame } from "./ready-made.js";
import { Traits } from "./traits.js";

export interface FormProps<T> {
  value: T;
  onChange(value: T): void;
  /** With paths that start from `value`. Each shows beside its field. */
  problems?: Problem[];
  /** Whom `combatant` fields offer. */
  people?: Choice[];
  /** Stored words to show in the reader's language, such as the game's `names` for its options. */
  names?: Choice[];
  /** Gives the form the game's tricks and ready-made gear. Without it, a condition's traits are typed as JSON. */
  game?: Game;
}

/** Kept by the engine or a host, and never typed. A form leaves their values as they are. */
const UNSHOWN = ["alias", "basedOn", "builtIn", "meta"];

/** Seldom needed, but the whole point of the gear that has them. */
const TELLING = ["causes", "friendly", "targets", "radius"];

/** Gear with one of these is a power. It shows the numbers that it has, and folds away the rest. */
const POWERS = ["uses", "recharge", "free", "shape", "save", "drain", "push", "temporary", "summons", "raises"];

/** The fields to fold away. A condition that the game does not know needs its traits, or to be called one's own. */
function useFolded(fields: Field[], values: Values): Field[] {
  const [first] = useState(values);
  const gear = fields.some(({ name }) => name === "drain");
  if (gear && POWERS.some((name) => name in first))
    return fields.filter(({ name }) => name === "id" || !(name === "name" || name in first));
  const set = gear ? Object.keys(first).filter((name) => name !== "id") : [];
  const telling = ["tactics", ...set, ...[...TELLING, "save"].filter((name) => name in first)];
  const known = fields.find(({ name }) => name === "condition")?.choices;
  const own = known && values.condition !== undefined && !known.some(({ value }) => value === values.condition);
  const plain = [...telling, ...(own || !known ? ["traits"] : []), ...(own && !values.traits ? ["custom"] : [])];
  if (fields.every(({ advanced }) => advanced)) return [];
  return fields.filter(({ name, advanced }) => advanced && !plain.includes(name));
}

/** A form for any list of the engine's fields. A field left empty is left out of the value. */
export function FieldsForm<T extends object>(props: FormProps<T> & { fields: Field[] }) {
  const { problems, people = [] } = props;
  const fields = without(props.fields, ...UNSHOWN);
  const outer = useContext(Names);
  const inherited = useContext(FormGame);
  const game = props.game ?? inherited;
  const say = useSay();
  const values = asValues(props.value);
  const [added, setAdded] = useState<{ list: string; at: number }>();
  const addPower = (list: string, all: unknown[]) => {
    setAdded({ list, at: all.length - 1 });
    props.onChange(put(values, list, all) as T);
  };
  const show = (field: Field) => (
    <Fragment key={field.name}>
      <AnyField
        field={field}
        value={values[field.name]}
        onChange={(value) => props.onChange(put(values, field.name, value) as T)}
        problems={under(problems, field.name).map((one) => ({ ...one, message: relabelled(one.message, fields) }))}
        people={people}
      />
      {!!game?.powers.length && field.name === "abilities" && <AddPower {...{ game }} sheet={values} add={addPower} />}
    </Fragment>
  );
  const folded = useFolded(fields, values);
  const names = fields.map((field) => field.name);
  const dense = fields.length > 2 && fields.every((field) => field.type === "integer");
  return (
    <Names.Provider value={props.names ?? outer}>
      <FormGame.Provider value={game}>
        <Added.Provider value={added}>
          <div class={`f-form ${dense ? "f-dense" : ""}`}>
            <Problems list={besides(problems, names)} />
            {fields.filter((field) => !folded.includes(field)).map(show)}
            {folded.length > 0 && (
              <Fold title={say("ui.advanced")} open={folded.some((field) => under(problems, field.name).length > 0)}>
                <div class="f-form">{folded.map(show)}</div>
              </Fold>
            )}
          </div>
        </Added.Provider>
      </FormGame.Provider>
    </Names.Provider>
  );
}

function AnyField(props: InputProps) {
  const { field, people } = props;
  const game = useContext(FormGame);
  if (game && field.type === "list" && field.name === "traits")
    return <Traits {...props} game={game} Form={FieldsForm} />;
  if (game && field.type === "json" && field.name === "combatant")
    return <Summoned {...props} game={game} Form={FieldsForm} />;
  if (field.like) return <Input {...props} field={{ ...field, type: "json" }} />;
  if (field.type === "object") return <Nested {...props} />;
  if (field.type === "map") return <Pairs {...props} />;
  if (field.type !== "list") return <Input {...props} />;
  // A table with a house default may repeat a choice, which ticks cannot say.
  const repeats = (list: unknown) => Array.isArray(list) && new Set(list).size < list.length;
  const choices = field.item && field.item.type !== "text" && !field.item.or && choicesOf(field.item, people);
  const ticked = field.choices ?? choices;
  return ticked && !repeats(field.default) ? <Ticks {...props} choices={ticked} /> : <Rows {...props} />;
}

/** One line that says what a folded field holds. */
export function gist(field: Field | undefined, value: unknown, shown = (stored: string) => stored): string {
  if (Array.isArray(value)) return value.map((item) => gist(field?.item, item, shown)).join(", ");
  if (typeof value === "boolean") return value ? "✓" : "✗";
  if (typeof value !== "object") return shown(shownAs(field?.choices, String(value ?? "")));
  const values = asValues(value);
  const inner = (name: string) => field?.fields?.find((each) => each.name === name);
  const title = ["name", "id", "preset", "word", "condition", "effect"].find((name) => values[name]);
  if (title) return gist(inner(title), values[title], shown);
  return Object.entries(values)
    .map(([name, each]) => `${inner(name)?.label ?? shown(name)} ${gist(inner(name), each, shown)}`)
    .join(", ");
}

function Group({
  field,
  value,
  problems,
  children,
  open,
}: InputProps & { children: ComponentChildren; open?: boolean }) {
  const game = useContext(FormGame);
  const word = useShown();
  const creature = (stored: string) => game?.presets.find(({ id }) => id === stored)?.label ?? word(stored);
  const title = (
    <>
      {field.label} {field.house && <House />}{" "}
      <small dir="auto">{gist(field, value ?? field.default, field.name === "summons" ? creature : word)}</small>
    </>
  );
  return (
    <Fold title={title} open={open || field.required || problems.length > 0}>
      {field.help && <small>{field.help}</small>}
      {children}
    </Fold>
  );
}

const orNothing = (values: Values) => (Object.keys(values).length ? values : undefined);

function Nested(props: InputProps) {
  const { field, value, onChange } = props;
  return (
    <Group {...props} open={!!value && POWERS.includes(field.name)}>
      <FieldsForm
        {...props}
        fields={field.fields ?? []}
        value={asValues(value ?? field.default)}
        onChange={(next) => onChange(orNothing(next))}
      />
    </Group>
  );
}

const listOf = ({ field, value }: InputProps): unknown[] => [value, field.default].find(Array.isArray) ?? [];
const setList = ({ field, onChange }: InputProps, list: unknown[]) =>
  onChange(list.length || field.default ? list : undefined);

function Ticks(props: InputProps & { choices: Choice[] }) {
  const { field, choices, problems } = props;
  const list = listOf(props);
  return (
    <fieldset class="f-ticks">
      <legend>
        {field.label} {field.house && <House />}
      </legend>
      {choices.map(({ value, label }) => (
        <label key={value}>
          <input
            type="checkbox"
            checked={list.includes(value)}
            onChange={() => setList(props, list.includes(value) ? list.filter((v) => v !== value) : [...list, value])}
          />
          <bdi>{label}</bdi>
        </label>
      ))}
      <Problems list={problems} />
      {field.help && <small>{field.help}</small>}
    </fieldset>
  );
}

/** One that is `arriving` was added by a button that is gone, so it takes the focus and comes into sight. */
function Row({ arriving, arrived, children }: { arriving: boolean; arrived(): void; children: ComponentChildren }) {
  const ref = useReveal<HTMLDivElement>(arriving);
  useEffect(() => {
    if (!arriving) return;
    ref.current?.querySelector("summary")?.focus({ preventScroll: true });
    arrived();
  }, [arriving]);
  return (
    <div class="f-item" ref={ref}>
      {children}
    </div>
  );
}

function Rows(props: InputProps) {
  const { field, problems, people } = props;
  const say = useSay();
  const shown = useShown();
  const list = listOf(props);
  const item = field.item as Field;
  const [added, setAdded] = useState<number>();
  const add = (value: unknown) => {
    setAdded(list.length);
    setList(props, [...list, value]);
  };
  const power = useContext(Added);
  const [arriving, setArriving] = useState(false);
  useLayoutEffect(() => {
    if (power?.list !== field.name) return;
    setAdded(power.at);
    setArriving(true);
  }, [power]);
  // A removal moves the rows up, and they must not keep what they knew of the one before.
  const [removals, setRemovals] = useState(0);
  return (
    <Group {...props} open={arriving}>
      <Problems list={besides(problems, Object.keys(list))} />
      {list.map((value, i) => {
        const label = `${item.label || field.label} ${i + 1}`;
        const own = under(problems, `${i}`);
        const onChange = (next: unknown) => setList(props, list.with(i, next ?? (item.fields ? {} : "")));
        return (
          <Row key={`${removals} ${i}`} arriving={arriving && i === added} arrived={() => setArriving(false)}>
            {item.fields ? (
              <Fold
                title={
                  <>
                    <span class="f-nth">{i + 1}</span> <bdi>{gist(item, value, shown) || label}</bdi>
                  </>
                }
                open={i === added || !orNothing(asValues(value)) || own.length > 0}
              >
                <FieldsForm fields={item.fields} value={asValues(value)} {...{ onChange, people }} problems={own} />
              </Fold>
            ) : (
              <AnyField
                field={{ ...item, label }}
                value={value === "" ? undefined : value}
                {...{ onChange, people }}
                problems={own}
              />
            )}
            <IconButton
              icon="bin"
              label={say("ui.removeItem", { name: label })}
              onClick={() => {
                setAdded(undefined);
                setRemovals(removals + 1);
                setList(props, list.toSpliced(i, 1));
              }}
            />
          </Row>
        );
      })}
      <div class="f-line f-adding">
        <button
          type="button"
          class="f-button"
          aria-label={say("ui.addItem", { name: field.label })}
          onClick={() => add(item.fields ? {} : "")}
        >
          <Icon name="plus" /> {say("ui.add")}
        </button>
        <CopyGear {...{ field, list, add }} />
      </div>
    </Group>
  );
}

function Pairs(props: InputProps) {
  const { field, value, onChange, problems, people } = props;
  const say = useSay();
  const shown = useShown();
  const [name, setName] = useState("");
  const values = asValues(value ?? field.default);
  const item = field.item as Field;
  const add = () => {
    if (name.trim()) onChange({ [name.trim()]: item.default ?? 0, ...values });
    setName("");
  };
  return (
    <Group {...props}>
      <Problems list={besides(problems, Object.keys(values))} />
      {Object.entries(values).map(([key, each]) => (
        <div class="f-item" key={key}>
          <AnyField
            field={{ ...item, label: shown(key) }}
            value={each}
            onChange={(next) => onChange(put(values, key, next ?? ""))}
            problems={under(problems, key)}
            people={people}
          />
          <IconButton
            icon="bin"
            label={say("ui.removeItem", { name: shown(key) })}
            onClick={() => onChange(orNothing(put(values, key, undefined)))}
          />
        </div>
      ))}
      <div class="f-item">
        <input
          type="text"
          aria-label={`${field.label}: ${say("ui.name")}`}
          placeholder={say("ui.name")}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            add();
          }}
        />
        <button type="button" class="f-button" aria-label={say("ui.addItem", { name: field.label })} onClick={add}>
          {say("ui.add")}
        </button>
      </div>
    </Group>
  );
}
