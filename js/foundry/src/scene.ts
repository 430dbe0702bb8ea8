// The encounter's scene, as the fight's map.

import type { Authority, Client } from "fray-engine/together";
import { followPlaces, type Mover } from "../../shared/map/follow.js";
import type { Grid } from "../../shared/map/grid.js";
import { announcer, heldFor, type Surface } from "../../shared/map/surface.js";
import { reasonOf, say } from "../../shared/words.js";
import { ownedBy } from "./host.js";
import { motionOf, moveToken, watchWays } from "./movement.js";
import { warn } from "./strings.js";
import { swingDoor, terrainOf } from "./terrain.js";

type Rule = Pick<Grid, "diagonals" | "caveat">;

function ruleOf(grid: foundry.grid.BaseGrid): Rule {
  if (grid.isGridless) return { diagonals: "straight" };
  if (grid.isHexagonal) return { diagonals: (grid as foundry.grid.HexagonalGrid).columns ? "hexColumns" : "hexRows" };
  const { EQUIDISTANT, APPROXIMATE, RECTILINEAR, ALTERNATING_1, ALTERNATING_2, ILLEGAL } = CONST.GRID_DIAGONALS;
  const { diagonals } = grid as foundry.grid.SquareGrid;
  if (diagonals === EQUIDISTANT) return { diagonals: "equal" };
  if (diagonals === APPROXIMATE) return { diagonals: "alternating" };
  if (diagonals === RECTILINEAR || diagonals === ILLEGAL) return { diagonals: "sum" };
  return diagonals === ALTERNATING_1 || diagonals === ALTERNATING_2
    ? { diagonals: "alternating", caveat: "plugins.halfDiagonals" }
    : { diagonals: "straight", caveat: "foundry.exactDiagonals" };
}

/** An encounter that is linked to no scene has that of most of its tokens. */
function sceneOf(combat: Combat.Implementation): Scene.Implementation | undefined {
  const scenes = combat.combatants.contents.flatMap(({ token }) => token?.parent ?? []);
  const count = (scene: Scene.Implementation) => scenes.filter((other) => other === scene).length;
  return combat.scene ?? [...new Set(scenes)].sort((a, b) => count(b) - count(a))[0];
}

export function surfaceOf(combat: Combat.Implementation | null | undefined): Surface | undefined {
  const scene = combat && sceneOf(combat);
  if (!scene) return undefined;
  const { grid } = scene;
  function find(id: string) {
    const token = combat?.combatants.get(id)?.token;
    return token && token.parent === scene ? token : undefined;
  }
  return {
    grid: { pixels: grid.size, distance: grid.distance, unit: grid.units, ...ruleOf(grid) },
    on: game.settings.get("fray", "map"),
    walled: game.settings.get("fray", "walls"),
    terrain: () =>
      terrainOf(
        scene,
        combat.combatants.contents.flatMap(({ id }) => find(id ?? "") ?? []),
      ),
    swing: (id, state) => swingDoor(scene, id, state),
    token(id) {
      const token = find(id);
      if (!token) return undefined;
      const { width, height } = token._source;
      return {
        ...motionOf(token),
        width: width * grid.size,
        height: height * grid.size,
        hidden: token.hidden,
        held: token.getFlag("fray", "held") || undefined,
      };
    },
    async move(id, to, how) {
      const token = find(id);
      return token && moveToken(token, to, how);
    },
    hold: async (id, reason) => find(id)?.setFlag("fray", "held", reason ?? ""),
  };
}

export const surfaceFor = (about: string | undefined) => surfaceOf(game.combats.get(about ?? ""));

export const turnMap = (what: "map" | "walls", on: boolean) =>
  game.settings.set("fray", what, on).catch((error) => warn(reasonOf(error)));

/** Whatever can move a token, put one in the encounter, or change how the scene is measured or what is in the way. */
export const sceneHooks = [
  "updateToken",
  "deleteToken",
  "updateScene",
  "updateCombat",
  "createCombatant",
  "createSetting",
  "updateSetting",
  "createWall",
  "updateWall",
  "deleteWall",
  "createRegion",
  "updateRegion",
  "deleteRegion",
  "createRegionBehavior",
  "updateRegionBehavior",
  "deleteRegionBehavior",
] as const;

const isMove = (changes: object) => ["x", "y", "level", "width", "height"].some((field) => field in changes);

/** On each GM's page, so that one that comes to lead knows who moved what. */
export function followTokens(authority: Authority): void {
  const movers = new WeakMap<object, string>();
  Hooks.on("updateToken", (token, changes, _options, user) => {
    if (isMove(changes)) movers.set(token, user);
  });
  watchWays();
  function mover(id: string, about: string): Mover | undefined {
    const token = game.combats.get(about)?.combatants.get(id)?.token;
    const user = token && movers.get(token);
    if (!user) return undefined;
    return game.users.get(user)?.isGM ? "gm" : ownedBy(user, about).includes(id) ? "owner" : "other";
  }
  const failed = (reason: string) => warn(say("foundry.followFailed", { reason }));
  const undo = async () => (await game.modules.get("fray").api.ready).table.undo();
  const run = followPlaces(authority, { surface: surfaceFor, mover, tell: warn, failed, undo });
  for (const hook of sceneHooks) if (hook !== "updateToken") Hooks.on(hook, () => void run());
  // Only by `moveToken` does a token know how it was moved, and whether there is more to come.
  Hooks.on("updateToken", (_token, changes) => void (isMove(changes) || run()));
  for (const hook of ["moveToken", "pauseToken", "stopToken"] as const) Hooks.on(hook, () => void run());
}

/** Calls back when a drag that concerns this user comes to wait for the GM. */
export function watchDrags(table: Client, tell: (text: string) => void): void {
  const announce = announcer(tell);
  const look = () => announce(heldFor(table.state.fight, surfaceFor(table.state.fight?.about)));
  table.subscribe(look);
  Hooks.on("updateToken", look);
}

/** The combatants whose tokens this user has targeted, and then those selected. */
export function aimedAt(combat: Combat.Implementation | undefined): string[] {
  return [...game.user.targets, ...(canvas?.tokens?.controlled ?? [])].flatMap(
    ({ document }) => combat?.combatants.contents.find(({ token }) => token === document)?.id ?? [],
  );
}
