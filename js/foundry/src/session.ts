import type { Engine, Game } from "fray-engine";
import { type Authority, browserChannel, browserStore, type Client, hostFight, joinFight } from "fray-engine/together";
import { pulse } from "../../shared/pulse.js";
import { language } from "../../shared/words.js";
import { postCards } from "./chat.js";
import { browserName, ownedBy, socketChannel, worldStore } from "./host.js";
import { publishMode } from "./privacy.js";
import { followTokens } from "./scene.js";
import { followFight } from "./tracker.js";

/** What this page has once Foundry and the engine are both ready. */
export interface Session {
  engine: Engine;
  games: Game[];
  /** This user's seat at the world's fight. */
  table: Client;
}

/** Every GM's page may lead. `isActiveGM` would not do, since it is true in each of that user's tabs. */
export function joinSession(engine: Engine, games: Game[]): Session {
  if (!game.user.isGM) {
    const client = joinFight({ channel: socketChannel(), user: game.user.id, language: language(), pulse });
    const table: Client = Object.assign(Object.create(client), {
      do: (...request: Parameters<Client["do"]>) => publishMode().then(() => client.do(...request)),
    });
    return { engine, games, table };
  }

  const authority = hostFight({
    engine,
    channels: [socketChannel(), browserChannel(browserName())],
    store: browserStore(browserName()),
    copy: worldStore(),
    controls: (user, _view, combatId) => ownedBy(user, combatId),
    pulse,
  });
  followFight(authority, games);
  followTokens(authority);
  postCards(authority, games);
  followOwners(authority);
  addEventListener("pagehide", ({ persisted }) => persisted || authority.close());
  return { engine, games, table: joinFight({ channel: browserChannel(browserName()), language: language(), pulse }) };
}

/** Compares who owns what, since an update's keys do not tell: the ownership dialog's is `==ownership`. */
function followOwners(authority: Authority): void {
  let encounter = "";
  let known = "";
  const owners = () => JSON.stringify(game.users.map(({ id }) => ownedBy(id, encounter)));
  authority.subscribe(({ about }) => {
    encounter = about;
    known = owners();
  });
  const updates = ["updateActor", "updateToken", "updateCombatant", "updateUser"] as const;
  for (const hook of [...updates, "createCombatant", "deleteCombatant", "deleteActor", "deleteCombat"] as const) {
    Hooks.on(hook, () => {
      const now = owners();
      if (now !== known) authority.refresh();
      known = now;
    });
  }
}
