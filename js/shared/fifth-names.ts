// Which of the bestiary's monsters a token is named for.

import type { Entry } from "fray-engine/fifth";

export type Names = (string | null | undefined)[];

/** Whatever its case and punctuation, as in a picture's file name. */
const keyOf = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** What the 2014 rules called them, as most tokens still do. A plain goblin, kobold and the like is now a warrior. */
export const renamed: Record<string, string> = {
  acolyte: "Priest Acolyte",
  androsphinx: "Sphinx of Valor",
  azer: "Azer Sentinel",
  centaur: "Centaur Trooper",
  cultfanatic: "Cultist Fanatic",
  flyingsword: "Animated Flying Sword",
  giantpoisonoussnake: "Giant Venomous Snake",
  gynosphinx: "Sphinx of Lore",
  merfolk: "Merfolk Skirmisher",
  minotaur: "Minotaur of Baphomet",
  poisonoussnake: "Venomous Snake",
  quipper: "Piranha",
  rugofsmothering: "Animated Rug of Smothering",
  swarmofpoisonoussnakes: "Swarm of Venomous Snakes",
  swarmofquippers: "Swarm of Piranhas",
  thug: "Tough",
  tribalwarrior: "Warrior Infantry",
  veteran: "Warrior Veteran",
};

/** What tells one of a kind from the next, as in "Wolf 2", "Wolf (B)", "Wolf #3" and "wolf_04.png". */
const ending = /(?:\.(?:png|jpe?g|webp|webm|gif)|[\s_#-]*\d+|[\s_-]+[a-z]|\s*\([^()]*\))$/i;

/** The function gives the monster that the first of some names is for. Part of a name is no match: an ice wolf is no wolf. */
export function monsterFinder<Monster extends Entry>(monsters: readonly Monster[]) {
  const named = new Map(monsters.map((monster) => [keyOf(monster.name), monster]));
  const newer = new Map(Object.entries(renamed));
  return (names: Names): Monster | undefined => {
    for (const given of names) {
      let name = given?.trim().slice(0, 100) ?? "";
      for (let last = ""; name !== last; name = name.replace(ending, "")) {
        last = name;
        const monster = named.get(keyOf(name)) ?? named.get(keyOf(newer.get(keyOf(name)) ?? `${name} Warrior`));
        if (monster) return monster;
      }
    }
    return undefined;
  };
}
