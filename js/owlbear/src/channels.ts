import OBR from "@owlbear-rodeo/sdk";
import { browserChannel, type Channel, type Client, joinFight, type Sender } from "fray-engine/together";
import { pulse } from "../../shared/pulse.js";
import type { Room } from "./room.js";
import { mostBytes, paced, prefix } from "./sdk.js";
import { language } from "./words.js";

export const browserName = (key: string) => `owlbear ${OBR.room.id} ${OBR.player.id} ${key}`;

function broadcasts(name: string, destination: "REMOTE" | "LOCAL", who: (connection: string) => Sender | undefined) {
  return {
    maxBytes: mostBytes,
    gap: 150,
    send(text) {
      const send = () => OBR.broadcast.sendMessage(name, text, { destination });
      return destination === "REMOTE" ? paced(send) : send();
    },
    listen: (receive) =>
      OBR.broadcast.onMessage(name, ({ data, connectionId }) => {
        const sender = who(connectionId);
        if (sender && typeof data === "string") receive(data, sender);
      }),
  } satisfies Channel;
}

/** Reaches everyone. A sender whom the host has not yet introduced is ignored, and will send again. */
export function roomChannel(room: Room, key: string): Channel {
  return broadcasts(`${prefix}/room/${key}`, "REMOTE", (connection) => {
    const player = room.players.find(({ connectionId }) => connectionId === connection);
    return player && { user: player.id, gm: player.role === "GM" };
  });
}

/**
 * Joins the GM's own pages. With cross-site cookies blocked, Firefox refuses BroadcastChannel to an extension, and
 * only Owlbear's slower local broadcast can then join the popover to the page that runs the fight.
 */
export function gmChannel(room: Room, key: string): Channel {
  try {
    new BroadcastChannel(prefix).close();
    return browserChannel(browserName(key));
  } catch {
    const own = (connection: string) => (connection === room.connection ? { user: "gm", gm: true } : undefined);
    return { ...broadcasts(`${prefix}/gm/${key}`, "LOCAL", own), gmOnly: true };
  }
}

export const takeSeat = (room: Room, key: string): Client =>
  joinFight({
    channel: room.gm ? gmChannel(room, key) : roomChannel(room, key),
    user: OBR.player.id,
    language: language(),
    pulse,
  });
