import type { CombatantView } from "fray-engine";
import type { Guest } from "fray-engine/phones";
import type { Problem } from "fray-engine/ui/preact";
import { useMemo, useState } from "preact/hooks";
import { asProblem, Fold, Problems } from "#ui";
import { tried, viewOf } from "../../engine.js";
import { labelOf, plainly } from "../../names.js";
import { Button } from "../../ui.js";
import { say } from "../words.js";
import { isOfParty, type Place, table } from "./table.js";

/** The marks keep a right-to-left name from turning a sentence round. */
export const nameOf = ({ name }: Guest) => `\u2068${name || say("phones.unnamed")}\u2069`;

/** A button that asks again. */
export function Sure({ label, sure, act }: { label: string; sure: string; act(): void }) {
  const [asked, setAsked] = useState(false);
  return (
    <Button kind={asked ? undefined : "quiet"} onClick={asked ? act : () => setAsked(true)}>
      {asked ? sure : label}
    </Button>
  );
}

interface Props {
  guest: Guest;
  place: Place;
  people: CombatantView[];
  attempt(work: () => unknown): void;
}

function Characters({ guest, place, people, attempt }: Props) {
  const plays = (who: CombatantView) => table.plays(guest.id, place, who);
  const ticks = (list: CombatantView[], legend: string) => (
    <fieldset class="f-ticks">
      <legend class="f-unseen">{legend}</legend>
      {list.map((who) => (
        <label key={who.id}>
          <input type="checkbox" checked={plays(who)} onChange={() => table.give(guest.id, place, who, !plays(who))} />
          <bdi>{labelOf(who)}</bdi>
        </label>
      ))}
    </fieldset>
  );
  const party = people.filter((who) => isOfParty(place, who));
  const first = party.length > 0 ? people.filter((who) => party.includes(who) || plays(who)) : people;
  const rest = people.filter((who) => !first.includes(who));
  const own = people.filter(plays);
  const real = own.every(({ roller }) => roller === "table");
  const setDice = async () => {
    for (const { id } of own)
      await place.session?.send({ type: "setRoller", target: id, roller: real ? "engine" : "table" });
  };
  return (
    <>
      {ticks(first, say("phones.characters", { name: nameOf(guest) }))}
      {place.session && own.length > 0 && (
        <label class="f-check">
          <input type="checkbox" checked={real} onChange={() => attempt(setDice)} />
          {say("phones.ownDice")}
        </label>
      )}
      {rest.length > 0 && <Fold title={say("phones.others")}>{ticks(rest, say("phones.others"))}</Fold>}
    </>
  );
}

function stateOf({ admitted, connected, watching }: Guest): string {
  if (!admitted) return watching ? "peeking" : "waiting";
  return !connected ? "away" : watching ? "watching" : "playing";
}

function Row(props: Props) {
  const { guest, attempt } = props;
  const { id, admitted, connected, watching } = guest;
  const namesake = table.host?.guests.some((other) => other.id !== id && plainly(other.name) === plainly(guest.name));
  const putOut = () => table.host?.putOut(id);
  return (
    <li class="guest f-stack" aria-label={guest.name || say("phones.unnamed")}>
      <div class="f-line">
        <div>
          <b>{nameOf(guest)}</b>
          <small class={connected ? "" : "phones-missing"}>{say("phones.state", { state: stateOf(guest) })}</small>
        </div>
        {admitted ? (
          <Sure label={say("phones.putOut")} sure={say("phones.putOut.sure")} act={putOut} />
        ) : (
          <>
            <Button kind="quiet" onClick={putOut}>
              {say("phones.refuse")}
            </Button>
            <Button kind="primary" onClick={() => attempt(() => table.host?.admit(id))}>
              {say("phones.admit")}
            </Button>
          </>
        )}
      </div>
      {!admitted && namesake && <p class="f-note">{say("phones.namesake")}</p>}
      {admitted && !watching && <Characters {...props} />}
    </li>
  );
}

export function Guests({ place }: { place: Place }) {
  const [problem, setProblem] = useState<Problem>();
  const setup = place.evening?.setup;
  const party = useMemo(() => setup && tried(() => viewOf(setup)).value, [setup]);
  const people = (place.session?.view() ?? party)?.combatants ?? [];
  const guests = table.host?.guests ?? [];
  const attempt = async (work: () => unknown) => {
    setProblem(undefined);
    try {
      await work();
    } catch (error) {
      setProblem(asProblem(error));
    }
    table.changed();
  };
  if (guests.length === 0) return null;
  return (
    <>
      <ul class="f-stack" aria-label={say("phones.guests")}>
        {guests.map((guest) => (
          <Row key={guest.id} {...{ guest, place, people, attempt }} />
        ))}
      </ul>
      <Problems list={problem && [problem]} />
      <small>{say("phones.answerFor")}</small>
    </>
  );
}
