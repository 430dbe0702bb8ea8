import type { Combatant, Options, Point, Roller, Sheet, Status, Trait } from "./setup.js";
import type { Amount, Effect } from "./traits.js";

/** What any command may carry. */
interface Any<T extends string> {
  type: T;
  /** For the commands that are aimed. The type lets it by on any, so that `{ ...action.command, target }` compiles. */
  target?: string;
  /** Faces rolled at the table, in the order the rules roll. */
  dice?: number[];
  /** GM: sets aside whose turn it is, spent actions and other restrictions. */
  force?: boolean;
}
interface By<T extends string> extends Any<T> {
  actor: string;
}
interface On<T extends string> extends Any<T> {
  target: string;
}
interface OnAll<T extends string> extends Any<T> {
  target?: string;
  /** In place of `target`. Dice are rolled once for all of them. */
  targets?: string[];
}
interface ByOn<T extends string> extends By<T> {
  target: string;
}
interface Modified {
  /** GM: a one-off bonus or penalty to the roll. */
  modifier?: number;
}
/** GM: the circumstances of a Guildsmen roll. */
interface Edged extends Modified {
  advantage?: boolean;
  disadvantage?: boolean;
}
interface Hostile {
  /** GM: attacking does not reveal a hidden actor. */
  stayHidden?: boolean;
}
/** In place of `target`, for gear with `targets` or with a `radius`. */
interface Spread {
  targets?: string[];
  at?: Point;
}
interface Reacted extends Edged, Hostile {
  reaction?: Trait | "none";
  reactionHelpers?: string[];
  surprised?: boolean;
}
interface Blow extends Reacted {
  weapon?: string;
  intent?: "kill" | "subdue";
  with?: Trait;
  range?: "close" | "medium" | "long" | number;
}

export interface Feat {
  effect: "knockDown" | "disarm" | "swing" | "narrate";
  target?: string;
  text?: string;
}
/** What a called shot does besides Harm. */
export interface Outcome {
  death?: boolean;
  causes?: Effect[];
  wound?: string;
}
export type Difficulty =
  "veryEasy" | "easy" | "average" | "moderate" | "difficult" | "veryDifficult" | "superDifficult";

export type Begin = Any<"begin"> & { firstSide?: string; ambushers?: string[]; starters?: string[]; caught?: string[] };

export type Answer = Any<"answer"> & {
  question?: string;
  reaction?: Trait | "none";
  reactionHelpers?: string[];
  difficulty?: Difficulty | number;
  outcome?: Outcome;
  standDown?: "yield" | "flee";
  accept?: boolean;
  agree?: boolean;
  feat?: Feat;
};

/** Commands of both games. */
export type SharedCommand =
  | Begin
  | Answer
  /** A frenzied Guildsmen attacker leaves `target` out, for a random one. */
  | (By<"attack"> & Blow & Spread & { target?: string; feat?: Feat })
  | Any<"endTurn">
  | By<"stand">
  | By<"yield">
  | (By<"flee"> & Edged & { together?: boolean })
  | (By<"act"> & { text?: string })
  | (By<"pickUp"> & { weapon?: string })
  | (By<"useItem"> & Reacted & Spread & { item: string; target?: string })
  /** Guildsmen's `feet` spends movement and changes no place. */
  | (By<"move"> & { to?: Point; via?: Point[]; floor?: number; feet?: number })
  | (By<"delay"> & { after: string })
  /** The GM may leave `actor` out, to give from nobody. */
  | (On<"give"> & { actor?: string; item?: string; count?: number; weapon?: string })
  /** With no `actor`, `rating` says how good it is. */
  | (On<"giveArmor"> & { actor?: string; piece?: "armor" | "shield"; rating?: number | "light" | "heavy" });

export type GMCommand =
  | Any<"end">
  | (Any<"join"> & { combatant: Combatant<Sheet> })
  | On<"remove">
  | (OnAll<"damage"> & { amount: Amount; reason?: string; armor?: boolean; damageType?: string })
  | (OnAll<"heal"> & { amount: Amount; reason?: string })
  | (On<"setStatus"> & { status: Status })
  | (OnAll<"addCondition"> & Effect & { source?: string })
  | (On<"endCondition"> & { condition: string })
  /** `sheet` is merged into the current one: objects by key, lists whole. `replace` swaps all of it. */
  | (On<"editSheet"> & { sheet: Partial<Sheet>; replace?: boolean })
  | (On<"rename"> & { name: string })
  | (On<"setHidden"> & { hidden: boolean })
  | (On<"setSide"> & { side: string; neutral?: boolean })
  | (Any<"reorder"> & { order: string[] })
  | On<"jumpTo">
  /** Null takes them off the map. */
  | (On<"place"> & { at: Point | null; floor?: number })
  | (Any<"rest"> & { hours: number; targets?: string[]; keepGoing?: boolean })
  | (Any<"setOptions"> & { options: Options })
  /** With no `target` it sets the fight's roller. */
  | (Any<"setRoller"> & { roller: Roller; target?: string })
  | (Any<"note"> & { text: string; secret?: boolean })
  | (Any<"passTime"> & { rounds?: number; minutes?: number; hours?: number; keepGoing?: boolean });

export type GuildsmenCommand =
  | ByOn<"target">
  | (By<"calledShot"> & Blow & { target?: string; difficulty?: Difficulty | number; outcome?: Outcome })
  /** `members` defaults to everyone on the actor's side who can attack. */
  | (ByOn<"groupAttack"> & Omit<Blow, "weapon"> & { members?: string[] })
  | (By<"shakeOff"> & Edged & { condition: string })
  | (ByOn<"free"> & Edged & { condition: string })
  | (ByOn<"treat"> & Edged & { helpers?: string[] })
  | (By<"check"> &
      Edged & {
        with: Trait;
        difficulty?: Difficulty | number;
        specialty?: string;
        helpers?: string[];
        /** Makes it an opposed check, where `target` rolls `against`. */
        target?: string;
        against?: Trait;
        kinds?: ("physical" | "mental" | "sight")[];
        action?: boolean;
      })
  | (ByOn<"talkDown"> & Edged & { helpers?: string[]; wholeSide?: boolean; standDown?: "yield" | "flee" })
  | (ByOn<"demoralise"> &
      Edged & { helpers?: string[]; wholeSide?: boolean; standDown?: "yield" | "flee"; props?: boolean })
  | (By<"hide"> & Edged & { together?: boolean })
  | (ByOn<"grapple"> & Reacted & { with?: "throwdown" | "tough" })
  | (By<"wrestle"> & { move: "knockDown" | "knockBack" | "disarm" | "hold"; feet?: number })
  | By<"letGo">
  | (Any<"lowerHarm"> & { amount: number });

export type TharsisCommand =
  | (ByOn<"kick"> & Modified & Hostile & { intent?: "kill" | "subdue" })
  | (ByOn<"bash"> & Modified & Hostile)
  | (ByOn<"trip"> & Modified & Hostile)
  | (ByOn<"disarm"> & Modified & Hostile)
  | (ByOn<"rescue"> & Modified)
  | (By<"draw"> & { weapon: string })
  | (By<"useAbility"> &
      Modified &
      Hostile &
      Spread & { ability: string; target?: string; intent?: "kill" | "subdue"; feat?: Feat })
  | By<"breakOff">
  | (ByOn<"aid"> & { way?: string })
  | (On<"raise"> & { way?: string });

export type Command = SharedCommand | GMCommand | GuildsmenCommand | TharsisCommand;
