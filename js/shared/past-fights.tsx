import type { Game } from "fray-engine";
import type { Client, PastFight } from "fray-engine/together";
import { useState } from "preact/hooks";
import { Problems, useAnswer } from "#ui";
import { language, reasonOf, say } from "./words.js";

const mostNames = 6;

function castOf({ names }: PastFight): string {
  const count = names.length - mostNames;
  const first = names.slice(0, mostNames).join(", ");
  return count > 0 ? say("plugins.castAndMore", { names: first, count }) : first;
}

function notesOn({ rules, begun, over, round, at, why }: PastFight, games: Game[]): string {
  return [
    games.find(({ id }) => id === rules)?.name,
    over ? say("ui.over") : begun ? say("ui.round", { round: Math.max(round, 1) }) : say("ui.notBegun"),
    new Date(at).toLocaleString(language()?.language ?? "en", { dateStyle: "medium", timeStyle: "short" }),
    why === "copy" && say("plugins.replacedByCopy"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The GM's page of fights that were replaced, each with a button that reopens it. */
export function PastFights({ client, games, done }: { client: Client; games: Game[]; done(): void }) {
  const { status, fight } = client.state;
  const { value: fights, problem } = useAnswer(`${status} ${fight?.id}`, () => client.pastFights());
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function reopen(id: string) {
    setBusy(true);
    await client.reopen(id).then(done, (error) => setFailure(reasonOf(error)));
    setBusy(false);
  }

  return (
    <div class="fray-page f-stack">
      {fights && <p class="f-note">{say(fights.length > 0 ? "plugins.pastHint" : "plugins.noPast")}</p>}
      <Problems list={failure ? [{ message: failure }] : problem ? [problem] : []} />
      <ul aria-label={say("plugins.pastFights")}>
        {fights?.map((past) => (
          <li key={past.id} class="fray-entry">
            <div>
              <bdi>{castOf(past)}</bdi>
              <small>{notesOn(past, games)}</small>
            </div>
            <button type="button" class="f-button" disabled={busy} onClick={() => reopen(past.id)}>
              {say("plugins.reopen")}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
