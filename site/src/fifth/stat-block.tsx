import type { Combatant, FifthSheet, Game } from "fray-engine";
import { type Entry, readStatBlock } from "fray-engine/fifth";
import { Panel } from "fray-engine/ui/preact";
import { useMemo, useState } from "preact/hooks";
import { Problems, signed } from "#ui";
import { fray } from "../engine.js";
import { FOES } from "../names.js";
import { same } from "../same.js";
import { type Picking, plusEntry } from "../setup/rows.js";
import { freeName, keep, keptFor, setupOf } from "../store/library.js";
import { tell } from "../toast.js";
import { Button, PasteField } from "../ui.js";
import { languageFile, say as sayOfSite } from "../words.js";
import { say } from "./words.js";

/** What was pasted outlasts a slip that closes the panel. */
let draft = "";

function Read({ game, sheet }: { game: Game; sheet: FifthSheet }) {
  const attacks = sheet.weapons?.map(({ name, bonus, damage }) =>
    say("codex.attack", { name, bonus: signed(bonus ?? 0), damage: String(damage ?? 0) }),
  );
  const namesIn = (list?: { name?: string }[]) => [...new Set(list?.map(({ name }) => name))];
  const { ac, hp, speed, cr, abilities, traits } = sheet;
  const parts = { ac, hp, speed, cr, weapons: attacks, abilities: namesIn(abilities), traits: namesIn(traits) };
  return (
    <dl class="f-facts">
      {Object.entries(parts).map(([field, value]) => {
        const text = [value].flat().join("; ");
        return (
          text && (
            <div key={field}>
              <dt>{game.sheet.find(({ name }) => name === field)?.label}</dt>
              <dd dir="auto">{text}</dd>
            </div>
          )
        );
      })}
    </dl>
  );
}

/** Puts a creature in the Library once, however often it is pasted. Another of its name stays beside it. */
function kept(game: Game, entry: Entry) {
  const twin = keptFor("creature", game.id).find(
    ({ name, setup }) => name.startsWith(entry.name) && same(setup.combatants?.[0]?.sheet, entry.sheet),
  );
  const creature = {
    kind: "creature" as const,
    name: entry.name,
    setup: setupOf(game.id, [{ ...entry, side: FOES } as Combatant]),
  };
  const name = twin?.name ?? freeName(creature);
  tell(sayOfSite(twin ? "site.keep.already" : "site.keep.done", { name }));
  return { name, id: twin?.id ?? keep({ ...creature, name }) };
}

/** Reads a stat block as it is pasted or typed, and shows what will be played and what will not. */
export function StatBlockPanel({ game, rows, onChange, onClose }: Picking & { onClose(): void }) {
  const [text, setText] = useState(draft);
  draft = text;
  const read = useMemo(() => (text.trim() ? readStatBlock(fray, text, { language: languageFile }) : undefined), [text]);
  const entry = read?.combatant;
  const add = (keeping: boolean) => {
    if (!entry) return;
    const { name, id } = keeping ? kept(game, entry) : { name: entry.name, id: undefined };
    onChange(plusEntry(rows, { ...entry, name }, id ? { creature: id } : {}));
    setText("");
    draft = "";
    onClose();
  };
  return (
    <Panel
      title={say("codex.paste")}
      onClose={onClose}
      footer={
        <>
          <Button disabled={!entry} onClick={() => add(false)}>
            {say("codex.add")}
          </Button>
          <Button kind="primary" disabled={!entry} onClick={() => add(true)}>
            {say("codex.keep")}
          </Button>
        </>
      }
    >
      <PasteField label={say("codex.statBlock")} value={text} onChange={setText} />
      {!read && <small>{say("codex.pasteHelp")}</small>}
      <Problems list={read?.problems} />
      {entry && (
        <>
          <h3 dir="auto">{say("codex.read", { name: entry.name })}</h3>
          <Read game={game} sheet={entry.sheet as FifthSheet} />
          <h3>{say("codex.unread", { count: read.unread.length })}</h3>
          {read.unread.length > 0 && <small>{say("codex.unreadHelp")}</small>}
          {read.unread.map(({ name, text }) => (
            <p key={name} class="f-note" dir="auto">
              <b>{name}</b> <small>{text}</small>
            </p>
          ))}
        </>
      )}
    </Panel>
  );
}
