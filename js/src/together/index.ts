export { hostFight } from "./authority.js";
export { browserChannel, browserStore } from "./browser.js";
export { TogetherError, type TogetherErrorCode } from "./error.js";
export { fileStore } from "./files.js";
export { joinFight } from "./join.js";
export { memoryRoom, memoryStore } from "./memory.js";
export { shareFight } from "./share.js";
export type * from "./types.js";
