import OBR, { type ContextMenuIconFilter, type Item } from "@owlbear-rodeo/sdk";
import type { Client } from "fray-engine/together";
import { loadBook } from "../../shared/fifth.js";
import type { Room } from "./room.js";
import { notify, patiently, prefix } from "./sdk.js";
import { enlistedKey, entrantsOf, isEnlisted, setEnlisted } from "./tokens.js";
import { reasonOf, say } from "./words.js";

const icon = new URL("icon.svg", location.href).href;

const tokens: ContextMenuIconFilter = {
  roles: ["GM"],
  every: [
    { key: "type", value: "IMAGE" },
    { key: "layer", value: "MAP", operator: "!=" },
  ],
};

/** The tokens' context menu. The host shows the first icon whose filter fits. */
export function addMenu(room: Room, seat: () => Client | undefined): Promise<void> {
  async function add(ids: string[]) {
    await room.edit(ids, (token) => setEnlisted(token, true));
    await patiently(() => OBR.action.open());
    const client = seat();
    const view = client?.state.fight?.view;
    // The others wait at the top of the popover, for a sheet or for the open question.
    if (client?.state.status !== "ready" || !view || view.over || view.question) return;
    await loadBook(view.rules);
    for (const { combatant } of entrantsOf(room, view.rules, view)) {
      if (ids.includes(combatant.id) && combatant.sheet) await client.do({ type: "join", combatant });
    }
  }

  async function remove(ids: string[]) {
    const client = seat();
    const view = client?.state.fight?.view;
    for (const { id } of view && !view.over ? view.combatants : []) {
      if (ids.includes(id)) await client?.do({ type: "remove", target: id });
    }
    await room.edit(ids, (token) => setEnlisted(token, false));
  }

  const toggle = (items: Item[]) => (items.every(isEnlisted) ? remove : add)(items.map(({ id }) => id));

  return OBR.contextMenu.create({
    id: `${prefix}/menu`,
    icons: [
      {
        icon,
        label: say("owlbear.add"),
        filter: { ...tokens, some: [{ key: ["metadata", enlistedKey], value: undefined }] },
      },
      { icon, label: say("owlbear.remove"), filter: tokens },
    ],
    onClick: ({ items }) => void toggle(items).catch((error) => notify(reasonOf(error))),
  });
}
