// Where the transcription of the System Reference Document 5.2 differs from the book. Each is applied to the text before
// it is read, and one that changes nothing stops the script, so none outlives its fault.

type Correction = [names: string | RegExp, from: string | RegExp, to: string | ((...found: string[]) => string)];

const ALL = /./;
const SIZE_BY_DIE: Record<string, string> = { 4: "Tiny", 8: "Medium" };

const vulnerable = (type: string, ...names: string[]) =>
  names.map((name): Correction => [name, /^(?=CR )/m, `Vulnerabilities ${type}\n`]);
const recharges = (name: string, action: string, on = "5-6"): Correction => [
  name,
  `\n${action}.`,
  `\n${action} (Recharge ${on}).`,
];
const upcast = (name: string, levels: Record<string, number>) =>
  Object.entries(levels).map(
    ([spell, level]): Correction => [
      name,
      new RegExp(`(?<=^- .*)${spell}(?! \\()`, "m"),
      `${spell} (level ${level} version)`,
    ],
  );

const corrections: Correction[] = [
  // The marks of the tool that it was exported from.
  [ALL, / \[Area of Effect\]\|XPHB\|\w+/g, ""],
  [ALL, /(?:Cover|Short Rest)\|XPHB\|/g, ""],
  [ALL, "Hitom", "Hit or Miss: "],
  [ALL, "Hitazard ", ""],
  [ALL, /^(.* casts (?!one of).*)(\n- .*)+/gm, "$1"],
  [ALL, /(First|Second) Failure(?!:)/g, "$1 Failure:"],

  // It has Small for both Tiny and "Medium or Small". The Hit Point Die tells which.
  [ALL, /^Small( .*\n.*\nHP \d+ \(\d+d([48])\b)/m, (_, rest, die) => SIZE_BY_DIE[die as string] + rest],
  // It has no tags after a type. Only this one is ever tested for.
  [/^(Balor|Dretch|Glabrezu|Hezrou|Marilith|Nalfeshnee|Quasit|Vrock)$/, " Fiend,", " Fiend (Demon),"],
  // It has no "(hover)".
  [
    /^(Air Elemental|Animated Flying Sword|Deva|Djinni|Efreeti|Ghost|Invisible Stalker|Nightmare|Planetar|Solar|Specter|Storm Giant|Will-o'-Wisp|Wraith)$/,
    /fly \d+ ft\./,
    "$& (hover)",
  ],
  // It has no number of legendary actions.
  [ALL, "\nLegendary Actions\n", "\nLegendary Actions\nLegendary Action Uses: 3.\n"],

  // It has no vulnerabilities.
  ...vulnerable(
    "fire",
    "Awakened Shrub",
    "Awakened Tree",
    "Dust Mephit",
    "Ice Mephit",
    "Mummy",
    "Mummy Lord",
    "Treant",
  ),
  ...vulnerable("bludgeoning", "Minotaur Skeleton", "Skeleton", "Warhorse Skeleton"),
  ...vulnerable("cold", "Magma Mephit", "Salamander"),
  ...vulnerable("radiant", "Shadow"),
  ...vulnerable("thunder", "Earth Elemental"),
  ...vulnerable("piercing from blessed wielders", "Rakshasa"),

  // Most of its bonus actions have lost their recharge.
  recharges("Centaur Trooper", "Trampling Charge"),
  recharges("Clay Golem", "Hasten"),
  recharges("Drider", "Magic of the Spider Queen"),
  recharges("Frost Giant", "War Cry"),
  recharges("Incubus", "Nightmare", "6"),
  recharges("Medusa", "Petrifying Gaze"),
  recharges("Nalfeshnee", "Horror Nimbus"),
  recharges("Stone Golem", "Slow"),
  recharges("Vampire", "Charm"),

  // Its lists of spells have lost their levels. A dragon's Multiattack still names one.
  [/Dragon$/, /(cast ([\w ]+) (\(level \d version\))[\s\S]*At Will:.*)\2/, "$1$2 $3"],
  ...upcast("Adult Red Dragon", { Command: 2 }),
  ...upcast("Ancient Red Dragon", { Command: 2, Fireball: 6 }),
  ...upcast("Archmage", { "Lightning Bolt": 7, "Cone of Cold": 9 }),
  ...upcast("Guardian Naga", { "Cure Wounds": 6, "Flame Strike": 6 }),
  ...upcast("Lich", { Fireball: 5, "Lightning Bolt": 5 }),
  ...upcast("Mage", { Fireball: 4 }),
  ...upcast("Night Hag", { "Magic Missile": 4 }),
  ...upcast("Spirit Naga", { "Hold Person": 3, "Lightning Bolt": 6 }),
  [/^(Arch)?mage$/i, "Mage Armor", "Mage Armor (included in AC)"],

  ["Octopus", "Con 0 -5 +30", "Con 11 +0 +0"],
  ["Octopus", "Cha -3 -7 -3", "Cha 4 -3 -3"],
  ["Black Pudding", "\nParry.", "\nSplit."],
  // The book leaves the type to the GM.
  ["Half-Dragon", /damage of the type chosen[^.]*/g, "Fire damage"],
];

/** Splits the transcription into its stat blocks, and corrects them. */
export function corrected(book: string): string[] {
  let blocks = book.trim().split(/\r?\n\r?\n/);
  for (const [names, from, to] of corrections) {
    const before = blocks.join();
    const named = (name = "") => (typeof names === "string" ? name === names : names.test(name));
    blocks = blocks.map((block) => (named(block.split("\n", 1)[0]) ? block.replace(from, to as string) : block));
    if (blocks.join() === before) throw new Error(`The correction of ${from} in ${names} changes nothing.`);
  }
  return blocks;
}
