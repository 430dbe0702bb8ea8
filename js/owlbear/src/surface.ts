// The open scene, as the fight's map.

import OBR, { Math2 } from "@owlbear-rodeo/sdk";
import type { Surface } from "../../shared/map/surface.js";
import { boxOf } from "./grid.js";
import { offKeys, type Room } from "./room.js";
import { notify, prefix, write } from "./sdk.js";
import { terrainOf } from "./walls.js";

const heldKey = `${prefix}/held`;

export function surfaceOf(room: Room): Surface | undefined {
  const { scene } = room;
  if (!scene) return undefined;
  const { grid } = scene;
  return {
    grid,
    on: !scene.mapOff,
    walled: !scene.wallsOff,
    terrain: () => scene.walls && terrainOf(scene.walls, scene.items),
    token(id) {
      const item = scene.items.get(id);
      return item && { ...boxOf(item, grid.pixels), hidden: !item.visible, held: item.metadata[heldKey] };
    },
    move: (id, centre) =>
      room.edit([id], (item) => {
        item.position = Math2.add(item.position, Math2.subtract(centre, boxOf(item, grid.pixels).centre));
      }),
    hold: (id, reason) =>
      room.edit([id], ({ metadata }) => {
        if (reason) metadata[heldKey] = reason;
        else delete metadata[heldKey];
      }),
  };
}

export const turnMap = (what: keyof typeof offKeys, on: boolean) =>
  write(() => OBR.scene.setMetadata({ [offKeys[what]]: on ? undefined : true })).catch(({ message }) =>
    notify(message),
  );
