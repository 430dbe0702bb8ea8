import type { Point, Rules, Setup } from "fray-engine";
import { MapEditor, Panel, type Problem } from "fray-engine/ui/preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { under, useChanges } from "#ui";
import { fray, gameOf, games } from "../engine.js";
import { membersOf, nameOf, titleOf } from "../names.js";
import { go, route } from "../route.js";
import { same } from "../same.js";
import { Edits } from "../setup/edits.js";
import { newSetup } from "../setup/open.js";
import { askToPersist } from "../store/durability.js";
import { freeName, setupOf } from "../store/library.js";
import { fresh, type MapRecord, type SetupRecord } from "../store/records.js";
import { store } from "../store/store.js";
import { tell } from "../toast.js";
import { Bar, Button, NameField, Select, Tool } from "../ui.js";
import { say as saySite } from "../words.js";
import { arriving } from "./arriving.js";
import { Chooser } from "./chooser.js";
import { type Chosen, Importer } from "./importer.js";
import { Pictured } from "./pictured.js";
import { onMap, standingIn, unplaced, withOneAt, withSideAt } from "./placing.js";
import { Settings } from "./settings.js";
import { say } from "./words.js";
import "./maps.css";
import { plainly } from "../names.js";

/** Puts a map in the Library, unless it is there. Returns its record's id. */
function shelve(rules: Rules, { name, map, picture }: Chosen): string {
  const kept = store.list("map");
  const here = kept.find((old) => old.picture === picture && same(old.setup.map, map));
  const setup = { ...setupOf(rules, []), map };
  const free = freeName({ kind: "setup", name, setup }, new Set(kept.map((old) => plainly(old.name))));
  const record = here ?? { ...fresh(free), kind: "map" as const, setup, picture };
  if (!here) store.save(record);
  askToPersist();
  tell(saySite(here ? "site.keep.already" : "site.keep.done", { name: record.name }));
  return record.id;
}

/** A setup's map, one in the Library, or with the id "new" the way to add one there. */
export function MapPage({ id }: { id: string }) {
  useChanges(arriving);
  useEffect(() => () => arriving.set(), []);
  const [changing, setChanging] = useState(false);
  const found = store.records.get(id);
  const record = found?.kind === "setup" || found?.kind === "map" ? found : undefined;
  const inSetup = record?.kind === "setup";
  const game = gameOf(record?.setup.rules ?? games[0]?.id ?? "");
  const back = inSetup ? (`setup/${route().slice(1).join("/")}` as const) : "library";

  function choose(chosen: Chosen): void {
    const { map, picture } = chosen;
    const kept = (!inSetup || arriving.file) && shelve(game.id, chosen);
    arriving.set();
    setChanging(false);
    if (inSetup) Edits.of(id).change({ setup: onMap(record.setup, map), picture });
    else go(`map/${kept}`, { replace: true });
  }
  const { file } = arriving;
  const edits = record && Edits.of(id);
  const [more, setMore] = useState(false);
  return (
    <>
      <Bar title={record?.kind === "map" ? record.name : saySite("site.map")} back={back}>
        {edits && <Tool icon="undo" label={saySite("site.undo")} disabled={!edits.canUndo} onClick={edits.undo} />}
        {edits && <Tool icon="redo" label={saySite("site.redo")} disabled={!edits.canRedo} onClick={edits.redo} />}
        {record?.setup.map && <Tool icon="log" label={say("atlas.more")} onClick={() => setMore(true)} />}
      </Bar>
      {record?.setup.map ? (
        <Pictured id={record.picture}>
          <Drawing record={record} />
        </Pictured>
      ) : (
        <div class="scroll">
          <div class="page narrow f-stack">
            <Chooser kept={inSetup} onChosen={choose} />
          </div>
        </div>
      )}
      {more && record && <More {...{ record }} onChange={() => setChanging(true)} onClose={() => setMore(false)} />}
      {changing && !file && (
        <Panel title={say("atlas.another")} onClose={() => setChanging(false)}>
          <Chooser kept onChosen={choose} />
        </Panel>
      )}
      {file && <Importer key={file} {...{ game, file }} onChosen={choose} onClose={() => arriving.set()} />}
    </>
  );
}

/** What is wrong with the map, and with where anyone stands on it. */
function problemsOf(setup: Setup): Problem[] {
  const mistakes = fray.check(setup);
  const all = mistakes.length ? mistakes : fray.warnings(setup);
  const game = gameOf(setup.rules);
  const places = membersOf(setup).flatMap((who, i) =>
    under(who.at && all, `combatants.${i}.at`).map(({ message }) => ({ message: `${nameOf(game, who)}: ${message}` })),
  );
  return [...under(all, "map"), ...places];
}

function Drawing({ record }: { record: SetupRecord | MapRecord }) {
  const { setup } = record;
  const edits = Edits.of(record.id);
  const problems = useMemo(() => problemsOf(setup), [setup]);
  const view = useMemo(() => (membersOf(setup).length ? standingIn(setup) : undefined), [setup]);
  const place = ({ id = "", side }: { id?: string; side?: string }, at: Point) =>
    edits.change(side ? { setup: withSideAt(setup, side, at) } : withOneAt(record as SetupRecord, id, at));
  return (
    <MapEditor
      {...{ view, problems }}
      game={gameOf(setup.rules)}
      value={setup.map ?? {}}
      onChange={(map) => edits.change({ setup: { ...setup, map } })}
      onPlace={view && place}
    />
  );
}

function More({ record, onChange, onClose }: { record: SetupRecord | MapRecord; onChange(): void; onClose(): void }) {
  const { id, name, setup, picture } = record;
  const { map = {}, ...rest } = setup;
  const edits = Edits.of(id);
  const then = (work: () => void) => () => {
    onClose();
    work();
  };
  const fightHere = () => {
    const made = store.records.get(newSetup(setup.rules)) as SetupRecord;
    store.save({ ...made, setup: onMap(made.setup, map), picture });
    go(`setup/${made.id}`);
  };
  return (
    <Settings {...{ setup, onClose }} pictured={!!picture} onChange={(setup) => edits.change({ setup })}>
      {record.kind === "map" ? (
        <>
          <NameField label={saySite("site.name")} value={name} onChange={(name) => edits.change({ name })} />
          <Select
            titled
            label={say("atlas.game")}
            value={setup.rules}
            options={games.map(({ id, name }) => [id, name])}
            onChange={(rules) => edits.change({ setup: { ...setup, rules } as Setup })}
          />
          <Button onClick={then(fightHere)}>{say("atlas.fightHere")}</Button>
        </>
      ) : (
        <>
          <Button onClick={then(() => shelve(setup.rules, { name: titleOf(name, setup), map, picture }))}>
            {say("atlas.keep")}
          </Button>
          <Button onClick={then(onChange)}>{say("atlas.another")}</Button>
          <Button onClick={then(() => edits.change({ setup: unplaced(rest as Setup), picture: undefined }))}>
            {say("atlas.remove")}
          </Button>
        </>
      )}
    </Settings>
  );
}
