import type { Game, Setup, View } from "fray-engine";
import type { Problem } from "fray-engine/ui/preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Fold, Problems } from "#ui";
import { setupOf } from "../../shared/entrants.js";
import { MapSwitch } from "../../shared/map/notices.js";
import { carriedBy, combatantFields, SetupPage } from "../../shared/setup-page.js";
import { useBook } from "../../shared/use-book.js";
import { reasonOf, say } from "../../shared/words.js";
import { keepChoices, lastChoices, type Row, recast, rowsOf, type Side, sides } from "./encounter.js";
import { openingOf } from "./fifth.js";
import { surfaceOf, turnMap } from "./scene.js";
import type { Session } from "./session.js";
import { checkSheet, openSheet } from "./sheet-screen.js";
import { sheetOwner } from "./sheets.js";

interface RowProps {
  session: Session;
  rulebook: Game;
  row: Row;
  problems: Problem[];
  onSide(side: Side): void;
  children?: ComponentChildren;
}

function Entry({ session, rulebook, row, problems, onSide, children }: RowProps) {
  const { name, side, hidden, sheet } = row.combatant;
  const actor = sheetOwner(row.token);
  const carried = problems.length > 0 ? [] : carriedBy(rulebook, row.combatant);
  const mistakes = !sheet && problems.length > 0 ? [{ message: say("foundry.needsSheet") }] : problems;
  const fault = row.unreadable ?? row.lacks;
  const notes = [
    hidden && say("plugins.hidden"),
    row.source,
    !sheet && (!actor || problems.length === 0) && say(actor ? "foundry.noSheet" : "foundry.noActor"),
    carried.length > 0 && say("foundry.carries", { list: carried }),
  ];
  return (
    <li class="fray-entry">
      <div>
        <bdi>{name}</bdi>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </div>
      <select
        aria-label={say("foundry.sideOf", { name })}
        value={side}
        onChange={(event) => onSide(event.currentTarget.value as Side)}
      >
        {Object.entries(sides).map(([each, key]) => (
          <option key={each} value={each}>
            {say(key)}
          </option>
        ))}
      </select>
      <button
        type="button"
        class="f-button"
        aria-label={say("foundry.sheetOf", { name })}
        disabled={!actor}
        onClick={() => actor && openSheet(session, actor, rulebook.id)}
      >
        {say("plugins.sheet")}
      </button>
      {children}
      <Problems list={fault ? [{ message: fault }] : mistakes} fields={combatantFields(rulebook)} />
    </li>
  );
}

interface Props {
  session: Session;
  /** The ids of the dead whom the party does not take along. They stay in the encounter. */
  leftOut: string[];
  onStarted(): void;
}

/** Starts a fight from the encounter that the tracker shows. */
export function SetupScreen({ session, leftOut, onStarted }: Props) {
  const { engine, games, table } = session;
  const [choices, setChoices] = useState(() => lastChoices(games));
  const [chosen, setChosen] = useState<Record<string, Side>>({});
  const waiting = useBook(choices.rules);
  const { combat } = game;
  const rulebook = games.find(({ id }) => id === choices.rules);
  if (!rulebook) return null;
  const last = table.state.fight?.view;
  const rows = combat
    ? rowsOf(combat, rulebook.id, chosen).filter(({ combatant }) => !leftOut.includes(combatant.id))
    : [];
  const surface = surfaceOf(combat);
  const setup = setupOf(engine, rows, choices, surface, last?.clock);
  const begin = combat && openingOf(combat, rulebook.id, rows);

  async function submit(setup: Setup) {
    await table.start(setup, { about: combat?.id ?? "" });
    onStarted();
    await keepChoices(choices);
  }

  return (
    <SetupPage
      {...{ engine, games, choices, setup, submit, waiting }}
      underWay={begin ? { begin, note: say("foundry.underWay") } : undefined}
      game={rulebook}
      place={`foundry ${combat?.id}`}
      onChoices={setChoices}
      keep={keepChoices}
      recast={async (change) => (combat ? recast(combat, change) : [])}
      entrants={rows}
      map={
        <MapSwitch
          {...{ surface, engine }}
          played={setup}
          people={rows.map(({ combatant }) => combatant)}
          turn={turnMap}
        />
      }
      hint={say("foundry.noEncounter")}
      action={say(last?.begun && !last.over ? "foundry.replace" : "plugins.start")}
      row={(row, problems) => (
        <Entry
          key={row.combatant.id}
          {...{ session, rulebook, row, problems }}
          onSide={(side) => setChosen({ ...chosen, [row.combatant.id]: side })}
        />
      )}
    />
  );
}

/** Those who were added to the encounter after the fight was started. */
export function Latecomers({ session, combat, view }: { session: Session; combat: Combat.Implementation; view: View }) {
  const [chosen, setChosen] = useState<Record<string, Side>>({});
  const [failure, setFailure] = useState<Problem[]>([]);
  const rulebook = session.games.find(({ id }) => id === view.rules);
  const waiting = useBook(view.rules);
  const rows = rowsOf(combat, view.rules, chosen, view);
  if (!rulebook || rows.length === 0) return null;
  const join = ({ combatant }: Row) =>
    session.table.do({ type: "join", combatant }).then(
      () => setFailure([]),
      (error) => setFailure([{ message: reasonOf(error) }]),
    );
  return (
    <div class="fray-latecomers">
      <Fold title={say("foundry.notInFight", { count: rows.length })}>
        {waiting}
        <ul>
          {!waiting &&
            rows.map((row) => (
              <Entry
                key={row.combatant.id}
                {...{ session, rulebook, row }}
                problems={checkSheet(session, view.rules, row.combatant)}
                onSide={(side) => setChosen({ ...chosen, [row.combatant.id]: side })}
              >
                <button
                  type="button"
                  class="f-button f-primary"
                  aria-label={say("foundry.addNamed", { name: row.combatant.name })}
                  disabled={(row.unreadable ?? row.lacks) !== undefined}
                  onClick={() => join(row)}
                >
                  {say("foundry.add")}
                </button>
              </Entry>
            ))}
        </ul>
        <Problems list={failure} />
      </Fold>
    </div>
  );
}
