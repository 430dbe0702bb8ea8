export { MAX_BYTES, MAX_WALLS, type MapFile, type MapOptions, readMap } from "./read.js";
