import { FightTable } from "fray-engine/ui/preact";
import { useEffect, useState } from "preact/hooks";
import { Problems, useAnswer } from "#ui";
import { Pictured } from "../maps/pictured.js";
import { Invite } from "../phones/entry.js";
import { tell } from "../toast.js";
import { Bar, Tool } from "../ui.js";
import { say } from "../words.js";
import { Afterwards } from "./afterwards.js";
import { openPlayers, showPlayers } from "./player-view.js";
import { Session } from "./session.js";
import { Summary } from "./summary.js";

export function FightPage({ id }: { id: string }) {
  const { value: session, problem } = useAnswer(id, () => Session.open(id));
  if (session) return <Playing session={session} />;
  if (!problem) return null;
  return (
    <>
      <Bar title={say("site.fight.unopened")} />
      <div class="page">
        <Problems list={[problem]} />
      </div>
    </>
  );
}

/** Firefox lets no windows talk while cookies are blocked. */
let refused: true | undefined;

function Playing({ session }: { session: Session }) {
  const [panel, setPanel] = useState<"summary">();
  useEffect(() => session.follow(), [session]);
  useEffect(() => {
    try {
      return showPlayers(session);
    } catch {
      refused = true;
      return undefined;
    }
  }, [session]);
  const onPlayers = () => (refused ? tell(say("site.players.blocked")) : openPlayers(session));
  const onClose = () => setPanel(undefined);
  return (
    <>
      <Bar title={session.record.name}>
        <Invite session={session} />
        <Tool icon="screen" label={say("site.players")} onClick={onPlayers} />
        <Tool icon="share" label={say("site.export")} onClick={() => setPanel("summary")} />
      </Bar>
      <Pictured id={session.record.picture}>
        <FightTable
          port={session}
          ending={({ dead }, rest) => <Afterwards {...{ session, dead, rest }} onSummary={() => setPanel("summary")} />}
        />
      </Pictured>
      {panel === "summary" && <Summary session={session} onClose={onClose} />}
    </>
  );
}
