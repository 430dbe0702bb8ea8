import messages from "../../../languages/en/pairing.json" with { type: "json" };
import type { Phrase } from "../types/index.js";
import { speaker } from "../words/index.js";

const inEnglish = speaker({ language: "en", messages });

type Suffix<Key> = Key extends `pairing.${infer Reason}` ? Reason : never;
export type PairingReason = Suffix<keyof typeof messages>;

/** Why two devices are not connected. Its message says what to try, and `phrase` names it in a language file. */
export class PairingError extends Error {
  override readonly name = "PairingError";
  readonly phrase: Phrase;

  constructor(readonly reason: PairingReason) {
    super(inEnglish(`pairing.${reason}`));
    this.phrase = { $key: `pairing.${reason}` };
  }
}
