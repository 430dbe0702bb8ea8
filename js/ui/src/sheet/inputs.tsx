import type { Choice, Field } from "fray-engine";
import { useId, useState } from "preact/hooks";
import { House, Icon, Problems } from "../base/bits.js";
import { useShown } from "../base/names.js";
import type { Problem } from "../base/paths.js";
import { useSay } from "../base/root.js";

export interface InputProps {
  field: Field;
  value: unknown;
  onChange(value: unknown): void;
  /** With paths that start from this field. */
  problems: Problem[];
  /** Whom a `combatant` field offers when it lists no choices of its own. */
  people: Choice[];
}

interface Labelled extends InputProps {
  aria: { id: string; "aria-describedby": string; "aria-invalid": boolean };
}

/** Reads a whole number as people type or paste one, with a plus or a printer's minus. */
export function wholeNumber(text: string): number | undefined {
  const plain = text.trim().replace(/^[−–]/, "-");
  return /^[+-]?\d{1,15}$/.test(plain) ? Number(plain) : undefined;
}

/** What is not plainly a number stays as typed, so that the engine reads it or names the mistake. */
const typed = (text: string) => (text === "" ? undefined : (wholeNumber(text) ?? text));

/**
 * Binds a text box to a value. It shows `shown` until someone types, and from then their own letters for as long as
 * those are what the value came from, so that nothing changes under the caret.
 */
function useTyping({ value, onChange }: InputProps, read: (text: string) => unknown, shown = String(value ?? "")) {
  const [text, setText] = useState<string>();
  return {
    value: text !== undefined && JSON.stringify(read(text)) === JSON.stringify(value) ? text : shown,
    onInput({ currentTarget }: { currentTarget: HTMLInputElement }) {
      setText(currentTarget.value);
      onChange(read(currentTarget.value));
    },
  };
}

export const choicesOf = (field: Field, people: Choice[]) =>
  field.choices ?? (field.type === "combatant" ? people : undefined);

function Stepper(props: Labelled) {
  const { field, value, onChange, aria } = props;
  const say = useSay();
  const { min = -Infinity, max = Infinity, label: name } = field;
  const step = (by: number) => onChange(Math.min(max, Math.max(min, (Number(value ?? field.default) || 0) + by)));
  return (
    <div class="f-stepper" data-repeats>
      <button type="button" tabIndex={-1} aria-label={say("ui.less", { name })} onClick={() => step(-1)}>
        <Icon name="minus" />
      </button>
      <input
        {...aria}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        placeholder={String(field.default ?? "")}
        {...useTyping(props, typed)}
        onKeyDown={(event) => {
          if (event.key === "ArrowUp" || event.key === "ArrowDown") step(event.key === "ArrowUp" ? 1 : -1);
        }}
      />
      <button type="button" tabIndex={-1} aria-label={say("ui.more", { name })} onClick={() => step(1)}>
        <Icon name="plus" />
      </button>
    </div>
  );
}

function Text(props: Labelled) {
  const { field, value, aria } = props;
  const translated = useShown();
  const shown = (stored: unknown) => (field.name === "id" ? String : translated)(String(stored ?? ""));
  const typing = useTyping(props, field.type === "dice" ? typed : (text) => text || undefined, shown(value));
  const list = field.choices && `${aria.id}-list`;
  return (
    <>
      <input
        {...aria}
        type="text"
        dir="auto"
        autocomplete="off"
        list={list}
        placeholder={shown(field.default)}
        {...typing}
      />
      {list && (
        <datalist id={list}>
          {field.choices?.map((choice) => (
            <option key={choice.value} value={choice.value} label={choice.label} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** Two boxes, in feet. Half a point is passed on, so that the engine names what is missing. */
function Point(props: Labelled) {
  const { field, value, onChange, aria } = props;
  const point: unknown[] = Array.isArray(value) ? value : [];
  const box = (axis: string, i: number) => {
    const change = (next: unknown) => {
      const both = [point[0] ?? "", point[1] ?? ""].with(i, next ?? "");
      onChange(both.some((each) => each !== "") ? both : undefined);
    };
    const own = { ...aria, id: aria.id + (i || ""), "aria-label": `${field.label}: ${axis}` };
    const part = point[i] === "" ? undefined : point[i];
    return (
      <Text {...props} field={{ ...field, type: "dice", default: axis }} value={part} onChange={change} aria={own} />
    );
  };
  return <div class="f-line">{["x", "y"].map(box)}</div>;
}

/** What does not parse is passed on as text. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text || undefined;
  }
}

function Json(props: Labelled) {
  const typing = useTyping(props, parsed, JSON.stringify(props.value) ?? "");
  return <input {...props.aria} type="text" autocomplete="off" spellcheck={false} {...typing} />;
}

const OTHER = "\u2026other";

/** Someone who types "Foes" where "foes" is on offer means that one. */
function meant(text: string, choices: Choice[]): string | undefined {
  const same = (word: string) => word.trim().toLowerCase() === text.trim().toLowerCase();
  return choices.find(({ value, label }) => same(value) || same(label))?.value ?? (text || undefined);
}

function Select(props: Labelled) {
  const { field, value, onChange, people, aria } = props;
  const say = useSay();
  const [own, setOwn] = useState(false);
  const choices = choicesOf(field, people) ?? [];
  const other = own || (value !== undefined && !choices.some((choice) => choice.value === value));
  const read = field.or === "integer" ? typed : (text: string) => meant(text, choices);
  const typing = useTyping(props, read, useShown()(String(value ?? "")));
  const usual = choices.find((choice) => choice.value === field.default)?.value;
  return (
    <>
      <select
        {...aria}
        value={other ? OTHER : String(value ?? usual ?? "")}
        onChange={({ currentTarget: { value: picked } }) => {
          setOwn(picked === OTHER);
          onChange(picked === OTHER ? undefined : picked || undefined);
        }}
      >
        {!usual && !choices.some((choice) => !choice.value) && (
          <option value="">{say(field.required ? "ui.choose" : "ui.unset")}</option>
        )}
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
        {(field.or || other) && <option value={OTHER}>{say("ui.other")}</option>}
      </select>
      {other && (
        <input
          type="text"
          dir="auto"
          aria-label={say("ui.otherValue", { name: field.label })}
          inputMode={field.or === "integer" ? "numeric" : undefined}
          value={typing.value}
          onInput={(event) => {
            setOwn(true);
            typing.onInput(event);
          }}
        />
      )}
    </>
  );
}

/** A field that holds one value, with its label, its help and its mistakes. */
export function Input(props: InputProps) {
  const { field, value, onChange, problems } = props;
  const id = useId();
  const aria = { id, "aria-describedby": `${id}-bad ${id}-help`, "aria-invalid": problems.length > 0 };
  const Control =
    { integer: Stepper, choice: Select, combatant: Select, point: Point, json: Json }[field.type as string] ?? Text;
  const label = (
    <label for={id}>
      {field.label} {field.house && <House />}
    </label>
  );
  return (
    <div class={`f-field f-for-${field.type}`} title={field.help}>
      {field.type === "boolean" ? (
        <div class="f-check">
          <input
            {...aria}
            type="checkbox"
            checked={!!(value ?? field.default)}
            onChange={({ currentTarget: { checked } }) =>
              onChange(checked || (field.default || field.required ? false : undefined))
            }
          />
          {label}
        </div>
      ) : (
        <>
          {label}
          <Control {...props} aria={aria} />
        </>
      )}
      <Problems list={problems} id={`${id}-bad`} />
      {field.help && <small id={`${id}-help`}>{field.help}</small>}
    </div>
  );
}
