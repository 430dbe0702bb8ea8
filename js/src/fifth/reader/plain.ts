// A paragraph in its plain form, in which the many ways to word one thing are fewer: lower case, with no articles,
// and "@" for the creature itself.

import { pattern } from "./terms.js";

const SPELLINGS: [RegExp, string][] = [
  [/\d+ ?\((\d+d\d+) ?(?:([+-]) ?(\d+))?\)/g, "$1$2$3"],
  [/(\d+d\d+) ?([+-]) ?(\d+)/g, "$1$2$3"],
  [/ ?— ?/g, ", "],
  [/(\d\+?) ?-? ?(?:feet|foot|ft\b\.?)/g, "$1 ft"],
  [/ft-/g, "ft "],
  [/\bcannot\b/g, "cant"],
  [/['"“”]/g, ""],
  [/\bhit points?\b/g, "hp"],
  [/\bsaving throws?\b/g, "save"],
  [/\battack rolls?\b/g, "attack"],
  [/\bopportunity attacks\b/g, "opportunity attack"],
  [/\([a-e]\) /g, ""],
  [/ conditions?\b/g, ""],
  [/\b(?:the|an?|also|magically|immediately|straight|currently|up to|successful|spell(?= ?[,.])) /g, ""],
  [/ spell(?=[,.])/g, ""],
];

export const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** What a creature's paragraphs call it: any run of its name's words, or the end of one, as "mage" for an archmage. */
function selfIn(name: string, others: string[]): RegExp {
  const words = name.toLowerCase().match(/[\p{L}']+/gu) ?? [];
  const runs = words.flatMap((_, from) => words.slice(from).map((_, to) => words.slice(from, from + to + 1).join(" ")));
  const ends = words.flatMap((word) => [...word.slice(4)].map((_, at) => word.slice(at + 1)));
  const names = [name.toLowerCase(), ...runs, ...ends, ...others]
    .filter((one) => !/^(target|creature|the|of|attack|spell|invisible)?$/.test(one))
    .sort((a, b) => b.length - a.length);
  const proper = [name, ...name.split(/,? /).slice(0, 1)].filter((one) => !/^(The|An?|)$/.test(one));
  const common = names.map(escaped).join("|") || "@";
  return new RegExp(
    `\\bthe (?:${common})(?![\\p{L}-])|(?<=^|[.,:] )(?:${proper.map(escaped).join("|") || "@"})(?=[ '])`,
    "giu",
  );
}

/** Makes the function that puts one creature's paragraphs in their plain form. `others` are more words for it. */
export function plainFor(name: string, others: string[]): (text: string) => string {
  const self = selfIn(name.slice(0, 80), others);
  return (text) => plain(text.replace(self, "@"));
}

export const plain = (text: string) =>
  SPELLINGS.reduce((all, [from, to]) => all.replace(from, to), text.toLowerCase()).trim();

const patterns = new Map<string, RegExp>();

/** A rule: a pattern, and what to do with its groups. It may return false, to say that it does not apply after all. */
export type Rule<State> = [source: string, act: (state: State, ...groups: string[]) => unknown];

/** A text that is read from its start. What is left at the end was not understood. */
export class Scan {
  /** Whether the last thing that was taken ended its sentence. */
  stopped = false;

  constructor(public rest: string) {}

  private match(source: string) {
    if (!patterns.has(source)) patterns.set(source, pattern(source));
    return (patterns.get(source) as RegExp).exec(this.rest);
  }

  private pass(length: number): void {
    const [gap = ""] = /^[.,;: ]*(?:(?:and|but) )?/.exec(this.rest.slice(length)) ?? [];
    this.rest = this.rest.slice(length + gap.length);
    this.stopped = gap.includes(".") || this.rest === "";
  }

  /** Takes what matches a pattern, with the punctuation after it, and returns its groups. One that is absent is "". */
  take(source: string): string[] | undefined {
    const found = this.match(source);
    if (found) this.pass(found[0].length);
    return found?.slice(1).map((group) => group ?? "");
  }

  /** Applies the first of the rules that fits. */
  apply<State>(rules: Rule<State>[], state: State): boolean {
    return rules.some(([source, act]) => {
      const found = this.match(source);
      const fits = found && act(state, ...found.slice(1).map((group) => group ?? "")) !== false;
      if (fits) this.pass(found[0].length);
      return fits;
    });
  }

  /** Applies rules for as long as one fits. */
  applyAll<State>(rules: Rule<State>[], state: State): void {
    while (this.rest && this.apply(rules, state));
  }
}
