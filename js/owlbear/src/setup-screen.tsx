import type { Engine, Setup } from "fray-engine";
import type { Client } from "fray-engine/together";
import { useState } from "preact/hooks";
import { Problems, useAnswer } from "#ui";
import { type Choices, setupOf } from "../../shared/entrants.js";
import { MapSwitch } from "../../shared/map/notices.js";
import { SetupPage } from "../../shared/setup-page.js";
import { useBook } from "../../shared/use-book.js";
import { browserName } from "./channels.js";
import { keepChoices, readChoices } from "./choices.js";
import { loadEngine } from "./engine.js";
import type { Room } from "./room.js";
import { SheetScreen } from "./sheet-screen.js";
import { surfaceOf, turnMap } from "./surface.js";
import { TokenRow } from "./token-row.js";
import { clockOf, entrantsOf, recast } from "./tokens.js";
import { games, say } from "./words.js";

interface Props {
  room: Room;
  client: Client;
  /** Adds the waiting tokens to the present fight, where otherwise all tokens start a new one. */
  joining: boolean;
  done(): void;
}

export function SetupScreen(props: Props) {
  const [tries, setTries] = useState(0);
  const { value, problem } = useAnswer(String(tries), () => Promise.all([loadEngine(), readChoices()]));
  if (value) return <Tokens {...props} engine={value[0]} first={value[1]} />;
  if (!problem) return <p class="obr-hint">{say("owlbear.loading")}</p>;
  return (
    <div class="fray-page f-stack">
      <Problems list={[problem]} />
      <button type="button" class="f-button" onClick={() => setTries(tries + 1)}>
        {say("owlbear.retry")}
      </button>
    </div>
  );
}

function Tokens({ room, client, joining, done, engine, first }: Props & { engine: Engine; first: Choices }) {
  const [chosen, setChosen] = useState(first);
  const [editing, setEditing] = useState<string>();
  const last = client.state.fight?.view;
  const present = joining ? last : undefined;
  const choices = present ? { ...chosen, rules: present.rules, options: { [present.rules]: present.options } } : chosen;
  const waiting = useBook(choices.rules);
  const game = games.find(({ id }) => id === choices.rules);
  if (!game) return null;

  const entrants = entrantsOf(room, game.id, present);
  const surface = surfaceOf(room);
  const setup = setupOf(engine, entrants, choices, surface, Math.max(last?.clock ?? 0, ...entrants.map(clockOf)));
  const edited = entrants.find(({ token }) => token.id === editing);
  if (edited) {
    const [options, close] = [setup.options ?? {}, () => setEditing(undefined)];
    return <SheetScreen key={editing} {...{ room, engine, game, options, entrants, close }} entrant={edited} />;
  }

  async function submit(setup: Setup) {
    if (joining) for (const { combatant } of entrants) await client.do({ type: "join", combatant });
    else await keepChoices(choices).then(() => client.start(setup));
    done();
  }

  const replacing = last?.begun && !last.over;
  return (
    <SetupPage
      {...{ engine, games, game, choices, entrants, setup, waiting }}
      place={browserName(room.scene?.key ?? "")}
      onChoices={joining ? undefined : setChosen}
      map={<MapSwitch {...{ surface, engine }} played={setup} people={[]} turn={turnMap} />}
      keep={keepChoices}
      recast={(change) => recast(room, change)}
      hint={say("owlbear.selectTokens")}
      action={say(joining ? "owlbear.join" : replacing ? "owlbear.replace" : "plugins.start")}
      submit={client.state.status === "ready" ? submit : undefined}
      row={(entrant, problems, attempt) => (
        <TokenRow
          key={entrant.token.id}
          {...{ room, game, entrant, problems, attempt }}
          onSheet={() => setEditing(entrant.token.id)}
        />
      )}
    />
  );
}
