import type { Field, Game, Wall, Zone } from "fray-engine";
import { Panel } from "../../base/panel.js";
import type { Problem } from "../../base/paths.js";
import { FieldsForm } from "../../sheet/form.js";
import { useMapWords } from "../words.js";

/** The engine's own description of a wall or a zone, less what is drawn rather than typed. */
function fieldsOf(game: Game, list: string): Field[] {
  const [map] = game.commands.find(({ type }) => type === "setMap")?.fields ?? [];
  const fields = map?.fields?.find(({ name }) => name === list)?.item?.fields ?? [];
  return fields.filter(({ name }) => !["id", "from", "to", "points"].includes(name));
}

interface Props {
  game: Game;
  value: Wall | Zone;
  problems: Problem[];
  onChange(value: Wall | Zone): void;
  onClose(): void;
}

/** What one wall or zone is like. */
export function Details({ game, value, problems, onChange, onClose }: Props) {
  const say = useMapWords();
  const zone = "points" in value;
  const fields = fieldsOf(game, zone ? "zones" : "walls")
    .filter(({ name }) => zone || value.kind === "door" || name === "kind")
    .map((field) => (field.name === "kind" ? { ...field, default: "wall", required: true } : field));
  const change = (now: Wall | Zone) =>
    onChange("points" in now || now.kind === "door" ? now : { from: now.from, to: now.to, kind: now.kind });
  const done = (
    <button type="button" class="f-button f-primary" onClick={onClose}>
      {say("maps.done")}
    </button>
  );
  return (
    <Panel title={say("maps.tool", { tool: zone ? "zone" : "wall" })} onClose={onClose} footer={done}>
      <FieldsForm {...{ game, fields, value, problems }} onChange={change} />
    </Panel>
  );
}
