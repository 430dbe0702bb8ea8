import { nameIn } from "../base/names.js";
import { useSay } from "../base/root.js";
import type { Closing, Table } from "../table/table.js";

/** Moves toward an enemy, and attacks them if that is far enough. */
export function CloseIn({ table, closing, primary }: { table: Table; closing: Closing; primary?: boolean }) {
  const say = useSay();
  const { action, way } = closing;
  const name = `\u2068${nameIn(table.view, way.target)}\u2069`;
  return (
    <button
      type="button"
      class={`f-button f-closing ${primary ? "f-primary" : ""}`}
      data-primary={primary || undefined}
      onClick={() => table.closeIn(closing)}
    >
      {say(way.reaches ? "ui.map.closeAndAttack" : "ui.map.close", { name })}{" "}
      <small>
        {say("ui.map.move", { n: way.feet })}
        {way.reaches && ` · ${action.label}`}
      </small>
    </button>
  );
}
