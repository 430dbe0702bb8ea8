import type { Rules } from "fray-engine";
import { CombatantForm, type Problem } from "fray-engine/ui/preact";
import { useState } from "preact/hooks";
import { Problems, under } from "#ui";
import { foundByName } from "../../shared/fifth.js";
import { GamePicker } from "../../shared/setup-page.js";
import { SheetPage } from "../../shared/sheet-page.js";
import { useBook } from "../../shared/use-book.js";
import { language, reasonOf, say } from "../../shared/words.js";
import { lastChoices } from "./encounter.js";
import { foundInActor, keepsOwnNumbers } from "./fifth.js";
import type { Session } from "./session.js";
import { type Kept, picked, saveSheet, sheetOf } from "./sheets.js";
import { warn } from "./strings.js";
import { PreactWindow } from "./window.js";

const windows = new Map<string, PreactWindow>();

export async function openSheet(session: Session, actor: Actor.Implementation, rules?: Rules): Promise<void> {
  const id = `fray-sheet-${actor.uuid.replaceAll(".", "-")}`;
  const title = say("foundry.sheetOf", { name: actor.name });
  const app = windows.get(id) ?? new PreactWindow({ id, window: { title }, position: { width: 460, height: 640 } });
  windows.set(id, app);
  const first = rules ?? session.table.state.fight?.view.rules ?? lastChoices(session.games).rules;
  app.engine = session.engine;
  app.draw = () => <SheetScreen key={first} session={session} actor={actor} first={first} done={() => app.close()} />;
  await app.render({ force: true });
}

/** Mistakes in what an actor would bring to a fight, with paths that start from it. */
export function checkSheet({ engine, games }: Session, rules: Rules, kept: Kept): Problem[] {
  const combatants = [{ ...picked(kept), id: "actor", side: "party" }];
  const setup = { rules, options: lastChoices(games).options[rules] ?? {}, combatants };
  return under(engine.check(setup, { language: language() }), "combatants.0");
}

function SheetScreen(props: { session: Session; actor: Actor.Implementation; first: Rules; done(): void }) {
  const { session, actor, done } = props;
  const [rules, setRules] = useState(props.first);
  const [drafts, setDrafts] = useState<Partial<Record<Rules, Kept>>>({});
  const waiting = useBook(rules);
  const rulebook = session.games.find(({ id }) => id === rules);
  if (!rulebook) return null;

  let stored: Kept = {};
  let unreadable: Problem[] = [];
  try {
    stored = sheetOf(actor, rules) ?? {};
  } catch (error) {
    unreadable = [{ message: reasonOf(error) }];
  }
  const own = keepsOwnNumbers(actor, rules);
  const found = own
    ? foundInActor(actor, { saved: stored.sheet })
    : stored.sheet
      ? undefined
      : foundByName(rules, [actor.name], actor.hasPlayerOwner);
  const kept = drafts[rules] ?? picked({ ...stored, ...found?.kept });
  const forget = () => saveSheet(actor, rules, {}).then(done, (error) => warn(reasonOf(error)));
  const controls = own && stored.sheet && (
    <button type="button" class="f-button" onClick={forget}>
      {say("foundry.forgetSheet")}
    </button>
  );

  async function save() {
    const edited = Object.entries({ ...drafts, [rules]: kept }) as [Rules, Kept][];
    const wrong = edited.find(([each, draft]) => checkSheet(session, each, draft).length > 0);
    if (wrong) return setRules(wrong[0]);
    for (const [each, draft] of edited) await saveSheet(actor, each, draft);
    done();
  }

  const omit = rulebook.combatant
    .map(({ name }) => name)
    .filter((name) => (own || name !== "status") && name !== "conditions");
  return (
    <SheetPage game={rulebook} problems={checkSheet(session, rules, kept)} {...{ save, controls }}>
      {(problems) => (
        <>
          <p class="f-note">{say(own ? "foundry.actorSheetHelp" : "foundry.sheetHelp")}</p>
          <Problems list={unreadable} />
          <GamePicker games={session.games} value={rules} onChange={setRules} />
          {!waiting && found && !drafts[rules] && <p class="f-note">{found.note}</p>}
          {waiting ?? (
            <CombatantForm
              key={rules}
              game={rulebook}
              omit={omit}
              value={{ ...kept, side: "party" }}
              onChange={(value) => setDrafts({ ...drafts, [rules]: picked(value) })}
              problems={problems}
            />
          )}
        </>
      )}
    </SheetPage>
  );
}
