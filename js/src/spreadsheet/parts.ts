// A game's description of a combatant, with the names that people give each part of it.

import { FrayError } from "../errors.js";
import type { Field, Game, Rules } from "../types/index.js";
import type { Language } from "../words/index.js";
import { fifth } from "./fifth.js";
import type { Habit } from "./meaning.js";
import { once } from "./once.js";
import type { Judge } from "./types.js";
import { fold, type Words, wordsIn } from "./words.js";

export interface Part {
  field: Field;
  /** What a header calls it. */
  title: string;
  /** What an export calls it in any language, folded. */
  titles: Set<string>;
  /** Its labels and aliases, folded. */
  names: Set<string>;
  /** Its name in JSON, folded. */
  json: string;
  choices: { value: string; title: string; names: Set<string> }[];
  habit?: Habit;
  parts: Part[];
  item?: Part;
  /** The part that a column named after this object holds: a weapon's name, or an only field. */
  main?: Part;
}

/** One game's combatant. */
export interface Layout {
  rules: Rules;
  root: Part;
  words: Words;
}

/** The column that names the game. It is no part of a combatant. */
export const GAME = "rules";

const ENGLISH: Language = { language: "en", messages: {} };

const folded = (names: (string | undefined)[]) => new Set(names.map((name) => fold(name ?? "")).filter(Boolean));

const HABITS: Partial<Record<Rules, Record<string, Habit>>> = { fifth };

function partOf(
  field: Field,
  local: Field | undefined,
  owner: string,
  game: Omit<Layout, "root">,
  listed = false,
): Part {
  const { rules, words } = game;
  const path = `${owner}.${field.name}`;
  const keys = [`header.${rules}.${path}`, `header.${path}`, `header.${field.name}`];
  const parts = (field.fields ?? []).map((one, i) => partOf(one, local?.fields?.[i], field.name, game));
  const named = parts.find((part) => part.field.name === "name") ?? parts.find((part) => part.field.required);
  return {
    field,
    title: words.translated(...keys) ?? field.label,
    titles: folded([field.label, ...words.titles(...keys)]),
    names: folded([field.label, local?.label, ...words.aliases(...keys)]),
    json: fold(field.name),
    choices: (field.choices ?? []).map(({ value, label }, i) => ({
      value,
      title: words.translated(`value.${value}`) ?? value,
      names: folded([value, label, local?.choices?.[i]?.label, ...words.aliases(`value.${value}`)]),
    })),
    habit: HABITS[rules]?.[path],
    parts,
    item: field.item && partOf(field.item, local?.item, field.name, game, true),
    main:
      parts.length === 1
        ? parts[0]
        : listed || (named?.field.name === "name" && named.field.required)
          ? named
          : undefined,
  };
}

/** Whom gear summons may be a ready-made creature's name. */
function withCreatures(field: Field, game: Game): Field {
  const { type, name, fields, item } = field;
  if (type === "json" && name === "combatant")
    return { ...field, choices: game.presets.map(({ id, label }) => ({ value: id, label })) };
  return { ...field, fields: fields?.map((one) => withCreatures(one, game)), item: item && withCreatures(item, game) };
}

function rootOf(game: Game, games: Game[]): Field {
  const choices = games.map(({ id, name }) => ({ value: id, label: name }));
  const sheet = withCreatures({ name: "sheet", label: "Sheet", type: "object", fields: game.sheet }, game);
  const rules: Field = { name: GAME, label: "Game", type: "choice", choices };
  return { name: "combatant", label: "", type: "object", fields: [...game.combatant, sheet, rules] };
}

function everyLayout(engine: Judge, language: Language): Layout[] {
  const words = wordsIn(language);
  const [games, local] = [engine.games({ language: ENGLISH }), engine.games({ language })];
  return games.map((game, i) => {
    const own = { rules: game.id, words };
    return { ...own, root: partOf(rootOf(game, games), rootOf(local[i] ?? game, local), "", own) };
  });
}

/** A screen reads again at each change of a column, and a game's description never changes. */
const keptLayouts = once((engine: Judge) => once((language: Language) => everyLayout(engine, language)));

/** The layout of that game, or of each. */
export function layoutsOf(engine: Judge, rules?: Rules, language = engine.language ?? ENGLISH): Layout[] {
  const all = keptLayouts(engine)(language);
  const layouts = all.filter((layout) => rules === undefined || layout.rules === rules);
  if (!layouts.length) throw whichGame(engine, wordsIn(language));
  return layouts;
}

export function layoutOf(engine: Judge, options: { rules: Rules; language?: Language }): Layout {
  const [layout, another] = layoutsOf(engine, options?.rules, options?.language) as [Layout, Layout?];
  if (another) throw whichGame(engine, layout.words);
  return layout;
}

export function whichGame(engine: Judge, { say }: Words): FrayError {
  return new FrayError("invalid_input", say("whichGame", { games: engine.games().map(({ id }) => id) }), GAME);
}

/** Whether each of its items has columns of its own, as weapons do. */
export const isNumbered = (part: Part): part is Part & { item: Part } =>
  part.field.type === "list" && part.item?.field.type === "object";
