// The engine lists a spell once for each level that it can be cast at. A screen has one button for it.

import type { Action } from "fray-engine";
import { asValues } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { Segments } from "../forecast/parts.js";
import type { Table } from "../table/table.js";

type Levelled = Action & { levels?: Action[] };

const levelOf = ({ command }: Action) => Number(asValues(command).level);

const spellOf = (action: Action) =>
  action.type === "useAbility" && levelOf(action) ? `${action.actor} ${asValues(action.command).ability}` : action;

/** Keeps each spell at the lowest level that is allowed, and gives it the other such levels. */
export function oncePerSpell(actions: Action[]): Levelled[] {
  const spells = new Map<unknown, Action[]>();
  for (const action of actions) spells.set(spellOf(action), [...(spells.get(spellOf(action)) ?? []), action]);
  return [...spells.values()].flatMap((all) => {
    const levels = all.filter(({ reason }) => !reason);
    return (levels.length ? levels : all)
      .slice(0, 1)
      .map((first) => (levels.length > 1 ? { ...first, levels } : first));
  });
}

export function Levels({ table, action }: { table: Table; action: Levelled }) {
  const say = useSay();
  const { levels } = action;
  if (!levels) return null;
  const open = (level: number) => {
    const picked: Levelled = { ...(levels.find((one) => levelOf(one) === level) ?? action), levels };
    table.open({ kind: "action", action: picked });
  };
  return (
    <Segments
      titled
      label={say("ui.castLevel")}
      value={levelOf(action)}
      options={levels.map((one) => [levelOf(one), String(levelOf(one))])}
      onChange={open}
    />
  );
}
