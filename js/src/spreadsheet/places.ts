// Where in a combatant a column's cells go.

import type { Choice, Rules } from "../types/index.js";
import type { Language } from "../words/index.js";
import { once } from "./once.js";
import { isNumbered, layoutOf, type Part } from "./parts.js";
import type { Judge } from "./types.js";

export type Step = string | number;

export interface Place {
  part: Part;
  steps: Step[];
  /** The steps as the engine writes a path. */
  key: string;
  label: string;
}

export const pathTo = (path: string, step: Step) =>
  typeof step === "number" ? `${path}[${step}]` : path ? `${path}.${step}` : step;

// Matching walks the same places for every cell that could be a header, so each is made once.
export const top = once((root: Part): Place => ({ part: root, steps: [], key: "", label: "" }));

/** The sheet and its plain groups, such as stats, go without saying: "Tough" is enough. */
export const isImplied = ({ part, steps }: Place) =>
  part.field.type === "object" && !part.field.advanced && !part.main && steps.length <= 2;

/** A member of an object or a map, or an item of a list. */
export function enter(from: Place, step: Step): Place | undefined {
  const { field, parts, item, main, title } = from.part;
  const to = (part: Part, label: string) => ({
    part,
    label,
    steps: [...from.steps, step],
    key: pathTo(from.key, step),
  });
  const after = (label: string, more: string) => (label ? `${label} ${more.toLowerCase()}` : more);
  if (typeof step === "number") {
    if (!isNumbered(from.part) || step < 0 || step >= (field.max ?? Infinity)) return undefined;
    const name = after(from.label.slice(0, -title.length).trimEnd(), from.part.item.title);
    return to(from.part.item, step ? `${name} ${step + 1}` : name);
  }
  if (field.type === "map") return item && to(item, after(from.label, step));
  const part = parts.find((one) => one.field.name === step);
  // An item is called by its name, but an only field must say what it holds, as armor's share does.
  const unsaid = part === main && parts.length > 1;
  return part && to(part, unsaid ? from.label : after(isImplied(from) ? "" : from.label, part.title));
}

export const membersOf = once((place: Place) =>
  place.part.parts.flatMap(({ field }) => enter(place, field.name) ?? []),
);

const itemsOf = once((_: Place) => new Map<number, Place | undefined>());

export function itemAt(list: Place, index: number): Place | undefined {
  const items = itemsOf(list);
  if (!items.has(index)) items.set(index, enter(list, index));
  return items.get(index);
}

/** What a column that is named after this place holds. */
export const mainOf = (place: Place) => (place.part.main && enter(place, place.part.main.field.name)) ?? place;

/** The place that a key names. */
export function placeAt(root: Part, key: string): Place | undefined {
  let place: Place | undefined = top(root);
  for (const [step, index] of key.matchAll(/\[(\d+)\]|[^.[\]]+/g)) {
    place = enter(place, index ? Number(index) : step);
    if (!place) return undefined;
  }
  return key && place.key === key ? place : undefined;
}

/** A field that the combatant and its sheet share, as their size, is offered once. */
export const asChoices = (places: Place[]): Choice[] =>
  places
    .filter(({ key }) => !places.some((own) => key === `sheet.${own.key}`))
    .map(({ key, label }) => ({ value: key, label }));

/** How many items of each list are offered. Any other can be assigned by its key. */
const OFFERED = 3;

/** The fields to offer for a column that did not match. */
export function spreadsheetFields(engine: Judge, options: { rules: Rules; language?: Language }): Choice[] {
  const within = (place: Place, inList: boolean): Place[] => {
    if (place.part.field.type === "object") return membersOf(place).flatMap((member) => within(member, inList));
    if (inList || !isNumbered(place.part)) return [place];
    const items = Array.from({ length: place.part.field.advanced ? 1 : OFFERED }, (_, i) => enter(place, i) ?? []);
    return [place, ...items.flat().flatMap((item) => within(item, true))];
  };
  return asChoices(within(top(layoutOf(engine, options).root), false));
}
