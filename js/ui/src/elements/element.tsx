import css from "fray:style/element";
import type { Language } from "fray-engine/words";
import { type ComponentChildren, render } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Problems } from "../base/bits.js";
import { asProblem } from "../base/paths.js";
import { FrayRoot } from "../base/root.js";
import type { FrayElement } from "./types.js";

/** What tells one kind of element from another. */
export interface Kind<E extends FrayElement> {
  /** Setting any of these draws the element again. */
  properties: (keyof E & string)[];
  /** Properties that are worked out when read. */
  getters?: Record<string, (element: E) => unknown>;
  /** The class of the root, and any CSS for the host. */
  class: string;
  css?: string;
  /** The language when the element has none of its own. */
  language(element: E): Language | undefined;
  View(props: { element: E }): ComponentChildren;
}

/** Shows what went wrong, such as a closed fight, until the element is given something else. */
function Boundary({ attempt, children }: { attempt: number; children: ComponentChildren }) {
  const [error, reset] = useErrorBoundary();
  useLayoutEffect(() => void (error && reset()), [attempt]);
  return error ? <Problems list={[asProblem(error)]} /> : children;
}

/** Makes a new class each time, since a class can have only one tag, and Node has no HTMLElement to extend. */
export function elementClass<E extends FrayElement>(kind: Kind<E>): CustomElementConstructor {
  // A constructed sheet needs no 'unsafe-inline', but serves only the window that made it.
  const sheets = new WeakMap<object, CSSStyleSheet>();
  function sheetFor(view: typeof globalThis) {
    const sheet = sheets.get(view.document) ?? new view.CSSStyleSheet();
    if (!sheets.has(view.document)) sheet.replaceSync(css + (kind.css ?? ""));
    sheets.set(view.document, sheet);
    return sheet;
  }
  const properties = ["engine", "language", ...kind.properties];

  return class Drawn extends HTMLElement {
    static observedAttributes = ["theme", "close-on-back", "no-map"];
    readonly #values = new Map<string, unknown>();
    readonly #frame = Object.assign(document.createElement("div"), { className: "f-shadow" });
    readonly #shadow = this.attachShadow({ mode: "open" });
    #draws = 0;
    #due = false;

    static {
      for (const name of properties) {
        Object.defineProperty(Drawn.prototype, name, {
          get() {
            return this.#values.get(name);
          },
          set(value) {
            this.#values.set(name, value ?? undefined);
            this.#drawSoon();
          },
        });
      }
      for (const [name, read] of Object.entries(kind.getters ?? {})) {
        Object.defineProperty(Drawn.prototype, name, {
          get() {
            return read(this);
          },
        });
      }
    }

    constructor() {
      super();
      this.#shadow.append(this.#frame);
      // What a page set before this module had loaded would hide the setters.
      for (const name of properties.filter((name) => Object.hasOwn(this, name))) {
        this.#values.set(name, Reflect.get(this, name) ?? undefined);
        Reflect.deleteProperty(this, name);
      }
    }

    connectedCallback() {
      const view = this.ownerDocument.defaultView;
      if (view) this.#shadow.adoptedStyleSheets = [sheetFor(view)];
      this.#drawSoon();
    }
    disconnectedCallback() {
      this.#drawSoon();
    }
    attributeChangedCallback() {
      this.#drawSoon();
    }

    /** Waits, so that properties can be set in any order. */
    #drawSoon() {
      if (this.#due) return;
      this.#due = true;
      queueMicrotask(() => {
        this.#due = false;
        render(this.isConnected ? this.#content() : null, this.#frame);
      });
    }

    #content() {
      const element = this as unknown as E;
      return (
        <FrayRoot
          class={kind.class}
          language={element.language ?? kind.language(element)}
          engine={element.engine}
          theme={this.getAttribute("theme") === "dark" ? "dark" : "light"}
          noMap={this.hasAttribute("no-map")}
          closeOnBack={this.hasAttribute("close-on-back")}
        >
          <Boundary attempt={++this.#draws}>
            <kind.View element={element} />
          </Boundary>
        </FrayRoot>
      );
    }
  };
}
