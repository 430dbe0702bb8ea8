import type { CombatantView, View } from "fray-engine";
import { partyIn } from "#ui";
import { say } from "./words.js";

/** The GM's last step after a fight. `go` is given the party's dead, and whether they are taken along. */
export const nextFight =
  (view: View, go: (dead: CombatantView[], along: boolean) => void) =>
  ({ dead: along }: { dead: boolean }) => {
    const dead = partyIn(view).filter(({ status }) => status === "dead");
    return (
      <button type="button" class="f-button f-primary" onClick={() => go(dead, along)}>
        {say("plugins.nextFight")}
      </button>
    );
  };
