import { clientOver } from "../together/client.js";
import type { Client } from "../together/types.js";
import { mustBePrivate } from "./private.js";
import type { SeatOptions } from "./types.js";

/** A player's client for a fight that `serveFight` serves. As `joinFight`, less the seals that the channel does not need. */
export function takeSeat(options: SeatOptions): Client {
  mustBePrivate(options.channel);
  return clientOver(options);
}
