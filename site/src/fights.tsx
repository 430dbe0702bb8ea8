import type { Game } from "fray-engine";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Fold, Icon } from "#ui";
import { gameOf, games } from "./engine.js";
import { planEvening } from "./evening/play.js";
import { ExamplesPanel } from "./examples/panel.js";
import { start } from "./fight/session.js";
import { eveningTitle, labelOf, membersOf, titleOf } from "./names.js";
import { prefer, prefs } from "./prefs.js";
import { go } from "./route.js";
import { Erase, Row } from "./rows.js";
import { ImportPanel } from "./setup/import.js";
import { editNew } from "./setup/open.js";
import { backUp } from "./store/backup.js";
import type { SetupRecord } from "./store/records.js";
import { store, type Unreadable } from "./store/store.js";
import { Button, Rollers, useTitle } from "./ui.js";
import { say, when } from "./words.js";

function GameCard({ game }: { game: Game }) {
  const { example, name } = game;
  const own = example.own ? "yes" : "no";
  const [browsing, setBrowsing] = useState(false);
  return (
    <section class={`game ${game.id}`} aria-label={name}>
      <h3>{name}</h3>
      <small>{game.help}</small>
      <div class="f-menu">
        <Button kind="primary" label={say("site.fights.newOf", { game: name })} onClick={() => editNew(game.id)}>
          <Icon name="plus" /> {say("site.newFight")}
        </Button>
        <Button
          label={say("site.fights.exampleOf", { game: name, own })}
          onClick={() =>
            start({ ...example.setup, seed: undefined, roller: prefs.roller }, labelOf(example), example.begin)
          }
        >
          {say("site.fights.example", { own })}
        </Button>
        <Button label={say("site.fights.encountersOf", { game: name })} onClick={() => setBrowsing(true)}>
          {say("site.fights.encounters")}
        </Button>
      </div>
      {browsing && <ExamplesPanel game={game} onClose={() => setBrowsing(false)} />}
    </section>
  );
}

function Unread({ record: { key, name, why } }: { record: Unreadable }) {
  return (
    <div class="f-note" role="alert">
      <b>{say("site.unreadable", { name })}</b> {why()} {say("site.unreadable.kept")}
      <div class="f-line">
        <Button label={say("site.exportName", { name })} onClick={() => backUp([key])}>
          {say("site.export")}
        </Button>
        <Erase id={key} name={name} />
      </div>
    </div>
  );
}

export function FightsPage() {
  useTitle(say("site.fights"));
  const [importing, setImporting] = useState(false);
  const fights = store.list("fight");
  const setups = (store.list("setup") as SetupRecord[]).filter(
    ({ name, setup }) => name || setup.map || membersOf(setup).length,
  );
  const fightRows = (over: boolean) =>
    fights
      .filter((record) => !!record.over === over)
      .map(({ id, name, rules, round, updated }) => (
        <Row key={id} id={id} name={name} href={`#/fight/${id}`}>
          {gameOf(rules).name} · {say("site.fights.round", { round })} · {when(updated)}
        </Row>
      ));
  const setupRows = (played: boolean) =>
    setups
      .filter((record) => !!record.played === played)
      .map(({ id, name, setup, updated }) => (
        <Row key={id} id={id} name={titleOf(name, setup)} href={`#/setup/${id}`}>
          {gameOf(setup.rules).name} · {when(updated)}
        </Row>
      ));
  const eveningRows = store
    .list("evening")
    .filter(({ name, legs, setup }) => name || legs.length || setup)
    .map((evening) => (
      <Row key={evening.id} id={evening.id} name={eveningTitle(evening)} href={`#/evening/${evening.id}`}>
        {when(evening.updated)}
      </Row>
    ));
  const list = (title: string, rows: ComponentChildren[]) =>
    rows.length > 0 && (
      <section class="f-stack">
        <h2>{title}</h2>
        <ul class="rows">{rows}</ul>
      </section>
    );
  const played = setupRows(true);
  return (
    <div class="page f-stack">
      <h1 class="f-unseen">{say("site.fights")}</h1>
      <p class="masthead">
        <img src="./icon.svg" alt="" width="36" height="36" /> <b>Fray</b> <small>{say("site.motto")}</small>
      </p>
      {[...store.unreadable.values()].map((record) => (
        <Unread key={String(record.key)} record={record} />
      ))}
      {list(say("site.fights.underWay"), fightRows(false))}
      <h2>{say("site.fights.start")}</h2>
      <div class="columns">
        {games.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
        <Rollers label={say("site.fights.roller")} value={prefs.roller} onChange={(roller) => prefer({ roller })} />
        <Button onClick={() => setImporting(true)}>{say("site.fights.import")}</Button>
        <Button onClick={() => go("join")}>{say("site.join")}</Button>
      </div>
      {list(say("site.fights.evenings"), eveningRows)}
      {list(say("site.fights.prepared"), setupRows(false))}
      {setups.length > 0 && <Button onClick={planEvening}>{say("site.evening.plan")}</Button>}
      {list(say("site.fights.finished"), fightRows(true))}
      {played.length > 0 && (
        <Fold title={say("site.fights.again")}>
          <ul class="rows">{played}</ul>
        </Fold>
      )}
      {importing && <ImportPanel onClose={() => setImporting(false)} />}
    </div>
  );
}
