// Where a setup's combatants stand. The engine says where there is ground to stand on.

import type { Combatant, Point, Setup, TerrainMap, View } from "fray-engine";
import { inSquare } from "../../../js/ui/src/map/editor/drawing.js";
import { tried, viewOf } from "../engine.js";
import { bySide, countOf, FOES, membersOf, PARTY, sameSide } from "../names.js";
import { same } from "../same.js";
import { everyoneIn } from "../setup/plan.js";
import { type Row, rowsOf, withRows } from "../setup/rows.js";
import type { SetupRecord } from "../store/records.js";

const offMap = ({ at, ...who }: Combatant): Combatant => who;

/** Everyone where they would start. A mistake in the map must not hide them. */
export function standingIn(setup: Setup): View | undefined {
  const bare = { ...setup, cues: undefined } as Setup;
  return tried(() => viewOf(bare)).value ?? tried(() => viewOf({ ...bare, map: undefined })).value;
}

/** The engine gathers a side round its start, with any who are added later. */
export function withSideAt(setup: Setup, side: string, at: Point): Setup {
  const stays = (name: string) => !sameSide(name, side) && membersOf(setup).some((who) => sameSide(who.side, name));
  const others = Object.entries(setup.starts ?? {}).filter(([name]) => stays(name));
  const combatants = membersOf(setup).map((who) => (sameSide(who.side, side) ? offMap(who) : who));
  return { ...setup, combatants, starts: Object.fromEntries([...others, [side, at]]) } as Setup;
}

/** The change that moves one combatant, and leaves the rest where they were. */
export function withOneAt(record: SetupRecord, id: string, at: Point) {
  const before = standingIn(record.setup)?.combatants ?? [];
  const placeOf = (one: string) => (one === id ? at : before.find((who) => who.id === one)?.at);
  const least = withPlaces(record, placeOf, id);
  const shifted = standingIn(least.setup)?.combatants.some((who) => !same(who.at, placeOf(who.id)));
  return shifted ? withPlaces(record, placeOf) : least;
}

/** Writes down the places of everyone, or of those in the row of `only`. Each gets a row, and keeps their id. */
function withPlaces(record: SetupRecord, placeOf: (id: string) => Point | undefined, only?: string) {
  const everyone = everyoneIn(record.setup) ?? [];
  const rows = rowsOf(record).flatMap((row): Row | Row[] => {
    const own = everyone.filter(({ meta }) => meta === row.was);
    if (own.length !== countOf(row.who) || !own.some(({ id }) => id === (only ?? id) && placeOf(id))) return row;
    const { count, ...who } = row.who;
    const named = (one: { id: string; name: string }) => who.id && own.length > 1 && { id: one.id, name: one.name };
    return own.map((one) => ({ ...row, who: { ...who, ...named(one), at: placeOf(one.id) } }));
  });
  const { setup, origins } = withRows(record, rows);
  // Given afresh, the cues and the plan are not renamed to follow the rows.
  return { origins, plan: record.plan, setup: { ...setup, ...(setup.cues && { cues: [...setup.cues] }) } as Setup };
}

/** Places mean nothing on another map. */
export function unplaced(whole: Setup): Setup {
  const { apart, starts, ...setup } = whole;
  return { ...setup, combatants: membersOf(whole).map(offMap) } as Setup;
}

/** A setup on a new map, with its sides spaced across the middle until they are placed. */
export function onMap(whole: Setup, map: TerrainMap): Setup {
  const [left = 0, top = 0, right = 0, bottom = 0] = map.bounds ?? [];
  const present = bySide(membersOf(whole)).map(([side]) => side);
  const sides = present.length ? present.filter(Boolean) : [PARTY, FOES];
  const startOf = (i: number) => inSquare([left + ((right - left) * (i + 0.5)) / sides.length, (top + bottom) / 2]);
  return { ...unplaced(whole), map, starts: Object.fromEntries(sides.map((side, i) => [side, startOf(i)])) };
}
