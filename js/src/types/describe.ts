import type { Command, Point, SpecialTrait } from "./inputs.gen.js";
import type { Begin, Rules, Setup, Sheet } from "./setup.js";

export interface Choice {
  value: string;
  label: string;
}

/** One input, with all that a form needs to show it. */
export interface Field {
  name: string;
  label: string;
  /** `dice` is a number or notation. `combatant` is an id. `map` has keys of the user's own. */
  type: "boolean" | "integer" | "text" | "dice" | "choice" | "combatant" | "list" | "map" | "object" | "point" | "json";
  help?: string;
  required?: boolean;
  default?: unknown;
  /** The range of an integer, or the length of a list. */
  min?: number;
  max?: number;
  maxLength?: number;
  /** For `choice`; in `actions()`, also the legal values of a `combatant`, and suggestions for a `text`. */
  choices?: Choice[];
  /** What else a `choice` takes. */
  or?: "integer" | "text";
  /** The fields of an `object`. */
  fields?: Field[];
  /** With "traits", an `object` has the fields of a sheet's trait, which are not repeated here. */
  like?: "traits";
  /** What a `list` or a `map` holds. */
  item?: Field;
  /** A house rule: Fray's default, not the game's own. */
  house?: boolean;
  /** Only the GM may set it. */
  gm?: boolean;
  /** Seldom needed, so a form may fold it away. */
  advanced?: boolean;
  /** Whom it is meant to name: sides, or the actor's allies, those and the actor, or the actor's enemies. */
  among?: "sides" | "allies" | "ownSide" | "enemies";
}

export type ActionGroup = "attack" | "move" | "item" | "escape" | "other" | "turn" | "answer" | "gm";

/** What a command is for, in words that fit every game. */
export type Role =
  | "strike"
  | "bareStrike"
  | "power"
  | "rise"
  | "hold"
  | "rearm"
  | "struggle"
  | "relief"
  | "firstAid"
  | "retreat"
  | "correction";

/** A command that is legal now. */
export interface Action {
  type: Command["type"];
  label: string;
  help: string;
  group: ActionGroup;
  role?: Role;
  actor?: string;
  /** Accepted as it stands. Required fields hold a legal value, and `target` the likeliest of `targets`. */
  command: Command;
  /** Each may replace `command.target`. Enemies come first when the action is hostile. */
  targets?: string[];
  /** How many of `targets` the command's own `targets` may name, if more than one. */
  maxTargets?: number;
  /** It is aimed at a point, the command's `at`, and catches everyone within this many feet. */
  radius?: number;
  /** How many feet it reaches, and how far away each target is, by id. Both need a map. */
  reach?: number;
  distances?: Record<string, number>;
  /** It is meant for an enemy, though `targets` holds allies too, and may hold only them. */
  hostile?: boolean;
  /** Where to move to close with each enemy who is out of reach, nearest first, and whether it then reaches them. */
  approaches?: { target: string; to: Point; feet: number; reaches: boolean }[];
  /** For a move: where the movement that is left leads, straight toward each and straight away, by id. */
  steps?: Record<string, { toward?: Point; away?: Point }>;
  /** With the option `at`: how far off its point is, and whom an area would catch there. */
  feet?: number;
  caught?: string[];
  /** With the option `refused`: why the action is forbidden now, or whom it cannot be aimed at. */
  reason?: string;
  refused?: { target: string; reason: string }[];
  /** What else the command takes, less `type`, `actor`, `target` and what the label already settles. */
  fields: Field[];
  /** Whether `odds()` answers for it. */
  odds: boolean;
}

export interface Topic {
  name: string;
  label: string;
  help: string;
}

export interface Preset {
  id: string;
  name: string;
  /** The name to show. */
  label?: string;
  player: boolean;
  help: string;
  /** Where its numbers come from. */
  credit: string;
  sheet: Sheet;
}

/** A rule set, as it describes itself. */
export interface Game {
  id: Rules;
  name: string;
  help: string;
  credit: string;
  roundSeconds: number;
  /** "Harm" counts up in bubbles; "Health" counts down on a bar. */
  damage: { label: string; style: "bubbles" | "bar" };
  /** The fields of a combatant, less `sheet`. */
  combatant: Field[];
  sheet: Field[];
  options: Field[];
  /** House rules that have no number to change. */
  rulings: Topic[];
  /** An urgent one gets worse by itself. */
  conditions: (Topic & { ends: string; urgent?: boolean })[];
  commands: {
    type: Command["type"];
    label: string;
    help: string;
    group: ActionGroup;
    role?: Role;
    gm: boolean;
    fields: Field[];
  }[];
  /** The kinds of question that are about meeting an attack, how hard something is, or a stroke of luck. */
  questions: { kind: string; role: "defense" | "ruling" | "boon" }[];
  events: string[];
  tactics: Field[];
  presets: Preset[];
  /** For an editor of traits: the effects that each trigger can have, and ready-made traits. */
  traits?: {
    effects: Record<string, string[]>;
    tricks: { id: string; label: string; trait: Omit<SpecialTrait, "name"> }[];
  };
  /** Built-in words as they are stored, and as they are shown: gear, sides and the options' default words. */
  names?: Choice[];
  /** The rulebook's worked example, ready to start. */
  example: { name: string; label?: string; setup: Setup; begin: Begin };
}
