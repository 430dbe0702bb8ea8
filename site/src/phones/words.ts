import messages from "../../../languages/en/phones.json";
import { partWords } from "../part-words.js";

export const { loadWords, say } = partWords(
  messages,
  import.meta.glob<Record<string, string>>(["../../../languages/*/phones.json", "!**/en/*"], { import: "default" }),
);
