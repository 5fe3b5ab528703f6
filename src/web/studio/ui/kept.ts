import { useSyncExternalStore } from 'react';
import type { Project } from '../project/project.ts';

/** A tab's state, which lasts while other tabs are shown. */
export class Kept<State extends object> {
  readonly #listeners = new Set<() => void>();

  constructor(public state: State) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly set = (change: Partial<State>): void => {
    this.state = { ...this.state, ...change };
    for (const listener of this.#listeners) listener();
  };
}

/** Makes a hook that gives each project a store of its own, and follows its changes. */
export function keptByProject<Store extends Pick<Kept<object>, 'state' | 'subscribe'>>(
  make: () => Store,
): (project: Project) => Store {
  const stores = new WeakMap<Project, Store>();
  return function useKept(project: Project): Store {
    const store = stores.get(project) ?? make();
    stores.set(project, store);
    useSyncExternalStore(store.subscribe, () => store.state);
    return store;
  };
}
