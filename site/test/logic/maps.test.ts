import assert from "node:assert/strict";
import { test } from "node:test";
import type { Setup, Spot, Wall } from "fray-engine";
import { doorwayAt, partAt, snapped, withWall, withZone } from "../../../js/ui/src/map/editor/drawing.js";
import type { SetupRecord } from "../../src/store/records.js";
import { openTab } from "./tab.js";

const wall = (a: number, b: number, c: number, d: number, kind?: Wall["kind"]): Wall => ({
  from: [a, b],
  to: [c, d],
  kind,
});
const drawn = (walls: Wall[] = []) => walls.map(({ from, to, kind = "wall" }) => `${kind} ${from} ${to}`);

test("a door takes its stretch out of the walls under it, even off the grid, and leaves those that cross it", () => {
  const walls = [wall(0, 9.9, 12, 9.9), wall(30, 9.9, 12, 9.9), wall(12, 0, 12, 9.9), wall(0, 15, 30, 15)];
  assert.deepEqual(drawn(withWall({ walls }, wall(10, 10, 15, 10, "door")).walls), [
    "wall 0,9.9 10,9.9",
    "wall 30,9.9 15,9.9",
    "wall 12,0 12,9.9",
    "wall 0,15 30,15",
    "door 10,9.9 15,9.9",
  ]);
});

test("a tap puts a doorway in its square, and within the wall", () => {
  const map = { walls: [wall(0, 0, 0, 18)] };
  assert.deepEqual(doorwayAt(map, [1, 9], 2, true), { from: [0, 5], to: [0, 10] });
  assert.deepEqual(doorwayAt(map, [0, 17], 2, true), { from: [0, 13], to: [0, 18] });
  assert.equal(doorwayAt(map, [3, 9], 2, true), undefined);
});

test("a point snaps to a wall's end before the grid, and stays on the map", () => {
  const map = { bounds: [0, 0, 42, 40], walls: [wall(0, 0, 11.3, 9.4)] };
  const points: Spot[] = [
    [10, 10],
    [21, 19],
    [44, -3],
  ];
  assert.deepEqual(
    points.map((at) => `${snapped(map, at, 2, true)}`),
    ["11.3,9.4", "20,20", "42,0"],
  );
});

test("a zone with no area is not drawn, and a small one can be picked inside a large one", () => {
  const square = (side: number): Spot[] => [
    [0, 0],
    [side, 0],
    [side, side],
    [0, side],
  ];
  const map = [5, 0, 20].reduce((map, side) => withZone(map, { points: square(side) }), {});
  assert.deepEqual(
    [
      [2, 2],
      [9, 9],
      [30, 9],
    ].map((at) => partAt(map, at as Spot, 1)?.index),
    [0, 1, undefined],
  );
});

test("when one of a pack is moved, the rest stay where they were, and all keep their ids", async () => {
  const { placing, engine } = await openTab();
  for (const id of [undefined, "pack"]) {
    const combatants = [
      { id, name: "Wolf", side: "foes", count: 3, sheet: {} },
      { name: "Bear", side: "foes", sheet: {} },
    ];
    const setup = placing.withSideAt({ rules: "guildsmen", map: {}, combatants } as Setup, "foes", [20, 20]);
    const everyone = (setup: Setup) => engine.viewOf(setup).combatants.map(({ id, name, at }) => ({ id, name, at }));
    const [first, ...rest] = everyone(setup);
    assert.deepEqual(first?.at, [20, 20]);
    const moved = placing.withOneAt({ setup } as SetupRecord, first.id, [90, 0]).setup;
    assert.deepEqual(everyone(moved), [{ ...first, at: [90, 0] }, ...rest]);
  }
});
