// The parts that a cue's sentence is built from.

import type { Choice } from "fray-engine";
import type { ComponentChildren } from "preact";
import { IconButton } from "../base/bits.js";
import { useSay } from "../base/root.js";

/** One clause, with the way to take it out. */
export function Clause({ title, remove, children }: { title: string; remove(): void; children: ComponentChildren }) {
  const say = useSay();
  return (
    <fieldset class="f-clause" aria-label={title}>
      <b>{title}</b>
      <IconButton icon="close" label={say("ui.removeItem", { name: title })} onClick={remove} />
      {children}
    </fieldset>
  );
}

/** Adds a clause of the kind that is picked. */
export function More({ label, kinds, add }: { label: string; kinds: Choice[]; add(kind: string): void }) {
  return (
    <select
      class="f-more"
      aria-label={label}
      value=""
      onChange={({ currentTarget }) => {
        add(currentTarget.value);
        currentTarget.value = "";
      }}
    >
      <option value="">+ {label}</option>
      {kinds.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** With those who are named but are no longer there, so that they can be seen and taken out. */
export const including = (choices: Choice[], named: unknown[]): Choice[] => [
  ...choices,
  ...named.flatMap((id) =>
    id && !choices.some(({ value }) => value === id) ? { value: `${id}`, label: `${id}` } : [],
  ),
];
