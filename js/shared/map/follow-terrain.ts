// Keeps the fight's map in step with the scene. Walls and ground are the scene's to say. A door goes by whichever of
// the two has changed it since they last agreed.

import type { Command, TerrainMap, View, Wall } from "fray-engine";
import { reasonOf, say } from "../words.js";
import { measureOf, type Surface } from "./surface.js";
import { type DoorState, mapOf } from "./terrain.js";

const stateOf = ({ open, locked }: DoorState) => (open ? "open" : locked ? "locked" : "shut");

const doorsOf = (map: TerrainMap | undefined) =>
  new Map(map?.walls?.flatMap((wall) => (wall.kind === "door" && wall.id ? [[wall.id, wall] as const] : [])));

/** All of a map but how its doors stand. */
function shapeOf(map: TerrainMap | undefined, isSecret: (wall: Wall) => unknown): string {
  const walls = map?.walls?.map((wall) => [wall.from, wall.to, wall.kind ?? "wall", wall.id, !!isSecret(wall)]);
  const zones = map?.zones?.map(({ id, name, points }) => [id, name, points]);
  return JSON.stringify([map?.bounds, walls, zones]);
}

/** To the engine a door that stands open is no secret, though the scene will hide it again when it shuts. */
const asPlayed = (map: TerrainMap | undefined) => shapeOf(map, ({ secret, open }) => secret && !open);

interface Pass {
  surface: Surface;
  view: View;
  send(command: Command): Promise<unknown>;
  /** The GM is undoing, so only a change to the scene is worth a command. */
  rewinding: boolean;
  /** A past fight was reopened, so the scene's doors go back to how it left them. */
  returning: boolean;
}

/** For one fight under one leader. The function resolves with whether it has changed the fight. */
export function terrainFollower(tell: (text: string) => void): (pass: Pass) => Promise<boolean> {
  const agreed = new Map<string, string>();
  /** The scene as it was at the last pass, and as it was when the engine refused it. */
  let drawn: string | undefined;
  let refused: string | undefined;
  /** What the engine made of the last map that it was given, so that a name it has tidied is not sent for ever. */
  let given: { shape: string; became?: string } | undefined;

  async function matchDoors({ surface, view, send, returning }: Pass, wanted: TerrainMap | undefined) {
    const played = doorsOf(view.map);
    let swung = false;
    for (const [id, door] of doorsOf(wanted)) {
      const ours = played.get(id);
      if (!ours) continue;
      if (stateOf(door) === stateOf(ours)) agreed.set(id, stateOf(door));
      else if (returning || agreed.get(id) === stateOf(door)) {
        // Forgotten if the host refuses, and then the fight's door goes back.
        agreed.delete(id);
        if (await surface.swing?.(id, ours)) agreed.set(id, stateOf(ours));
        swung = true;
      } else {
        await send({ type: "setDoor", door: id, open: !!door.open, locked: !!door.locked });
        agreed.set(id, stateOf(door));
        return "sent";
      }
    }
    return swung ? "swung" : undefined;
  }

  return async function follow(pass): Promise<boolean> {
    const { surface, view, send } = pass;
    const scale = surface.walled ? measureOf(surface) : undefined;
    const terrain = scale && surface.terrain();
    if (view.question || view.over || (scale && !terrain)) return false;
    const scene = terrain && mapOf(terrain, scale);
    const doors = await matchDoors(pass, scene);
    if (doors) return doors === "sent" || follow({ ...pass, returning: false });

    const [before, now] = [drawn, shapeOf(scene, ({ secret }) => secret)];
    // Walls that are out of date would refuse good moves, so with a scene that is refused the fight has none.
    const map = now === refused ? undefined : scene;
    const [shape, present] = [asPlayed(map), asPlayed(view.map)];
    if (given) given.became ??= present;
    const inStep = shape === present || (shape === given?.shape && present === given.became);
    if (inStep || (pass.rewinding && now === before)) {
      drawn = now;
      return false;
    }
    try {
      await send({ type: "setMap", map: map ?? null });
    } catch (error) {
      if (!map || !["limit", "invalid_input"].includes(Object(error).code)) throw error;
      refused = now;
      tell(say("plugins.wallsRefused", { reason: reasonOf(error) }));
      return follow(pass);
    }
    [drawn, given] = [now, { shape }];
    return true;
  };
}
