// Making a sheet by a game's own steps. The engine holds their tables, and says which choices are legal.

import css from "fray:style/making";
import type { Engine, Fact, Field, Game, Made } from "fray-engine";
import { useMemo, useState } from "preact/hooks";
import messages from "../../../../languages/en/making.json" with { type: "json" };
import { Icon, IconButton, Undoable } from "../base/bits.js";
import { useStyle, useWords } from "../base/later.js";
import { put, type Values } from "../base/paths.js";
import { useSettings } from "../base/root.js";

type Maker = Game["makers"][number];
type Making = Pick<Engine, "make" | "rate" | "roll">;

export interface Props<T> {
  game: Game;
  value: T;
  onChange(value: T): void;
  /** What the value becomes. */
  apply(made: Made): T;
}

/** Undefined for what the engine refuses. */
function allowed<T>(ask: () => T): T | undefined {
  try {
    return ask();
  } catch {
    return undefined;
  }
}

const useEngine = () => useSettings().engine as Making;

function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl class="f-made">
      {facts.map(({ label, value, mark }) => (
        <div key={label} data-mark={mark || undefined}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The grade that a creature's numbers fall in, as they are typed. A sheet with a mistake in it has none. */
export function Rating({ game, sheet }: { game: Game; sheet: object }) {
  const engine = useEngine();
  useStyle(css);
  const facts = useMemo(() => allowed(() => engine.rate(game.id, sheet)), [engine, game.id, JSON.stringify(sheet)]);
  return facts?.length ? <Facts facts={facts} /> : null;
}

/** A button for each of the game's makers, and the one that is open. */
export function Makers<T>({ game, value, onChange, apply }: Props<T>) {
  const say = useWords(messages);
  const [open, setOpen] = useState<string>();
  const [drafts, setDrafts] = useState<Record<string, Values>>({});
  const [replaced, setReplaced] = useState<{ before: T }>();
  useStyle(css);
  const maker = game.makers.find(({ id }) => id === open);
  const use = (made: Made) => {
    setReplaced(replaced ?? { before: value });
    onChange(apply(made));
  };
  return (
    <>
      <div class="f-makers">
        {game.makers.map(({ id, label }) => (
          <button
            key={id}
            type="button"
            class="f-button"
            aria-expanded={id === open}
            onClick={() => {
              if (id !== open) setReplaced(undefined);
              setOpen(id === open ? undefined : id);
            }}
          >
            {label}
          </button>
        ))}
      </div>
      {maker && (
        <Steps
          {...{ game, maker, use }}
          close={() => setOpen(undefined)}
          choices={drafts[maker.id] ?? {}}
          onChange={(choices) => setDrafts({ ...drafts, [maker.id]: choices })}
        />
      )}
      {replaced && !maker && (
        <Undoable
          text={say("making.made")}
          undo={() => {
            setReplaced(undefined);
            onChange(replaced.before);
          }}
        />
      )}
    </>
  );
}

interface StepsProps {
  game: Game;
  maker: Maker;
  choices: Values;
  onChange(choices: Values): void;
  use(made: Made): void;
  close(): void;
}

function Steps({ game, maker, choices, onChange, use, close }: StepsProps) {
  const say = useWords(messages);
  const engine = useEngine();
  const make = (given: Values) => allowed(() => engine.make(game.id, maker.id, given));
  const made = make(choices) as Made;
  // The sheet is taken as soon as it is whole, so that closing the form loses nothing.
  const choose = (next: Values) => {
    const whole = make(next) as Made;
    onChange(next);
    if (!whole.lacking.length) use(whole);
  };
  // A choice may rule out a later one, as a species does a heavy weapon. That one then gives way.
  const settled = ({ name }: Field, value: unknown) => {
    const next = put(choices, name, value);
    const later = maker.fields.slice(maker.fields.findIndex((field) => field.name === name) + 1);
    const bare = later.reduce((all, field) => put(all, field.name, undefined), next);
    const keep = (all: Values, field: Field) => [put(all, field.name, next[field.name])].find(make) ?? all;
    return make(next) ? next : make(bare) && later.reduce(keep, bare);
  };
  return (
    <section class="f-stack f-making" aria-label={maker.label}>
      <small>{maker.help}</small>
      {maker.fields.map((field) => {
        const offer = (value: unknown) => {
          const next = settled(field, value);
          return next && (() => choose(next));
        };
        const step = { field, value: choices[field.name], offer };
        const dice = maker.rolls[field.name];
        return (
          <fieldset key={field.name}>
            <legend>{field.label}</legend>
            <small>{field.help}</small>
            {field.type === "list" ? <Counts {...step} made={made} /> : <Picks {...step} dice={dice} />}
          </fieldset>
        );
      })}
      <Facts facts={made.facts} />
      <small role="status">{made.lacking.map(({ message }) => message).join(" ")}</small>
      <button
        type="button"
        class="f-button f-primary"
        disabled={made.lacking.length > 0}
        onClick={() => {
          use(made);
          close();
        }}
      >
        {say("making.use")}
      </button>
    </section>
  );
}

interface StepProps {
  field: Field;
  value: unknown;
  /** What a tap that gives this value does, or undefined if the rules forbid it. */
  offer(value: unknown): (() => void) | undefined;
}

function optionsOf({ type, label, choices, min = 1, max = min }: Field): { value: unknown; label: string }[] {
  if (type === "boolean") return [{ value: true, label }];
  return choices ?? Array.from({ length: max - min + 1 }, (_, i) => ({ value: min + i, label: String(min + i) }));
}

/** One of some options, which a second tap takes back. With dice it can be rolled, or picked for a die at the table. */
function Picks({ field, value, offer, dice }: StepProps & { dice: string | undefined }) {
  const say = useWords(messages);
  const engine = useEngine();
  return (
    <div class="f-chips">
      {dice && (
        <button
          type="button"
          class="f-button"
          disabled={value !== undefined}
          onClick={() => offer(engine.roll(dice).total)?.()}
        >
          <Icon name="die" /> {say("making.roll")}
        </button>
      )}
      {optionsOf(field).map((option) => {
        const picked = option.value === value;
        const tap = offer(picked ? undefined : option.value);
        return (
          <button key={option.label} type="button" class="f-button" aria-pressed={picked} disabled={!tap} onClick={tap}>
            {option.label}
          </button>
        );
      })}
    </div>
  );
}

/** A list in which a choice may come more than once, with what each has come to. */
function Counts({ field, value, offer, made }: StepProps & { made: Made }) {
  const say = useWords(messages);
  const list = (value ?? []) as unknown[];
  return (
    <div class="f-counts" data-repeats>
      {field.item?.choices?.map(({ value, label: name }) => {
        const less = list.includes(value) ? offer(list.toSpliced(list.indexOf(value), 1)) : undefined;
        const more = offer([...list, value]);
        return (
          <div key={value} data-spent={!!less || undefined}>
            <span>{name}</span>
            <IconButton icon="minus" label={say("making.less", { name })} disabled={!less} onClick={() => less?.()} />
            <b>{made.totals.find((total) => total.value === value)?.label}</b>
            <IconButton icon="plus" label={say("making.more", { name })} disabled={!more} onClick={() => more?.()} />
          </div>
        );
      })}
    </div>
  );
}
