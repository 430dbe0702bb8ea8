// Matches headers to places.

import { once } from "./once.js";
import { isNumbered, type Layout, type Part } from "./parts.js";
import { enter, isImplied, itemAt, mainOf, membersOf, type Place, placeAt, top } from "./places.js";
import { fold, wordsOf } from "./words.js";

/** One way to read a header. */
interface Reading {
  place: Place;
  /** How far it strays from naming each step in order. */
  cost: number;
  /** The header does not say which list it belongs to, as "Damage" does not. */
  loose?: boolean;
  /** It matched only the name in JSON, which may mislead: a sheet's `damage` is health lost. */
  weak?: boolean;
  /** The cost past which no reading is wanted. */
  most?: number;
}

const MOST_WORDS = 16;
const isNumber = (word = "") => /^\d+$/.test(word);

/** Every run of the words, any of which may name a part, since Spanish puts the owner last. */
function runsOf(words: string[]) {
  const runs: { name: string; at: number; length: number }[] = [];
  for (let at = 0; at < words.length; at++) {
    for (let to = at + 1, name = words[at] ?? ""; to <= words.length; name += words[to++]) {
      runs.push({ name, at, length: to - at });
    }
  }
  return runs;
}

function* inItem(list: Reading, words: string[], at: number): Generator<Reading> {
  const item = (index: number, rest: string[], cost: number) => {
    const place = itemAt(list.place, index);
    return place ? readings({ ...list, place, cost: list.cost + cost }, rest) : [];
  };
  yield* item(0, words, 0);
  for (const [i, word] of words.entries()) {
    if (isNumber(word)) yield* item(Number(word) - 1, words.toSpliced(i, 1), i === at ? 0 : 1);
  }
}

/** A place's members by each name that a header may give them, and those that it need not name. */
const indexOf = once((within: Place) => {
  const byName = new Map<string, { place: Place; named: Part }[]>();
  for (const place of membersOf(within)) {
    const { part } = place;
    for (const named of isNumbered(part) ? [part, part.item] : [part]) {
      for (const name of new Set([...named.names, named.json]))
        byName.set(name, [...(byName.get(name) ?? []), { place, named }]);
    }
  }
  const unnamed = membersOf(within).filter(
    (place) => isImplied(place) || (isNumbered(place.part) && isImplied(within)),
  );
  return { byName, unnamed };
});

function* readings(from: Reading, words: string[]): Generator<Reading> {
  if (from.cost > (from.most ?? Infinity)) return;
  if (!words.length) return yield { ...from, place: mainOf(from.place) };
  const entry = from.place.part.field.type === "map" && enter(from.place, words.join(" "));
  if (entry) yield { ...from, place: entry };
  const { byName, unnamed } = indexOf(from.place);
  for (const { name, at, length } of runsOf(words)) {
    for (const { place, named } of byName.get(name) ?? []) {
      const rest = words.toSpliced(at, length);
      const next = { ...from, place, weak: !named.names.has(name), cost: from.cost + Math.sign(at) };
      yield* isNumbered(place.part) && (rest.length || named !== place.part)
        ? inItem(next, rest, at)
        : readings(next, rest);
    }
  }
  for (const place of unnamed) {
    if (isImplied(place)) yield* readings({ ...from, place }, words);
    else if (!words.every(isNumber)) yield* inItem({ ...from, place, loose: true }, words, words.length - 1);
  }
}

function cheapest(all: Reading[]): Reading[] {
  const least = Math.min(...all.map(({ cost }) => cost));
  return [...new Map(all.filter(({ cost }) => cost === least).map((one) => [one.place.key, one])).values()];
}

/** What a header may mean, taken alone. */
export function readingsOf(root: Part, header: string): Reading[] {
  const words = wordsOf(header);
  if (!words.length || words.length > MOST_WORDS) return [];
  const exact = header.startsWith("sheet") || header.includes("[") ? placeAt(root, header) : undefined;
  if (exact) return [{ place: exact, cost: 0 }];
  // A header that names an item's field in order, as an export's does, needs no search of every other order.
  const inOrder = [...readings({ place: top(root), cost: 0, most: 0 }, words)];
  const named = inOrder.some(({ loose, place }) => !loose && itemOf(place));
  const found = named ? inOrder : [...readings({ place: top(root), cost: 0 }, words)];
  // A label that the combatant and its sheet share, as for their size, is the combatant's, whose value wins.
  const all = found.filter(({ place }) => !found.some((own) => !own.weak && place.key === `sheet.${own.place.key}`));
  const near = cheapest(all.filter(({ loose }) => !loose));
  const firm = near.filter(({ weak }) => !weak || near.every((other) => other.weak));
  if (!firm.some(({ place }) => itemOf(place))) return [...firm, ...cheapest(all.filter(({ loose }) => loose))];
  // "Attack" names a weapon in a game where several attacks are only a house rule.
  return firm.filter(({ place }) => itemOf(place) || !place.part.field.house);
}

/** The key of the weapon, or the like, that a place is in. */
const itemOf = ({ key }: Place) => key.slice(0, key.indexOf("]") + 1);

const listOf = ({ key }: Place) => key.replace(/\[.*/, "");

/** The same place in another item of its list. */
const moved = (root: Part, { key }: Place, index: number) => placeAt(root, key.replace(/\[\d+\]/, `[${index}]`));

export interface Match {
  place?: Place;
  /** Without a place, what to ask about. */
  candidates: Place[];
}

/** Matches a row of headers. `assigned` has the user's word on some columns, which is null for one to skip. */
export function matchHeaders(
  { root, words }: Layout,
  headers: string[],
  assigned = new Map<number, Place | null>(),
): Match[] {
  const taken = new Map<string, Match>();
  const items = new Set<string>();
  const columns = headers.map((header, index) => ({
    header,
    options: assigned.has(index) ? [] : readingsOf(root, header),
    numbered: /\d/.test(header),
    // "Type" may be the creature's, and "Harm" a wound, wherever they stand.
    vague: words.aliases("vague").includes(fold(header)),
    match: { candidates: [] } as Match,
  }));
  const give = (match: Match, place: Place) => {
    match.place = place;
    taken.set(place.key, match);
    items.add(itemOf(place));
  };
  for (const [index, place] of assigned) if (place && columns[index]) give(columns[index].match, place);
  const settled = new Set(taken.keys());

  const claim = (match: Match, place: Place) => {
    const rival = taken.get(place.key);
    if (!rival) return give(match, place);
    // Nothing says which of two columns for one field is meant, as with "HP" and "Max HP".
    for (const one of settled.has(place.key) ? [match] : [match, rival]) {
      Object.assign(one, { place: undefined, candidates: [place] });
    }
  };

  // Headers that name their own item come first: the others are read in their light.
  for (const { options, numbered, match } of columns) {
    const [only, another] = options;
    if (!only || another || only.loose || !itemOf(only.place)) continue;
    let place: Place | undefined = only.place;
    for (let next = 1; !numbered && place && taken.has(place.key); next++) place = moved(root, only.place, next);
    claim(match, place ?? only.place);
  }
  for (const { options, numbered, match } of columns) {
    const [only, another] = options.filter(({ place }) => items.has(itemOf(place)));
    if (numbered && only?.loose && !another) claim(match, only.place);
  }

  let left = "";
  const passed = new Set<string>();
  for (const { header, options, numbered, vague, match } of columns) {
    if (!match.place && !match.candidates.length) {
      const firm = options.filter(({ loose }) => !loose);
      const loose = options.flatMap(({ loose, place }) => (loose ? place : []));
      const index = Number(/\[(\d+)\]/.exec(left)?.[1] ?? 0);
      const beside = loose
        .flatMap((place) => (numbered ? place : (moved(root, place, index) ?? [])))
        .filter((place) => itemOf(place) === left && !taken.has(place.key));
      const [only, another] = firm;
      // "To hit" with no attack named before it is of the first.
      if (![...items].some(Boolean) && words.aliases("opens").includes(fold(header))) beside.push(...loose.slice(0, 1));
      if (vague && loose.some((place) => passed.has(listOf(place)))) {
        const others = options.map(({ place }) => place).filter(({ key }) => !beside.some((one) => one.key === key));
        match.candidates = [...beside, ...others];
      } else if (beside[0] && !beside[1]) claim(match, beside[0]);
      else if (only && !another && !(only.weak && loose.length)) claim(match, only.place);
      else match.candidates = options.map(({ place }) => place);
    }
    if (!match.place) continue;
    left = isNumbered(match.place.part) ? `${match.place.key}[0]` : itemOf(match.place);
    passed.add(listOf(match.place));
  }
  return columns.map(({ match }) => match);
}
