import { useSyncExternalStore } from 'react';
import { Watched } from '../../watched.ts';
import type { Project } from '../project/project.ts';

/** A tab's state, which lasts while other tabs are shown. */
export class Kept<State extends object> extends Watched {
  constructor(public state: State) {
    super();
  }

  readonly set = (change: Partial<State>): void => {
    this.state = { ...this.state, ...change };
    this.announce();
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
