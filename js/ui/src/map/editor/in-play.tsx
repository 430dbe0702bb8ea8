import type { TerrainMap } from "fray-engine";
import { useState } from "preact/hooks";
import { Panel } from "../../base/panel.js";
import { besides, under } from "../../base/paths.js";
import type { Table } from "../../table/table.js";
import { useMapWords } from "../words.js";
import { MapEditor } from "./editor.js";

/** Changes the map of a fight in play. The strokes take effect together, as one step of the fight. */
export function MapPanel({ table }: { table: Table }) {
  const { game, view, drafts, problems } = table;
  const say = useMapWords();
  const [{ maps, at }, setSteps] = useState(() => {
    const { key, ...map } = view.map ?? { key: "" };
    const kept = drafts.get("map");
    const maps: TerrainMap[] = kept?.type === "setMap" && kept.map ? [map, kept.map] : [map];
    return { maps, at: maps.length - 1 };
  });
  const map = maps[at] as TerrainMap;
  const step = (maps: TerrainMap[], at: number) => {
    if (at) drafts.set("map", { type: "setMap", map: maps[at] as TerrainMap });
    else drafts.delete("map");
    setSteps({ maps, at });
  };
  /** Someone may have used a door since the editor opened. */
  function apply() {
    const find = (of: TerrainMap | undefined, id?: string) => of?.walls?.find((wall) => id && wall.id === id);
    const walls = map.walls?.map((wall) => (wall === find(maps[0], wall.id) && find(view.map, wall.id)) || wall);
    table.send({ type: "setMap", map: { ...map, walls } });
  }
  const button = (label: string, disabled: boolean, onClick: () => void, more = "") => (
    <button type="button" class={`f-button ${more}`} {...{ disabled, onClick }}>
      {label}
    </button>
  );
  return (
    <Panel
      contained
      title={say("ui.map.edit")}
      onClose={() => table.open(undefined)}
      footer={
        <>
          {button(say("ui.undo"), !at, () => step(maps, at - 1))}
          {button(say("ui.redo"), at === maps.length - 1, () => step(maps, at + 1))}
          {button(say("maps.apply"), !at, apply, "f-primary")}
        </>
      }
    >
      <MapEditor
        {...{ game, view }}
        value={map}
        onChange={(now) => step([...maps.slice(0, at + 1), now], at + 1)}
        problems={[...under(problems, "map"), ...besides(problems, ["map"])]}
      />
    </Panel>
  );
}
