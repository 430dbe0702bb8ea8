import type { Game } from "fray-engine";
import type { Problem } from "fray-engine/ui/preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Problems } from "#ui";
import { combatantFields } from "./setup-page.js";
import { reasonOf, say } from "./words.js";

interface Props {
  game: Game;
  /** The sheet's mistakes. They are not shown until Save has been pressed. */
  problems: Problem[];
  children(shown: Problem[]): ComponentChildren;
  /** What stands beside Save. */
  controls?: ComponentChildren;
  /** Called only for a sheet with no mistakes. If it rejects, the page says why. */
  save(): Promise<void>;
}

/** The page that edits what an actor or a token brings to a fight. */
export function SheetPage({ game, problems, children, controls, save }: Props) {
  const [tried, setTried] = useState(false);
  const [failure, setFailure] = useState<Problem[]>([]);
  const shown = tried ? problems : [];
  function submit() {
    setTried(true);
    if (problems.length === 0) save().catch((error) => setFailure([{ message: reasonOf(error) }]));
  }
  return (
    <>
      <div class="fray-page f-stack">{children(shown)}</div>
      <div class="fray-bar">
        <Problems list={failure.length > 0 ? failure : shown.slice(0, 1)} fields={combatantFields(game)} />
        {controls}
        <button type="button" class="f-button f-primary" onClick={submit}>
          {say("plugins.save")}
        </button>
      </div>
    </>
  );
}
