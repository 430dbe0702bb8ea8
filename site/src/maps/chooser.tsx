import { store } from "../store/store.js";
import { Button, FileField } from "../ui.js";
import { arriving } from "./arriving.js";
import type { Chosen } from "./importer.js";
import { say } from "./words.js";

const BLANK = { bounds: [0, 0, 80, 60] };

/** The ways to a map: a file, bare ground, and with `kept` those in the Library. */
export function Chooser({ kept, onChosen }: { kept: boolean; onChosen(chosen: Chosen): void }) {
  const maps = kept ? store.list("map") : [];
  return (
    <>
      <p>{say("atlas.choose")}</p>
      <FileField onPick={async (file) => arriving.set(file)} />
      <Button onClick={() => onChosen({ name: say("atlas.blank"), map: BLANK })}>{say("atlas.draw")}</Button>
      {maps.length > 0 && <h2>{say("atlas.kept")}</h2>}
      <div class="chips">
        {maps.map(({ id, name, setup: { map = {} }, picture }) => (
          <Button key={id} onClick={() => onChosen({ name, map, picture })}>
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
    </>
  );
}
