import { ClientTable } from "fray-engine/ui/preact";
import { useState } from "preact/hooks";
import { useChanges } from "#ui";
import { planFor, withPlan } from "../../shared/entrants.js";
import { MapNotices, MapSwitch } from "../../shared/map/notices.js";
import { nextFight } from "../../shared/next-fight.js";
import { Notices } from "../../shared/notices.js";
import { PastFights } from "../../shared/past-fights.js";
import { reasonOf, say } from "../../shared/words.js";
import { keepChoices, lastChoices } from "./encounter.js";
import { aimedAt, surfaceOf, turnMap, watchDrags } from "./scene.js";
import type { Session } from "./session.js";
import { Latecomers, SetupScreen } from "./setup-screen.js";
import { warn } from "./strings.js";
import { PreactWindow, useDocuments } from "./window.js";

let app: PreactWindow | undefined;

export async function openFight(session: Session): Promise<void> {
  const position = { width: game.user.isGM ? 780 : 420, height: 680 };
  app ??= new PreactWindow({ id: "fray-fight", window: { title: say("foundry.title") }, position });
  app.engine = session.engine;
  app.draw = () => <FightScreen session={session} />;
  await app.render({ force: true });
}

/** Opens the window when the fight comes to wait for this user, or a drag or a replaced fight for the GM. */
export function openWhenWanted(session: Session): void {
  watchDrags(session.table, (text) => {
    if (app?.rendered) return;
    warn(text);
    void openFight(session);
  });
  let replaced = false;
  session.table.subscribe(({ problems }) => {
    const before = replaced;
    replaced = problems.some(({ kind }) => kind === "replaced");
    if (replaced && !before && !app?.rendered) void openFight(session);
  });
  let last = "";
  session.table.subscribe(({ fight }) => {
    if (!fight) return;
    const { id, seat, view } = fight;
    const waitsFor = view.question ? view.question.by : view.turn;
    const mine = seat === "gm" ? waitsFor === "gm" || !!view.question : seat.controls.includes(waitsFor ?? "");
    const moment = mine ? `${id} ${view.round} ${waitsFor} ${view.question?.id}` : "";
    if (moment !== last && mine && !app?.rendered) void openFight(session);
    last = moment;
  });
}

function FightScreen({ session }: { session: Session }) {
  const { engine, table, games } = session;
  useChanges(table);
  useDocuments();
  const [{ page, leftOut }, turnTo] = useState({ page: "fight", leftOut: [] as string[] });
  const setPage = (page: "fight" | "new" | "past", without: { id: string }[] = []) =>
    turnTo({ page, leftOut: without.map(({ id }) => id) });
  const [mapShown, setMapShown] = useState(false);
  const { status, fight } = table.state;
  const running = game.user.isGM && status === "ready";
  const combat = game.combats.get(fight?.about ?? "");
  const surface = surfaceOf(combat);
  const shown = page === "fight" && running && !fight ? "new" : page;
  const playing = shown === "fight";

  const failed = (error: unknown) => warn(reasonOf(error));
  const download = () =>
    table.save().then((text) => foundry.utils.saveDataToFile(text, "application/json", "fray-fight.json"), failed);

  return (
    <>
      <Notices
        client={table}
        gm={game.user.isGM}
        advice={{ copy: say("foundry.needsPermission") }}
        showPast={() => setPage("past")}
      >
        <MapNotices client={table} {...{ surface, engine }} />
      </Notices>
      {game.user.isGM && (fight || !playing) && (
        <div class="fray-menu">
          {playing && surface && (
            <button
              type="button"
              class="f-button f-quiet"
              aria-expanded={mapShown}
              onClick={() => setMapShown(!mapShown)}
            >
              {say("plugins.map")}
            </button>
          )}
          {fight && (
            <button type="button" class="f-button f-quiet" disabled={!running} onClick={download}>
              {say("plugins.export")}
            </button>
          )}
          {shown === "new" && (
            <button type="button" class="f-button f-quiet" disabled={!running} onClick={() => setPage("past")}>
              {say("plugins.pastFights")}
            </button>
          )}
          {(fight || shown === "past") && (
            <button type="button" class="f-button f-quiet" onClick={() => setPage(playing ? "new" : "fight")}>
              {say(fight && !playing ? "plugins.backToFight" : "foundry.newFight")}
            </button>
          )}
        </div>
      )}
      {playing && mapShown && fight && (
        <MapSwitch {...{ surface, engine }} played={fight.view} people={[]} turn={turnMap} />
      )}
      {shown === "new" && <SetupScreen {...{ session, leftOut }} onStarted={() => setPage("fight")} />}
      {shown === "past" && <PastFights client={table} games={games} done={() => setPage("fight")} />}
      {playing && running && fight && combat && <Latecomers session={session} combat={combat} view={fight.view} />}
      {playing && fight && (
        <div class="fray-table">
          <ClientTable
            client={table}
            {...{ engine, games }}
            aimed={aimedAt(combat)}
            plan={planFor(lastChoices(games), fight.view.rules, fight.view.combatants)}
            onPlan={(plan) =>
              game.user.isGM && keepChoices(withPlan(lastChoices(games), fight.view.rules, plan)).catch(failed)
            }
            ending={game.user.isGM && nextFight(fight.view, (dead, along) => setPage("new", along ? [] : dead))}
          />
        </div>
      )}
      {playing && !fight && status === "ready" && <p class="fray-page f-note">{say("plugins.noFight")}</p>}
    </>
  );
}
