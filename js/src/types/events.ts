export interface Modifier {
  amount: number;
  reason: string;
}

export type Degree = "extremeFail" | "fail" | "mixed" | "success" | "extremeSuccess";

/** For a player's seat an id is null when its combatant is hidden, and other sides' numbers are left out. */
export interface EventOf<T extends string> {
  type: T;
  revision: number;
  text: string;
  /** The house rules that decided it: names from the game's `options` or `rulings`. */
  house?: string[];
}
