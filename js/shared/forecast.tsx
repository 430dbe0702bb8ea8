// Size up and Balance, for tokens that have yet to fight.

import type { Combatant, Engine, Game, Rules, Setup } from "fray-engine";
import { type Plan, SizeUp } from "fray-engine/ui/preact";
import { useState } from "preact/hooks";
import { Balance, renamedIn } from "#ui";
import type { Entrant } from "./entrants.js";
import { say } from "./words.js";

/** What makes the tokens into a roster that Balance has chosen. */
export interface Recast<Token> {
  rules: Rules;
  /** Those whose health is scaled. It is done first, so that their copies have it too. */
  scale: { token: Token; sheet: Combatant["sheet"] }[];
  leaveOut: Token[];
  /** A copy's `step` says how many tokens' widths from the original it goes. */
  copy: { token: Token; step: number }[];
}

interface Props<Token> {
  engine: Engine;
  game: Game;
  entrants: Entrant<Token>[];
  setup: Setup;
  disabled: boolean;
  plan: Plan;
  onPlan(plan: Plan): void;
  /** `then` gets the ids of the copies. */
  recast(change: Recast<Token>, then: (ids: string[]) => void): void;
}

/**
 * Creatures that differ only in place and number are one entry with a count, which is what Balance varies.
 * Anyone who is `named`, by the plan or a cue, stays an entry of their own.
 */
function groupsOf<Token>(entrants: Entrant<Token>[], side: string, named: object) {
  const groups = new Map<string, { entry: Combatant; tokens: Token[] }>();
  for (const { token, kind, combatant } of entrants) {
    const { id, name, at, hidden, ...rest } = combatant;
    const alone = rest.side === side || rest.neutral || JSON.stringify(named).includes(JSON.stringify(id));
    const key = alone ? id : JSON.stringify([kind, rest]);
    const tokens = [...(groups.get(key)?.tokens ?? []), token];
    const first = groups.get(key)?.entry ?? { ...rest, at, name: kind };
    groups.set(key, { tokens, entry: alone ? combatant : { ...first, count: tokens.length } });
  }
  return [...groups.values()];
}

export function Forecasts<Token>({ entrants, setup, disabled, recast, ...common }: Props<Token>) {
  const [opened, setOpened] = useState<"sizeUp" | "balance">();
  const people = entrants.map(({ combatant }) => combatant);
  const side = (people.find(({ side }) => side === "party") ?? people.find(({ player }) => player) ?? people[0])?.side;
  const panel = { ...common, side: side ?? "", contained: true, onClose: () => setOpened(undefined) };
  const groups = groupsOf(entrants, panel.side, [common.plan, setup.cues]);

  function apply(balanced: Setup, from: number[], plan: Plan) {
    const change: Recast<Token> = { rules: common.game.id, scale: [], leaveOut: [], copy: [] };
    /** For each who fights, their token's id, or their place among the copies. */
    const cast: (string | number)[] = [];
    for (const [index, { entry, tokens }] of groups.entries()) {
      const now: Combatant | undefined = balanced.combatants?.[from.indexOf(index)];
      const count = now ? (now.count ?? 1) : 0;
      const kept = tokens.slice(0, count);
      if (JSON.stringify(now?.sheet) !== JSON.stringify(entry.sheet))
        change.scale.push(...kept.map((token) => ({ token, sheet: now?.sheet })));
      change.leaveOut.push(...tokens.slice(count));
      cast.push(...kept.map((token) => entrants.find((one) => one.token === token)?.combatant.id ?? ""));
      for (let step = 1; step <= count - tokens.length; step++)
        cast.push(change.copy.push({ token: tokens.at(-1) as Token, step }) - 1);
    }
    const fight = common.engine.start(balanced);
    const ids = fight.view().combatants.map(({ id }) => id);
    fight.close();
    recast(change, (copies) => {
      const tokenOf = (id: string) => {
        const who = cast[ids.indexOf(id)];
        return typeof who === "number" ? copies[who] : who;
      };
      common.onPlan(renamedIn(plan, tokenOf, (side) => side));
    });
  }

  return (
    <>
      {(["sizeUp", "balance"] as const).map((kind) => (
        <button key={kind} type="button" class="f-button" disabled={disabled} onClick={() => setOpened(kind)}>
          {say(`ui.forecast.${kind}`)}
        </button>
      ))}
      {!disabled && opened === "sizeUp" && <SizeUp {...panel} source={setup} />}
      {!disabled && opened === "balance" && (
        <Balance
          {...panel}
          setup={{ ...setup, combatants: groups.map(({ entry }) => entry) } as Setup}
          onBalance={apply}
        />
      )}
    </>
  );
}
