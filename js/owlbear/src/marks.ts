// Shows the fight on the map. Marks are local items, drawn from this seat's own view, so they can hold no secret.

import OBR, { buildLabel, buildShape, type Item } from "@owlbear-rodeo/sdk";
import type { CombatantView, View } from "fray-engine";
import type { Client } from "fray-engine/together";
import { passes } from "../../shared/passes.js";
import { boxOf } from "./grid.js";
import type { Room, Scene } from "./room.js";
import { notify, patiently, prefix } from "./sdk.js";
import { games, say } from "./words.js";

const markKey = `${prefix}/mark`;
const [gold, slate] = ["#ffc94d", "#222639"];

function caption(view: View, who: CombatantView): string {
  const game = games.find(({ id }) => id === view.rules);
  const { damage, maxDamage: max } = who;
  const known = game && damage !== null && max !== null;
  return [
    who.label,
    known &&
      say("owlbear.meter", {
        label: game.damage.label,
        value: game.damage.style === "bubbles" ? damage : max - damage,
        max,
      }),
    who.status !== "active" && say(`ui.status.${who.status}`),
    ...who.conditions.map(
      ({ name, label }) => label ?? game?.conditions.find((each) => each.name === name)?.label ?? name,
    ),
  ]
    .filter(Boolean)
    .join("\n");
}

function marksOf(view: View, { items, grid: { pixels: dpi } }: Scene, gm: boolean): Item[] {
  return view.combatants.flatMap((who) => {
    const token = items.get(who.id);
    if (!token || !(gm || token.visible)) return [];
    const { centre, width, height } = boxOf(token, dpi);
    const turn = who.id === view.shownTurn && !view.over;
    const label = buildLabel()
      .plainText(caption(view, who))
      .position({ x: centre.x, y: centre.y - height / 2 })
      .fontSize(14)
      .lineHeight(1.2)
      .padding(4)
      .fillColor(turn ? slate : "#ffffff")
      .backgroundColor(turn ? gold : slate)
      .backgroundOpacity(0.9);
    const across = Math.max(width, height) * 1.08;
    const ring = buildShape()
      .shapeType("CIRCLE")
      .position(centre)
      .width(across)
      .height(across)
      .fillOpacity(0)
      .strokeColor(gold)
      .strokeWidth(dpi / 16);
    // The attachment layer lies under the fog.
    return (turn ? [ring, label] : [label]).map((builder) =>
      builder
        .id(`${prefix}.${builder === ring ? "ring" : "label"}.${token.id}`)
        .attachedTo(token.id)
        .layer("ATTACHMENT")
        .visible(token.visible)
        .locked(true)
        .disableHit(true)
        .disableAttachmentBehavior(["SCALE", "ROTATION", "COPY", "LOCKED"])
        .metadata({ [markKey]: true })
        .build(),
    );
  });
}

/** Less what differs each time that it is built. */
const looksOf = ({ lastModified, zIndex, metadata, ...looks }: Item) => looks;

/** Returns the function that says whose view to draw, or none. */
export function drawMarks(room: Room): (client: Client | undefined) => void {
  let client: Client | undefined;
  let unsubscribe: (() => void) | undefined;
  let drawn: { scene?: Scene; looks?: string } = {};

  const draw = passes(
    async () => {
      const { scene } = room;
      if (!scene) return;
      const view = client?.state.status === "elsewhere" ? undefined : client?.state.fight?.view;
      const wanted = new Map((view ? marksOf(view, scene, room.gm) : []).map((mark) => [mark.id, mark]));
      const looks = JSON.stringify([...wanted.values()].map(looksOf));
      if (scene === drawn.scene && looks === drawn.looks) return;
      drawn = {};
      for (const mark of wanted.values()) mark.metadata[markKey] = JSON.stringify(looksOf(mark));

      const { local } = OBR.scene;
      const present = await patiently(() => local.getItems((item) => markKey in item.metadata));
      const gone = present.filter(({ id }) => !wanted.has(id)).map(({ id }) => id);
      const stale = present.filter(
        ({ id, metadata }) => wanted.has(id) && wanted.get(id)?.metadata[markKey] !== metadata[markKey],
      );
      const fresh = [...wanted.values()].filter(({ id }) => !present.some((item) => item.id === id));
      const mend = (items: Item[]) => {
        for (const item of items) Object.assign(item, wanted.get(item.id));
      };
      if (gone.length > 0) await patiently(() => local.deleteItems(gone));
      if (stale.length > 0) await patiently(() => local.updateItems(stale, (items) => mend(items)));
      if (fresh.length > 0) await patiently(() => local.addItems(fresh));
      drawn = { scene, looks };
    },
    (reason) => notify(say("owlbear.marksFailed", { reason })),
  );

  room.subscribe(draw);
  return (next) => {
    unsubscribe?.();
    client = next;
    unsubscribe = client?.subscribe(draw);
    draw();
  };
}
