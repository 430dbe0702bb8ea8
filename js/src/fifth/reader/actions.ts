// One action of any kind: what it takes, how often it can be used, and which reader understands it.

import { daily, readCast, readLists } from "./casting.js";
import { type Draft, type Fields, type Row, type Trait, tidy } from "./draft.js";
import type { Paragraph } from "./layout.js";
import { ACTIONS, Mentions } from "./multiattack.js";
import { type Rule, Scan } from "./plain.js";
import { readAttack, readGulp, readSave } from "./rolls.js";
import { listed } from "./terms.js";

const TAKES: Record<string, string> = { bonus: "bonus", reactions: "reaction", legendary: "legendary" };

const NOTES: Rule<Fields>[] = [
  ["recharge (\\d)(?: ?[-—] ?6)?", (it, n) => (it.recharge = Number(n))],
  ["N/day(?:, or \\d+/day in lair)?", (it, n) => Object.assign(it, daily(Number(n)))],
  ["recharges? after long rest", (it) => Object.assign(it, daily(1))],
  ["recharges? after short or long rest", (it) => (it.uses = 1)],
  ["costs N actions", (it, n) => (it.legendaryCost = Number(n))],
  // Such a creature fights in the form that can do it all.
  ["[a-z ]*hybrid[a-z ]* form only", () => {}],
];

/** What the brackets after a name say. It is undefined if some of that is not understood. */
export function limitsOf(draft: Draft, { note }: Paragraph): Fields | undefined {
  const [limits, scan] = [{}, new Scan(draft.plain(note.replace("—", "-")))];
  scan.applyAll(NOTES, limits);
  return scan.rest ? undefined : limits;
}

interface Deed {
  draft: Draft;
  mentions: Mentions;
  fields: Fields;
  /** The actions that it makes a use of. */
  uses?: Row[];
  basics?: string[];
  sheet?: Fields;
}

const does = (source: string, fields: (...groups: string[]) => Fields): Rule<Deed> => [
  source,
  (it, ...groups) => Object.assign(it.fields, fields(...groups)),
];

const PARRIES = "@ adds N to its ac against";
const DEEDS: Rule<Deed>[] = [
  [
    "(?:@|it) (?:can )?(?:then )?(?:moves?|fly|flies|swims) (half )?its (fly |flying |swim )?speed(?: or burrow speed)?(?: toward enemy it can (?:see|sense))?( without provoking opportunity attack)?",
    (it, half, way, safely) => {
      const feet = way ? it.draft.speeds[way.startsWith("s") ? "swim" : "fly"] : it.draft.pace;
      return !!feet && Object.assign(it.fields, { moves: half ? Math.floor(feet / 2) : feet, safely: !!safely });
    },
  ],
  ["while underwater", ({ draft }) => draft.sheet.speed === draft.speeds.swim],
  [
    "@ pulls (?:one creature within N ft of itself that is restrained by its (#\\d+)|each creature grappled by it) N ft toward it(?:self)?",
    (it, range, web, feet) => {
      const otherCaught = web ? it.mentions.in(web).map(({ name }) => name) : ["grappled"];
      Object.assign(it.fields, {
        range: Number(range) || undefined,
        targets: web ? undefined : 10,
        pull: Number(feet),
        only: { otherCaught },
      });
    },
  ],
  does("@ jumps N ft by spending N ft of movement", (feet, cost) => ({ moves: Number(feet) - Number(cost) })),
  does(
    "@ (?:can )?teleports?(?:, along with any equipment it is wearing or carrying,)? N ft to unoccupied space it can see",
    (feet) => ({ teleport: Number(feet) }),
  ),
  [
    `(?:@|it) (?:makes (?:one )?${ACTIONS} attack|uses ${ACTIONS})`,
    (it, attacks, uses) => !it.uses && Object.assign(it, { uses: it.mentions.in(attacks + uses) }),
  ],
  [
    "@ (?:takes|can take) ((?:dash|disengage|hide|,|or| )+) action(?: as bonus action on each of its turns)?",
    (it, names) => (it.basics = listed(names)),
  ],
  [
    "trigger: creature @ can see makes attack against it\\. response: @ chooses small or medium ally within 5 ft of itself\\. [^.]*swap places, and ally becomes target of attack instead",
    (it) => (it.sheet = { redirects: true }),
  ],
  does("after dealing damage to creature that (?:was|is) already bloodied", () => ({ only: { rampaging: true } })),
  does("@ cant take this action again until start of its next turn", () => ({ oncePerRound: true })),
  does(
    `(?:trigger: @ is hit by melee attack while holding weapon\\. response: ${PARRIES} that attack, possibly causing it to miss|${PARRIES} one melee attack that would hit it\\. to do so, [^.]*weapon)`,
    (n, older) => ({ when: "aboutToBeHit", ac: Number(n || older), if: { kind: "melee" } }),
  ),
  does(
    "@ targets itself or one creature it can see within N ft of itself\\. target gains DICE temporary hp",
    (feet, temporary) => ({ range: Number(feet), temporary, friendly: true }),
  ),
  does("@ or one creature of its choice that can see or hear it gains DICE temporary hp", (temporary) => ({
    range: 120,
    temporary,
    friendly: true,
  })),
  does("(?:its ac increases by N|has advantage on attack) until (start|end) of @s next turn", (ac, edge) => ({
    boon: {
      until: edge === "end" ? "sourceTurnEnd" : "sourceTurnStart",
      trait: ac ? { ac: Number(ac) } : { on: "attack", advantage: true },
    },
  })),
  does("@ touches another creature\\. target regains DICE hp", (heals) => ({ range: 5, heals, friendly: true })),
];

/** Makes a copy of a row under another name, with the traits that are tied to it. */
function copy(draft: Draft, from: Paragraph, row: Row, name: string, fields: Fields): void {
  const id = draft.freeId(name);
  const tied = draft.traits.filter((trait) => trait.if?.weapon === row.id);
  draft.traits.push(...tied.map((trait): Trait => ({ ...trait, if: { ...trait.if, weapon: id } })));
  draft.add(from, { ...row, ...fields, id, name });
}

/** Reads an action that moves, helps, or makes a use of another. */
function readDeed(draft: Draft, from: Paragraph, text: string, limits: Fields): string {
  const it: Deed = { draft, mentions: new Mentions(draft, text, from), fields: {} };
  const scan = new Scan(it.mentions.text);
  scan.applyAll(DEEDS, it);
  const { boon, ...fields } = it.fields as Fields & { boon?: { until: string; trait: Fields } };
  const { name } = from;
  if (scan.rest) return text;
  if (it.sheet) {
    Object.assign(draft.sheet, it.sheet);
  } else if (it.basics) {
    const asBonus = limits.takes === "bonus" || text.includes("as bonus action");
    if (!asBonus || limits.uses || limits.recharge || Object.keys(fields).length) return text;
    draft.push("bonusActions", ...it.basics);
  } else if (it.uses) {
    // A copy would have uses of its own, beside those of what it copies.
    if (!it.uses.length || it.uses.some((row) => row.uses || row.recharge || row.pool)) return text;
    const nameOf = (row: Row) => (it.uses?.length === 1 ? name : `${name} (${row.name})`);
    const { teleport, ...others } = fields;
    const steps = teleport ? { moves: teleport, safely: true } : {};
    for (const row of it.uses) copy(draft, from, row, nameOf(row), { ...others, ...steps, ...limits });
    const partly = draft.unread.find((one) => it.uses?.some((row) => row.name === one.name));
    return partly?.text ?? "";
  } else {
    const causes = boon && [{ condition: name, until: boon.until, traits: [{ name, ...boon.trait }] }];
    draft.add(from, {
      id: draft.freeId(name),
      name,
      self: !fields.friendly && !fields.when && !fields.pull,
      ...fields,
      causes,
      ...limits,
    });
  }
  return "";
}

/** Ties what a grapple does on its holder's turn, or keeps a target from, to the rows that it names. */
function tie(draft: Draft, { crushes, shields, ...row }: Row): Row {
  draft.traits.push(...((crushes ?? []) as Trait[]));
  if (shields) draft.spared.push(shields as Draft["spared"][number]);
  return row as Row;
}

/** Adds an action's rows to the draft, and returns the text that it did not understand. */
export function readAction(draft: Draft, from: Paragraph, noted: Fields): string {
  const text = draft.plain(from.text);
  const limits = tidy({ ...noted, takes: TAKES[from.section] });
  const row = { id: draft.freeId(from.name), name: from.name };
  const rolled = readAttack(draft, text, row) ?? readSave(text, from.name) ?? readGulp(text, from.name);
  if (rolled?.fields)
    draft.add(
      from,
      tie(draft, {
        ...row,
        ...rolled.fields,
        ...limits,
        ...(!rolled.fields.kind && /\bmagic(al|ally)?\b/.test(from.text) && { magical: true }),
      }),
    );
  const cast = rolled ? undefined : (readLists(draft, from) ?? readCast(draft, from, text, limits));
  const rest = rolled?.rest ?? cast;
  if (rest === undefined) return readDeed(draft, from, text, limits);
  // What is left may be a move, or a limit of one a round.
  const it: Deed = { draft, mentions: new Mentions(draft, ""), fields: {} };
  const scan = new Scan(rest);
  scan.applyAll(DEEDS, it);
  const { moves, oncePerRound, safely, ...others } = it.fields;
  if (scan.rest || it.uses || it.basics || it.sheet || Object.keys(others).length) return rest;
  for (const each of draft.gave.get(from) ?? []) Object.assign(each, tidy({ moves, oncePerRound, safely }));
  return "";
}
