import messages from "../../../languages/en/codex.json";
import { partWords } from "../part-words.js";

export const { loadWords, say } = partWords(
  messages,
  import.meta.glob<Record<string, string>>(["../../../languages/*/codex.json", "!**/en/*"], { import: "default" }),
);
