import type { PrivateChannel } from "./types.js";

/** On any other channel, views that are not sealed would reach the wrong players. */
export function mustBePrivate(channel: PrivateChannel): void {
  if (channel.private !== true || channel.gmOnly) throw new TypeError("channel: must be private, as a phone's is");
}
