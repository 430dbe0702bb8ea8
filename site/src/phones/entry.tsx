// All of playing on several phones that the first load holds. The rest is fetched when it is wanted.

import { useEffect, useState } from "preact/hooks";
import { Problems, useAnswer } from "#ui";
import { prefs } from "../prefs.js";
import { tell } from "../toast.js";
import { Tool } from "../ui.js";
import { language, say } from "../words.js";
import type { Place } from "./gm/table.js";

async function worded<T>(part: Promise<T>): Promise<T> {
  await (await import("./words.js")).loadWords(language);
  return part;
}

/** The button in a fight's or an evening's bar. A table that was open before a reload opens again by itself. */
export function Invite(place: Place) {
  const [open, setOpen] = useState(false);
  const [asked, setAsked] = useState(0);
  const wanted = asked > 0 || prefs.hosting;
  const { value, problem } = useAnswer(`${wanted} ${asked} ${language}`, () =>
    wanted ? worded(import("./gm/tool.js")) : undefined,
  );
  useEffect(() => problem && tell(problem.message), [problem]);
  if (value) return <value.TableTool {...{ place, open, setOpen }} />;
  const ask = () => {
    setAsked(asked + 1);
    setOpen(true);
  };
  return <Tool icon="plus" label={say("site.invite")} onClick={ask} />;
}

/** A player's whole page. It loads neither the engine nor the store. */
export function JoinPage({ code }: { code: string }) {
  const { value, problem } = useAnswer(language, () => worded(import("./player/page.js")));
  return value ? <value.PlayerPage code={code} /> : <Problems list={problem && [problem]} />;
}
