import type { Game } from "fray-engine";
import { type Monster, monsters } from "fray-engine/fifth";
import { useState } from "preact/hooks";
import { Icon } from "#ui";
import { found, plainly } from "../names.js";
import { howMany, type Picking, plusEntry } from "../setup/rows.js";
import type { Choosable } from "../store/library.js";
import { Button, Search, Select } from "../ui.js";
import { say as sayOfSite } from "../words.js";
import { StatBlockPanel } from "./stat-block.js";
import { say } from "./words.js";

const FIRST_SHOWN = 6;

function rating(cr: string | number): number {
  const [whole = 0, part = 1] = String(cr).split("/").map(Number);
  return whole / part;
}

const RATINGS = [...new Set(monsters.map(({ sheet }) => String(sheet.cr)))].sort((a, b) => rating(a) - rating(b));

const typesOf = (game: Game) => game.sheet.find(({ name }) => name === "type")?.choices ?? [];

export const typeLabel = (game: Game, type = "") => typesOf(game).find(({ value }) => value === type)?.label ?? type;

/** The game, with the bestiary among those whom a form can start from. */
export function withMonsters(game: Game): Game {
  const more = monsters.map(
    ({ name, sheet }): Choosable => ({
      id: `monster:${name}`,
      name,
      label: name,
      sheet,
      player: false,
      help: "",
      credit: "",
      own: true,
    }),
  );
  return { ...game, presets: [...game.presets, ...more] };
}

/** The bestiary, by name, Challenge Rating or type, and the way to add to it from a stat block. */
export function Monsters({ game, rows, onChange }: Picking) {
  const [{ search, cr, type, most }, setSought] = useState({ search: "", cr: "", type: "", most: FIRST_SHOWN });
  const [pasting, setPasting] = useState(false);
  const seek = (change: object) => setSought({ search, cr, type, most: FIRST_SHOWN, ...change });
  const fits = ({ name, sheet }: Monster) =>
    (!cr || String(sheet.cr) === cr) &&
    (!type || sheet.type === type) &&
    found(search, name, typeLabel(game, sheet.type));
  // "Wolf" comes before "Dire Wolf" and "Werewolf".
  const starts = ({ name }: Monster) => Number(plainly(name).startsWith(plainly(search)));
  const all = search.trim() || cr || type ? monsters.filter(fits).sort((a, b) => starts(b) - starts(a)) : undefined;
  return (
    <>
      <Search
        label={say("codex.search", { count: monsters.length })}
        value={search}
        onChange={(search) => seek({ search })}
      />
      <div class="filters">
        <Select
          label={say("codex.cr")}
          value={cr}
          options={[
            ["", say("codex.anyCR")],
            ...RATINGS.map((cr): [string, string] => [cr, say("codex.crOf", { cr })]),
          ]}
          onChange={(cr) => seek({ cr })}
        />
        <Select
          label={say("codex.type")}
          value={type}
          options={[
            ["", say("codex.anyType")],
            ...typesOf(game).map(({ value, label }): [string, string] => [value, label]),
          ]}
          onChange={(type) => seek({ type })}
        />
      </div>
      {all?.length === 0 && <small role="status">{say("codex.none")}</small>}
      <ul class="rows">
        {all?.slice(0, most).map((monster) => {
          const { name, sheet } = monster;
          const count = howMany(rows, monster);
          return (
            <li key={name}>
              <button type="button" data-repeats onClick={() => onChange(plusEntry(rows, monster))}>
                <span class="f-unseen">{say("codex.adding")}</span> <bdi>{name}</bdi>{" "}
                {count > 0 && <span class="count">{count}</span>}{" "}
                <small>
                  {say("codex.crOf", { cr: String(sheet.cr) })} · {typeLabel(game, sheet.type)}
                  {sheet.unread && ` · ${say("codex.unplayed", { names: sheet.unread })}`}
                </small>
              </button>
            </li>
          );
        })}
      </ul>
      <div class="chips">
        {all && all.length > most && (
          <Button onClick={() => seek({ most: most * 5 })}>
            {sayOfSite("site.library.more", { count: all.length - most })}
          </Button>
        )}
        <Button kind="quiet" onClick={() => setPasting(true)}>
          <Icon name="plus" /> {say("codex.paste")}
        </Button>
      </div>
      {pasting && <StatBlockPanel {...{ game, rows, onChange }} onClose={() => setPasting(false)} />}
    </>
  );
}
