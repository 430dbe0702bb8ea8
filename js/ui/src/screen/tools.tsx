import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../base/bits.js";
import { useSay } from "../base/root.js";
import type { Table } from "../table/table.js";

interface Props {
  table: Table;
  /** Whether the log has taken the roster's place, on a narrow screen. */
  reading: boolean;
  setReading(reading: boolean): void;
  children: ComponentChildren;
}

/** The bar that stays at the bottom. */
export function Tools({ table, reading, setReading, children }: Props) {
  const say = useSay();
  const history = table.port.history?.();
  const tool = (icon: IconName, label: string, onClick: () => void, more: object) => (
    <button type="button" class="f-tool" onClick={onClick} {...more}>
      <Icon name={icon} />
      {label}
    </button>
  );
  return (
    <div class="f-tools">
      {history &&
        (["undo", "redo"] as const).map((way) =>
          tool(way, say(way === "undo" ? "ui.undo" : "ui.redo"), () => table.rewind(way), {
            disabled: !history[way],
            title: history[way],
          }),
        )}
      {tool("log", say("ui.log"), () => setReading(!reading), { "aria-pressed": reading, class: "f-tool f-narrow" })}
      {table.gm && tool("crown", say("ui.gm"), () => table.open({ kind: "gm" }), { disabled: !!table.view.question })}
      {children}
    </div>
  );
}
