// The ready-made encounters: a file of setups for each game, in which "$word" stands for a name in the language in use.
// This module is fetched only when it is wanted.

import type { Combatant, Setup } from "fray-engine";
import { speaker } from "fray-engine/words";
import { membersOf } from "../names.js";
import { filledIn } from "../setup/written-out.js";

const setups = import.meta.glob<Record<string, object>>("./*.json", { import: "default", eager: true });
const catalogues = import.meta.glob<Record<string, string>>("../../../languages/*/examples.json", {
  import: "default",
  eager: true,
});

export interface Example {
  id: string;
  title: string;
  about: string;
  /** As the editor holds it. Off the map, nobody has a place, unless it has terrain. */
  setup(onMap: boolean): Setup;
}

const catalogue = (language: string) => ({
  language,
  messages: catalogues[`../../../languages/${language}/examples.json`] ?? {},
});

/** A game's examples, and the words of their panel. */
export function examplesOf(rules: string, language: string) {
  const say = speaker(catalogue(language), catalogue("en"));
  const setupOf = (example: object, onMap: boolean) => {
    const setup: Setup = JSON.parse(JSON.stringify({ rules, ...example }), (key, value) => {
      if (key === "at" && !onMap && !("map" in example)) return undefined;
      return typeof value === "string" ? value.replace(/^\$(\w+)/, (_, word) => say(`examples.name.${word}`)) : value;
    });
    const combatants = membersOf(setup).map((who) => filledIn(setup, who) as Combatant);
    return { ...setup, combatants } as Setup;
  };
  const examples = Object.entries(setups[`./${rules}.json`] ?? {}).map(
    ([id, example]): Example => ({
      id,
      title: say(`examples.title.${id}`),
      about: say(`examples.about.${id}`),
      setup: (onMap) => setupOf(example, onMap),
    }),
  );
  return { examples, help: say("examples.help"), onMap: say("examples.onMap") };
}
