import messages from "../../../languages/en/atlas.json";
import { partWords } from "../part-words.js";

export const { loadWords, say } = partWords(
  messages,
  import.meta.glob<Record<string, string>>(["../../../languages/*/atlas.json", "!**/en/*"], { import: "default" }),
);
