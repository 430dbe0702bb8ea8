// The stand-ins' sockets. They are real, since Playwright's routed ones cost a script call for every message.

import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";

/** Listens on a free port of this machine. A page names its user in the address. */
export async function listen(connect: (socket: WebSocket, user: string) => void) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket, { url = "" }) => connect(socket, url.slice(1)));
  await once(server, "listening");
  return { port: (server.address() as AddressInfo).port, close: () => server.close() };
}
