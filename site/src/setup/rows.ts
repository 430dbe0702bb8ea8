// A setup's combatants as the editor changes them, each with the kept things that it came from.

import type { Combatant, Game, Setup } from "fray-engine";
import { under } from "#ui";
import { fray } from "../engine.js";
import { countOf, membersOf, sameSide, sideFor } from "../names.js";
import { same } from "../same.js";
import { type Choosable, cast } from "../store/library.js";
import type { Origin, SetupRecord } from "../store/records.js";

export interface Row {
  who: Combatant;
  origin: Origin;
  /** Its index before this edit, unless it is new. */
  was?: number;
}

/** What the parts that add to a setup are given. */
export interface Picking {
  game: Game;
  rows: Row[];
  onChange(rows: Row[], clock?: number): void;
}

export const rowsOf = ({ setup, origins }: SetupRecord): Row[] =>
  membersOf(setup).map((who, was) => ({ who, was, origin: origins?.[was] ?? {} }));

/** The change to a record that gives it these rows. A party kept after a fight brings the clock of its wounds. */
export const withRows = ({ setup }: SetupRecord, rows: Row[], clock = 0) => ({
  setup: { ...setup, ...(clock > (setup.clock ?? 0) && { clock }), combatants: rows.map(({ who }) => who) } as Setup,
  origins: rows.map(({ origin }) => origin),
});

/** More or fewer of one row. At none it goes. */
export function recounted(rows: Row[], index: number, by: number): Row[] {
  const row = rows[index] as Row;
  const count = countOf(row.who) + by;
  if (count < 1) return rows.toSpliced(index, 1);
  return rows.with(index, { ...row, who: { ...row.who, count: count > 1 ? count : undefined } });
}

/** The row that one more of `who` would be counted in. An ally or a hidden one of the same kind is another row. */
function rowLike(rows: Row[], who: Combatant): number {
  const kind = ({ side, count, basedOn, player, ...rest }: Combatant) => ({ ...rest, player: !!player });
  return rows.findIndex(
    (row) => !who.id && row.who.name === who.name && sameSide(row.who.side, who.side) && same(kind(row.who), kind(who)),
  );
}

function added(rows: Row[], row: Row): Row[] {
  const like = rowLike(rows, row.who);
  return like < 0 ? [...rows, row] : recounted(rows, like, countOf(row.who));
}

const sideIn = (rows: Row[], player: boolean) =>
  sideFor(
    rows.map(({ who }) => who),
    player,
  );

export const plusPreset = (rows: Row[], preset: Choosable): Row[] =>
  added(rows, { who: cast(preset, sideIn(rows, preset.player)), origin: preset.own ? { creature: preset.id } : {} });

/** Adds someone whose sheet is written out. */
export const plusEntry = (rows: Row[], who: Omit<Combatant, "side">, origin: Origin = {}): Row[] =>
  added(rows, { who: { ...who, side: sideIn(rows, !!who.player) } as Combatant, origin });

export const plusBlank = (rows: Row[], name: string, player: boolean): Row[] => [
  ...rows,
  { who: { name, side: sideIn(rows, player), player, sheet: {} }, origin: {} },
];

/** How many of a preset there are, unchanged. */
export const howMany = (rows: Row[], { name, sheet }: Pick<Combatant, "name" | "sheet">) =>
  rows.reduce((sum, { who }) => sum + (who.name === name && same(who.sheet, sheet) ? countOf(who) : 0), 0);

/** Some of a setup's combatants as a group, with the clock of their wounds. What another did to them has no source. */
export function groupOf({ rules, options, clock }: Setup, members: Combatant[]): Setup {
  const mistakes = fray.check({ rules, options, combatants: members });
  const combatants = members.map((who, i) => {
    const conditions = who.conditions?.map((one, j) =>
      under(mistakes, `combatants.${i}.conditions.${j}.source`).length ? { ...one, source: undefined } : one,
    );
    return conditions ? { ...who, conditions } : who;
  });
  // The engine names one such mistake at a time.
  if (!same(combatants, members)) return groupOf({ rules, options, clock } as Setup, combatants as Combatant[]);
  return { rules, ...(clock && { clock }), combatants } as Setup;
}

/** Adds a kept group. A player character is one person, so those who are here already are `left` out. */
export function plusParty(rows: Row[], party: SetupRecord): { rows: Row[]; left: Combatant[] } {
  const members = membersOf(party.setup);
  const left = members.filter(
    (one) => one.player && countOf(one) === 1 && rows.some(({ who }) => who.player && who.name === one.name),
  );
  const coming = members
    .filter((one) => !left.includes(one))
    // Whoever was kept after a fight has an id, which someone here may have too.
    .map((one) => (rows.some(({ who }) => one.id && who.id === one.id) ? { ...one, id: undefined } : one));
  return { left, rows: coming.reduce((all, who) => added(all, { who, origin: { party: party.id } }), rows) };
}
