import { clientOver } from "./client.js";
import { TogetherError } from "./error.js";
import { known } from "./options.js";
import { sealsFor } from "./seals.js";
import type { Client, ClientOptions } from "./types.js";

/** Takes a seat at the fight that a GM's page hosts. A client needs no engine. */
export function joinFight(options: ClientOptions): Client {
  known("joinFight", options, ["channel", "user", "language", "pulse"]);
  const { channel, user } = options;
  if (!channel.gmOnly && typeof user !== "string") {
    throw new TogetherError("invalid_input", "A player's client needs the host's id for its user.", "user");
  }
  return clientOver(options, sealsFor(channel));
}
