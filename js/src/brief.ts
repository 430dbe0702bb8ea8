// Most of a game's description repeats a few long lists of fields. In brief, each is given once, and a field that has one
// says `like: "#0"`. That is how a description leaves the engine, and how it is sent to a player.

import type { Field } from "./types/index.js";

export interface Brief<T> {
  whole: T;
  lists: Field[][];
}

/** Puts the lists back, in place. Fields that had the same one then share it. */
export function inFull<T>({ whole, lists }: Brief<T>): T {
  const fill = (part: unknown) => {
    if (typeof part !== "object" || !part) return;
    for (const inner of Object.values(part)) fill(inner);
    const field = part as { like?: unknown; fields?: Field[] | undefined };
    if (typeof field.like !== "string" || !field.like.startsWith("#")) return;
    field.fields = lists[Number(field.like.slice(1))];
    delete field.like;
  };
  fill([whole, lists]);
  return whole;
}

/** A copy of what `inFull` gave, with its lists taken out again. */
export function inBrief<T>(full: T): Brief<T> {
  const numbers = new Map<Field[], number>();
  const lists: Field[][] = [];
  const copy = <Part>(part: Part): Part =>
    JSON.parse(
      JSON.stringify(part, (_, value) => {
        if (value?.type !== "object" || !value.fields?.length) return value;
        const { fields, ...rest } = value as Field & { fields: Field[] };
        if (!numbers.has(fields)) numbers.set(fields, lists.push(copy(fields)) - 1);
        return { ...rest, like: `#${numbers.get(fields)}` };
      }),
    );
  return { whole: copy(full), lists };
}
