import type { Game, Setup } from "fray-engine";
import { useMemo } from "preact/hooks";
import { under } from "../base/paths.js";
import { SheetForm } from "../sheet/combatant-form.js";
import { SetupForm } from "../sheet/setup-form.js";
import type { Kind } from "./element.js";
import type { FrayElement, FrayFormElement, FraySetupElement, FraySheetElement } from "./types.js";

const check = ({ engine, language }: FrayElement, setup: unknown) => engine?.check(setup, { language }) ?? [];

const useGames = ({ engine, language }: FrayElement) =>
  useMemo(() => engine?.games({ language }) ?? [], [engine, language]);

function gameOf(games: Game[], rules: string | undefined): Game {
  const game = games.find(({ id }) => id === rules);
  if (!game) throw new Error(`The rules must be one of ${games.map(({ id }) => id).join(", ")}, not ${rules}.`);
  return game;
}

function bound<Value>(element: FrayFormElement<Value>, empty: Value) {
  return {
    value: element.value ?? empty,
    problems: element.value ? element.problems : [],
    onChange(value: Value) {
      element.value = value;
      element.dispatchEvent(new Event("change", { bubbles: true }));
    },
  };
}

const form = { class: "f-padded", language: ({ engine }: FrayElement) => engine?.language };

export const sheet: Kind<FraySheetElement> = {
  ...form,
  properties: ["rules", "value"],
  getters: {
    problems(element) {
      const combatants = [{ name: "-", side: "-", sheet: element.value ?? {} }];
      return under(check(element, { rules: element.rules, combatants }), "combatants.0.sheet");
    },
  },
  View({ element }) {
    const games = useGames(element);
    if (!element.engine) return null;
    return <SheetForm key={element.rules} game={gameOf(games, element.rules)} {...bound(element, {})} />;
  },
};

export const setup: Kind<FraySetupElement> = {
  ...form,
  properties: ["value"],
  getters: { problems: (element) => check(element, element.value ?? {}) },
  View({ element }) {
    const games = useGames(element);
    if (!games[0]) return null;
    const props = bound(element, { rules: games[0].id } as Setup);
    return <SetupForm games={games} game={gameOf(games, props.value.rules)} {...props} />;
  },
};
