// What has no bearing on a fight as Fray plays it: on a flat map, with no water, ceilings, rock or light of its own.

/** Words that would give a paragraph a bearing. */
const TELLTALES =
  /\b(damage|save|attack|advantage|disadvantage|regains?|speed|ac|resistance|immunity|blinded|charmed|frightened|grappled|invisible|paralyzed|poisoned|prone|restrained|stunned)\b/g;

/** Names, each with the telltales that it usually has. With any other it is someone's own version, and is listed. */
const QUIET: [RegExp, string?][] = [
  [/^(amphibious|limited amphibiousness|water breathing|hold breath|ephemeral|beast of burden|immutable form)$/],
  [/^(amorphous|earth glide|ice walk|jumper|(running|standing) leap|web (walker|sense)|false appearance)$/],
  [/^(spider climb|tunneler)$/, "speed"],
  [/^((variable |ignited )?illumination|ethereal sight|iron scent|treasure sense|sense magic|devil's sight)$/],
  [/^(divine awareness|mimicry|shielded mind|telepathic bond|vampiric connection|(probing|shark|limited) telepathy)$/],
  [/^(speak with .*|wishes|troll spawn|(in|suc)cubus form|labyrinthine recall|destroy metal|shriek|detect)$/],
  [/^(keen .*|inscrutable|training|read thoughts|echolocation)$/, "advantage disadvantage"],
  [/^(spirit jar|\w+ restoration|rejuvenation)$/, "ac immunity damage regains"],
  [/^siege monster$/, "damage"],
  [/^heart sight$/, "save"],
];

export function isQuiet(name: string, text: string): boolean {
  const found = text.match(TELLTALES) ?? [];
  const [, usual = ""] = QUIET.find(([names]) => names.test(name.toLowerCase())) ?? [];
  const known = QUIET.some(([names]) => names.test(name.toLowerCase()));
  // Another shape is only a disguise where all its numbers are kept.
  const disguise = /^shape(-shift|changer)$/i.test(name) && /other than its size|retaining its/.test(text);
  return (known || disguise) && found.every((word) => usual.split(" ").includes(word));
}
