import type { Action, FrayEvent, View } from "fray-engine";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ActionPanel } from "../actions/action-panel.js";
import { atHand } from "../actions/at-hand.js";
import { CarePanel } from "../actions/care.js";
import { CombatantPanel } from "../actions/combatant-panel.js";
import { oncePerSpell } from "../actions/levels.js";
import { ActionsPanel, GMPanel } from "../actions/menus.js";
import { type Ending, StepPanel } from "../afterwards/afterwards.js";
import { Icon, Problems } from "../base/bits.js";
import { useAnswer, useChanges } from "../base/hooks.js";
import { duration, findIn } from "../base/names.js";
import { under } from "../base/paths.js";
import { FrayRoot, type RootProps, useSay, useSettings } from "../base/root.js";
import { CuesPanel, Goals } from "../cues/in-play.js";
import { ForecastButtons, ForecastPanel, usePlan } from "../forecast/at-table.js";
import { Log } from "../log/log.js";
import { aimPanel, MapPanel, TableMap } from "../map/entry.js";
import { Roster } from "../roster/roster.js";
import type { TablePort } from "../table/port.js";
import { controls, type Table } from "../table/table.js";
import { useTable } from "../table/use-table.js";
import { useAwake } from "./awake.js";
import { Dock } from "./dock.js";
import { Tools } from "./tools.js";

interface Props extends RootProps {
  port: TablePort;
  ending?: Ending;
}

/** The whole fight screen. It fills its parent, which must have a height, and lays itself out by that width. */
export function FightTable({ port, ending, ...root }: Props) {
  return (
    <FrayRoot class="f-table" {...root}>
      <Screen port={port} ending={ending} />
    </FrayRoot>
  );
}

/** What a screen reader is told after each change: the new events, and any question. */
function useNews(view: View, events: FrayEvent[]): string {
  const [news, setNews] = useState("");
  const before = useRef({ revision: view.revision, newest: events.at(-1)?.revision ?? 0 });
  useEffect(() => {
    const { revision, newest } = before.current;
    before.current = { revision: view.revision, newest: events.at(-1)?.revision ?? 0 };
    if (revision === view.revision) return;
    const said = events.filter((event) => event.revision > newest).map((event) => event.text);
    setNews([...said, view.question?.text ?? ""].join(" "));
  }, [view.revision]);
  return news;
}

function Clock({ table: { view, game } }: { table: Table }) {
  const say = useSay();
  return (
    <div class="f-clock">
      <b>{view.begun ? say("ui.round", { round: view.round }) : say("ui.notBegun")}</b>
      {view.begun && <small>{view.over ? say("ui.over") : duration(say, view.seconds)}</small>}
      <Goals view={view} />
      <small>{game.damage.label}</small>
    </div>
  );
}

function OpenPanel({ table, actions, actor }: { table: Table; actions: Action[]; actor: string | null }) {
  const { opened } = table;
  if (!opened) return null;
  if (opened.kind === "action") {
    const Form = aimPanel(table.view, opened.action) ?? ActionPanel;
    return <Form key={opened.action.label} table={table} action={opened.action} />;
  }
  if (opened.kind === "tend" || opened.kind === "spoils") return <StepPanel table={table} step={opened} />;
  if (opened.kind === "cues") return <CuesPanel table={table} />;
  if (opened.kind === "map") return <MapPanel table={table} />;
  if (opened.kind === "gm") return <GMPanel table={table} actions={actions} />;
  if (opened.kind === "actions") return <ActionsPanel table={table} actions={actions} actor={actor} />;
  const who = "id" in opened && findIn(table.view, opened.id);
  if (!who) return null;
  if (opened.kind === "care") return <CarePanel table={table} who={who} actions={opened.actions} />;
  return <CombatantPanel table={table} who={who} />;
}

function Screen({ port, ending }: Props) {
  useChanges(port);
  const { say, language } = useSettings();
  const [reading, setReading] = useState(false);
  const [refocus, setRefocus] = useState(false);
  const table = useTable(port, () => setRefocus(true));
  const { game, view, opened, problems, rewound } = table;
  const planning = usePlan(table);
  const { seat } = port;
  const events = port.events();
  const news = useNews(view, events);
  useAwake(!view.over);

  const actor = seat === "gm" || controls(seat, view.turn) ? view.turn : (seat.controls[0] ?? null);
  const listed = useAnswer(JSON.stringify([view.revision, seat, language?.language]), async () =>
    oncePerSpell(await port.actions(actor)),
  );
  const actions: Action[] = listed.value ?? [];
  const endTurn = actions.find((action) => action.type === "endTurn" && !action.reason);
  const spent = !atHand(view, actions).length;
  const roll = port.history?.().roll;

  const main = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!refocus || !listed.fresh) return;
    setRefocus(false);
    main.current?.querySelector<HTMLElement>("[data-primary]")?.focus({ preventScroll: true });
  });
  const dock = useRef<HTMLElement>(null);
  useLayoutEffect(() => dock.current?.scrollTo(0, 0), [problems, view.revision]);

  return (
    <>
      <div
        class={`f-screen ${reading ? "f-reading" : ""}`}
        ref={main}
        inert={!!opened}
        aria-busy={!listed.fresh}
        data-revision={view.revision}
      >
        <Clock table={table} />
        <TableMap table={table} actions={actions} />
        <Roster game={game} view={view} onPick={(id) => table.open({ kind: "combatant", id })} />
        <Log game={game} events={events} earlier={port.earlier} names={table.people.map(({ label }) => label)} />
        <section class="f-dock f-stack" ref={dock} aria-label={say("ui.actions")}>
          {!opened && <Problems list={under(listed.problem ? [listed.problem] : problems, "")} />}
          {rewound && <p class="f-note f-rewound">{rewound}</p>}
          {roll && (
            <button type="button" class="f-retype" title={roll} onClick={() => table.rewind("roll")}>
              <Icon name="undo" /> {say("ui.retype")}
            </button>
          )}
          <Dock table={table} actions={actions} ending={ending} />
          <ForecastButtons table={table} plan={planning.plan} />
        </section>
        <Tools {...{ table, reading, setReading }}>
          {endTurn && (
            <button
              type="button"
              class={`f-button ${spent ? "f-primary" : ""}`}
              data-primary={spent || undefined}
              onClick={() => listed.fresh && table.pick(endTurn)}
            >
              {endTurn.label}
            </button>
          )}
        </Tools>
      </div>
      <OpenPanel {...{ table, actions, actor }} />
      <ForecastPanel table={table} {...planning} />
      <p class="f-unseen" role="status">
        {rewound} {news}
      </p>
    </>
  );
}
