import data from "../../../engine/fifth/monsters.json";
import type { FifthSheet } from "../types/index.js";
import type { Entry } from "./types.js";

/** A creature of the book's. Its sheet always has `cr`, `type` and `sizeCategory`, to search by. */
export type Monster = Entry & { sheet: FifthSheet & Required<Pick<FifthSheet, "cr" | "type" | "sizeCategory">> };

/** The bestiary, under the book's names. Spread one into a setup's combatant, with a `side`. */
export const monsters = data as unknown as readonly Monster[];
