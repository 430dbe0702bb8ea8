// What the forms copy from the game's own creatures, so that a GM changes numbers and need not build from nothing.

import type { Field, Game } from "fray-engine";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { nameOf, shownAs } from "../base/names.js";
import { asValues, put, type Values } from "../base/paths.js";
import { useSay } from "../base/root.js";

/** The game of the form being drawn. */
export const FormGame = createContext<Game | undefined>(undefined);

/** A copy with its names in the reader's language. From then on they are typed words, like any of the GM's. */
export const inOwnWords = (game: Game, value: unknown): Values =>
  JSON.parse(JSON.stringify(value), (key, word) => {
    const named = key === "name" || (key === "condition" && !game.conditions.some(({ name }) => name === word));
    return named ? shownAs(game.names, word) : word;
  });

/** Numbers a name that is taken. */
export function unused(name: string, taken: unknown[]): string {
  let free = name;
  for (let n = 2; taken.includes(free); n++) free = `${name} ${n}`;
  return free;
}

export const titleOf = (gear: unknown) => String(asValues(gear).name ?? asValues(gear).id);

/** Adds a copy of a ready-made creature's weapon, ability or item to a sheet's list of them. */
export function CopyGear({ field, list, add }: { field: Field; list: unknown[]; add(gear: Values): void }) {
  const game = useContext(FormGame);
  const say = useSay();
  if (!game || !["weapons", "abilities", "items"].includes(field.name)) return null;
  const offers = game.presets.flatMap((preset) =>
    ((asValues(preset.sheet)[field.name] ?? []) as Values[]).map((gear) => ({
      gear,
      name: shownAs(game.names, titleOf(gear)),
      owner: nameOf(preset),
    })),
  );
  const copy = ({ gear, name }: (typeof offers)[number]) => {
    const taken = list.some((own) => [asValues(own).id, asValues(own).name].includes(gear.id ?? name));
    // Traits and abilities name a weapon by its id, so that is kept where it is free.
    const own = taken ? put(gear, "id", undefined) : gear;
    add({ ...inOwnWords(game, own), name: unused(name, [...list.map(titleOf), taken && gear.id]) });
  };
  return (
    <select
      aria-label={say("ui.copyTo", { name: field.label })}
      onChange={({ currentTarget }) => {
        const offer = offers[currentTarget.selectedIndex - 1];
        currentTarget.selectedIndex = 0;
        if (offer) copy(offer);
      }}
    >
      <option>{say("ui.copyGear")}</option>
      {offers.map(({ name, owner }, i) => (
        <option key={i}>{say("ui.gearOf", { name, owner })}</option>
      ))}
    </select>
  );
}
