// A stand-in for a Nostr relay: it passes events to the subscriptions that they match, and stores none.

import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";

interface Filter {
  kinds: number[];
  since: number;
  "#x": string[];
}

export async function standInRelay() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  const filters = new Map<WebSocket, Map<string, Filter>>();
  const heard: string[] = [];
  server.on("connection", (socket) => {
    const own = new Map<string, Filter>();
    filters.set(socket, own);
    socket.on("close", () => filters.delete(socket));
    socket.on("message", (data) => {
      heard.push(String(data));
      const [type, first, filter] = JSON.parse(String(data));
      if (type === "CLOSE") own.delete(first);
      if (type === "REQ") own.set(first, filter);
      if (type === "REQ") socket.send(JSON.stringify(["EOSE", first]));
      if (type !== "EVENT") return;
      socket.send(JSON.stringify(["OK", first.id, true, ""]));
      for (const [listener, wanted] of filters) {
        for (const [id, { kinds, since, "#x": topics }] of wanted) {
          const matches = kinds.includes(first.kind) && first.created_at >= since && topics.includes(first.tags[0][1]);
          if (matches) listener.send(JSON.stringify(["EVENT", id, first]));
        }
      }
    });
  });
  await once(server, "listening");
  const hangUp = () => {
    for (const socket of server.clients) socket.terminate();
  };
  return {
    url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`,
    heard,
    callers: () => filters.size,
    hangUp,
    close() {
      hangUp();
      server.close();
    },
  };
}
