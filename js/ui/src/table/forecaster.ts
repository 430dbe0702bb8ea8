import type {
  Advice,
  AdviseOptions,
  Begin,
  Combatant,
  Command,
  Engine,
  Fight,
  Language,
  Seat,
  Setup,
  Tactics,
} from "fray-engine";
import type { Client } from "fray-engine/together";

/** What a GM assumes of a fight when weighing it. It is JSON, to be kept with the setup. */
export interface Plan {
  tactics?: Tactics[];
  begin?: Partial<Begin>;
}

/** What the fight screen needs to look ahead. A seat gets a button for each part that is there. */
export interface Forecaster {
  advise(options: AdviseOptions & { language?: Language }): Promise<Advice>;
  suggest?(options: { tactics?: Tactics[]; signal: AbortSignal }): Promise<Command | null>;
  /** For Size up: an engine on this page, and the fight or its save. */
  simulation?: { engine: Engine; source(): Promise<Fight | string> };
}

/** Looks ahead with an engine on this page. */
export function forecaster(engine: Engine, source: () => Promise<Fight | string>, seat: Seat = "gm"): Forecaster {
  return {
    advise: async (options) => engine.advise(await source(), { ...options, seat }),
    ...(seat === "gm" && {
      suggest: async (options) => engine.suggest(await source(), options),
      simulation: { engine, source },
    }),
  };
}

/** Asks the GM's page, which reports no progress. */
export const remoteForecaster = (client: Client, seat: Seat): Forecaster => ({
  advise: ({ tactics, language }) => client.advise({ tactics, language }),
  ...(seat === "gm" && { suggest: ({ tactics }) => client.suggest({ tactics }) }),
});

/** A plan as the engine's options. */
export const asked = ({ tactics = [], begin }: Plan, begun = false) => ({
  tactics,
  begin: begun ? undefined : ({ ...begin, type: "begin" } as Begin),
});

/** Lists each side's creatures by name, so that the order in which they were added cannot move the answer. */
export function inOrder(setup: Setup): Setup {
  const members: Combatant[] = setup.combatants ?? [];
  const side = (who: Combatant) => members.findIndex((other) => other.side === who.side);
  const name = (who: Combatant) => (who.player ? "" : (who.name ?? who.preset ?? ""));
  const combatants = members.toSorted((a, b) => side(a) - side(b) || name(a).localeCompare(name(b), "en"));
  return { ...setup, combatants } as Setup;
}
