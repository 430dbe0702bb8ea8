// Owlbear has no walls of its own. An extension such as Dynamic Fog or Smoke & Spectre draws them in each browser, as
// local items, and a door that is shut is just more wall.

import OBR, { type Item, isWall, MathM, type Wall } from "@owlbear-rodeo/sdk";
import type { Terrain } from "../../shared/map/terrain.js";
import { pulse } from "../../shared/pulse.js";
import { patiently } from "./sdk.js";
import { say } from "./words.js";

const smoke = "com.battle-system.smoke/";

/** In pulses. An extension redraws its walls in several calls, and may start well after Fray. */
const waits = { quiet: 0.5, first: 8 };

/** Gives `take` the open scene's walls whenever they have settled. Returns the function that stops it. */
export function watchWalls(take: (walls: Wall[]) => void): () => void {
  let timer = setTimeout(take, waits.first * pulse, []);
  let [known, heard, stopped] = ["[]", false, false];
  function hear(items: Item[]) {
    const walls = items.filter(isWall);
    // Fray's own marks are local items too.
    const text = JSON.stringify(walls);
    if (stopped || text === known) return;
    known = text;
    clearTimeout(timer);
    timer = setTimeout(take, waits.quiet * pulse, walls);
  }
  const unsubscribe = OBR.scene.local.onChange((items) => {
    heard = true;
    hear(items);
  });
  patiently(() => OBR.scene.local.getItems()).then((items) => heard || hear(items), console.warn);
  return () => {
    stopped = true;
    clearTimeout(timer);
    unsubscribe();
  };
}

/** `items` are the scene's own, to which walls are attached. */
export function terrainOf(walls: Wall[], items: Map<string, Item>): Terrain {
  const marksOf = ({ attachedTo = "" }: Wall) => items.get(attachedTo)?.metadata ?? {};
  // Smoke can let the GM's own tokens through, and then only the line that was drawn says whether it blocks.
  const solid = walls.filter((wall) => wall.blocking || marksOf(wall)[`${smoke}blocking`] === true);
  const count = walls.length - solid.length;
  return {
    walls: solid.flatMap((wall) => {
      const frame = MathM.fromItem(wall);
      const points = wall.points.map(
        (point) => MathM.decompose(MathM.multiply(frame, MathM.fromPosition(point))).position,
      );
      const kind = marksOf(wall)[`${smoke}isWindow`] === true ? ({ kind: "window" } as const) : {};
      return points.flatMap((from, at) => points.slice(at + 1, at + 2).map((to) => ({ from, to, ...kind })));
    }),
    zones: [],
    caveats: count > 0 ? [say("plugins.sightOnlyWalls", { count })] : [],
  };
}
