// Lets the browser's Back close a panel. A panel adds a history entry with the page's own address, which Back then
// leaves. Taking the entry away when the panel closes would race with the page's own navigation, so it stays for the
// next panel, and Back passes over it when none is open.

const open: (() => void)[] = [];
/** The address of the added entry, while that entry is the current one. */
let added: string | undefined;

function note(): void {
  added = history.state?.frayPanel === location.href ? location.href : undefined;
}

function addEntry(): void {
  if (history.state?.frayPanel !== location.href) history.pushState({ ...history.state, frayPanel: location.href }, "");
  note();
}

function moved(): void {
  const was = added;
  note();
  if (added || was !== location.href) return;
  const close = open.at(-1);
  if (open.length > 1) addEntry();
  if (close) close();
  else history.back();
}

/** Call it before any panel opens, since a reload may have left the page on an added entry. */
export function watchBack(): void {
  note();
  addEventListener("popstate", moved);
}

/** Has Back call `close`. Returns the function to call when the panel has closed. */
export function onBack(close: () => void): () => void {
  open.push(close);
  addEntry();
  return () => void open.splice(open.indexOf(close), 1);
}
