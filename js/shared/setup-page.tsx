import type { Combatant, Engine, Field, Game, Rules, Setup } from "fray-engine";
import { CuesForm, FieldsForm, type Plan, type Problem } from "fray-engine/ui/preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { besides, conditionLabel, cuesRenamed, Fold, Problems, under, without } from "#ui";
import { useKeptCues } from "./cues.js";
import { type Choices, type Entrant, planFor, withPlan } from "./entrants.js";
import { Forecasts, type Recast } from "./forecast.js";
import { language, reasonOf, say } from "./words.js";

export function GamePicker({ games, value, onChange }: { games: Game[]; value: Rules; onChange(rules: Rules): void }) {
  return (
    <label class="f-field">
      <span>{say("plugins.game")}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as Rules)}>
        {games.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A combatant's fields, to say where a mistake is in the form's own words. */
export const combatantFields = (game: Game): Field[] => [
  ...game.combatant,
  { name: "sheet", label: say("plugins.sheet"), type: "object", fields: game.sheet },
];

/** What someone brings from the last fight, in words. */
export const carriedBy = (game: Game, { status = "active", conditions = [] }: Combatant): string[] => [
  ...(status === "active" ? [] : [say(`ui.status.${status}`)]),
  ...conditions.map(({ condition }) => conditionLabel(game, condition)),
];

interface Props<Token> {
  engine: Engine;
  games: Game[];
  game: Game;
  choices: Choices;
  /** Absent when the tokens join a fight, whose game and options stand. */
  onChoices?: ((choices: Choices) => void) | undefined;
  /** Stores the choices before a fight starts, as when a forecast's settings change. */
  keep(choices: Choices): Promise<unknown>;
  /** Gives the ids of the copies. */
  recast(change: Recast<Token>): Promise<string[]>;
  entrants: Entrant<Token>[];
  setup: Setup;
  /** Tells this encounter from the host's others, whose cues are their own. */
  place: string;
  /** The switch for the map. */
  map: ComponentChildren;
  /** Shown in place of the tokens while their sheets are on the way. */
  waiting: ComponentChildren;
  /** Where the host's own combat has begun: how forecasts take it up, and the words for that. */
  underWay?: { begin: Plan["begin"]; note: string } | undefined;
  /** Shown while there are no tokens. */
  hint: string;
  /** `attempt` runs an edit, and shows why if it fails. */
  row(entrant: Entrant<Token>, problems: Problem[], attempt: Attempt): ComponentChildren;
  /** The button's label, and what it does. Without `submit` it is off. */
  action: string;
  submit: ((setup: Setup) => Promise<unknown>) | undefined;
}

export type Attempt = (work: () => Promise<unknown>) => Promise<void>;

/** The page before a fight: the game, the tokens, the house rules and the button that starts it. */
export function SetupPage<Token>(props: Props<Token>) {
  const { games, game, choices, onChoices, entrants, submit, waiting, underWay } = props;
  const [failure, setFailure] = useState<Problem[]>([]);
  const [busy, setBusy] = useState(false);
  const [kept, keepCues] = useKeptCues(`${props.place} ${game.id}`);
  const people = entrants.map(({ combatant }) => combatant);
  const present = (id: string) => people.flatMap((who) => (who.id === id ? id : []));
  const cues = onChoices ? cuesRenamed(kept, present, (side) => side) : [];
  const setup = cues.length ? { ...props.setup, cues } : props.setup;
  const problems: Problem[] = props.engine.check(setup, { language: language() });
  const general = [
    ...problems.filter(({ path }) => path === "combatants"),
    ...besides(problems, ["combatants", "options", "cues"]),
  ];
  const sound =
    !waiting && entrants.length > 0 && problems.length === 0 && !entrants.some((one) => one.unreadable ?? one.lacks);
  const plan = planFor(choices, game.id, people);

  const attempt: Attempt = async (work) => {
    setFailure([]);
    await work().catch((error) => setFailure([{ message: reasonOf(error) }]));
  };
  async function start() {
    setBusy(true);
    // From then on the fight has them, and the next one starts with none.
    if (submit) await attempt(() => submit(setup).then(() => onChoices && keepCues([])));
    setBusy(false);
  }

  return (
    <>
      <div class="fray-page f-stack">
        {onChoices && (
          <GamePicker games={games} value={game.id} onChange={(rules) => onChoices({ ...choices, rules })} />
        )}
        {entrants.length === 0 && <p class="f-note">{props.hint}</p>}
        {waiting}
        {underWay && <p class="f-note">{underWay.note}</p>}
        <ul aria-label={say("plugins.tokens")}>
          {!waiting && entrants.map((entrant, at) => props.row(entrant, under(problems, `combatants.${at}`), attempt))}
        </ul>
        {onChoices && (
          <>
            <label class="f-check">
              <input
                type="checkbox"
                checked={choices.roller === "table"}
                onChange={({ currentTarget }) =>
                  onChoices({ ...choices, roller: currentTarget.checked ? "table" : "engine" })
                }
              />
              {say("plugins.realDice")}
            </label>
            {props.map}
            <Fold title={say("ui.cuesCount", { count: cues.length })} open={under(problems, "cues").length > 0}>
              <CuesForm {...{ game, people }} value={cues} onChange={keepCues} problems={under(problems, "cues")} />
            </Fold>
            <Fold title={say("plugins.houseRules")} open={under(problems, "options").length > 0}>
              <FieldsForm
                key={game.id}
                game={game}
                // The scene decides how diagonals count.
                fields={without(game.options, "diagonals")}
                value={choices.options[game.id] ?? {}}
                onChange={(options) => onChoices({ ...choices, options: { ...choices.options, [game.id]: options } })}
                problems={under(problems, "options")}
              />
            </Fold>
          </>
        )}
      </div>
      <div class="fray-bar">
        <Problems list={[...failure, ...general]} />
        {onChoices && (
          <Forecasts
            {...{ game, entrants }}
            engine={props.engine}
            setup={setup}
            disabled={busy || !sound}
            plan={underWay ? { ...plan, begin: underWay.begin } : plan}
            onPlan={(edited) => {
              const next = withPlan(choices, game.id, underWay ? { ...edited, begin: plan.begin } : edited);
              onChoices(next);
              void attempt(() => props.keep(next));
            }}
            recast={(change, then) => attempt(() => props.recast(change).then(then))}
          />
        )}
        <button type="button" class="f-button f-primary" disabled={busy || !sound || !submit} onClick={start}>
          {props.action}
        </button>
      </div>
    </>
  );
}
