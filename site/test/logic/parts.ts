// What the tests reach of one tab. It is a module of its own so that they all share that tab's store and engine.

export * as engine from "../../src/engine.js";
export { comingAfter, stagesOf } from "../../src/evening/stages.js";
export { examplesOf } from "../../src/examples/examples.js";
export { Session } from "../../src/fight/session.js";
export * as placing from "../../src/maps/placing.js";
export { bySide } from "../../src/names.js";
export { fits, wholeSetup } from "../../src/setup/fields.js";
export { cuesAfter } from "../../src/setup/plan.js";
export { plusPreset } from "../../src/setup/rows.js";
export { restore } from "../../src/store/backup.js";
export { Link } from "../../src/store/link.js";
export { fresh } from "../../src/store/records.js";
export { store } from "../../src/store/store.js";
export * as toasts from "../../src/toast.js";
