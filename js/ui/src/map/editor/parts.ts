export { MapEditor } from "./editor.js";
export { MapPanel } from "./in-play.js";
