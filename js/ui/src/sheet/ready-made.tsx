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

interface Copying {
  field: Field;
  list: unknown[];
  add(gear: Values): void;
}

/** Adds a copy of the Market's gear, or of a ready-made creature's, to a sheet's list of weapons, abilities or items. */
export function CopyGear({ field, list, add }: Copying) {
  const game = useContext(FormGame);
  const say = useSay();
  if (!game || !["weapons", "abilities", "items"].includes(field.name)) return null;
  const offer = (gear: Values, owner?: string) => {
    const name = shownAs(game.names, titleOf(gear));
    return { gear, name, label: owner ? say("ui.gearOf", { name, owner }) : name };
  };
  const sold = (game.market?.[field.name] ?? []).map((gear) => offer(gear));
  const owned = game.presets.flatMap((preset) =>
    ((asValues(preset.sheet)[field.name] ?? []) as Values[]).map((gear) => offer(gear, nameOf(preset))),
  );
  const copy = ({ gear, name }: ReturnType<typeof offer>) => {
    const taken = list.some((own) => [asValues(own).id, asValues(own).name].includes(gear.id ?? name));
    // Traits and abilities name a weapon by its id, so that is kept where it is free.
    const own = taken ? put(gear, "id", undefined) : gear;
    add({ ...inOwnWords(game, own), name: unused(name, [...list.map(titleOf), taken && gear.id]) });
  };
  const menu = (offers: typeof sold, label: string, prompt: string) =>
    offers.length > 0 && (
      <select
        aria-label={label}
        onChange={({ currentTarget }) => {
          const picked = offers[currentTarget.selectedIndex - 1];
          currentTarget.selectedIndex = 0;
          if (picked) copy(picked);
        }}
      >
        <option>{prompt}</option>
        {offers.map(({ label }, i) => (
          <option key={i}>{label}</option>
        ))}
      </select>
    );
  return (
    <>
      {menu(sold, say("ui.marketTo", { name: field.label }), say("ui.market"))}
      {menu(owned, say("ui.copyTo", { name: field.label }), say("ui.copyGear"))}
    </>
  );
}
