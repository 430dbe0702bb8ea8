import type { Game } from "fray-engine";
import { Panel } from "fray-engine/ui/preact";
import { useState } from "preact/hooks";
import { Problems, useAnswer } from "#ui";
import { bookOf } from "../fifth/entry.js";
import { prefs } from "../prefs.js";
import { edit } from "../setup/open.js";
import { language, say } from "../words.js";
import type { Example } from "./examples.js";

export function ExamplesPanel({ game, onClose }: { game: Game; onClose(): void }) {
  const [onMap, setOnMap] = useState(true);
  const { value, problem } = useAnswer(game.id, async () => {
    const [{ examplesOf }, book] = await Promise.all([import("./examples.js"), bookOf(game)]);
    const own = examplesOf(game.id, language);
    return { ...own, examples: [...(book?.examples() ?? []), ...own.examples] };
  });
  const open = ({ id, title, setup }: Example) =>
    edit({
      name: title,
      source: `example:${id}:${language}:${onMap ? "map" : "mind"}`,
      setup: { ...setup(onMap), roller: prefs.roller },
    });
  return (
    <Panel title={say("site.fights.encountersOf", { game: game.name })} onClose={onClose}>
      <Problems list={problem && [problem]} />
      {value && (
        <>
          <small>{value.help}</small>
          <label class="in-use">
            <input type="checkbox" checked={onMap} onChange={() => setOnMap(!onMap)} /> {value.onMap}
          </label>
          <ul class="rows">
            {value.examples.map((example) => (
              <li key={example.id}>
                <button type="button" onClick={() => open(example)}>
                  <bdi>{example.title}</bdi> <small>{example.about}</small>
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </Panel>
  );
}
