// Pasted text as plain lines, whether it came from a PDF, a web page or Markdown.

export interface Line {
  text: string;
  /** What Markdown put in bold at its start, which is then surely a name. */
  bold?: string;
  /** It is an item of a list. */
  bullet?: boolean;
}

const CHARACTERS: [RegExp, string][] = [
  [/\u00ad\s*/g, ""],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours, and the padding of some exports
  [/\x1b\[[\d;]*m|\0/g, ""],
  [/[\u200b-\u200d\u2060\ufeff]/g, ""],
  [/[\u2010-\u2013\u2212]|&(?:minus|ndash);/g, "-"],
  [/[\u2018\u2019]/g, "'"],
  [/&nbsp;|<\/?(?:span|div|hr|br|b|i|em|strong|u)\b[^<>\n]{0,200}>/gi, " "],
  // A link keeps its words.
  [/\[([^[\]\n]{1,80})\]\([^()\n]{0,300}\)/g, "$1"],
];

/** The Homebrewery's frames, rules and breaks. */
const FURNITURE = /^(\{\{.*|\}\}|[-_:|= ]*|\\(page|column)\w*|```|!.*)$/;

/** A line that goes on with the sign of some dice is no item of a list. */
const BULLET = /^([*•] |[-+] (?!\d+ ?\)|\d+$))/;

function lineOf(raw: string): Line[] {
  const bare = raw.replace(/\s+/g, " ").replace(/^[> ]+/, "");
  if (FURNITURE.test(bare.replace(/\*/g, "").trim())) return [];
  const marked = bare.replace(BULLET, "").replace(/^#+ ?/, "");
  const bold = /^(?:\*\*\*|\*\*_?|_\*\*)([^*_]+)[*_]{2,3}/.exec(marked)?.[1]?.trim();
  const text = marked
    .replace(/\{\{[\w,-]* ?|\}\}|[*_]/g, "")
    .replace(/ ?(\||::) ?/g, " ")
    .replace(/ +/g, " ")
    .trim();
  return [{ text, bold, bullet: BULLET.test(bare) }];
}

export function linesOf(text: string): Line[] {
  const plain = CHARACTERS.reduce((all, [from, to]) => all.replace(from, to), text.normalize("NFKC"));
  return plain.split(/[\r\n\f\u2028\u2029]+/).flatMap(lineOf);
}

/** Joins a line to the one before it. A PDF splits words at a hyphen, and one after a number is the word's own. */
export function joined(before: string, line: string): string {
  if (/[a-z]-$/i.test(before.slice(-2)) && /^[a-z]/.test(line) && !/\bfoot-$/.test(before.slice(-6))) {
    return before.slice(0, -1) + line;
  }
  return /\S-$|—$/.test(before.slice(-2)) && !/\dd\d+-$/.test(before.slice(-8)) ? before + line : `${before} ${line}`;
}
