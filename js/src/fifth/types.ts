import type { Combatant } from "../types/index.js";

/** A setup's combatant, less the side that it is yet to be given. */
export type Entry = Omit<Combatant, "side"> & { name: string };
