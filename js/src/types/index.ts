export type * from "./engine.js";
export type * from "./events.js";
export type * from "./forecasts.js";
export type * from "./inputs.gen.js";
export type * from "./language.js";
export type * from "./results.gen.js";
export type * from "./results.js";
export type * from "./setup.js";
