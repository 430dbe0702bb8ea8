// Stands in for Owlbear's page: it loads an extension from its manifest, and speaks the SDK's protocol to its frames.

import { drawMap, themes } from "./looks.js";

const query = new URLSearchParams(location.search);
const socket = new WebSocket(`ws://${location.hostname}:${query.get("socket")}/${query.get("user")}`);
const manifest = fetch(String(query.get("manifest"))).then((response) => response.json());
const frames = new Map<unknown, Set<string>>();
const askers = new Map<string, Window>();
const menus = new Map();
const action = document.querySelector("#action") as HTMLElement;
let [player, items, local] = JSON.parse("[null, [], []]");
let theme = themes.DARK;

/** The subscription that an event needs. */
const topicOf = (id: string) =>
  id
    .replace("SCENE_EVENT_READY", "SCENE_READY_EVENT")
    .replace(/_EVENT_CHANGE$/, "")
    .replace("_MESSAGE_", " ");

function push(id: string, data: unknown) {
  for (const [frame, topics] of frames) if (topics.has(topicOf(id))) (frame as Window).postMessage({ id, data }, "*");
}

function addFrame(id: string, url: string, parent: Element): HTMLIFrameElement {
  const frame = Object.assign(document.createElement("iframe"), { id, name: id });
  frame.src = `${url}?obrref=${btoa(`${location.origin} room`)}`;
  frame.onload = () => {
    frames.set(frame.contentWindow, new Set());
    frame.contentWindow?.postMessage({ id: "OBR_READY", data: { ref: id, userId: player.id } }, "*");
  };
  return parent.appendChild(frame);
}

const popover = () => document.querySelector<HTMLIFrameElement>("#popover");

async function openPopover() {
  const { popover: url, width, height } = (await manifest).action;
  if (!popover()) Object.assign(addFrame("popover", url, action.parentElement as Element), { width, height });
}

action.onclick = () => {
  frames.delete(popover()?.contentWindow);
  if (popover()) popover()?.remove();
  else void openPopover();
};

const draw = () => drawMap(player, items, local);

function localChanged() {
  draw();
  push("OBR_SCENE_LOCAL_EVENT_CHANGE", { items: local });
}

/** What Owlbear answers without its server. */
const answers = {
  OBR_THEME_GET_THEME: () => ({ theme }),
  OBR_ACTION_OPEN: () => void openPopover(),
  OBR_ACTION_GET_IS_OPEN: () => ({ isOpen: !!popover() }),
  OBR_ACTION_SET_BADGE_TEXT: ({ badgeText = "" }) => action.replaceChildren(`Fray${badgeText}`),
  OBR_NOTIFICATION_SHOW: ({ message }) =>
    document.querySelector("#notices")?.append(Object.assign(document.createElement("li"), { textContent: message })),
  OBR_CONTEXT_MENU_CREATE: (menu, frame) => void menus.set(menu.id, { ...menu, frame }),
  OBR_SCENE_LOCAL_GET_ALL_ITEMS: () => ({ items: local }),
  OBR_SCENE_LOCAL_ADD_ITEMS: (data) => void local.push(...data.items),
  OBR_SCENE_LOCAL_DELETE_ITEMS({ ids }) {
    local = local.filter(({ id }) => !ids.includes(id));
  },
  OBR_SCENE_LOCAL_UPDATE_ITEMS({ updates }) {
    local = local.map((item) => ({ ...item, ...updates.find(({ id }) => id === item.id) }));
  },
};

addEventListener("message", ({ data: { id, data, nonce }, source }) => {
  const frame = source as Window;
  // The last words of a frame that a reload has destroyed can reach the new page.
  if (!frames.has(frame)) return;
  const [, topic, off] = /^(.*?)_(UN)?SUBSCRIBE$/.exec(id) ?? [];
  if (topic) return void frames.get(frame)?.[off ? "delete" : "add"](data.channel ? `${topic} ${data.channel}` : topic);
  const reply = (value = {}) => frame?.postMessage({ id: `${id}_RESPONSE${nonce}`, data: value }, "*");
  if (answers[id]) {
    reply(answers[id](data, frame));
    if (/LOCAL_(ADD|DELETE|UPDATE)/.test(id)) localChanged();
  } else if (data.options?.destination === "LOCAL") {
    push(`OBR_BROADCAST_MESSAGE_${data.channel}`, { data: data.data, connectionId: player.connectionId });
    reply();
  } else {
    askers.set(nonce, frame);
    for (const key of Object.keys(data.update ?? {})) data.update[key] ??= null;
    socket.send(JSON.stringify({ id, data, nonce }));
  }
});

socket.onmessage = async (event) => {
  const { id, data, nonce } = JSON.parse(event.data);
  if (nonce) {
    askers.get(nonce)?.postMessage({ id, data }, "*");
    return void askers.delete(nonce);
  }
  const first = id === "WELCOME" && !player;
  player = data.player ?? player;
  items = data.items ?? items;
  if (data.ready === false) [items, local] = [[], []];
  push(id, data);
  if (player && !id.includes("BROADCAST")) draw();
  if (first) addFrame("background", (await manifest).background_url, document.body).hidden = true;
};

const passes = (item, { key, value, operator }) =>
  ([key].flat().reduce((within, name) => within?.[name], item) === value) === (operator !== "!=");

function offered(ids: string[]) {
  const selected = items.filter(({ id }) => ids.includes(id));
  return [...menus.values()].flatMap(({ id, icons, frame }) => {
    const icon = icons.find(
      ({ filter: { roles = [player.role], every = [], some = [] } }) =>
        roles.includes(player.role) &&
        selected.length === ids.length &&
        selected.every((item) => every.every((test) => passes(item, test))) &&
        selected.some((item) => some.every((test) => passes(item, test))),
    );
    const click = () =>
      frame.postMessage({ id: "OBR_CONTEXT_MENU_EVENT_CLICK", data: { id, context: { items: selected } } }, "*");
    return icon ? [{ label: icon.label, click }] : [];
  });
}

Object.assign(globalThis, {
  standIn: {
    offered,
    /** As a fog extension does after any change: it deletes its walls, and then adds them all again. */
    async drawWalls(walls: object[]) {
      local = local.filter(({ type }) => type !== "WALL");
      localChanged();
      await new Promise((resolve) => setTimeout(resolve, 20));
      const usual = { type: "WALL", layer: "FOG", visible: true, doubleSided: true, blocking: true, metadata: {} };
      const frame = { position: { x: 0, y: 0 }, rotation: 0, scale: { x: 1, y: 1 } };
      local.push(...walls.map((wall) => ({ ...usual, ...frame, id: String(Math.random()), ...wall })));
      localChanged();
    },
    setTheme(mode: keyof typeof themes) {
      theme = themes[mode];
      push("OBR_THEME_EVENT_CHANGE", { theme });
    },
  },
});
