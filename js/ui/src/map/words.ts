import messages from "../../../../languages/en/maps.json" with { type: "json" };
import { useWords } from "../base/later.js";

/** As `useSay`, with the words of terrain and its editor. */
export const useMapWords = () => useWords(messages);
