/** Something that components can follow with `useChanges`. */
export class Signal {
  #listeners = new Set<() => void>();

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}

/** Raised for whatever the whole page shows: the route, a toast, a preference, an update. */
export const page = new Signal();
