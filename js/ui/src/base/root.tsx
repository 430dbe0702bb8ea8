import type { Engine } from "fray-engine";
import { type Language, type Say, speaker } from "fray-engine/words";
import { type ComponentChildren, createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import messages from "../../../../languages/en/ui.json" with { type: "json" };
import { watchBack } from "./back.js";
import { guardTaps } from "./taps.js";

export type { Say };

export const english: Language = { language: "en", messages };

interface Settings {
  say: Say;
  language?: Language;
  closeOnBack?: boolean;
  noMap?: boolean;
  engine?: RootProps["engine"];
  element?: RefObject<HTMLElement | null>;
  /** False until there is a root further out. */
  nested: boolean;
}

const Context = createContext<Settings>({ say: speaker(english), nested: false });

export interface RootProps {
  /** A language file. What it lacks is in English. */
  language?: Language;
  /** Picks the built-in colours. A `data-fray-theme` on any ancestor does the same, and `--fray-*` variables win. */
  theme?: "light" | "dark";
  /** Makes the browser's Back close an open panel. It adds an entry to the page's history. */
  closeOnBack?: boolean;
  /** Hides the fight screen's map, for a host that has its own, except while the summoned stand on it. */
  noMap?: boolean;
  /** Lets the forms read a trait or a cue back as a sentence while it is typed, and make a sheet by a game's steps. */
  engine?: Pick<Engine, "explain"> & Partial<Pick<Engine, "explainCue" | "make" | "rate" | "roll">>;
}

/** The element that all the CSS is scoped under. FightTable has its own; put one round any form used alone. */
export function FrayRoot(props: RootProps & { class?: string; children: ComponentChildren }) {
  const outer = useContext(Context);
  const {
    language = outer.language,
    closeOnBack = outer.closeOnBack,
    engine = outer.engine,
    noMap = outer.noMap,
  } = props;
  const ref = useRef<HTMLDivElement>(null);
  const element = outer.element ?? ref;
  const settings = useMemo(
    () => ({ say: speaker(language, english), language, closeOnBack, engine, noMap, element, nested: true }),
    [language, closeOnBack, engine, noMap],
  );
  useLayoutEffect(() => (outer.nested ? undefined : guardTaps(ref.current as HTMLElement)), []);
  useLayoutEffect(() => (props.closeOnBack ? watchBack() : undefined), [props.closeOnBack]);
  return (
    <div
      ref={ref}
      class={`fray ${props.class ?? ""}`}
      lang={language?.language ?? "en"}
      data-fray-theme={props.theme}
      onFocusIn={keepKeys}
    >
      <Context.Provider value={settings}>{props.children}</Context.Provider>
    </div>
  );
}

const typedIn = "textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=file])";

/** Foundry suspends its own keys while this mark on the focused element is true. It sees only a shadow's host. */
function keepKeys({ target }: FocusEvent): void {
  const focused = target as HTMLElement;
  const { host } = focused.getRootNode() as Partial<ShadowRoot>;
  (host ?? focused).setAttribute("data-keyboard-focus", String(focused.matches(typedIn)));
}

export const useSettings = () => useContext(Context);

/** Puts a key of the root's language into words. */
export const useSay = (): Say => useSettings().say;
