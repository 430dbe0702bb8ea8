import { load } from "fray-engine";
import { chooseLanguage, language, reasonOf, say } from "../../shared/words.js";
import { type Api, createApi } from "./api.js";
import { showCard } from "./cards.js";
import { isDnd5e } from "./fifth.js";
import { openWhenWanted } from "./fight-screen.js";
import { foundryKey } from "./keys.js";
import { joinSession, type Session } from "./session.js";
import { registerStatuses } from "./statuses.js";
import { asHtml, foundryLanguage, warn } from "./strings.js";
import { interceptTurns } from "./tracker.js";
import "fray-engine/ui/style.css";
import "../../shared/frame.css";
import "./fray.css";

async function connect(): Promise<Session> {
  // Against this file, since a route prefix or another origin may come before it.
  const loading = load({ wasm: new URL("fray.wasm", import.meta.url) });
  loading.catch(() => {});
  await new Promise((resolve) => Hooks.once("ready", () => resolve(undefined)));
  try {
    const engine = await loading;
    const session = joinSession(engine, engine.games({ language: language() }));
    registerStatuses(session.games);
    interceptTurns(session.table);
    openWhenWanted(session);
    return session;
  } catch (error) {
    ui.notifications.error(asHtml(say("foundry.loadFailed", { reason: reasonOf(error) })), { permanent: true });
    throw error;
  }
}

function registerSettings(): void {
  const world = { scope: "world", config: true, type: Boolean } as const;
  game.settings.register("fray", "map", {
    ...world,
    name: foundryKey("plugins.useMap"),
    hint: foundryKey("foundry.mapHint"),
    default: true,
  });
  game.settings.register("fray", "walls", {
    ...world,
    name: foundryKey("plugins.useWalls"),
    hint: foundryKey("foundry.wallsHint"),
    default: true,
  });
  game.settings.register("fray", "chat", {
    ...world,
    name: foundryKey("foundry.chatName"),
    hint: foundryKey("foundry.chatHint"),
    default: true,
  });
  game.settings.register("fray", "openDice", {
    ...world,
    name: foundryKey("foundry.openDiceName"),
    hint: foundryKey("foundry.openDiceHint"),
    default: false,
  });
  game.settings.register("fray", "setup", { scope: "world", config: false, type: String, default: "" });
}

function addButtons(api: Api): void {
  const failed = (error: unknown) => warn(reasonOf(error));
  Hooks.on("renderCombatTracker", (_app, html) => {
    if (html.querySelector(".fray-open")) return;
    function add(textContent: string, open: () => Promise<void>) {
      const button = Object.assign(document.createElement("button"), {
        type: "button",
        className: "fray-open",
        textContent,
      });
      button.addEventListener("click", () => open().catch(failed));
      (html.querySelector(".combat-tracker-header") ?? html).append(button);
    }
    add(say("foundry.open"), api.open);
    if (game.user.isGM && isDnd5e()) add(say("foundry.sizeUp"), api.sizeUp);
  });

  const icon = "fa-solid fa-swords";
  const opener = (app: object) => {
    const actor = "document" in app ? app.document : undefined;
    return actor instanceof Actor && actor.isOwner
      ? () => api.openSheet(actor as Actor.Implementation).catch(failed)
      : undefined;
  };
  Hooks.on("getHeaderControlsApplicationV2", (app, controls) => {
    const onClick = opener(app);
    // The community's types call this list one entry, and leave out `onClick`.
    if (onClick)
      (controls as unknown as object[]).push({
        icon,
        label: foundryKey("foundry.sheetButton"),
        action: "fraySheet",
        onClick,
      });
  });
  // Many game systems still build their sheets on the older application class.
  Hooks.on("getApplicationHeaderButtons", (app, buttons) => {
    const onclick = opener(app);
    if (onclick) buttons.unshift({ icon, label: foundryKey("foundry.sheetButton"), class: "fray-sheet", onclick });
  });
}

Hooks.once("init", () => {
  chooseLanguage(foundryLanguage);
  registerSettings();
  const api = createApi(connect());
  game.modules.get("fray").api = api;
  addButtons(api);
  Hooks.on("renderChatMessageHTML", showCard);
});
