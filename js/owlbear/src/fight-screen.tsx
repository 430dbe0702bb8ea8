import type { Engine } from "fray-engine";
import type { Client } from "fray-engine/together";
import { ClientTable, type Plan } from "fray-engine/ui/preact";
import { useState } from "preact/hooks";
import { download, useAnswer, useChanges } from "#ui";
import { planFor, withPlan } from "../../shared/entrants.js";
import { MapNotices, MapSwitch } from "../../shared/map/notices.js";
import { nextFight } from "../../shared/next-fight.js";
import { Notice, Notices } from "../../shared/notices.js";
import { PastFights } from "../../shared/past-fights.js";
import { keepChoices, readChoices } from "./choices.js";
import type { Room } from "./room.js";
import { notify } from "./sdk.js";
import { SetupScreen } from "./setup-screen.js";
import { surfaceOf, turnMap } from "./surface.js";
import { entrantsOf, takeAlong } from "./tokens.js";
import { games, reasonOf, say } from "./words.js";

/** WebKit takes a cross-site frame's writes and drops them when it quits. Only its name gives that away beforehand. */
const forgetful = navigator.vendor.startsWith("Apple");

export function FightScreen({ room, client, engine }: { room: Room; client: Client; engine: Engine | undefined }) {
  useChanges(client);
  const surface = surfaceOf(room);
  const [mapShown, setMapShown] = useState(false);
  const [page, setPage] = useState<"fight" | "join" | "new" | "past">("fight");
  const { status, fight } = client.state;
  const ready = status === "ready";
  // Also while absent, so that a pause does not take a half-written sheet away.
  const empty = !fight && (ready || status === "absent");
  const shown = !room.gm ? "fight" : empty && page !== "past" ? "new" : page;
  const { value: choices } = useAnswer(shown, () => (room.gm ? readChoices() : undefined));
  const plan = choices && fight ? planFor(choices, fight.view.rules, fight.view.combatants) : undefined;
  const onPlan = (plan: Plan) =>
    choices &&
    fight &&
    keepChoices(withPlan(choices, fight.view.rules, plan)).catch((error) => notify(reasonOf(error)));
  const save = () =>
    client.save().then(
      (text) => download("fray-fight.json", text),
      (error) => notify(reasonOf(error)),
    );
  const waiting = room.gm && fight ? entrantsOf(room, fight.view.rules, fight.view).length : 0;
  const link = (label: string, onClick: () => void, disabled = false) => (
    <button type="button" class="f-button f-quiet" disabled={disabled} onClick={onClick}>
      {label}
    </button>
  );
  const next =
    room.gm &&
    fight &&
    nextFight(fight.view, (dead, along) =>
      takeAlong(room, fight.view, dead, along).then(
        () => setPage("new"),
        (error) => notify(reasonOf(error)),
      ),
    );

  return (
    <>
      <Notices
        client={client}
        gm={room.gm}
        advice={{ replaced: say("owlbear.duplicated") }}
        showPast={() => setPage("past")}
      >
        {forgetful && room.gm && fight && (
          <Notice title={say("owlbear.forgetful")}>{say("owlbear.forgetfulWhy")}</Notice>
        )}
        <MapNotices {...{ client, surface, engine }} />
      </Notices>
      {room.gm && (fight || shown !== "fight") && (
        <nav class="fray-menu" aria-label="Fray">
          {shown === "fight" && waiting > 0 && link(say("owlbear.waiting", { count: waiting }), () => setPage("join"))}
          {shown === "fight" && link(say("plugins.map"), () => setMapShown(!mapShown))}
          {fight && link(say("plugins.export"), save, !ready)}
          {shown === "new" && link(say("plugins.pastFights"), () => setPage("past"), !ready)}
          {(fight ? shown === "fight" : shown === "past") && link(say("plugins.tokens"), () => setPage("new"))}
          {fight && shown !== "fight" && link(say("plugins.backToFight"), () => setPage("fight"))}
        </nav>
      )}
      {shown === "fight" && room.gm && mapShown && (
        <MapSwitch {...{ surface, engine }} played={fight?.view} people={[]} turn={turnMap} />
      )}
      {shown === "past" && <PastFights {...{ client, games }} done={() => setPage("fight")} />}
      {(shown === "new" || shown === "join") && (
        <SetupScreen key={shown} room={room} client={client} joining={shown === "join"} done={() => setPage("fight")} />
      )}
      {shown === "fight" && fight && (
        <div class="fray-table">
          <ClientTable {...{ client, games, engine, plan, onPlan }} aimed={room.selection} ending={next} />
        </div>
      )}
      {shown === "fight" && !fight && ready && <p class="obr-hint">{say("plugins.noFight")}</p>}
    </>
  );
}
