import type { Rules } from "fray-engine";
import { Problems, useAnswer } from "#ui";
import { awaitsBook, loadBook } from "./fifth.js";
import { say } from "./words.js";

/** Fetches a game's ready-made sheets, if it has any. Until they are here it gives what to show in their place. */
export function useBook(rules: Rules) {
  const { problem, fresh } = useAnswer(rules, () => loadBook(rules));
  if (!awaitsBook(rules)) return undefined;
  return problem && fresh ? <Problems list={[problem]} /> : <p class="f-note">{say("plugins.loadingBestiary")}</p>;
}
