// All of the map that the first load holds. The rest is fetched when a fight has places.

import type { Action, View } from "fray-engine";
import { later } from "../base/later.js";
import { findIn } from "../base/names.js";
import { useSettings } from "../base/root.js";
import type { Table } from "../table/table.js";
import { placed } from "./placed.js";

const parts = () => import("./parts.js");
const editor = () => import("./editor/parts.js");

export const Sketch = later(async () => (await parts()).Sketch);
export const Replay = later(async () => (await parts()).Replay);
export const MapEditor = later(async () => (await editor()).MapEditor);
export const MapPanel = later(async () => (await editor()).MapPanel);
const MovePanel = later(async () => (await parts()).MovePanel);
const AreaPanel = later(async () => (await parts()).AreaPanel);
const PlayMap = later(
  async () => (await parts()).PlayMap,
  ({ table }) => <div class="f-map" data-walled={table.view.map && ""} />,
);

/** The map on the fight screen, if the fight has places. `actions` are those of the one whom the screen acts for. */
export function TableMap(props: { table: Table; actions: Action[] }) {
  const { noMap } = useSettings();
  // A host's own map has no tokens for the summoned.
  const { view } = props.table;
  const wanted =
    (view.map && !noMap) || placed(view).some(({ summoned, status }) => !noMap || (summoned && status === "active"));
  return wanted ? <PlayMap {...props} /> : null;
}

/** The panel that an action needs on the map, if it needs one of its own. */
export function aimPanel(view: View, action: Action) {
  if (Object.keys(action.steps ?? {}).length) return MovePanel;
  const anchor = action.shape ? action.actor : action.command.target;
  return action.radius && findIn(view, anchor)?.at ? AreaPanel : undefined;
}
