// A scene's walls, doors and difficult regions. They are read from its documents, since the page that leads may be
// viewing another scene.

import type { Pixel } from "../../shared/map/grid.js";
import type { DoorState, Terrain } from "../../shared/map/terrain.js";
import { say } from "../../shared/words.js";
import { centreOf } from "./movement.js";

// Version 14 renames some of Foundry's own constants, and warns of the old names.
const [none, normal] = [0, 20];
const secretDoor = 2;
const [shut, open, locked] = [0, 1, 2];
const shownToAll = 2;

/** Version 14 adds these, and the community's types lack them. */
type Levelled = { level?: string; levels?: ReadonlySet<string> };

const isOn = (document: object, level: string | undefined) => {
  const { levels } = document as Levelled;
  return !level || !levels?.size || levels.has(level);
};

const levelOf = (token: TokenDocument.Implementation) => (token._source as Levelled).level;

function wallOf({ id, c, sight, door, ds }: WallDocument.Implementation): Terrain["walls"][number] {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = c;
  const line = { from: { x: x0, y: y0 }, to: { x: x1, y: y1 } };
  if (!door) return sight === normal ? line : { ...line, kind: "window" };
  return { ...line, kind: "door", id: id ?? "", open: ds === open, locked: ds === locked, secret: door === secretDoor };
}

/** How many times dearer it is to walk there. The dnd5e system has a behaviour of its own, which may spare a side. */
function costsOf({ behaviors }: RegionDocument.Implementation): (number | null)[] {
  return behaviors.contents.flatMap(({ disabled, type, system }) => {
    const { difficulties, ignoredDispositions } = system as {
      difficulties?: { walk?: number | null };
      ignoredDispositions?: ReadonlySet<number>;
    };
    if (disabled) return [];
    if (String(type) === "dnd5e.difficultTerrain") return ignoredDispositions?.size ? null : 2;
    const walk = String(type) === "modifyMovementCost" ? difficulties?.walk : undefined;
    return walk === undefined || walk === 1 ? [] : walk;
  });
}

type Outline = Pick<foundry.data.regionShapes.RegionPolygonTreeNode, "points" | "children">;

const ringOf = ({ points }: Outline): Pixel[] =>
  (points ?? []).flatMap((x, at, all) => (at % 2 ? [] : { x, y: all[at + 1] ?? 0 }));

/** Each outline with its holes. An island in a hole is an outline again. */
const piecesOf = ({ children }: Outline): Pixel[][][] =>
  children.flatMap((outline) => [[outline, ...outline.children].map(ringOf), ...outline.children.flatMap(piecesOf)]);

function zonesOf(region: RegionDocument.Implementation): Terrain["zones"] {
  // Players feel any region's cost on their ruler, but its name may be the GM's secret.
  const name = region.visibility === shownToAll ? region.name.trim().slice(0, 60) : "";
  return piecesOf(region.polygonTree).map((rings, at) => ({
    id: at ? `${region.id}-${at}` : (region.id ?? ""),
    ...(name && { name }),
    rings,
  }));
}

const cornersOf = ({ x, y, width, height }: Scene.Dimensions["rect"]): [Pixel, Pixel] => [
  { x, y },
  { x: x + width, y: y + height },
];

/** The picture, so that nobody walks round a wall by the margin, unless someone already stands out there. */
function boundsOf({ dimensions }: Scene.Implementation, tokens: TokenDocument.Implementation[]): [Pixel, Pixel] {
  const { sceneRect, rect } = dimensions;
  const centres = tokens.map((token) => centreOf(token));
  const [from, to] = cornersOf(sceneRect);
  return centres.every(({ x, y }) => x >= from.x && x <= to.x && y >= from.y && y <= to.y)
    ? [from, to]
    : cornersOf(rect);
}

/** The engine has one map for all floors, so it is that of the level where most of `tokens` are. */
export function terrainOf(scene: Scene.Implementation, tokens: TokenDocument.Implementation[]): Terrain {
  const levels = tokens.map(levelOf);
  const count = (level: string | undefined) => levels.filter((other) => other === level).length;
  const [level, ...others] = [...new Set(levels)].sort((a, b) => count(b) - count(a));
  const heights = tokens.flatMap((token) => (levelOf(token) === level ? token._source.elevation : []));
  const ground = heights.length > 0 ? Math.min(...heights) : 0;

  const walls = scene.walls.filter((wall) => isOn(wall, level));
  const solid = walls.filter(({ move }) => move !== none);
  const regions = scene.regions.contents
    .filter((region) => isOn(region, level))
    .filter(({ elevation: { bottom, top } }) => (bottom ?? ground) <= ground && ground <= (top ?? ground))
    .map((region) => ({ region, costs: costsOf(region) }));
  const counts = {
    "plugins.sightOnlyWalls": walls.filter(({ move, sight }) => move === none && sight !== none).length,
    "foundry.oneWayWalls": solid.filter(({ dir }) => dir !== none).length,
    "foundry.clearDoors": solid.filter(({ door, sight }) => door && sight !== normal).length,
    "foundry.oddRegions": regions.filter(({ costs }) => costs.length > 0 && String(costs) !== "2").length,
    "foundry.otherLevels": solid.length > 0 ? others.length : 0,
  };
  return {
    bounds: boundsOf(scene, tokens),
    walls: solid.map(wallOf),
    zones: regions.flatMap(({ region, costs }) => (costs.some((cost) => Number(cost) > 1) ? zonesOf(region) : [])),
    caveats: Object.entries(counts).flatMap(([key, count]) => (count > 0 ? say(key, { count }) : [])),
  };
}

/** Resolves with whether the door went, since another module may veto it. */
export async function swingDoor(scene: Scene.Implementation, id: string, state: DoorState): Promise<boolean> {
  const ds = (state.open ? open : state.locked ? locked : shut) as CONST.WALL_DOOR_STATES;
  const wall = scene.walls.get(id);
  await wall?.update({ ds });
  return wall?.ds === ds;
}
