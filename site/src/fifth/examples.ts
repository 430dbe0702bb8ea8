// Ready encounters of the book's own heroes and monsters.

import type { Setup } from "fray-engine";
import { hero, monsters } from "fray-engine/fifth";
import type { Example } from "../examples/examples.js";
import { FOES, PARTY } from "../names.js";
import { say } from "./words.js";

const HEROES = ["fighter", "cleric", "rogue", "wizard"] as const;

const ENCOUNTERS = [
  { id: "ambush", level: 1, foes: { "Goblin Warrior": 4, Wolf: 2 } },
  { id: "crypt", level: 3, foes: { Wight: 1, Ghoul: 2, Skeleton: 4 } },
  { id: "wyrm", level: 6, foes: { "Young Green Dragon": 1, "Kobold Warrior": 6 } },
] as const;

export const examples = (): Example[] =>
  ENCOUNTERS.map(({ id, level, foes }) => ({
    id,
    title: say(`codex.example.${id}`),
    about: say("codex.example.about", { level, foes: Object.keys(foes) }),
    setup(onMap) {
      const party = HEROES.map((id) => ({
        ...hero({ class: id, level }),
        name: say(`codex.class.${id}`),
        side: PARTY,
      }));
      const met = Object.entries(foes).map(([name, count]) => ({
        ...monsters.find((monster) => monster.name === name),
        ...(count > 1 && { count }),
        side: FOES,
      }));
      return { rules: "fifth", ...(onMap && { apart: 30 }), combatants: [...party, ...met] } as Setup;
    },
  }));
