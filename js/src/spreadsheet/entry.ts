// Puts a row's cells together.

import { isRecord } from "./cells.js";
import { type Place, pathTo, type Step } from "./places.js";
import { fold } from "./words.js";

export interface Given {
  steps: Step[];
  value: unknown;
  column: number;
}

export interface Assembled {
  entry: Record<string, unknown>;
  /** The column that each path came from, or the first of those within it. */
  origins: Map<string, number>;
  /** Columns that say again what another has said. */
  repeats: number[];
}

/** Past any index that a header or a cell can give. */
const AFTER = 1e6;

/** What a cell says of the fields beside its own. Items go at the end of their lists. */
export const asidesOf = ({ steps }: Place, more: Record<string, unknown>, column: number): Given[] =>
  Object.entries(more).flatMap(([name, value]) => {
    const beside = [...steps.slice(0, -1), name];
    if (!Array.isArray(value)) return { steps: beside, value, column };
    return value.map((item, i) => ({ steps: [...beside, AFTER * (column + 1) + i], value: item, column }));
  });

/** A field's own column has the last word. */
export const unsaid = (asides: Given[], given: Given[]) =>
  asides.filter(({ steps }) => !given.some((own) => own.steps.join() === steps.join()));

/** Lists close up, so a row with only a second weapon has one weapon. */
export function assemble(cells: Given[]): Assembled {
  const origins = new Map<string, number>();
  const repeats: number[] = [];

  /** A cell that holds a whole list or object, as a cell for each member. */
  const opened = (cell: Given): Given[] => {
    const { value } = cell;
    const members = Array.isArray(value) ? [...value.entries()] : isRecord(value) ? Object.entries(value) : undefined;
    if (!members) repeats.push(cell.column);
    return (members ?? []).map(([step, value]) => ({ ...cell, steps: [...cell.steps, step], value }));
  };

  function build(group: Given[], depth: number, path: string): unknown {
    const [first, second] = group;
    if (first && depth) origins.set(path, first.column);
    if (first && group.every(({ steps }) => steps.length === depth)) {
      if (second) repeats.push(second.column);
      return first.value;
    }
    const members = new Map<Step, Given[]>();
    for (const cell of group.flatMap((one) => (one.steps.length > depth ? one : opened(one)))) {
      const step = cell.steps[depth] as Step;
      if (!members.get(step)?.push(cell)) members.set(step, [cell]);
    }
    const all = [...members];
    if (!all.some(([step]) => typeof step === "number")) {
      return Object.fromEntries(all.map(([step, within]) => [step, build(within, depth + 1, pathTo(path, step))]));
    }
    return all.sort(([a], [b]) => Number(a) - Number(b)).map(([, one], i) => build(one, depth + 1, pathTo(path, i)));
  }

  return { entry: build(cells, 0, "") as Record<string, unknown>, origins, repeats };
}

/** Numbers the items of a list that have one name or none, as two claws do. False if there were none such. */
export function tellApart(entry: Record<string, unknown>, { steps, part }: Place): boolean {
  const list = steps.reduce<unknown>((within, step) => Object(within)[step], entry);
  const items = Array.isArray(list) ? list.filter(isRecord) : [];
  const taken = new Set<string>();
  let changed = false;
  for (const [i, item] of items.entries()) {
    if (item.id !== undefined) continue;
    const stem = String(item.name ?? part.item?.title);
    let name = item.name === undefined ? `${stem} ${i + 1}` : stem;
    for (let n = 2; taken.has(fold(name)); n++) name = `${stem} ${n}`;
    taken.add(fold(name));
    changed ||= name !== item.name;
    item.name = name;
  }
  return changed;
}
