import type { Engine } from "fray-engine";
import { FrayRoot } from "fray-engine/ui/preact";
import { type ComponentChild, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { language } from "../../shared/words.js";
import { sceneHooks } from "./scene.js";

/** A Foundry window whose content Preact draws, in Foundry's light or dark theme. */
export class PreactWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["fray-window"],
    window: { icon: "fa-solid fa-swords", resizable: true },
  };

  engine: Engine | undefined;
  draw: () => ComponentChild = () => null;
  #content: HTMLElement | undefined;
  readonly #themes = new MutationObserver(() => this.#applyTheme());

  protected override async _renderHTML(): Promise<unknown> {
    return null;
  }

  protected override _replaceHTML(_result: unknown, content: HTMLElement): void {
    this.#content = content;
    this.#applyTheme();
    this.#themes.observe(document.body, { attributeFilter: ["class"] });
    render(
      <FrayRoot class="fray-frame" noMap language={language()} engine={this.engine}>
        {this.draw()}
      </FrayRoot>,
      content,
    );
  }

  protected override _onClose(): void {
    this.#themes.disconnect();
    if (this.#content) render(null, this.#content);
  }

  #applyTheme(): void {
    this.#content?.setAttribute("data-fray-theme", document.body.classList.contains("theme-light") ? "light" : "dark");
  }
}

const documentHooks = [
  "createCombat",
  "deleteCombat",
  "updateCombatant",
  "deleteCombatant",
  "updateActor",
  // A game system works an actor's numbers out from these too.
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "targetToken",
  "controlToken",
  ...sceneHooks,
  "renderCombatTracker",
] as const;

/** Draws again whenever the encounter, its scene, or what this user views or aims at may have changed. */
export function useDocuments(): void {
  const [, setCount] = useState(0);
  useEffect(() => {
    const ids = documentHooks.map((hook) => [hook, Hooks.on(hook, () => setCount((count) => count + 1))] as const);
    return () => {
      for (const [hook, id] of ids) Hooks.off(hook, id);
    };
  }, []);
}
