// Spoils that none of the fallen carried, such as what was in the chest.

import type { Command, Field, Game } from "fray-engine";
import { useState } from "preact/hooks";
import { Fold } from "../base/bits.js";
import { put, type Values, without } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { Segments } from "../forecast/parts.js";
import { FieldsForm } from "../sheet/form.js";
import { CopyGear, FormGame } from "../sheet/ready-made.js";
import type { Table } from "../table/table.js";

const KINDS = ["item", "weapon", "armor"] as const;
type Kind = (typeof KINDS)[number];

const commandOf = (game: Game, type: string) => game.commands.find((command) => command.type === type);
const listOf = (game: Game, kind: Kind) => game.sheet.find(({ name }) => name === `${kind}s`);
/** The engine knows a ready-made item by its name. */
const itemOf = ({ name, count }: Values) => put({ item: name }, "count", count);

function fieldsFor(game: Game, kind: Kind): Field[] {
  if (kind === "weapon") return without(listOf(game, kind)?.item?.fields ?? [], "id", "dropped");
  const wanted = kind === "item" ? ["item", "count"] : ["piece", "rating"];
  return (commandOf(game, kind === "item" ? "give" : "giveArmor")?.fields ?? [])
    .filter(({ name, choices }) => wanted.includes(name) && choices?.length !== 1)
    .map((field) => (kind === "item" ? { ...field, help: undefined } : field));
}

/** A ready-made thing is typed in the reader's language, and known by its stored name. */
function storedName({ names }: Game, typed: unknown): string {
  const name = String(typed).trim();
  return String(names?.find(({ label }) => label.toLowerCase() === name.toLowerCase())?.value ?? name);
}

/** Undefined until the form says enough. */
function giving(game: Game, kind: Kind, found: Values): Values | undefined {
  if (kind === "armor") return found.rating ? { type: "giveArmor", ...found } : undefined;
  if (kind === "item") return found.item ? { type: "give", ...found, item: storedName(game, found.item) } : undefined;
  if (!found.name) return undefined;
  return { type: "give", weapon: Object.keys(found).length > 1 ? found : storedName(game, found.name) };
}

export function Found({ table, target }: { table: Table; target: string }) {
  const { game } = table;
  const say = useSay();
  const [kind, setKind] = useState<Kind>("item");
  const [drafts, setDrafts] = useState<Partial<Record<Kind, Values>>>({});
  const found = drafts[kind] ?? {};
  const setFound = (next: Values) => setDrafts({ ...drafts, [kind]: next });
  const command = giving(game, kind, found);
  const list = listOf(game, kind);
  const kinds = KINDS.filter((each) => fieldsFor(game, each).length);
  return (
    <Fold title={say("ui.found")}>
      <Segments
        label={say("ui.found.what")}
        value={kind}
        options={kinds.map((kind): [Kind, string] => [kind, say("ui.found.kind", { kind })])}
        onChange={setKind}
      />
      {list && (
        <FormGame.Provider value={game}>
          <CopyGear field={list} list={[]} add={(gear) => setFound(kind === "item" ? itemOf(gear) : gear)} />
        </FormGame.Provider>
      )}
      <FieldsForm key={kind} game={game} fields={fieldsFor(game, kind)} value={found} onChange={setFound} />
      <button
        type="button"
        class="f-button"
        disabled={!command}
        onClick={() => table.send({ ...command, target } as Command)}
      >
        {commandOf(game, "give")?.label}
      </button>
    </Fold>
  );
}
