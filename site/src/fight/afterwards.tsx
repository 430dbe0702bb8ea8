// Where a party goes once a fight is over: to the next fight, or back to the Library.

import type { Setup } from "fray-engine";
import { useSay } from "fray-engine/ui/preact";
import { useMemo, useState } from "preact/hooks";
import { duration } from "#ui";
import { sideOf } from "../evening/party.js";
import { goOn } from "../evening/play.js";
import { noteProgress, placeOf } from "../evening/progress.js";
import { comingAfter } from "../evening/stages.js";
import { bySide, sameSide, titleOf } from "../names.js";
import { go } from "../route.js";
import { type Keeping, KeepPanel, keptAtOnce } from "../setup/keep.js";
import { edit } from "../setup/open.js";
import { tell } from "../toast.js";
import { Button } from "../ui.js";
import { say } from "../words.js";
import type { Session } from "./session.js";

export const sidesWithPlayers = (session: Session) =>
  bySide(session.view().combatants.filter(({ player }) => player)).map(([side]) => side);

/** Those who carry on: an evening's party, or the players' sides, or the winners if there are no players. */
function sidesLeft(session: Session): string[] | undefined {
  const { winner, combatants } = session.view();
  const place = placeOf(session.id);
  const party = place && combatants.find(({ side }) => sameSide(side, sideOf(place.evening)));
  const players = party ? [party.side] : sidesWithPlayers(session);
  return players.length ? players : winner === null ? undefined : [winner];
}

/** What a fight's evening holds after it: another fight, perhaps after a rest, or its end. */
function sequelOf(session: Session) {
  const place = placeOf(session.id);
  if (!place) return undefined;
  const { evening, step } = place;
  const alive = session.view().combatants.some((who) => sameSide(who.side, sideOf(evening)) && who.status !== "dead");
  const next = alive ? comingAfter(evening, step + 1)[0]?.record : undefined;
  const rest = next && evening.legs.slice(0, -1).find(({ fight }) => fight === session.id)?.rest;
  return { ...place, alive, rest, name: next && titleOf(next.name, next.setup) };
}

export function nextFight(session: Session, dead = false): void {
  const sequel = sequelOf(session);
  if (sequel?.name) {
    noteProgress(session.id, session.fight, true);
    goOn(sequel.evening.id, sequel.step + 1, dead);
    return;
  }
  const setup = session.fight.next({ sides: sidesLeft(session), dead });
  const { parties } = session.record;
  edit({ setup, source: `fight:${session.id}`, origins: setup.combatants.map(() => ({ party: parties?.[0] })) });
}

/** The party with its wounds and gear, and the clock that their conditions and treatments are timed by. */
function partyOf(session: Session, dead: boolean): Keeping {
  const { rules, clock, combatants } = session.fight.next({ sides: sidesLeft(session), dead });
  const setup = { rules, clock, combatants: combatants.map((who) => ({ ...who, hidden: undefined })) } as Setup;
  return { kind: "party", name: titleOf("", setup), setup, origins: session.record.parties ?? [] };
}

/** The whole hours of each rest since the fight ended. One that stopped early has given only part of its time. */
function hoursRested({ fight }: Session): number {
  const log = fight.log();
  const since = log.slice(log.findLastIndex(({ type }) => type === "over"));
  const rests = new Set(since.flatMap((it) => (it.type === "action" && it.action === "rest" ? it.revision : [])));
  const hours = since.map((it) => (it.type === "time" && rests.has(it.revision) ? Math.floor(it.seconds / 3600) : 0));
  return hours.reduce((sum, each) => sum + each, 0);
}

interface Props {
  session: Session;
  /** Keeps the dead with the party. */
  dead: boolean;
  rest(hours: number): void;
  onSummary(): void;
}

/** The last of the steps after a fight. */
export function Afterwards({ session, dead, rest, onSummary }: Props) {
  const words = useSay();
  const [keeping, setKeeping] = useState<Keeping>();
  const sequel = sequelOf(session);
  const planned = sequel?.rest ?? 0;
  const hours = useMemo(() => planned && planned - hoursRested(session), [planned, session.view()]);
  const keep = () => {
    const party = partyOf(session, dead);
    if (!party.setup.combatants?.length) tell(say("site.fight.nobodyLeft"));
    else if (!keptAtOnce(party)) setKeeping(party);
  };
  const ended = sequel && !sequel.name;
  return (
    <>
      {ended && <p class="f-note">{say(sequel.alive ? "site.evening.over" : "site.evening.fallen")}</p>}
      <div class="f-menu">
        <button type="button" class="f-button" data-primary onClick={onSummary}>
          {say("site.summary")}
        </button>
        <Button onClick={keep}>{say("site.fight.keepParty")}</Button>
        {hours > 0 && (
          <Button kind="primary" onClick={() => rest(hours)}>
            {say("site.evening.restPlanned", { time: duration(words, hours * 3600) })}
          </Button>
        )}
        {(!sequel || sequel.alive) && (
          <Button kind={hours > 0 || ended ? undefined : "primary"} onClick={() => nextFight(session, dead)}>
            {sequel?.name ? say("site.evening.next", { name: sequel.name }) : say("site.fight.next")}
          </Button>
        )}
        {ended && (
          <Button kind="primary" onClick={() => go(`evening/${sequel.evening.id}`)}>
            {say("site.evening.back")}
          </Button>
        )}
        {keeping && <KeepPanel keeping={keeping} onClose={() => setKeeping(undefined)} />}
      </div>
    </>
  );
}
