// A tap often changes what is under the finger, so the second half of a double tap would do something unmeant.

/** A double tap's halves are up to 150 ms apart. Nobody reads a new screen and aims again this quickly. */
const ECHO_MS = 250;
const ECHO_PIXELS = 24;
const CONTROLS = "button, a, summary, label, input[type=checkbox], input[type=radio]";

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Drops a second tap on the spot of the first, unless the first was on a control marked `data-repeats`.
 * Returns the function that stops.
 */
export function guardTaps(root: HTMLElement): () => void {
  let last: MouseEvent | undefined;
  let echoing = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function echoes(event: MouseEvent): boolean {
    if (!last) return false;
    const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) <= ECHO_PIXELS;
    // A busy page hears the second tap late, so the tap's own time counts too.
    return near && ("tapped" in root.dataset || event.timeStamp - last.timeStamp < ECHO_MS);
  }

  /** The CSS covers the spot, so that a text box or a list that slides under it does not open either. */
  function shield(tap: MouseEvent): void {
    last = tap;
    root.style.setProperty("--f-tap", `${tap.clientY - ECHO_PIXELS}px auto auto ${tap.clientX - ECHO_PIXELS}px`);
    root.dataset.tapped = "";
    clearTimeout(timer);
    // The wait starts once the tap's own work is done.
    timer = setTimeout(() => {
      timer = setTimeout(() => delete root.dataset.tapped, ECHO_MS);
    });
  }

  const stop = new AbortController();
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) =>
    root.addEventListener(type, listener, { capture: true, signal: stop.signal });
  on("pointerdown", (event) => {
    echoing = echoes(event);
  });
  on("mousedown", (event) => echoing && swallow(event));
  on("click", (event) => {
    // A click from the keyboard, or from a script, has no count.
    if (event.detail === 0) return;
    if (echoing) return swallow(event);
    const target = event.target as Element;
    const acts = target.matches("dialog") || target.closest(CONTROLS);
    if (acts && !target.closest("[data-repeats]")) shield(event);
  });
  // A held Enter would press each button that the focus moves on to.
  on("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event));
  return () => {
    stop.abort();
    clearTimeout(timer);
  };
}
