import type { Point } from "./inputs.gen.js";
// biome-ignore lint/suspicious/noImportCycles: Only types, which hold each other.
import type { Die } from "./results.gen.js";
import type { Status } from "./setup.js";

export interface Modifier {
  amount: number;
  reason: string;
}

export type Degree = "extremeFail" | "fail" | "mixed" | "success" | "extremeSuccess";

/** For a player's seat an id is null when its combatant is hidden, and other sides' numbers are left out. */
interface Of<T extends string> {
  type: T;
  revision: number;
  text: string;
  /** The house rules that decided it: names from the game's `options` or `rulings`. */
  house?: string[];
}
interface By {
  actor: string | null;
}
interface On {
  target: string | null;
}

export type FrayEvent =
  | Of<"begin">
  | (Of<"round"> & { round: number })
  | (Of<"turn"> & By)
  | (Of<"skip"> & By)
  | (Of<"over"> & { winner?: string | null })
  | Of<"resume">
  | (Of<"attack"> & By & On & { weapon?: string })
  /** Anything else that someone does. `action` is the command's type. What the GM gives has no `actor`. */
  | (Of<"action"> & Partial<By> & Partial<On> & { action: string; feet?: number; at?: Point; door?: string })
  | (Of<"roll"> &
      Partial<By> & {
        purpose?: string;
        total: number;
        dice?: Die[];
        modifiers?: Modifier[];
        /** Why the roll had advantage or disadvantage. */
        edges?: string[];
        against?: number;
        againstModifiers?: Modifier[];
        success?: boolean;
        degree?: Degree;
      })
  | Of<"tie">
  | (Of<"miss"> & By & On)
  /** `amount` is the sum of `modifiers` less `armor`. `damage` is the target's total afterwards, and `landed` its rise. */
  | (Of<"damage"> &
      Partial<By> &
      On & {
        amount: number;
        damageTypes?: string[];
        modifiers?: Modifier[];
        armor?: number;
        damage?: number;
        landed?: number;
      })
  | (Of<"heal"> & On & { amount: number; damage?: number })
  | (Of<"status"> & On & { status: Status })
  | (Of<"condition"> & On & { condition?: string; rounds?: number; at?: Point })
  | (Of<"conditionEnd"> & On & { condition?: string })
  /** A trait did something that no roll's or damage's `modifiers` show. */
  | (Of<"trait"> & By & { trait?: string; condition?: string })
  | (Of<"fumble"> & By & { effect: string })
  | (Of<"feat"> & By & Partial<On> & { effect: string })
  | (Of<"wear"> & On & { piece?: string; left?: number })
  | (Of<"spoils"> & On & { things?: string[] })
  /** An outcome or a reason that has no numbers of its own. */
  | (Of<"ruling"> & Partial<By> & Partial<On>)
  | (Of<"time"> & { seconds: number })
  | (Of<"join"> & On)
  | (Of<"remove"> & On)
  | (Of<"reveal"> & On)
  /** A change by the GM. `command` is the command's type. */
  | (Of<"edit"> & Partial<On> & { command: string; lowered?: number; damage?: number; at?: Point; door?: string })
  | (Of<"note"> & { secret?: boolean })
  /** A cue fired. Players see only a goal's. */
  | (Of<"cue"> & { name: string; goal?: boolean })
  | Of<"force">
  /** An open question from a save no longer fits the rules, so its command was dropped. */
  | Of<"cancel">;
