export { AreaPanel, MovePanel } from "./aim-panel.js";
export { Replay } from "./replay.js";
export { Sketch } from "./sketch.js";
export { PlayMap } from "./table-map.js";
