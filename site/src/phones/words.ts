import { type Say, speaker, type Values } from "fray-engine/words";
import messages from "../../../languages/en/phones.json";

const files = import.meta.glob<{ default: Record<string, string> }>(["../../../languages/*/phones.json", "!**/en/*"]);
const english = { language: "en", messages };
let speak: Say = speaker(english);

export async function loadWords(language: string): Promise<void> {
  const own = await files[`../../../languages/${language}/phones.json`]?.();
  speak = speaker(own && { language, messages: own.default }, english);
}

export const say = (key: keyof typeof messages, values?: Values): string => speak(key, values);
