import type { Rules, Setup } from "fray-engine";
import { useMemo } from "preact/hooks";
import { Meter } from "#ui";
import { gameOf, tried, viewOf } from "../engine.js";
import { labelOf } from "../names.js";
import { go } from "../route.js";
import type { EveningRecord } from "../store/records.js";
import { store } from "../store/store.js";
import { Button } from "../ui.js";
import { say } from "../words.js";

interface Props {
  evening: EveningRecord;
  rules: Rules;
  /** As they are now. */
  party: Setup | undefined;
  fault: string | undefined;
}

/** The evening's party with its wounds, and the way to change who sets out. */
export function Members({ evening, rules, party, fault }: Props) {
  const members = useMemo(() => (party && tried(() => viewOf(party).combatants).value) ?? [], [party]);
  const edit = () => {
    if (!evening.setup) store.save({ ...evening, setup: { rules, combatants: [] } as Setup });
    go(`setup/${evening.id}/${evening.id}`);
  };
  return (
    <section class="side f-side0" aria-label={say("site.evening.party")}>
      <div class="f-line">
        <h2>{say("site.evening.party")}</h2>
        <Button kind={members.length ? "quiet" : "primary"} onClick={edit}>
          {say(evening.played?.length ? "site.evening.editStart" : "site.evening.editParty")}
        </Button>
      </div>
      {fault && <small class="bad">{fault}</small>}
      <ul class="rows">
        {members.map((who) => (
          <li key={who.id}>
            <div>
              <bdi>{labelOf(who)}</bdi> {!!who.damage && <Meter game={gameOf(rules)} who={who} />}
              {who.status !== "active" && <small>{say("site.status", { status: who.status })}</small>}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
