// Parts of the screen that are fetched when they are first wanted, each with its own styles and English.

import { speaker } from "fray-engine/words";
import type { ComponentType } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Problems } from "./bits.js";
import { useAnswer } from "./hooks.js";
import { english, type Say, useSay, useSettings } from "./root.js";

/** A component that stands for one in another file. `Waiting` holds its place until that has come. */
export function later<P extends object>(fetch: () => Promise<ComponentType<P>>, Waiting?: ComponentType<P>) {
  let Part: ComponentType<P> | undefined;
  return (props: P) => {
    const say = useSay();
    const { problem } = useAnswer("", async () => {
      Part ??= await fetch();
    });
    if (Part) return <Part {...props} />;
    return problem ? <Problems list={[{ message: say("ui.unfetched") }]} /> : Waiting ? <Waiting {...props} /> : null;
  };
}

const styled = new WeakMap<CSSStyleSheet, string>();

/** Gives a part's CSS, from `fray:style/<name>`, to the page or the shadow that it is drawn in. */
export function useStyle(css: string): void {
  const { element } = useSettings();
  // At every draw, since an element that moves to another window starts its sheets afresh.
  const adopt = () => {
    const root = element?.current?.getRootNode() as Document | ShadowRoot | undefined;
    const view = element?.current?.ownerDocument.defaultView;
    if (!view || !root?.adoptedStyleSheets || root.adoptedStyleSheets.some((one) => styled.get(one) === css)) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    styled.set(sheet, css);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  };
  // Before its children measure themselves, unless the root too is being drawn for the first time.
  adopt();
  useLayoutEffect(() => queueMicrotask(adopt));
}

/** As `useSay`, with a part's own English behind the root's language. */
export function useWords(messages: Record<string, string>): Say {
  const { language } = useSettings();
  return useMemo(() => speaker(language, { language: "en", messages }, english), [language]);
}
