export { AreaPanel, MovePanel } from "./aim-panel.js";
export { Sketch } from "./sketch.js";
export { PlayMap } from "./table-map.js";
