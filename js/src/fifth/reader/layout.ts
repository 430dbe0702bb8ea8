// Splits a stat block into its name, the labelled lines at its head, and its named paragraphs.

import { joined, type Line } from "./lines.js";
import { Refusal } from "./words.js";

export type Section = "traits" | "actions" | "bonus" | "reactions" | "legendary" | "other";

/** A trait or an action. */
export interface Paragraph {
  section: Section;
  name: string;
  /** What followed the name in brackets, such as "Recharge 5-6". */
  note: string;
  text: string;
}

export interface Block {
  name: string;
  /** The line with its size and type. */
  kind: string;
  /** Its head, by the keys of LABELS. */
  head: Partial<Record<Label, string>>;
  paragraphs: Paragraph[];
  /** What stands under a heading, before its first paragraph. */
  preambles: Partial<Record<Section, string>>;
  /** Lines that belong to nothing. */
  stray: string[];
  /** A last heading that no paragraph follows. */
  endsAt?: string;
}

const LABELS = {
  ac: /^(?:AC|Armou?r Class)\b/i,
  initiative: /^Initiative\b/i,
  hp: /^(?:HP|Hit Points)\b/i,
  speed: /^Speed\b/i,
  scores:
    /^(?=(?:Mod Save|Str|Dex|Con|Int|Wis|Cha|Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma)\b|(?:Mod|Save)$|Ability Score)/i,
  saves: /^(?:Saving Throws|Saves)\b/i,
  skills: /^Skills\b/i,
  vulnerabilities: /^(?:Damage )?Vulnerabilit(?:y|ies)\b/i,
  resistances: /^(?:Damage )?Resistances?\b/i,
  immunities: /^(?:Damage |Condition )?Immunit(?:y|ies)\b/i,
  gear: /^Gear\b/i,
  senses: /^Senses\b/i,
  languages: /^Languages?\b/i,
  cr: /^(?:CR|Challenge(?: Rating)?)\b/i,
  proficiency: /^(?:Proficiency Bonus|PB)\b/i,
};
export type Label = keyof typeof LABELS;

const HEADINGS: [RegExp, Section][] = [
  [/^(special )?traits:?$/i, "traits"],
  [/^actions:?$/i, "actions"],
  [/^bonus actions:?$/i, "bonus"],
  [/^reactions:?$/i, "reactions"],
  [/^legendary actions:?$/i, "legendary"],
  [/^((lair|mythic|villain) actions|regional effects):?$/i, "other"],
];

const MOST_PARAGRAPHS = 100;
/** A paragraph with more characters is listed and not read, so that no text can stall a page. */
export const LONGEST = 4000;

const KIND = /^(Tiny|Small|Medium|Large|Huge|Gargantuan)\b/i;
const NAMED = /^((?:Variant: )?\p{L}[^.:()]{0,60}?) ?((?:\([^()]{1,80}\) ?)*)([.:])(?: |$)(.*)/u;
const ROLL = /^((Melee|Ranged)\b[\w ]* Attack|\w+ Saving Throw:|Trigger:)/i;
const TITLE = /^(\p{Lu}\S*)( (\p{Lu}\S*|of|the|and|or|in|to|with|from|an?|on|for))*$/u;
const SENTENCE = /^(The|It|Its|If|An?|On|While|This|That|Half|Each|In|At|After|Until|When|They|He|She)\b/;
/** What stands before a colon inside a paragraph. */
const PART = /^(Hit|Miss|At Will|Trigger|Response|Cantrips|.*(Failure|Success|Attack|Roll|Throw|Day).*)$/i;
const SPELL_LIST = /(at will|\/day( each)?|slots?)\)?: [^.:]*[^.,:]$/i;
/** A book's running foot, which a paste across two pages brings along. */
const FOOT = /^(\d+ )?System Reference Document [\d.]+( \d+)?$/;

const headingOf = ({ text }: Line) => HEADINGS.find(([pattern]) => pattern.test(text))?.[1];
const labelOf = ({ text }: Line) => (Object.keys(LABELS) as Label[]).find((label) => LABELS[label].test(text));

/** A name's brackets may open or close on the next line. */
const spills = ({ text }: Line, next: string) =>
  text.length < 150 && (/^[^.:]*\([^)]*$/.test(text) || (!/[.:]/.test(text) && next.startsWith("(")));

/** The paragraph that a line starts, if it starts one. A PDF's line may begin anywhere in the text before it. */
function opening(line: Line, next: string, before: string): Omit<Paragraph, "section"> | undefined {
  const [, name = "", note = "", mark, text = ""] =
    NAMED.exec(spills(line, next) ? joined(line.text, next) : line.text) ?? [];
  if (!name || (mark === ":" && (PART.test(name) || (line.bullet && before !== "")))) return undefined;
  const rolls = ROLL.test(`${text} ${next}`.trim());
  const closed = before === "" || /[.!?]["”)]?$/.test(before.slice(-3)) || SPELL_LIST.test(before.slice(-600));
  const short = name.split(" ").length <= 3 && !SENTENCE.test(name) && !/^\p{Ll}/u.test(name);
  const titled = mark === "." && closed && (TITLE.test(name.replace("Variant: ", "")) || short);
  const bold = line.bold !== undefined && (closed || (mark === "." && text !== "")) && !before.endsWith(":");
  if (!bold && !titled && !(rolls && (closed || (mark === "." && text !== "" && TITLE.test(name))))) return undefined;
  return {
    name,
    note: note
      .trim()
      .slice(1, -1)
      .replace(/\) ?\(/g, "; "),
    text,
  };
}

const grown = (above: string, { text }: Line) =>
  above.length > LONGEST ? `${above} ${text}` : joined(above, text).trim();

/** Reads the labelled lines, and returns where they end. */
function readHead(block: Block, lines: Line[], from: number): number {
  let label: Label | undefined;
  for (const [at, line] of lines.entries()) {
    if (at < from) continue;
    const found = labelOf(line);
    const named = /^[^\d.]*(\([^()]*\))?\.( |$)/.test(line.text) && (block.head.cr !== undefined || !found);
    if (headingOf(line) || (named && opening(line, lines[at + 1]?.text ?? "", ""))) return at;
    // A wrapped line of saves may start with a score's name.
    const wrapped = found === "scores" && label === "saves";
    if (found && !wrapped) {
      label = found;
      const value = line.text.replace(LABELS[found], "").replace(/^:? ?/, "");
      if (block.head[found] !== undefined && found !== "scores" && found !== "immunities") {
        throw new Refusal("twice", { line: line.text });
      }
      block.head[found] = [block.head[found], value].filter(Boolean).join(found === "scores" ? " " : "; ");
    } else if (label === "cr" && block.head.cr && !/^[(\d+]|^or |^PB|^lair/i.test(line.text)) {
      return at;
    } else if (label) {
      block.head[label] = grown(block.head[label] ?? "", line);
    }
  }
  return lines.length;
}

function readBody(block: Block, lines: Line[]): void {
  let section: Section = "traits";
  let open: Paragraph | undefined;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line;
    const heading = headingOf(line);
    if (LABELS.ac.test(line.text) && /^\D{2,14}\d/.test(line.text) && lines.slice(at, at + 4).some(isHitPoints)) {
      throw new Refusal("twice", { line: line.text });
    }
    if (heading) {
      block.endsAt = line.text;
      section = heading;
      open = heading === "other" ? { section, name: line.text, note: "", text: "" } : undefined;
      if (open) block.paragraphs.push(open);
      continue;
    }
    const above = open?.text ?? block.preambles[section] ?? "";
    const before = above.length > LONGEST ? (lines[at - 1]?.text ?? "") : above;
    const next = lines[at + 1]?.text ?? "";
    const started = section === "other" ? undefined : opening(line, next, before);
    if (started && (open?.text !== "" || line.bold) && !/^Legendary Action Uses/i.test(line.text)) {
      if (spills(line, next)) at++;
      open = { ...started, section };
      if (block.paragraphs.push(open) > MOST_PARAGRAPHS) throw new Refusal("tooMany", { n: MOST_PARAGRAPHS });
    } else if (open) {
      open.text = grown(above, line);
    } else {
      block.preambles[section] = grown(above, line);
    }
    if (open) block.endsAt = undefined;
  }
}

const isHitPoints = ({ text }: Line) => /^(HP|Hit Points):? \d/i.test(text);

export function blockOf(all: Line[]): Block {
  const lines = all.filter(({ text }) => !FOOT.test(text));
  const first = lines.findIndex((line) => /\d/.test(line.text) && /^(ac|hp|initiative)$/.test(labelOf(line) ?? ""));
  if (first < 0) throw new Refusal("none");
  const above = lines.slice(0, first).map(({ text }) => text);
  // "Giant Rat" and "Large Marge" are names, so the kind is the last such line, and has more than a name has.
  const kind = above.map((text, at) => KIND.test(text) && (at > 0 || text.includes(","))).lastIndexOf(true);
  const named = kind < 0 ? above.length - 1 : kind - 1;
  const block: Block = {
    name: above[named] ?? "",
    kind: kind < 0 ? "" : above.slice(kind).join(" "),
    head: {},
    paragraphs: [],
    preambles: {},
    stray: above.slice(0, Math.max(0, named)).filter((text) => text !== above[named]),
  };
  readBody(block, lines.slice(readHead(block, lines, first)));
  if (Object.values(block.head).join().length > LONGEST) throw new Refusal("longHead", { n: LONGEST });
  return block;
}
