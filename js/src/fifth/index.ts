// fray-engine/fifth: fifth edition's creatures and spells, as data that the engine plays.

export { notices } from "./notices.js";
export type { Entry } from "./types.js";
