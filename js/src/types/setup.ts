// Names for the parts of the types that are generated from the games' fields.

import type {
  BaseCommand,
  Combatant,
  Command,
  EitherOptions,
  Games,
  GuildsmenSheet,
  SpecialTrait,
} from "./inputs.gen.js";

export type Rules = keyof Games;
export type Setup = Games[Rules]["setup"];
export type Sheet = Games[Rules]["sheet"];
export type Options = Games[Rules]["options"];
/** The options that every game has. */
export type SharedOptions = Pick<EitherOptions, keyof Options>;

type Continued<S> = S extends Setup ? Omit<S, "combatants"> & { combatants: Combatant[] } : never;
/** What `next()` returns. Add the new foes to its `combatants`, and start it. */
export type NextSetup = Continued<Setup>;

export type Status = NonNullable<Combatant["status"]>;
/** Who rolls the dice that a command does not carry: the engine, or people at the table. */
export type Roller = NonNullable<Combatant["roller"]>;
export type Trigger = NonNullable<SpecialTrait["on"]>;

export type Begin = Extract<Command, { type: "begin" }>;
export type Answer = Extract<Command, { type: "answer" }>;
export type Feat = NonNullable<Answer["feat"]>;
export type Outcome = NonNullable<Answer["outcome"]>;
export type Difficulty = Extract<Answer["difficulty"], string>;

export type Stat = keyof NonNullable<GuildsmenSheet["stats"]>;
export type Skill = keyof NonNullable<GuildsmenSheet["skills"]>;
export type Trait = Stat | Skill;

export type CommandType = Command["type"];
/** What a question asks for: a roll, or one of an answer's fields. */
export type QuestionKind = "roll" | Exclude<keyof Answer, keyof BaseCommand<"answer"> | "question">;
