import type { Field, Point, Setup } from "fray-engine";
import { FieldsForm, Panel } from "fray-engine/ui/preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Problems, under } from "#ui";
import { scaled } from "../../../js/ui/src/map/editor/drawing.js";
import { fray } from "../engine.js";
import { membersOf } from "../names.js";
import { Button } from "../ui.js";
import { say as saySite } from "../words.js";
import { say } from "./words.js";

/** Bare ground grows or shrinks round what is drawn. A picture is stretched, with all that is on it. */
function resized(setup: Setup, pictured: boolean, width: number, height: number): Setup {
  const { map = {} } = setup;
  const [left = 0, top = 0, right = 0] = map.bounds ?? [];
  if (!pictured) return { ...setup, map: { ...map, bounds: [left, top, left + width, top + height] } };
  const by = width / (right - left);
  const moved = (at: Point | undefined) => at?.map((n) => Math.round(n * by));
  return {
    ...setup,
    map: scaled(map, by),
    starts: setup.starts && Object.fromEntries(Object.entries(setup.starts).map(([side, at]) => [side, moved(at)])),
    combatants: membersOf(setup).map((who) => ({ ...who, at: moved(who.at) })),
  } as Setup;
}

interface Props {
  setup: Setup;
  pictured: boolean;
  onChange(setup: Setup): void;
  onClose(): void;
  children: ComponentChildren;
}

export function Settings({ setup, pictured, onChange, onClose, children }: Props) {
  const [left = 0, top = 0, right = 0, bottom = 0] = setup.map?.bounds ?? [];
  const now = { width: Math.round(right - left) || undefined, height: Math.round(bottom - top) || undefined };
  // A size takes effect once it is whole, since scaling to each digit on the way would round the walls together.
  const [size, setSize] = useState(now);
  const { width = 0, height = 0 } = size;
  const changed = size.width !== now.width || size.height !== now.height;
  const next = changed && width > 0 && height > 0 ? resized(setup, pictured, width, height) : undefined;
  const problems = next ? under(fray.check(next), "map") : changed ? [{ message: say("atlas.scale.wrong") }] : [];
  const fields = (pictured ? ["width" as const] : (["width", "height"] as const)).map(
    (name): Field => ({ name, type: "integer", label: say(`atlas.size.${name}`), min: 1 }),
  );
  const done = () => {
    if (next && !problems.length) onChange(next);
    onClose();
  };
  return (
    <Panel
      title={say("atlas.settings")}
      onClose={done}
      alert={<Problems list={problems} />}
      footer={
        <Button kind="primary" disabled={problems.length > 0} onClick={done}>
          {saySite("site.done")}
        </Button>
      }
    >
      <FieldsForm {...{ fields }} value={size} onChange={setSize} />
      <fieldset class="f-stack" disabled={changed}>
        {children}
      </fieldset>
    </Panel>
  );
}
