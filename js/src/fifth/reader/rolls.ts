// Actions that make an attack roll or force a saving throw.

import { type Draft, type Effect, type Fields, type Row, type Save, type Tests, type Trait, tidy } from "./draft.js";
import { IF_SO, Outcome, type Part, readOutcome, testsOf } from "./outcome.js";
import { type Rule, Scan } from "./plain.js";
import { bonusOf, countOf, kindsIn, listed } from "./terms.js";

/** What was made of a paragraph, and the text that was not understood. */
export interface Reading {
  fields?: Fields;
  rest: string;
}

const damageOf = ([first, ...extra]: Part[]) => tidy({ ...first, extra });

/** Gives the saves that repeat their score and their DC. */
function filled(effects: Effect[], { with: score, against }: Save): Effect[] {
  return effects.map((effect) =>
    tidy({
      ...effect,
      save: effect.save && { ...effect.save, with: score, against },
      traits: effect.traits?.map((it) =>
        it.causes ? { ...it, causes: filled(it.causes as Effect[], { with: score, against }) } : it,
      ),
    }),
  );
}

/** Whom an attack or a save can be aimed at. */
interface Aim {
  fields: Fields;
  only: Tests;
}

const set = (source: string, fields: (...groups: string[]) => Fields): Rule<Aim> => [
  source,
  (aim, ...groups) => Object.assign(aim.fields, fields(...groups)),
];
const only = (source: string, tests: (...groups: string[]) => Tests): Rule<Aim> => [
  source,
  (aim, ...groups) => Object.assign(aim.only, tests(...groups)),
];
const area = (shape: string | undefined, feet: string) => tidy({ shape, radius: Number(feet) });

const WHOM: Rule<Aim>[] = [
  only("(?:that is |or creature that is )?CONDITIONS by @(?!, incap)", (names) => ({ otherCaught: listed(names) })),
  only("(?:that )?is willing or that has CONDITIONS", (names) => ({ otherAny: listed(names) })),
  only("or creature that is grappled by @, incapacitated, or restrained", () => ({
    otherAny: ["grappled", "incapacitated", "restrained"],
  })),
  only("that (?:has|is) CONDITIONS", (names) => ({ otherAny: listed(names) })),
  only("CONDITION", (name) => ({ otherAny: [name] })),
  only("SIZE or smaller", (otherSize) => ({ otherSize })),
  only("(?:that )?isnt KINDS", (kinds) => ({ otherIsNot: kindsIn(kinds) })),
  only("\\(KINDS succeed automatically\\)", (kinds) => ({ otherIsNot: kindsIn(kinds) })),
  only("KINDS", (kinds) => ({ otherIs: kindsIn(kinds) })),
  only("(?:that )?can see (?:@s true form|@)", () => ({ otherSees: true })),
  only("that has N hp", (hp) => ({ otherHp: Number(hp) })),
  set("\\((?:it|@) can have (?:only )?COUNT creatures? swallowed at time\\)", (most) => ({ holds: countOf(most) })),
  set("(?:enemy|creature of (?:@s|its) choice)", () => ({ spares: "allies" })),
  set("(?:in )?N ft cone", (feet) => area("cone", feet)),
  set("(?:in )?N ft long, N ft wide line", (feet, wide) =>
    tidy({ ...area("line", feet), width: wide === "5" ? undefined : Number(wide) }),
  ),
  set("(?:in )?N ft line that is N ft wide", (feet, wide) =>
    tidy({ ...area("line", feet), width: wide === "5" ? undefined : Number(wide) }),
  ),
  set("in N ft (?:emanation(?: originating from @)?|radius(?=$| must))", (feet) => area("around", feet)),
  set("in N ft radius(?: sphere|, \\d+ ft high cylinder) (?:centered on|originating from) (?:that )?point", (feet) =>
    area(undefined, feet),
  ),
  set("(?:that is )?within N ft(?: of (?:@|it))?", (feet) => ({ range: Number(feet) })),
  // Nobody shares a square, so this is whoever is next to it.
  set("in @s (?:destination )?space", () => ({ range: 5 })),
  set(
    "(?:one|each|any|willing|living|creature|target|(?:that )?@ can see|aware of it|in that (?:area|line|cone)|object that isnt being worn or carried)",
    () => ({}),
  ),
];

const ATTACK: Rule<Aim>[] = [
  set("reach N ft", (feet) => ({ reach: Number(feet) > 5 ? Number(feet) : undefined })),
  set("(?:or )?range N(?: ft)?(?:/N)? ft", (range, long) => ({
    range: Number(range),
    longRange: Number(long) || undefined,
  })),
];

/** Reads an attack, in either layout. What only a trait can say is added to the draft's. */
export function readAttack(draft: Draft, text: string, { id, name }: Row): Reading | undefined {
  const scan = new Scan(text);
  const [kind, spell, bonus] =
    scan.take("(melee|ranged)(?: or ranged)?(?: weapon|( spell))? attack: BONUS(?: to hit)?") ?? [];
  if (!kind || !bonus) return undefined;
  const traits: Trait[] = [];
  const [edge] = scan.take(`\\(with advantage (?:if ${IF_SO}|during first round of each combat)\\)`) ?? [];
  if (edge !== undefined) {
    traits.push({
      name,
      on: "attack",
      advantage: true,
      if: { weapon: id, ...(edge ? testsOf(edge) : { firstRound: true }) },
    });
  }
  const aim: Aim = { fields: {}, only: {} };
  scan.applyAll(ATTACK, aim);
  if (!("reach" in aim.fields || "range" in aim.fields)) return { rest: scan.rest || text };
  if (scan.take("one")) {
    const whom: Aim = { fields: {}, only: aim.only };
    while (!scan.stopped && scan.apply(WHOM, whom));
  }
  scan.take("hit(?=:)");
  const outcome = new Outcome(name);
  const rest = readOutcome(scan.rest, outcome);
  const { parts, gate, gated, save, saved, half } = outcome;
  let causes = save ? filled(outcome.causes, save) : outcome.causes;
  if (!parts.length && !causes.length) return { rest: rest || text };
  // With nothing to say what its save is, a condition cannot end.
  if (causes.some((it) => it.save?.with === "")) return { rest: text };
  const onHit = { name, on: "hit", if: { weapon: id, ...gate } };
  for (const part of gated) traits.push({ ...onHit, ...part });
  if (save && saved.length === 1) {
    const after = causes.map((it) => tidy({ ...it, save: it.save?.repeat ? { ...it.save, later: true } : undefined }));
    traits.push(tidy({ ...onHit, save: tidy({ ...save, half }), ...saved[0], causes: after }));
    causes = [];
  }
  draft.traits.push(...traits);
  const fields = { kind, bonus: bonusOf(bonus), ...damageOf(parts), ...aim.fields, magical: !!spell };
  return { fields: { ...fields, ...follows(outcome, causes, aim.only) }, rest: saved.length > 1 ? text : rest };
}

function follows({ fields, gate }: Outcome, causes: Effect[], only: Tests): Fields {
  // A curse that is only a name for other conditions leaves them its duration.
  const label = causes.find((it) => it.custom && !it.traits && causes.some((other) => other.while === it.condition));
  const { condition: _, custom: __, ...lasting } = label ?? { condition: "" };
  const gated = causes
    .filter((effect) => effect !== label)
    .map((effect): Effect => {
      const tied = !!label && effect.while === label.condition;
      // What follows from a failed save must not land because something else has caused the same condition.
      const hangs = causes.some((host) => host.condition === effect.while && host.save && !host.save.later);
      const tests = { ...gate, ...(hangs && { otherCaught: [effect.while] }), ...(effect.if as Tests) };
      return tidy({
        ...effect,
        ...(tied && { ...lasting, while: undefined }),
        if: Object.keys(tests).length ? tests : undefined,
      });
    });
  return tidy({
    causes: gated,
    ...fields,
    pushIf: fields.push || fields.pull ? gate : undefined,
    only: Object.keys(only).length ? only : undefined,
  });
}

/** A sentence that only paints the picture, or that gives the area which the next one means. */
const PRELUDES: Rule<Aim>[] = [
  set("@ (?:hurls|throws|spits) [a-z ]+? at point it can see within N ft", (feet) => ({ range: Number(feet) })),
  set("@ (?:exhales|breathes|spits) [a-z ]+?(?= in \\d)", () => ({})),
  set("@ (?:beats its wings|emits [a-z, ]+ energy|conjures [a-z ]+ to bind creature)(?=\\.)", () => ({})),
  only(
    "@ spends \\d+ ft of movement to jump to space within \\d+ ft that contains one or more SIZE or smaller creatures",
    (otherSize) => ({ otherSize }),
  ),
];

const RESULT = /(?:^|\. )(failure or success|success): /;

/** Reads what forces a save, in either layout. */
export function readSave(text: string, name: string): Reading | undefined {
  const scan = new Scan(text);
  const aim: Aim = { fields: {}, only: {} };
  if (scan.apply(PRELUDES, aim)) scan.applyAll(WHOM, aim);
  const each = /^(\w+ save: dc \d+, )?(each|any) /.test(scan.rest) || "radius" in aim.fields;
  let [score, dc] = scan.take("SCORE save: dc N") ?? [];
  scan.applyAll([...WHOM, only("that isnt affected by this \\w+", () => ({ otherLacks: [name] }))], aim);
  // Whoever catches their own gaze needs a mirror, which no map has.
  scan.take("if @ sees its reflection (?:with)?in cone, @ must make this save");
  if (score) {
    if (!scan.take("(?:first )?failure")) return { rest: scan.rest || text };
  } else {
    [dc, score] = scan.take("must (?:succeed on|make) dc N SCORE save(?: against [a-z]+(?: magic)?)?(?: or)?") ?? [];
    if (!score) return undefined;
  }
  // Those whom its own space holds are two at most.
  if (each && /in @s space/.test(text.split("failure")[0] ?? "")) aim.fields.targets = 2;
  else if (each && !aim.fields.radius && aim.fields.range && !text.includes("destination space"))
    Object.assign(aim.fields, area("around", String(aim.fields.range)), { range: undefined });
  if (each && !aim.fields.radius && aim.only.otherCaught) aim.fields.targets = 10;
  if (!aim.fields.radius && !aim.fields.range && !aim.only.otherCaught) return { rest: text };
  if (!aim.fields.radius) aim.fields.range ??= 30;

  const [failure = "", ...results] = scan.rest.split(RESULT);
  const outcome = new Outcome(name);
  const rests = [readOutcome(failure, outcome)];
  for (let at = 0; at < results.length; at += 2) {
    const result = new Scan(results[at + 1] ?? "");
    if (results[at] === "success") {
      if (result.take("half damage(?: only)?")) outcome.half = true;
      if (result.take("target is immune to (?:this|@s) [\\w ]+? for (?:next )?24 hours")) outcome.immune = true;
      rests.push(result.rest);
    } else {
      // Only what follows from the damage, or from the use, is the same whichever way the save goes.
      const either = new Outcome(name);
      rests.push(readOutcome(result.rest, either));
      const { withers, oncePerRound, ...others } = either.fields;
      if (either.parts.length + either.causes.length + Object.keys(others).length) rests.push(result.rest);
      Object.assign(outcome.fields, tidy({ withers, oncePerRound }));
    }
  }
  const { parts, half, immune } = outcome;
  if (outcome.save || outcome.gated.length) rests.push(failure);
  const save = tidy({ with: score, against: Number(dc), half, immune });
  const causes = outcome.save ? [] : filled(outcome.causes, save);
  const rest = rests.find(Boolean) ?? "";
  if (!parts.length && !causes.length && !outcome.fields.push && !outcome.fields.pull) return { rest: rest || text };
  return { fields: tidy({ save, ...damageOf(parts), ...aim.fields, ...follows(outcome, causes, aim.only) }), rest };
}

/** Reads a swallow that allows no save. */
export function readGulp(text: string, name: string): Reading | undefined {
  const scan = new Scan(text);
  const [otherSize] = scan.take("@ swallows SIZE or smaller target it is grappling") ?? [];
  if (!otherSize) return undefined;
  const outcome = new Outcome(name);
  outcome.cause({ condition: "swallowed" });
  const rest = readOutcome(scan.rest, outcome);
  return rest ? { rest } : { fields: follows(outcome, outcome.causes, { otherSize, otherCaught: ["grappled"] }), rest };
}
