import { useState } from "preact/hooks";
import { Fold, Problems, useAnswer } from "#ui";
import { gameOf } from "../engine.js";
import { detailOf, eveningTitle, found, nameOf, titleOf } from "../names.js";
import { go } from "../route.js";
import { Erase, Row } from "../rows.js";
import { creatureOf, freeName, named } from "../store/library.js";
import type { Kept, SetupRecord } from "../store/records.js";
import { store } from "../store/store.js";
import { Button, Search, useTitle } from "../ui.js";
import { type Key, language, say } from "../words.js";
import { Device, Durability } from "./device.js";
import { UseRules } from "./use-rules.js";

const SHELVES: [SetupRecord["kind"] | "map", title: Key, empty: Key][] = [
  ["party", "site.library.parties", "site.library.noParties"],
  ["creature", "site.library.creatures", "site.library.noCreatures"],
  ["map", "site.library.maps", "site.library.noMaps"],
  ["rules", "site.rules", "site.library.noRules"],
];
/** A bestiary may hold thousands. */
const ROWS_A_PAGE = 30;

function shownName(record: Kept): string {
  if (record.kind === "creature") return nameOf(gameOf(record.setup.rules), creatureOf(record)) || say("site.unnamed");
  if (record.kind === "evening") return eveningTitle(record);
  return "setup" in record ? titleOf(record.name, record.setup) : record.name;
}

function Shelf({ shelf: [kind, title, empty], search }: { shelf: (typeof SHELVES)[number]; search: string }) {
  const [most, setMost] = useState(ROWS_A_PAGE);
  const order = new Intl.Collator(language, { numeric: true });
  const all = (store.list(kind) as SetupRecord[])
    .map((record) => ({ record, name: shownName(record), detail: detailOf(record) }))
    .filter(({ name, detail }) => found(search, name, detail))
    .sort((a, b) => order.compare(a.name, b.name) || order.compare(a.record.id, b.record.id));
  return (
    <section class="f-stack">
      <h2>{say(title)}</h2>
      {!all.length && <small>{say(search ? "site.library.notFound" : empty)}</small>}
      <ul class="rows">
        {all.slice(0, most).map(({ record, name, detail }) => (
          <Row
            key={record.id}
            id={record.id}
            name={name}
            href={`#/${kind === "map" ? kind : "setup"}/${record.id}`}
            extra={kind === "rules" && <UseRules record={record} />}
          >
            {detail}
          </Row>
        ))}
      </ul>
      {kind === "map" && <Button onClick={() => go("map/new")}>{say("site.map.add")}</Button>}
      {all.length > most && (
        <Button onClick={() => setMost(most * 5)}>{say("site.library.more", { count: all.length - most })}</Button>
      )}
    </section>
  );
}

/** Whatever replaced it has its name, so it may come back with a number. */
async function bringBack(record: Kept): Promise<void> {
  const shelved = SHELVES.some(([kind]) => kind === record.kind) ? (record as SetupRecord) : undefined;
  const name = shelved?.name && freeName(shelved);
  await store.bin(record.id, false);
  const back = store.records.get(record.id) as SetupRecord;
  if (name && name !== record.name) store.save({ ...back, ...named({ ...back, name }) });
}

function Bin({ search }: { search: string }) {
  const binned = [...store.records.values()]
    .filter((record) => record.deleted && found(search, shownName(record)))
    .sort((a, b) => b.updated - a.updated);
  if (!binned.length) return null;
  return (
    <Fold title={say("site.library.deleted", { count: binned.length })}>
      <ul class="rows">
        {binned.map((record) => {
          const name = shownName(record);
          return (
            <li key={record.id}>
              <div>
                <bdi>{name}</bdi> <small>{say("site.kind", { kind: record.kind })}</small>
              </div>
              <Button kind="quiet" label={say("site.restoreName", { name })} onClick={() => bringBack(record)}>
                {say("site.restore")}
              </Button>
              <Erase id={record.id} name={name} />
            </li>
          );
        })}
      </ul>
    </Fold>
  );
}

/** The spreadsheet reader is fetched only when it is wanted. */
function Spreadsheets({ panel, onClose }: { panel: "ImportSheet" | "ExportSheet"; onClose(): void }) {
  const { value: panels, problem } = useAnswer("", () => import("./spreadsheets.js"));
  const Panel = panels?.[panel];
  return Panel ? (
    <Panel onClose={onClose} />
  ) : (
    <Problems list={problem && [{ message: say("site.sheets.unfetched") }]} />
  );
}

export function LibraryPage() {
  useTitle(say("site.library"));
  const [search, setSearch] = useState("");
  const [panel, setPanel] = useState<"ImportSheet" | "ExportSheet">();
  return (
    <div class="page columns">
      <h1 class="f-unseen">{say("site.library")}</h1>
      <div class="f-stack">
        <Durability />
        <Search label={say("site.library.search")} value={search} onChange={setSearch} />
        <div class="f-menu">
          <Button onClick={() => setPanel("ImportSheet")}>{say("site.sheets.import")}</Button>
          <Button label={say("site.sheets.export")} onClick={() => setPanel("ExportSheet")}>
            {say("site.export")}
          </Button>
        </div>
        {panel && <Spreadsheets key={panel} panel={panel} onClose={() => setPanel(undefined)} />}
        {SHELVES.map((shelf) => (
          <Shelf key={shelf[0]} shelf={shelf} search={search} />
        ))}
        <Bin search={search} />
      </div>
      <Device />
    </div>
  );
}
