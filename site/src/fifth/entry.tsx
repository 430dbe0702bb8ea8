// All of Fifth edition that the first load holds. Its heroes, monsters and spells are fetched when they are wanted.

import type { Game } from "fray-engine";
import { useAnswer } from "#ui";
import { language } from "../words.js";

/** Undefined for a game that has no book. */
export async function bookOf({ id }: Game) {
  if (id !== "fifth") return undefined;
  const book = await import("./book.js");
  await book.loadWords(language);
  return book;
}

export const useBook = (game: Game) => useAnswer(`${game.id} ${language}`, () => bookOf(game));
