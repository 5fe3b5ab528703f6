/** Something that changes, in the shape that `useSyncExternalStore` follows. */
export class Watched {
  readonly #listeners = new Set<() => void>();

  /** Calls `listener` after each change. Returns a function that stops the calls. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  announce(): void {
    for (const listener of this.#listeners) listener();
  }
}
