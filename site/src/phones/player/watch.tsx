import type { Client } from "fray-engine/together";
import { useAnswer } from "#ui";
import { Stage } from "../../fight/player-view.js";
import { language, languageFile } from "../../words.js";

/** The players' window, on another device. */
export function Watch({ client }: { client: Client }) {
  const { status, fight } = client.stateIn(languageFile);
  const ready = status === "ready";
  const asked = useAnswer(`${fight?.view.rules} ${language} ${ready}`, () => client.game({ language: languageFile }));
  const game = asked.value;
  return fight && game?.id === fight.view.rules ? <Stage game={game} view={fight.view} events={fight.log} /> : null;
}
