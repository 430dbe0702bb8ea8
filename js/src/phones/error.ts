import messages from "../../../languages/en/pairing.json" with { type: "json" };
import type { Phrase } from "../types/index.js";
import { speaker } from "../words/index.js";

const inEnglish = speaker({ language: "en", messages });

export type PairingReason =
  | "notACode"
  | "damaged"
  | "notAnInvitation"
  | "notAReply"
  | "otherTable"
  | "oldReply"
  | "oldCode"
  | "noAddress"
  | "otherNetwork"
  | "keptApart"
  | "unreachable"
  | "noRelay"
  | "noTable"
  | "blocked"
  | "noInternet"
  | "insecure"
  | "unsupported"
  | "version"
  | "full"
  | "putOut"
  | "misbehaved"
  | "ended";

/** Why two devices are not connected. Its message says what to try, and `phrase` names it in a language file. */
export class PairingError extends Error {
  override readonly name = "PairingError";
  readonly phrase: Phrase;

  constructor(readonly reason: PairingReason) {
    super(inEnglish(`pairing.${reason}` satisfies keyof typeof messages));
    this.phrase = { $key: `pairing.${reason}` };
  }
}
