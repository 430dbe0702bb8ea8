// The trait editor: pick a common trick and change its numbers, or build another.

import type { CombatantView, Game, SpecialTrait } from "fray-engine";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Fold, Icon, IconButton, Problems, Undoable } from "../base/bits.js";
import { useReveal } from "../base/hooks.js";
import { useShown } from "../base/names.js";
import { asProblem, asValues, besides, type Problem, under, type Values } from "../base/paths.js";
import { useSay, useSettings } from "../base/root.js";
import type { InputProps } from "./inputs.js";
import { inOwnWords, unused } from "./ready-made.js";
import { TraitForm, type TraitProps } from "./trait-form.js";

/** Whose sheet is being edited. Their view words the traits that they have, for a page with no engine. */
export const Bearer = createContext<CombatantView | undefined>(undefined);

function useSentence(game: Game, trait: Values): { text?: string; problem?: Problem } {
  const { engine, language } = useSettings();
  const bearer = useContext(Bearer);
  const json = JSON.stringify(trait);
  return useMemo(() => {
    try {
      if (engine) return { text: engine.explain(game.id, trait as unknown as SpecialTrait, { language }) };
    } catch (error) {
      return { problem: asProblem(error) };
    }
    const at = bearer?.sheet?.traits?.findIndex((own) => JSON.stringify(own) === json) ?? -1;
    return { text: bearer?.traits?.[at]?.text };
  }, [json, engine, language, bearer]);
}

function Card(props: TraitProps & { open: boolean; remove(): void }) {
  const { game, trait, open, remove } = props;
  const say = useSay();
  const name = useShown()(String(trait.name ?? say("ui.unnamed")));
  const { text, problem } = useSentence(game, trait);
  const problems = props.problems.length || !problem ? props.problems : under([problem], "");
  const ref = useReveal<HTMLDivElement>(open);
  // The button that added it is gone, and would take the focus with it.
  useLayoutEffect(() => {
    if (open) ref.current?.querySelector("summary")?.focus({ preventScroll: true });
  }, [open]);
  const title = (
    <span class="f-trait">
      <bdi>{name}</bdi> <span aria-live="polite">{text}</span>
    </span>
  );
  return (
    <div class="f-item" ref={ref}>
      <Fold title={title} open={open || problems.length > 0}>
        <TraitForm {...props} problems={problems} />
      </Fold>
      <IconButton icon="bin" label={say("ui.removeItem", { name })} onClick={remove} />
    </div>
  );
}

/** A sheet's traits, or a condition's. */
export function Traits({
  field,
  value,
  onChange,
  problems,
  game,
  Form,
}: InputProps & Pick<TraitProps, "game" | "Form">) {
  const say = useSay();
  const list = (Array.isArray(value) ? value : []).map(asValues);
  const [picking, setPicking] = useState(false);
  const [added, setAdded] = useState<{ at: number; building: boolean }>();
  const [removed, setRemoved] = useState<{ trait: Values; at: number }[]>([]);
  const set = (next: Values[]) => onChange(next.length ? next : undefined);
  const item = game.sheet.find(({ name }) => name === "traits")?.item;
  const add = (label: string, trait: object, building = false) => {
    const name = unused(
      label,
      list.map((own) => own.name),
    );
    setPicking(false);
    setAdded({ at: list.length, building });
    set([...list, { name, ...inOwnWords(game, trait) }]);
  };
  const menu = useReveal<HTMLDivElement>(picking);
  const latest = removed.at(-1);
  return (
    <fieldset class="f-traits f-stack">
      <legend>{field.label}</legend>
      <Problems list={besides(problems, Object.keys(list))} />
      {list.map((trait, at) => (
        <Card
          // A removal moves the cards up, and they must not keep what they knew of the one before.
          key={`${removed.length} ${at}`}
          {...{ game, trait, Form }}
          fields={item?.fields ?? []}
          open={at === added?.at}
          building={at === added?.at && added.building}
          problems={under(problems, `${at}`)}
          onChange={(next) => set(list.with(at, next))}
          remove={() => {
            setAdded(undefined);
            setRemoved([...removed, { trait, at }]);
            set(list.toSpliced(at, 1));
          }}
        />
      ))}
      {latest && (
        <Undoable
          text={say("ui.removed", { name: String(latest.trait.name ?? say("ui.unnamed")) })}
          undo={() => {
            setRemoved(removed.slice(0, -1));
            set(list.toSpliced(latest.at, 0, latest.trait));
          }}
        />
      )}
      <button type="button" class="f-button" aria-expanded={picking} onClick={() => setPicking(!picking)}>
        <Icon name="plus" /> {say("ui.addTrait")}
      </button>
      {picking && (
        <div class="f-menu" ref={menu}>
          {game.traits.tricks.map(({ id, label, trait }) => (
            <button key={id} type="button" class="f-button" onClick={() => add(label, trait)}>
              {label}
            </button>
          ))}
          <button
            type="button"
            class="f-button f-quiet"
            onClick={() => add(item?.label ?? field.label, { on: "attack", modifier: 1 }, true)}
          >
            {say("ui.buildTrait")}
          </button>
          <small>{field.help}</small>
        </div>
      )}
    </fieldset>
  );
}
