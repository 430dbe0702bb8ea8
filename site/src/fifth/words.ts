import { speaker, type Values } from "fray-engine/words";
import messages from "../../../languages/en/codex.json";

const files = import.meta.glob<Record<string, string>>(["../../../languages/*/codex.json", "!**/en/*"], {
  import: "default",
});
let own: Record<string, string> | undefined;
let tag = "en";

export async function loadWords(language: string): Promise<void> {
  [own, tag] = [await files[`../../../languages/${language}/codex.json`]?.(), language];
}

export const say = (key: keyof typeof messages, values?: Values): string =>
  speaker(own && { language: tag, messages: own }, { language: "en", messages })(key, values);
