import type { Games } from "./inputs.gen.js";
import type { View } from "./results.gen.js";
import type { Rules } from "./setup.js";

export type Seat = "gm" | { controls: string[] };
export type ErrorCode = "invalid_input" | "not_allowed" | "conflict" | "limit" | "version" | "internal";

/** A view whose `rules`, once checked, says what its options and sheets are. */
export type GameView =
  | { [R in Rules]: View<R, Games[R]["options"], Games[R]["sheet"]> }[Rules]
  // No view is this one. It gives generic functions one type to infer for `combatants` before `rules` is checked.
  | View<never>;
