import type { Engine, Fight } from "../types/index.js";
import { hostFight } from "./authority.js";
import { joinFight } from "./join.js";
import { memoryRoom, memoryStore } from "./memory.js";
import { known } from "./options.js";
import type { Channel, Client } from "./types.js";

/**
 * Hosts a copy of `fight` on this page, for as long as the page lasts. `players` says whom each user controls.
 * Gives the GM's client, then each user's in order. Closing the GM's closes them all.
 */
export async function shareFight(
  engine: Engine,
  fight: Pick<Fight, "save">,
  players: Record<string, string[]>,
  options?: { /** For players on other pages, who call `joinFight` with it. */ channel?: Channel },
): Promise<[Client, ...Client[]]> {
  const { channel } = known("shareFight", options, ["channel"]);
  const save = fight.save();
  const owners = new Map(Object.entries(players));
  const { language } = engine;
  const asGM = { user: "gm", gm: true };
  const [room, backstage] = [memoryRoom(), memoryRoom({ gmOnly: true })(asGM)];
  const authority = hostFight({
    engine,
    sole: true,
    channels: [backstage, room(asGM), ...(channel ? [channel] : [])],
    store: memoryStore(),
    copy: memoryStore(),
    controls: (user) => owners.get(user) ?? [],
  });
  const gm = joinFight({ channel: backstage, language });
  const seats = [...owners.keys()].map((user) => joinFight({ channel: room({ user, gm: false }), user, language }));
  const closers = [gm, ...seats, authority].map(({ close }) => close);
  gm.close = () => {
    for (const close of closers) close();
  };
  try {
    await gm.open(save);
    await Promise.all(seats.map((seat) => seat.until((state) => state.fight)));
    return [gm, ...seats];
  } catch (error) {
    gm.close();
    throw error;
  }
}
