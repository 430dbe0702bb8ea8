// What a hit or a failed save does, clause by clause.

import { type Effect, type Fields, type Save, type Tests, tidy } from "./draft.js";
import { type Rule, Scan } from "./plain.js";
import { countOf, kindsIn, listed } from "./terms.js";

export interface Part {
  damage: string;
  damageType?: string;
  when?: string;
}

export class Outcome {
  parts: Part[] = [];
  causes: Effect[] = [];
  /** The row's other fields, such as `push`. */
  fields: Fields = {};
  /** What must hold for all that follows the damage. */
  gate?: Tests;
  /** Damage that is dealt only where the gate holds. */
  gated: Part[] = [];
  /** The save that a hit calls for, with the damage that hangs on it. */
  save?: Save;
  saved: Part[] = [];
  /** A failed save gave half, or a success leaves them immune, as the older layout says in the same breath. */
  half = false;
  immune = false;
  /** The effects that a duration would be for, and the condition that the sentence says more about. */
  fresh: Effect[] = [];
  host?: string;
  /** A duration that came before its effects. */
  lasting?: Fields;
  /** What limits all further effects, once the text has turned to a save that fails by much. */
  badly?: Fields;
  /** Where effects go: `causes`, or the next stage of one. */
  into = this.causes;

  constructor(readonly name: string) {}

  cause(effect: Effect): Effect {
    const [first] = this.causes;
    const host =
      this.host ??
      (this.save && this.into === this.causes && effect.condition !== first?.condition ? first?.condition : undefined);
    const added: Effect = tidy({ ...effect, ...this.lasting, ...this.badly, while: host });
    if (this.save && !first) added.save = this.save;
    this.into.push(added);
    if (!host) this.fresh.push(added);
    return added;
  }

  /** Gives the bearer a trait, through a condition that is named for the action. */
  burden(trait: Fields): void {
    const condition = this.host === "Cursed" ? this.host : this.name;
    const same = (it: Effect) => it.condition === condition;
    const effect = this.into.find(same) ?? this.cause({ condition });
    effect.traits = [...(effect.traits ?? []), { name: this.name, ...trait }];
  }

  last(duration: Fields): boolean {
    for (const effect of this.fresh) if (effect.condition !== "prone") Object.assign(effect, duration);
    return this.fresh.length > 0;
  }

  /** Ties the effects that await a duration to the first of them, and returns that one. */
  lead(): Effect | undefined {
    const [first, ...others] = this.fresh.filter(({ condition }) => condition !== "prone");
    for (const other of others) other.while = first?.condition;
    return first;
  }

  limit(tests: Tests): boolean {
    const first = this.causes.length === 0 && !this.fields.push;
    if (first) this.gate = { ...this.gate, ...tests };
    return first;
  }

  set(fields: Fields): true {
    Object.assign(this.fields, fields);
    return true;
  }

  hurt(damage: string, damageType: string): void {
    (this.save ? this.saved : this.gate ? this.gated : this.parts).push({ damage, damageType });
  }
}

export const IF_SO =
  "(attack had advantage|@ had advantage on attack|@ is bloodied|@ has half of its hp or fewer|target is bloodied|target is grappled by @|target doesnt have all its hp|@ moved \\d+\\+ ft toward target before hit)";

/** The tests that a match of IF_SO stands for. */
export function testsOf(words: string): Tests {
  if (words.includes("advantage")) return { advantage: true };
  if (words.includes("moved")) return { charged: Number(/\d+/.exec(words)) };
  if (words.includes("grappled")) return { otherCaught: ["grappled"] };
  if (words.includes("doesnt")) return { otherHurt: true };
  return words.startsWith("@") ? { wounded: 50 } : { otherWounded: 50 };
}

const DAMAGE: Rule<Outcome>[] = [
  [
    "plus DICE TYPE damage if attack had advantage",
    (o, damage, damageType) =>
      o.parts.push(
        tidy({ damage, damageType: damageType === o.parts[0]?.damageType ? undefined : damageType, when: "advantage" }),
      ),
  ],
  [
    `or DICE TYPE damage if ${IF_SO}`,
    (o, damage, type, words) => {
      if (o.parts.length !== 1 || type !== o.parts[0]?.damageType) return false;
      return o.set({ instead: { damage, if: testsOf(words) } });
    },
  ],
  // Nothing in a stat block keeps the second hand busy, so it takes the better die.
  [
    "or DICE TYPE damage if used with two hands(?: to make melee attack)?",
    (o, damage, damageType) => o.parts.length === 1 && o.parts.splice(0, 1, { damage, damageType }),
  ],
  [
    "(?:plus |(?:WHO )?(?:otherwise )?(?:takes?|taking) (?:extra )?)?DICE TYPE damage(?! at | if | every | for | plus \\S+ \\w+ damage at )",
    (o, damage, type) => o.hurt(damage, type),
  ],
  ["on failed save,? (?:or|and) half as much(?: damage)? on (?:one|success|save)", (o) => (o.half = true)],
];

const GATES: Rule<Outcome>[] = [
  ["if target is SIZE or smaller(?: creature)?", (o, otherSize) => o.limit({ otherSize })],
  ["@ moved N\\+ ft toward it before hit", (o, feet) => !!o.gate && o.limit({ charged: Number(feet) })],
  [
    "if target is (?:creature (?:that isnt|other than) |non-)KINDS(?: creature)?",
    (o, kinds) => o.limit({ otherIsNot: kindsIn(kinds) }),
  ],
  ["if target is flammable object that isnt being worn or carried, it starts burning", () => {}],
  [
    "if target is creature(?: or flammable object(?: that isnt being worn or carried)?| and doesnt already have \\w+ wound)?(?=,)",
    () => {},
  ],
  ["if target is KINDS(?=,)", (o, kinds) => o.limit({ otherIs: kindsIn(kinds) })],
  [
    "if (?:this damage reduces target to 0 hp|target is reduced to 0 hp by this attack), target becomes stable",
    (o) => o.limit({ otherHp: 0 }) && o.set({ fells: "stable" }),
  ],
  [
    "if WHO has N hp or fewer, it (drops to 0 hp|dies)(?:\\. otherwise)?",
    (o, hp, fate) => o.set({ frail: tidy({ hp: Number(hp), dies: fate === "dies" }) }),
  ],
];

function callFor(o: Outcome, score: string, dc: string): boolean {
  if (o.save || o.causes.length) return false;
  o.save = { with: score, against: Number(dc) };
  return true;
}

function repeats(o: Outcome): boolean {
  const effect = o.lead() ?? o.into.find(({ condition }) => condition === o.host);
  if (effect) effect.save = { ...(effect.save ?? { with: "", against: 0, later: true }), repeat: true };
  return !!effect;
}

const ENDING = "(?:, ending (?:effect|it)(?: on itself)? on success)";
const SAVES: Rule<Outcome>[] = [
  [
    "WHO (?:is subjected to following effect|must make following save)\\. SCORE save: dc N\\. (?:first )?failure",
    callFor,
  ],
  [
    "(?:WHO )?must (?:succeed on|make) dc N SCORE save(?: against [a-z]+(?: magic)?)?(?: or)?",
    (o, dc, score) => callFor(o, score, dc),
  ],
  [`(?:WHO )?(?:repeats|can repeat) save at end of each of its turns${ENDING}?`, repeats],
  [`at end of each of its turns, WHO (?:repeats|can repeat) save${ENDING}`, repeats],
  [
    `(?:(?:WHO )?repeats save at end of its next turn(?: if it is still \\w+)?${ENDING}|until end of its next turn, (?:at which point|when) it repeats save)(?=\\. second failure)`,
    repeats,
  ],
  [
    "second failure",
    (o) => {
      const stage = o.into.find((effect) => effect.save?.repeat);
      if (stage) {
        o.into = [];
        stage.traits = [{ name: o.name, on: "worse", causes: o.into }];
      }
      o.fresh = [];
      return !!stage;
    },
  ],
  [
    "failure by N or more",
    (o, by) => {
      [o.fresh, o.badly] = [[], { if: { failedBy: Number(by) } }];
    },
  ],
  ["instead of CONDITION", (o) => o.into !== o.causes],
  ["after N minutes?, it succeeds automatically", (o, minutes) => o.last({ minutes: Number(minutes) })],
  [
    "if (?:creatures|targets) save is(?: successful)?(?: or effect ends for it)?, WHO is immune to (?:this |@s )[\\w ]+? for (?:next )?24 hours",
    (o) => (o.immune = true),
  ],
];

const UNTIL = "until (start|end) of (WHOSE|@s) next turn";
function until(edge: string, whose: string): Fields {
  return {
    until:
      whose === "@s"
        ? edge === "end"
          ? "sourceTurnEnd"
          : "sourceTurnStart"
        : edge === "end"
          ? "turnEnd"
          : "turnStart",
  };
}

function tie(o: Outcome, host: string): boolean {
  const known = o.into.some(({ condition }) => condition === host);
  if (known) o.host = host;
  return known;
}

/** Ends the effects at hand when the bearer takes damage. */
function breaks(o: Outcome): boolean {
  const effect = o.host ? o.into.at(-1) : o.lead();
  if (effect) effect.traits = [...(effect.traits ?? []), { name: o.name, on: "damaged", ends: true }];
  return !!effect;
}

function aided(o: Outcome, aid: Fields): boolean {
  const effect = o.into.at(-1);
  if (effect) effect.traits = [...(effect.traits ?? []), { name: o.name, aid }];
  return !!effect;
}

const DURATIONS: Rule<Outcome>[] = [
  [
    `(?:this effect lasts )?${UNTIL}(?!, (?:at which point|when) it repeats)(?:, at which point it reappears [^.]*)?`,
    (o, edge, whose) => {
      const ahead = o.fresh.every((effect) => effect.until || effect.condition === "prone");
      return ahead ? Object.assign(o, { lasting: until(edge, whose) }) : o.last(until(edge, whose));
    },
  ],
  ["for N (round|minute|hour)s?", (o, n, unit) => o.last({ [`${unit}s`]: Number(n) })],
  [
    "until (?:this )?grapple ends(?=\\.|$)",
    (o) => {
      for (const effect of o.fresh) if (effect.condition !== "grappled") effect.while = "grappled";
      return o.causes.some(({ condition }) => condition === "grappled");
    },
  ],
  ["until (?:this )?grapple ends", (o) => tie(o, "grappled")],
  ["until this poison ends", (o) => tie(o, "poisoned")],
  ["(?:until curse ends|while cursed)", (o) => tie(o, "Cursed")],
  ["while (?:it has )?CONDITION(?: in this way)?(?=,)", tie],
  ["(?:this effect ends for target|which ends early) if WHO takes (?:any )?damage", breaks],
  ["or creature within 5 ft of it takes action to wake it", (o) => aided(o, {})],
  [
    "until web is destroyed \\(ac N; hp N; vulnerability to TYPE damage; immunity to TYPES damage\\)",
    (o, ac, hp, weakness, immune) => {
      for (const effect of o.fresh) effect.while = o.name;
      const aid = { ac: Number(ac), weakness, immunities: listed(immune) };
      o.into.unshift({ condition: o.name, amount: Number(hp), traits: [{ name: o.name, aid }] });
    },
  ],
];

const burden = (source: string, trait: (...groups: string[]) => Fields): Rule<Outcome> => [
  source,
  (o, ...groups) => o.burden(trait(...groups)),
];

const HELD = "(?:WHO )?(?:has|is) grappled \\(escape dc N\\)";
const EFFECTS: Rule<Outcome>[] = [
  [
    `${HELD}(?: from (?:one of COUNT|both(?: of @s)?(?: front)?|all \\w+) \\w+)?`,
    (o, dc, limbs) => {
      o.cause({ condition: "grappled", amount: Number(dc) });
      o.fields.holds = limbs ? countOf(limbs) : 1;
    },
  ],
  ["(?:WHO )?(?:is |be )?(?:knocked|falls?) prone", (o) => o.cause({ condition: "prone" })],
  [
    "(?:WHO )?(?:has|is|be|becomes?) CONDITIONS(?! \\()",
    (o, names) => {
      if (/grappled|exhaustion| or /.test(names)) return false;
      for (const condition of listed(names)) o.cause({ condition });
      return true;
    },
  ],
  [
    "WHO gains N exhaustion (?:level|levels)",
    (o, levels) => o.cause({ condition: "exhaustion", amount: Number(levels) }),
  ],
  ["WHO is cursed", (o) => o.cause({ condition: "Cursed", custom: true })],
  [
    "(?:WHO |creatures and flammable objects in emanation )starts? burning",
    (o) =>
      o.cause({
        condition: "Burning",
        traits: [
          { name: "Burning", on: "turnStart", damage: "1d4", damageType: "fire" },
          { name: "Burning", aid: { prone: true } },
        ],
      }),
  ],
  [
    "WHO receives \\w+ wound(?: if it doesnt have one)?\\. while wounded, WHO loses DICE hp at start of each of its turns\\. wound closes after N minutes?, after (?:spell )?restores hp to target, or after [^.]* takes action to stanch [^.]* dc N wisdom \\(medicine\\) check",
    (o, damage, minutes, dc) =>
      o.cause({
        condition: "Infernal Wound",
        minutes: Number(minutes),
        traits: [
          { name: o.name, on: "turnStart", damage },
          { name: o.name, aid: { with: "medicine", against: Number(dc), spell: true } },
        ],
      }),
  ],
  [
    "(?:(?:WHO )?(?:is|be) pushed|@ pushes target) N ft(?: away)?(?: from (?:@|itself))?",
    (o, feet) => !o.save && o.set({ push: Number(feet) }),
  ],
  [
    "(?:(?:WHO )?(?:is|be) pulled|@ pulls target) N ft toward (?:@|itself)",
    (o, feet) => !o.save && o.set({ pull: Number(feet) }),
  ],
  [
    "(?:WHOSE) hp maximum (?:decreases|is reduced) by amount equal to (?:TYPE )?damage taken(, and @ regains hp equal to that amount)?",
    (o, type, feeds) =>
      !o.save && !o.gate && o.set({ withers: tidy({ damageType: type || undefined, feeds: !!feeds }) }),
  ],
  ["@ regains hp equal to (half )?(?:damage dealt|damage taken)", (o, half) => o.set({ drain: half ? 50 : 100 })],
  ["WHO dies(?: and turns to dust)? if (?:it is )?reduced to 0 hp by this attack", (o) => o.set({ fells: "dead" })],
  burden("(?:WHO )?cant regain hp", () => ({ noHealing: true })),
  burden("(?:WHO )?cant take reactions", () => ({ noReactions: true })),
  burden("WHO can take either action or bonus action on its turn, not both", () => ({ torpid: true })),
  burden("WHOSE speed (?:decreases|is reduced) by N ft", (feet) => ({ feet: -Number(feet) })),
  burden("WHOSE speed is (halved|0)", (how) => ({ speed: how === "0" ? 0 : 50 })),
  burden("WHO takes -N penalty to ac", (n) => ({ ac: -Number(n) })),
  burden("(?:WHO )?takes DICE TYPE damage at start of each of its turns", (damage, damageType) => ({
    on: "turnStart",
    damage,
    damageType,
  })),
  burden("WHO has disadvantage on save to maintain concentration", () => ({
    on: "check",
    disadvantage: true,
    if: { concentration: true },
  })),
  burden("subtracts DICE from its damage rolls", (dice) => ({ damageLess: dice })),
  [
    "(?:in addition, )?(?:WHO )?takes DICE TYPE damage(?: plus DICE TYPE damage)? at (start|end) of each of @s turns",
    (o, damage, damageType, more, moreType, when) => {
      const held = o.host ?? o.causes.find(({ condition }) => condition === "swallowed")?.condition;
      const trait = { name: o.name, on: when === "end" ? "aroundEnd" : "aroundStart", if: { otherCaught: [held] } };
      const second = more ? [{ ...trait, damage: more, damageType: moreType }] : [];
      return !!held && o.set({ crushes: [{ ...trait, damage, damageType }, ...second] });
    },
  ],
  [
    "(?:WHO )?has disadvantage on next attack it makes before end of its next turn",
    (o) => {
      o.burden({ on: "attack", disadvantage: true, ends: true });
      o.last({ until: "turnEnd" });
    },
  ],
  [
    "next attack made against target before start of @s next turn has advantage",
    (o) => {
      o.burden({ on: "attacked", advantage: true, ends: true });
      o.last({ until: "sourceTurnStart" });
    },
  ],
  [
    "(?:WHO )?has disadvantage on (?:ability checks and attack|attack and ability checks)",
    (o) => {
      o.burden({ on: "attack", disadvantage: true });
      o.burden({ on: "check", disadvantage: true, unless: { saving: true } });
    },
  ],
  [
    "WHO has disadvantage on strength-based d20 (?:test|tests)",
    (o) => {
      o.burden({ on: "attack", disadvantage: true, if: { mighty: true } });
      o.burden({ on: "check", disadvantage: true, if: { with: "strength" } });
    },
  ],
  [
    "WHO rolls DICE whenever it makes ability check or attack and subtracts [\\w ]+ d20 test",
    (o, dice) => {
      o.burden({ on: "attack", modifier: `-${dice}` });
      o.burden({ on: "check", modifier: `-${dice}`, unless: { saving: true } });
    },
  ],
  burden("is transported to harmless demiplane", () => ({ away: true })),
  burden("WHO cant cast spells with verbal component", () => ({ noSpells: true })),
  ["@ can make one (\\w+) attack against it", (o, weapon) => o.set({ followedBy: tidy({ weapon, if: o.gate }) })],
  [
    "@ attaches to target\\. while attached, @ cant make \\w+ attacks, and target takes DICE TYPE damage at start of each of @s turns\\. @ can detach itself [^.]*\\. [^.]* can detach @ as action",
    (o, damage, damageType) => o.set({ latches: { damage, damageType } }),
  ],
  [
    "@ can grapple one large creature or COUNT medium or smaller creatures at time with \\w+",
    (o, most) => o.set({ holds: countOf(most) }),
  ],
  [
    "as action, creature within 5 ft of @ can pull creature out of it by succeeding on dc N strength \\(athletics\\) check",
    (o, dc) => {
      const hold = o.causes.find(({ condition }) => condition === "grappled");
      return (
        !!hold && Object.assign(hold, { traits: [{ name: o.name, aid: { with: "athletics", against: Number(dc) } }] })
      );
    },
  ],
  [
    "cant be targeted by @s (\\w+)",
    (o, name) => o.host === "grappled" && o.set({ shields: { name, only: { otherFree: true } } }),
  ],
  ["@ cant take this action again until start of its next turn", (o) => o.set({ oncePerRound: true })],
];

const SWALLOWING: Rule<Outcome>[] = [
  [
    "(?:@ swallows target|WHO is swallowed(?: by @)?)(?:, which is no longer grappled| and no longer grappled|, and grappled ends)",
    (o) => o.cause({ condition: "swallowed" }),
  ],
  ["(?:while swallowed(?:, target isnt grappled)?|swallowed creature)", (o) => tie(o, "swallowed")],
  ["(?:it )?has total cover against attacks and other effects outside @", (o) => o.host === "swallowed"],
  [
    "if @ takes N damage or more on single turn from (?:swallowed creature|creature inside it), @ must succeed on dc N constitution save at end of that turn or regurgitate [^.]*prone",
    (o, damage, dc) => o.set({ heaves: { damage: Number(damage), against: Number(dc) } }),
  ],
  ["if @ dies, (?:any )?swallowed (?:creature|target) [\\w ]+ escape from corpse [^.]*prone", () => {}],
  [
    "at end of @s next turn, swallowed target takes DICE TYPE damage\\. if that damage doesnt kill it, @ disgorges it, [^.]*prone",
    (o, damage, damageType) => {
      const exit = { name: o.name, on: "end", causes: [{ condition: "prone" }] };
      o.fields.crushes = [
        { name: o.name, on: "aroundEnd", if: { otherCaught: ["swallowed"], otherDue: true }, damage, damageType },
      ];
      return (
        o.causes[0]?.condition === "swallowed" && Object.assign(o.causes[0], { until: "sourceTurnEnd", traits: [exit] })
      );
    },
  ],
  ["@ can have only one target swallowed at time", (o) => o.set({ holds: 1 })],
  [
    "(?:it|while swallowing target, @) cant use (\\w+)(?: while it has swallowed target)?",
    (o, name) => o.set({ shields: { name, only: { noneCaught: ["swallowed"] } } }),
  ],
];

/** What happens days later, or to things, or is how Fray plays anyway. */
const ASIDES = [
  "being underwater doesnt grant resistance to this \\w+ damage",
  "(?:hit or miss: )?\\w+ returns to @s hand[\\w @]* after ranged attack",
  "humanoid (?:slain|reduced)[^.]* rises (?:\\d+ hours later|following sunset)[^.]*",
  "@ can have no more than \\w+ \\w+ under its control at time",
  "its body is then absorbed[^.]*",
  "@ gains targets memories[^.]*",
  "while target has any exhaustion levels, it appears \\w+ years older",
  "WHOSE hp maximum doesnt return to normal when finishing long rest",
  "its hp maximum decreases by \\w+ every 24 hours that elapse",
  "it repeats save every 24 hours that elapse, ending effect on itself on success(?:\\. subsequent failures: [^.]*)?",
  "whenever poisoned target finishes long rest, .*: poisoned ends",
  "(?:this )?reduction lasts until target finishes long rest",
  "target dies if this effect reduces its hp maximum to 0",
  "@ cant (?:use its \\w+ on|\\w+) another target",
  "when @ moves, grappled target moves with it, costing it no extra movement",
  "@ can have only one creature grappled by this action at time",
  // Even a held breath outlasts a fight.
  "(?:is|at risk of) suffocating(?: unless it can breathe water)?",
  "target is pulled into @s space",
].map((source): Rule<Outcome> => [source, () => {}]);

const RULES = [...DAMAGE, ...SAVES, ...SWALLOWING, ...ASIDES, ...GATES, ...DURATIONS, ...EFFECTS];

/** Reads a text into an outcome, and returns what it did not understand. */
export function readOutcome(text: string, outcome: Outcome): string {
  const scan = new Scan(text);
  let whole = { causes: outcome.causes.length, fields: { ...outcome.fields }, gated: 0 };
  let gateUsed = true;
  while (scan.rest) {
    const [gate, effects] = [outcome.gate, outcome.into.length];
    if (!scan.apply(RULES, outcome)) break;
    // A gate is for its own sentence, and for those that go on about what that one caused.
    if (outcome.gate !== gate) gateUsed = false;
    else if (gate && gateUsed && !outcome.save && !outcome.host && outcome.into.length > effects) return drop(text);
    if (!scan.stopped) continue;
    if (outcome.lasting && !outcome.causes.length) return drop(text);
    [outcome.host, outcome.lasting, gateUsed] = [undefined, undefined, true];
    whole = { causes: outcome.causes.length, fields: { ...outcome.fields }, gated: outcome.gated.length };
  }
  return scan.rest && drop(scan.rest);

  /** Half a sentence may mean something else, and what follows may say when a condition ends. So those are dropped. */
  function drop(rest: string): string {
    const ends = (it: Effect) =>
      it.until ||
      it.minutes ||
      it.rounds ||
      it.hours ||
      it.save?.repeat ||
      /^(prone|grappled|Cursed)$/.test(it.condition);
    const sure = outcome.causes.slice(0, whole.causes);
    outcome.causes = sure.filter((it) => ends(it) || sure.some((host) => host.condition === it.while && ends(host)));
    outcome.fields = tidy({ ...whole.fields, instead: outcome.fields.instead });
    outcome.gated.length = whole.gated;
    return rest;
  }
}
