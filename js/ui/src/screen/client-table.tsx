import type { Engine, Game } from "fray-engine";
import type { Client } from "fray-engine/together";
import { useMemo, useRef } from "preact/hooks";
import type { Ending } from "../afterwards/afterwards.js";
import { Problems } from "../base/bits.js";
import { useAnswer, useChanges } from "../base/hooks.js";
import { useSettings } from "../base/root.js";
import { clientPort, keyOf, patiently } from "../table/client-port.js";
import { forecaster, remoteForecaster } from "../table/forecaster.js";
import type { TablePort } from "../table/port.js";
import { FightTable } from "./fight-table.js";

interface Props extends Pick<TablePort, "plan" | "onPlan" | "aimed"> {
  client: Client;
  /** `engine.games()` in the screen's language, if the page has it. Otherwise the client fetches the game. */
  games?: Game[];
  /** An engine on this page, which gives a GM Size up. */
  engine?: Engine;
  fill?: TablePort["fill"];
  ending?: Ending;
}

/** The fight screen for a client's present fight and seat, in the root's language or else the client's. */
export function ClientTable({ client, games, engine, fill, plan, onPlan, aimed, ending }: Props) {
  useChanges(client);
  const language = useSettings().language ?? client.language;
  const { fight } = client.stateIn(language);
  const given = games?.find(({ id }) => id === fight?.view.rules);
  const described = useAnswer(`${fight?.view.rules} ${language?.language}`, () =>
    fight && !given ? patiently(client, () => client.game({ language })) : undefined,
  );
  const game = given ?? (described.fresh && described.value);
  const latest = useRef(fill);
  latest.current = fill;
  const key = fight && keyOf(fight);
  const port = useMemo(
    () => fight && game && clientPort(client, fight, { game, language, fill: (command) => latest.current?.(command) }),
    [client, key, game, language],
  );
  if (port) {
    const here =
      engine && port.seat === "gm" ? forecaster(engine, () => client.save()) : remoteForecaster(client, port.seat);
    Object.assign(port, { plan, onPlan, aimed, forecaster: here });
  }
  if (!port) return <Problems list={described.problem && [described.problem]} />;
  return <FightTable key={key} {...{ port, ending, language }} />;
}
