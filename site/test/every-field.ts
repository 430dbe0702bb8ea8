// A setup that uses every field that a game describes, so that a field added later is tested too.

import type { Combatant, Engine, Field, Game, Setup } from "fray-engine";
import { hero, monsters } from "fray-engine/fifth";

type Values = Record<string, unknown>;

/** Values to try for a field, none of them its default. */
function samples(game: Game, field: Field): unknown[] {
  const { type, name, choices, item } = field;
  if (name === "traits") return (game.traits?.tricks ?? []).map(({ label, trait }) => [{ name: label, ...trait }]);
  if (name === "source" && type !== "boolean") return ["first"];
  if (name === "zone") return [{ name: "Own zone", difficult: true }];
  if (name === "combatant") return [{ preset: game.presets[0]?.id, name: "Summoned" }];
  const some = {
    boolean: [!field.default],
    integer: [3, 18, 1, 8],
    dice: ["2d4+1"],
    point: [[15, -20]],
    json: [{ token: [1, "a"] }],
    map: [{ slashing: 30 }, { opportunityAttack: "never" }],
    list: item && !item.fields ? samples(game, item).map((one) => [one]) : [],
    choice: [...(choices ?? []).map(({ value }) => value).toReversed(), ...(field.or === "text" ? ["Itchy"] : [])],
  }[type as string];
  return (some ?? [`Own ${name}`, "Own name"]).filter((value) => value !== field.default);
}

/** For each field within these, its path and the smallest values that might hold it. */
function leaves(game: Game, fields: Field[], path = ""): [path: string, tries: Values[]][] {
  return fields.flatMap((field): [string, Values[]][] => {
    const { name, item } = field;
    const inner = name === "traits" ? undefined : (field.fields ?? item?.fields);
    if (!inner) return [[path + name, samples(game, field).map((value) => ({ [name]: value }))]];
    // An item of a list needs its name, and any object what it requires, which a sheet has from its preset.
    const needed = name === "sheet" ? [] : inner.filter((one) => one.required || (item && one.name === "name"));
    const bases = needed.reduce<Values[]>(
      (made, one) => made.flatMap((base) => samples(game, one).map((value) => ({ ...base, [one.name]: value }))),
      [{}],
    );
    return leaves(game, inner, `${path}${name}.`).map(([key, tries]) => [
      key,
      bases.flatMap((base) => tries.map((one) => ({ [name]: item ? [{ ...base, ...one }] : { ...base, ...one } }))),
    ]);
  });
}

/** Both in one, unless they disagree. The items of a list are laid over each other too. */
function merged(one: unknown, other: unknown): unknown {
  if (one === undefined || one === other) return other;
  if (other === undefined) return one;
  if (typeof one !== "object" || typeof other !== "object") return undefined;
  const pairs = Object.keys({ ...one, ...other }).map((key) => [key, merged(Object(one)[key], Object(other)[key])]);
  if (pairs.some(([, value]) => value === undefined)) return undefined;
  return Array.isArray(one) ? pairs.map(([, value]) => value) : Object.fromEntries(pairs);
}

/** Fifth edition's gear has over a thousand fields that depend on each other, so its richest sheets stand for them. */
const RICHEST = [
  ...["wizard", "paladin", "monk"].map((id) => hero({ class: id, level: 10 })),
  ...monsters.filter(({ name = "" }) => ["Adult Red Dragon", "Hydra", "Troll", "Purple Worm"].includes(name)),
].map((who) => ({ ...who, side: "party" }));

/** Combatants who have every field between them. It throws if the engine takes no value for one. */
export function everyField(fray: Engine, game: Game): Combatant[] {
  const isFifth = game.id === "fifth";
  const sampled = game.sheet.filter(({ item }) => !(isFifth && item?.fields));
  const sheet: Field = { name: "sheet", label: "", type: "object", fields: sampled };
  const preset = game.presets[0]?.id;
  const first = { id: "first", name: "First", side: "party", preset };
  const valid = (who: unknown) => who && !fray.check({ rules: game.id, combatants: [first, who] } as Setup).length;
  const members: unknown[] = [];
  const fields = [...game.combatant.filter(({ name }) => !["name", "side", "preset"].includes(name)), sheet];
  for (const [path, tries] of leaves(game, fields)) {
    const hosts = [...members, { name: `Member ${"ABCDEFGHIJKLMNOP"[members.length]}`, side: "party", preset }];
    const fits = (host: unknown) => tries.map((one) => merged(host, one)).find(valid);
    const at = hosts.findIndex(fits);
    if (at < 0) throw new Error(`No sample fits ${path} in ${game.id}.`);
    members[at] = fits(hosts[at]);
  }
  if (isFifth) return [first, ...members, ...RICHEST] as Combatant[];
  // Single fields seldom make a power that works, so each ready-made one is added whole.
  const ofList = (list: string) =>
    game.powers.flatMap((power) => (power.list === list ? { name: power.label, ...power.gear } : []));
  const mighty = { weapons: ofList("weapons"), abilities: ofList("abilities") };
  return [first, ...members, { name: "Mighty", side: "party", preset, sheet: mighty }] as Combatant[];
}
