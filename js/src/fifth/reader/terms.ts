// The game's own lists of words, and patterns for them.

export const SCORES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"] as const;
export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;

const list = (words: string) => words.split(" ");

export const TYPES = list(
  "aberration beast celestial construct dragon elemental fey fiend giant humanoid monstrosity ooze plant undead",
);
export const DAMAGE_TYPES = list(
  "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder",
);
export const CONDITIONS = list(
  "blinded charmed deafened exhaustion frightened grappled incapacitated invisible paralyzed petrified poisoned prone restrained stunned unconscious",
);
const NUMBERS = list("one two three four five six seven eight nine ten");

const anyOf = (words: readonly string[]) => `(?:${words.join("|")})`;
const several = (one: string) => `${one}(?:(?:,? and|,? or|,) ${one})*`;

/** What a capital word in a pattern stands for. Each is one group, but for WHO and AT. */
const HOLES: Record<string, string> = {
  N: "(\\d+)",
  BONUS: "([+-] ?\\d+)",
  DICE: "(\\d+d\\d+(?:[+-]\\d+)?|\\d+)",
  COUNT: `(${anyOf(NUMBERS)}|\\d+)`,
  SCORE: `(${anyOf(SCORES)})`,
  SIZE: `(${anyOf(SIZES)})`,
  TYPE: `(${anyOf(DAMAGE_TYPES)})`,
  TYPES: `(${several(anyOf(DAMAGE_TYPES))})`,
  KINDS: `(${several(`${anyOf([...TYPES, "elf", "demon", "devil"])}s?`)})`,
  CONDITION: `(${anyOf(CONDITIONS)})`,
  CONDITIONS: `(${several(anyOf(CONDITIONS))})`,
  WHO: "(?:(?:grappled |restrained )?target|that creature|creature|it)",
  WHOSE: "(?:targets|its)",
};

/** A pattern for the start of a text in its plain form, which ends where a word does. */
export const pattern = (source: string) =>
  new RegExp(`^(?:${source.replace(/(?<!\\)\b[A-Z]+\b/g, (hole) => HOLES[hole] ?? hole)})(?![\\w@])`);

export const listed = (words: string) => words.split(/,? (?:and|or) |, /);
export const kindsIn = (words: string) => listed(words).map((word) => word.replace(/s$/, ""));
export const countOf = (word: string) => NUMBERS.indexOf(word) + 1 || Number(word);
export const bonusOf = (text: string) => Number(text.replace(/[+ ]/g, "")) || 0;
export const modifierOf = (score: number) => Math.floor((score - 10) / 2);

/** The mean of dice such as "2d6+3", rounded down as a stat block gives it. */
export function meanOf(dice: string): number {
  const [count = 0, sides = 0, flat = 0] = dice.split(/d|(?=[+-])/).map(Number);
  return Math.floor((count * (sides + 1)) / 2) + flat;
}
