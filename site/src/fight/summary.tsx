import { Panel } from "fray-engine/ui/preact";
import { useMemo, useState } from "preact/hooks";
import { download } from "#ui";
import { labelOf, sameSide, sideLabel } from "../names.js";
import { Button } from "../ui.js";
import { say } from "../words.js";
import { nextFight, sidesWithPlayers } from "./afterwards.js";
import { fateOf, logText } from "./log-text.js";
import { victory } from "./player-view.js";
import type { Session } from "./session.js";
import { type Blow, type Tally, tally } from "./tally.js";

const sum = (blows: Blow[]) => blows.reduce((total, { amount }) => total + amount, 0);

function Score({ blows, everyone }: Tally) {
  const name = (id: Blow["actor"]) => everyone.filter((who) => who.id === id).map(labelOf)[0];
  const dealt = blows.filter(({ actor, target }) => actor && actor !== target);
  const hardest = dealt.toSorted((a, b) => b.amount - a.amount)[0];
  return (
    <>
      {!!hardest?.amount && (
        <p class="f-note">
          <b>{say("site.summary.hardest")}</b>{" "}
          <small>
            {say("site.summary.blow", {
              actor: name(hardest.actor),
              target: name(hardest.target),
              amount: hardest.amount,
            })}
          </small>
        </p>
      )}
      <table class="tally">
        <thead>
          <tr>
            <th>{say("site.summary.who")}</th>
            <th>{say("site.summary.dealt")}</th>
            <th>{say("site.summary.took")}</th>
          </tr>
        </thead>
        <tbody>
          {everyone.map((who) => (
            <tr key={who.id}>
              <th scope="row">
                <bdi>{labelOf(who)}</bdi> <small>{fateOf(who)}</small>
              </th>
              <td>{sum(dealt.filter(({ actor }) => actor === who.id))}</td>
              <td>{sum(blows.filter(({ target }) => target === who.id))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** There is something to choose only while a player character is outside the party. */
function PlayerSides({ session }: { session: Session }) {
  const shown = session.playerSides;
  const isShown = (side: string) => shown.some((other) => sameSide(side, other));
  const sides = sidesWithPlayers(session);
  if (sides.length < 2 && sides.every(isShown)) return null;
  const toggle = (side: string) =>
    session.set({ playerSides: isShown(side) ? shown.filter((other) => !sameSide(side, other)) : [...shown, side] });
  return (
    <fieldset class="f-ticks">
      <legend>{say("site.players.sides")}</legend>
      {sides.map((side) => (
        <label key={side}>
          <input type="checkbox" checked={isShown(side)} onChange={() => toggle(side)} />
          <bdi>{sideLabel(session.view(), side)}</bdi>
        </label>
      ))}
    </fieldset>
  );
}

/** The score so far, and the ways to take the fight elsewhere. */
export function Summary({ session, onClose }: { session: Session; onClose(): void }) {
  const { game, fight } = session;
  const { name } = session.record;
  const [firstName] = useState(name);
  const view = session.view();
  const score = useMemo(() => tally(fight), [fight, view.revision]);
  const playersLog = say("site.summary.playersLog");
  return (
    <Panel
      title={say("site.summary")}
      onClose={onClose}
      footer={
        <Button kind={view.over ? "primary" : undefined} onClick={() => nextFight(session)}>
          {say("site.summary.next")}
        </Button>
      }
    >
      <p>
        {view.over && <b class="verdict">{victory(view)}</b>}
        {say("site.summary.time", { rounds: view.round, seconds: view.seconds })}
      </p>
      <Score {...score} />
      <label class="f-field">
        <span>{say("site.summary.name")}</span>
        <input
          type="text"
          dir="auto"
          maxLength={200}
          defaultValue={firstName}
          onInput={(event) => session.set({ name: event.currentTarget.value.trim() || firstName })}
        />
      </label>
      <PlayerSides session={session} />
      <h3>{say("site.export")}</h3>
      <div class="f-menu">
        <Button onClick={() => download(`${name}.txt`, logText(game, fight, name, "gm", score.everyone))}>
          {say("site.summary.fullLog")}
        </Button>
        {/* The fight's name may give away who is hiding. */}
        <Button onClick={() => download(`${playersLog}.txt`, logText(game, fight, game.name, session.playersSeat))}>
          {playersLog}
        </Button>
        <Button onClick={() => download(`${name}.fight.json`, fight.save())}>{say("site.summary.save")}</Button>
      </div>
    </Panel>
  );
}
