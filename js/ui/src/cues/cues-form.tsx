import type { Cue, CueView, Game, Zone } from "fray-engine";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Fold, Icon, IconButton, Problems, Undoable } from "../base/bits.js";
import { useReveal } from "../base/hooks.js";
import { shownAs } from "../base/names.js";
import { besides, under, type Values } from "../base/paths.js";
import { type Say, useSay, useSettings } from "../base/root.js";
import { FieldsForm, type FormProps } from "../sheet/form.js";
import { unused } from "../sheet/ready-made.js";
import { type Cast, commandsOf, newcomersIn, type Person } from "./people.js";
import { newcomer, readyMade, usualSides } from "./ready-made.js";
import { Then } from "./then.js";
import { When } from "./when.js";

const MOST_CUES = 100;

interface Props extends Omit<FormProps<Cue[]>, "people"> {
  game: Game;
  /** Everyone in the fight. */
  people: Person[];
  /** The map's. One with no id cannot be named. */
  zones?: Zone[];
  /** The cues as a fight in play has them. */
  standing?: CueView[];
}

function castOf(game: Game, people: Person[], zones: Zone[], cues: Cue[], say: Say): Cast {
  const brought = newcomersIn(cues);
  const awaited = brought.flatMap(({ id, name = id, side, count = 1 }): Person[] =>
    id && count === 1 && !people.some((who) => who.id === id)
      ? [{ id, side, label: say("ui.cue.brought", { name }) }]
      : [],
  );
  const sides = [...new Set([...people, ...brought].map(({ side }) => side))].filter(Boolean);
  return {
    people: [...people, ...awaited].map(({ id, name = id, label = name }) => ({ value: id, label })),
    sides: sides.map((side) => ({ value: side, label: shownAs(game.names, side) })),
    zones: zones.flatMap(({ id, name }, i) =>
      id ? { value: id, label: name || say("ui.cue.zoneN", { n: i + 1 }) } : [],
    ),
  };
}

/** A fight's cues. Each is built from a sentence with blanks, and reads back as one. */
export function CuesForm({ game, people, zones = [], standing, value: cues, onChange, problems }: Props) {
  const say = useSay();
  const [picking, setPicking] = useState(false);
  const [added, setAdded] = useState<number>();
  const [removed, setRemoved] = useState<{ cue: Cue; at: number }[]>([]);
  const menu = useReveal<HTMLDivElement>(picking);
  const cast = castOf(game, people, zones, cues, say);
  const titleOf = (cue: Cue) => cue.name || say("ui.unnamed");
  const add = (cue: Cue & { name: string }) => {
    const taken = cues.map(({ name }) => name);
    setPicking(false);
    setAdded(cues.length);
    onChange([...cues, { ...cue, name: unused(cue.name, taken) }]);
  };
  const fresh = (type: string): Values => {
    const { party, foes } = usualSides(people);
    const starts: Record<string, Values> = {
      damage: { side: party, amount: "1d4" },
      heal: { side: foes, amount: "1d4" },
      setStatus: { side: foes, status: "yielded" },
      join: { combatant: newcomer(game, foes, newcomersIn(cues)) },
      end: { winner: party },
      editSheet: { sheet: {} },
      setHidden: { hidden: false },
    };
    return starts[type] ?? {};
  };
  const latest = removed.at(-1);
  return (
    <div class="f-cues f-stack">
      <Problems list={besides(problems, Object.keys(cues))} />
      {!cues.length && <small>{say("ui.cue.help")}</small>}
      {cues.map((cue, at) => {
        const own = under(problems, `${at}`);
        const change = (now: Cue) => onChange(cues.with(at, now));
        const remove = () => {
          setAdded(undefined);
          setRemoved([...removed, { cue, at }]);
          onChange(cues.toSpliced(at, 1));
        };
        return (
          <Card
            // A removal moves the cards up, and they must not keep what they knew of the one before.
            key={`${removed.length} ${at}`}
            {...{ game, cue, cast, remove }}
            name={titleOf(cue)}
            was={standing?.find((one) => JSON.stringify(one.cue) === JSON.stringify(cue))}
            added={at === added}
            mistaken={own.length > 0}
          >
            <When
              cast={cast}
              value={cue.when}
              onChange={(when) => change({ ...cue, when })}
              problems={under(own, "when")}
            />
            <Then
              {...{ game, cast, fresh }}
              value={commandsOf(cue)}
              onChange={(commands) => change({ ...cue, do: commands } as unknown as Cue)}
              problems={under(own, "do")}
            />
            <FieldsForm
              fields={[
                { name: "name", type: "text", label: say("ui.name") },
                { name: "repeat", type: "boolean", label: say("ui.cue.repeat") },
                { name: "goal", type: "boolean", label: say("ui.cue.goal"), help: say("ui.cue.goalHelp") },
              ]}
              value={cue}
              onChange={change}
              problems={besides(own, ["when", "do"])}
            />
          </Card>
        );
      })}
      {latest && (
        <Undoable
          text={say("ui.removed", { name: titleOf(latest.cue) })}
          undo={() => {
            setRemoved(removed.slice(0, -1));
            onChange(cues.toSpliced(latest.at, 0, latest.cue));
          }}
        />
      )}
      {cues.length < MOST_CUES && (
        <button type="button" class="f-button" aria-expanded={picking} onClick={() => setPicking(!picking)}>
          <Icon name="plus" /> {say("ui.cue.add")}
        </button>
      )}
      {picking && (
        <div class="f-menu" ref={menu}>
          {readyMade(game, people, cues, say, cast.zones.at(-1)?.value).map((cue) => (
            <button key={cue.name} type="button" class="f-button" onClick={() => add(cue)}>
              {cue.name}
            </button>
          ))}
          <button
            type="button"
            class="f-button f-quiet"
            onClick={() => add({ name: say("ui.cue.blank"), when: { round: 2 } })}
          >
            {say("ui.cue.build")}
          </button>
        </div>
      )}
    </div>
  );
}

interface CardProps {
  game: Game;
  cue: Cue;
  cast: Cast;
  name: string;
  was: CueView | undefined;
  added: boolean;
  mistaken: boolean;
  remove(): void;
  children: ComponentChildren;
}

function Card({ game, cue, cast, name, was, added, mistaken, remove, children }: CardProps) {
  const { say, engine, language } = useSettings();
  const text = useMemo(() => {
    const names = Object.fromEntries([...cast.zones, ...cast.people].map(({ value, label }) => [value, label]));
    try {
      return engine?.explainCue?.(game.id, cue, { names, language });
    } catch {
      return say("ui.cue.unfinished");
    }
  }, [JSON.stringify([cue, cast]), engine, language]);
  const ref = useReveal<HTMLDivElement>(added);
  // The button that added it is gone, and would take the focus with it.
  useLayoutEffect(() => {
    if (added) ref.current?.querySelector("summary")?.focus({ preventScroll: true });
  }, [added]);
  const title = (
    <span class="f-cue">
      <bdi>{name}</bdi> {cue.goal && <span class="f-tag">{say("ui.cue.goal")}</span>}{" "}
      {!!was?.fired && <span class="f-tag">{say("ui.cue.fired", { round: was.fired })}</span>}
      <span class="f-says" aria-live="polite">
        {was?.text ?? text}
      </span>
    </span>
  );
  return (
    <div class="f-item" ref={ref}>
      <Fold title={title} open={added || mistaken}>
        {children}
      </Fold>
      <IconButton icon="bin" label={say("ui.removeItem", { name })} onClick={remove} />
    </div>
  );
}
