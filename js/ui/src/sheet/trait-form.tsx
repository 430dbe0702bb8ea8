// One trait's fields: only the effects that its trigger can have, and only the clauses in use.

import type { Field, Game } from "fray-engine";
import type { ComponentType } from "preact";
import { useRef, useState } from "preact/hooks";
import { Fold } from "../base/bits.js";
import { asValues, besides, type Problem, put, under, type Values } from "../base/paths.js";
import { useSay } from "../base/root.js";

const CLAUSES = ["if", "unless"];

export interface TraitProps {
  game: Game;
  fields: Field[];
  trait: Values;
  onChange(trait: Values): void;
  problems: Problem[];
  /** It was started from nothing, and not from a trick. */
  building: boolean;
  /** The form that holds this one. A trait causes conditions that have traits, so each draws the other. */
  Form: ComponentType<{ fields: Field[]; value: Values; onChange(value: Values): void; problems: Problem[] }>;
}

/** The clauses in use, and one list to add another from. One that is cleared stays in sight until the trait is shut. */
function Clauses({ fields, trait, onChange, problems, Form }: TraitProps) {
  const say = useSay();
  const [touched, setTouched] = useState<string[]>([]);
  const groups = fields
    .filter(({ name }) => CLAUSES.includes(name))
    .map(({ name, label, fields = [] }) => {
      const value = asValues(trait[name]);
      const used = fields.filter((field) => field.name in value || touched.includes(`${name}.${field.name}`));
      return { name, label, value, used, rest: fields.filter((field) => !used.includes(field)) };
    });
  return (
    <>
      {groups.map(({ name, label, value, used }) => (
        <fieldset key={name} class="f-clauses" hidden={!used.length}>
          <legend>{label}</legend>
          <Form
            fields={used.map((field) => ({ ...field, help: undefined }))}
            value={value}
            problems={under(problems, name)}
            onChange={(next) => {
              setTouched([...new Set([...touched, ...used.map((field) => `${name}.${field.name}`)])]);
              onChange(put(trait, name, Object.keys(next).length ? next : undefined));
            }}
          />
        </fieldset>
      ))}
      <select
        aria-label={say("ui.addClause")}
        onChange={({ currentTarget }) => {
          setTouched([...touched, currentTarget.value]);
          currentTarget.selectedIndex = 0;
        }}
      >
        <option>{say("ui.addClause")}</option>
        {groups.map(({ name, label, rest }) => (
          <optgroup key={name} label={label}>
            {rest.map((field) => (
              <option key={field.name} value={`${name}.${field.name}`}>
                {field.label}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </>
  );
}

export function TraitForm(props: TraitProps) {
  const { game, fields, trait, onChange, problems, Form } = props;
  const say = useSay();
  const { effects } = game.traits;
  const effectsOf = ({ on }: Values) => effects[String(on ?? "immunity")] ?? [];
  // What one trigger cannot have is put aside, and comes back with a trigger that can.
  const aside = useRef<Values>({});
  const change = (next: Values) => {
    if (next.on === trait.on) return onChange(next);
    const all = Object.entries({ ...aside.current, ...next });
    const fits = ([name]: [string, unknown]) =>
      name === "name" || effectsOf(next).includes(name) || (!!next.on && !Object.values(effects).flat().includes(name));
    aside.current = Object.fromEntries(all.filter((entry) => !fits(entry)));
    onChange(Object.fromEntries(all.filter(fits)));
  };
  // A trick shows only its own numbers. Once its trigger is changed, the GM is building, and sees all that fits.
  const [first] = useState(trait);
  const building = props.building || trait.on !== first.on;
  const always = { value: "", label: say("ui.immunity") };
  const wanted = [...effectsOf(trait), ...(trait.on ? ["uses"] : [])];
  const does = fields
    .filter(({ name }) => wanted.includes(name) || (name in trait && !["name", "on", ...CLAUSES].includes(name)))
    // A list that is required starts open.
    .map((field): Field => ({ ...field, advanced: false, required: field.name === "immune" || field.name in first }));
  const [named, when] = ["name", "on"].map(
    (name) => ({ ...fields.find((field) => field.name === name), help: undefined }) as Field,
  ) as [Field, Field];
  const on = { ...when, choices: [...(when.choices ?? []), always] };
  const plain = [...(props.building ? [named, on] : []), ...does.filter(({ name }) => building || name in first)];
  const folded = [...(props.building ? [] : [named, on]), ...does.filter((field) => !plain.includes(field))];
  const ofFolded = problems.filter(
    (problem) =>
      !besides(
        [problem],
        folded.map(({ name }) => name),
      ).length,
  );
  const ofPlain = besides(problems, CLAUSES).filter((problem) => !ofFolded.includes(problem));
  const conditional = !!trait.on || [...CLAUSES, "noAction", "speed"].some((name) => name in trait);
  return (
    <>
      <Form fields={plain} value={trait} onChange={change} problems={ofPlain} />
      {conditional && <Clauses {...props} />}
      {folded.length > 0 && (
        <Fold title={say("ui.traitMore")} open={ofFolded.length > 0}>
          <Form fields={folded} value={trait} onChange={change} problems={ofFolded} />
        </Fold>
      )}
    </>
  );
}
