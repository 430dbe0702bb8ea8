import type { Action, Choice, CombatantView, Command, Field, Game, Seat, View } from "fray-engine";
import { asValues, type Problem, without } from "../base/paths.js";
import type { TablePort } from "./port.js";

/** One of the steps after a fight. `to` is who takes the spoils. */
export type Step = { kind: "tend" } | { kind: "spoils"; to?: string };

/** A move toward an enemy, and the action to follow if it reaches them. */
export interface Closing {
  action: Action;
  way: NonNullable<Action["approaches"]>[number];
}

/** What the panel over the fight screen shows. */
export type Opened =
  | Step
  | { kind: "action"; action: Action }
  | { kind: "combatant"; id: string }
  | { kind: "care"; id: string; actions: Action[] }
  | { kind: "advice" }
  | { kind: "sizeUp" }
  | { kind: "actions" }
  | { kind: "cues" }
  | { kind: "map" }
  | { kind: "gm" };

/** What every part of the fight screen works with. */
export interface Table {
  port: TablePort;
  game: Game;
  view: View;
  gm: boolean;
  people: Choice[];
  /** Why the last command was refused. */
  problems: Problem[];
  opened: Opened | undefined;
  /** What was just undone or redone. */
  rewound: string | undefined;
  /** What closed forms held, until the fight changes. */
  drafts: Map<string, Command>;
  open(what: Opened | undefined): void;
  /** A step's panel comes back after each command and question, until it is closed with `undefined`. */
  setStep(step: Step | undefined): void;
  /** The revision at which the step was opened. */
  stepSince: number;
  /** Whether the dead go on to the next fight. */
  keepDead: boolean;
  setKeepDead(keep: boolean): void;
  /** Sends an action that has nothing to decide, and opens any other. */
  pick(action: Action): void;
  /** Moves, and if that reaches, strikes. An action that has more to decide is opened instead. */
  closeIn(closing: Closing): void;
  /** Sends a command, with what the host knows of `fields`. */
  send(command: Command, fields?: Field[]): void;
  /** `roll` undoes no more than the last roll that was typed in. */
  rewind(way: "undo" | "redo" | "roll"): void;
}

export const controls = (seat: Seat, id: string | null) => seat === "gm" || seat.controls.includes(id ?? "");

/** Whether someone is down with a meter that is not full, which a GM may not have meant. */
export const outDespiteNumbers = ({ status, damage, maxDamage }: CombatantView) =>
  (status === "dead" || status === "unconscious") && (damage ?? 0) < (maxDamage ?? 0);

/** The fields that are a command's own, less the two that any command takes. */
export const ownFields = (action: Action) => without(action.fields, "dice", "force");

/** Whether two actions are one piece of gear's, wherever each is aimed. */
export function sameGear(...pair: [Action, Action]): boolean {
  const [a, b] = pair.map(({ command }) => JSON.stringify({ ...command, target: undefined, at: undefined }));
  return a === b;
}

/** Adds what the host knows to a command. */
export async function filled(port: TablePort, command: Command, fields: Field[] = []): Promise<Command> {
  if (!port.fill || !fields.length) return command;
  const known = Object.entries(asValues(await port.fill(command)));
  return { ...Object.fromEntries(known.filter(([key]) => fields.some(({ name }) => name === key))), ...command };
}
