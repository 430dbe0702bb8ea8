// What this module adds to the community's description of Foundry.

import type { Api } from "./api.js";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  namespace Hooks {
    interface HookConfig {
      moveToken: (token: TokenDocument.Implementation, movement: TokenDocument.MovementOperation) => void;
      pauseToken: () => void;
      stopToken: () => void;
    }
  }
  interface RequiredModules {
    fray: true;
  }
  interface ModuleConfig {
    fray: { api: Api };
  }
  interface SettingConfig {
    "fray.setup": string;
    "fray.map": boolean;
    "fray.walls": boolean;
    "fray.chat": boolean;
    "fray.openDice": boolean;
    /** Version 14's name for `core.rollMode`. */
    "core.messageMode": string;
  }
  interface FlagConfig {
    Actor: { fray: { sheets: string; unreadable: string; shown: string } };
    ChatMessage: { fray: { fight: string; revision: number; undone: boolean; phrases: string } };
    Combatant: { fray: { hidden: boolean } };
    Token: { fray: { held: string } };
    User: { fray: { mode: string } };
  }
}
