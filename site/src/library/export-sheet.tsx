import type { Combatant, Game } from "fray-engine";
import { delimiterFor, writeSpreadsheet } from "fray-engine/spreadsheet";
import { Panel, type Problem } from "fray-engine/ui/preact";
import { useState } from "preact/hooks";
import { download, Problems, Segments } from "#ui";
import { fray, games, tried } from "../engine.js";
import { membersOf } from "../names.js";
import { creatureOf, keptFor } from "../store/library.js";
import { Button } from "../ui.js";
import { languageFile, say } from "../words.js";

/** One file for a game's creatures, and one for each party. With no creatures, the file is a blank template. */
export function ExportSheet({ onClose }: { onClose(): void }) {
  const [delimiter, setDelimiter] = useState<"," | ";" | "\t">(delimiterFor(languageFile));
  const [problems, setProblems] = useState<Problem[]>([]);
  const save = (game: Game, name: string, members: Combatant[]) => {
    const written = tried(() => writeSpreadsheet(fray, members, { rules: game.id, language: languageFile, delimiter }));
    setProblems(written.problems);
    if (written.value) download(`${name}.${delimiter === "\t" ? "tsv" : "csv"}`, written.value);
  };
  return (
    <Panel title={say("site.sheets.export")} onClose={onClose}>
      <small>{say("site.sheets.exportHelp")}</small>
      <Problems list={problems} />
      {games.map((game) => {
        const creatures = keptFor("creature", game.id)
          .map(creatureOf)
          .sort((a, b) => String(a.name).localeCompare(String(b.name)));
        const label = say("site.sheets.creatures", { game: game.name, count: creatures.length });
        return (
          <div key={game.id} class="f-menu">
            <Button onClick={() => save(game, say("site.sheets.file", { game: game.name }), creatures)}>{label}</Button>
            {keptFor("party", game.id).map(({ id, name, setup }) => (
              <Button key={id} onClick={() => save(game, name, membersOf(setup))}>
                <bdi>{name}</bdi>
              </Button>
            ))}
          </div>
        );
      })}
      <Segments
        titled
        label={say("site.sheets.delimiter")}
        value={delimiter}
        onChange={setDelimiter}
        options={[
          [",", say("site.sheets.commas")],
          [";", say("site.sheets.semicolons")],
          ["\t", say("site.sheets.tabs")],
        ]}
      />
    </Panel>
  );
}
