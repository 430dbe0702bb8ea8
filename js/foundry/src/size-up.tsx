// A forecast of Foundry's own combat. It only reads, so the tracker and the game system stay in charge.

import { say } from "../../shared/words.js";
import { openFight } from "./fight-screen.js";
import type { Session } from "./session.js";
import { SetupScreen } from "./setup-screen.js";
import { PreactWindow, useDocuments } from "./window.js";

let app: PreactWindow | undefined;

export async function openSizeUp(session: Session): Promise<void> {
  if (!game.user.isGM) throw new Error(say("shim.gmOnly"));
  const position = { width: 560, height: 680 };
  app ??= new PreactWindow({ id: "fray-size-up", window: { title: say("foundry.sizeUp") }, position });
  app.engine = session.engine;
  app.draw = () => <Sizing session={session} />;
  await app.render({ force: true });
}

function Sizing({ session }: { session: Session }) {
  useDocuments();
  const onStarted = () => void app?.close().then(() => openFight(session));
  return <SetupScreen {...{ session, onStarted }} leftOut={[]} />;
}
