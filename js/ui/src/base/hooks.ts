import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { asProblem, type Problem } from "./paths.js";

export interface Answered<T> {
  value?: T;
  problem?: Problem;
  /** False while `value` still answers an earlier key. */
  fresh: boolean;
}

/** Asks again whenever `key` changes, and drops answers that come too late. */
export function useAnswer<T>(key: string, ask: () => Promise<T> | T): Answered<T> {
  const [state, setState] = useState<{ key?: string; value?: T; problem?: Problem }>({});
  useLayoutEffect(() => {
    let wanted = true;
    Promise.resolve()
      .then(ask)
      .then(
        (value) => wanted && setState({ key, value }),
        (error) => wanted && setState({ key, problem: asProblem(error) }),
      );
    return () => {
      wanted = false;
    };
  }, [key]);
  return { value: state.value, problem: state.problem, fresh: state.key === key };
}

/** Draws again whenever the source calls back. */
export function useChanges(source: { subscribe(listener: () => void): () => void }): void {
  const [, setCount] = useState(0);
  useLayoutEffect(() => source.subscribe(() => setCount((count) => count + 1)), [source]);
}

/** True from the first time that `wanted` is, so that a fold does not shut under someone mending a mistake. */
export function useOpen(wanted: boolean): [boolean, (open: boolean) => void] {
  const [open, setOpen] = useState(wanted);
  useLayoutEffect(() => {
    if (wanted) setOpen(true);
  }, [wanted]);
  return [open, setOpen];
}

/** Scrolls an element into its panel's sight when `shown` turns true. Not scrollIntoView, which would scroll a host's page too. */
export function useReveal<E extends HTMLElement>(shown: boolean) {
  const ref = useRef<E>(null);
  useEffect(() => {
    const body = ref.current?.closest(".f-body");
    if (!shown || !ref.current || !body) return;
    const [own, room] = [ref.current.getBoundingClientRect(), body.getBoundingClientRect()];
    body.scrollTop += Math.min(own.top - room.top, Math.max(0, own.bottom - room.bottom));
  }, [shown]);
  return ref;
}
