import { useSyncExternalStore } from 'react';

/** A value outside React. `use` renders again only when the part that `pick` returns is a different one. */
export function createStore<State>(initial: State) {
  let state = initial;
  const listeners = new Set<() => void>();
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
  return {
    get: () => state,
    watch: subscribe,
    set: (next: State) => {
      state = next;
      for (const listener of listeners) listener();
    },
    until: (holds: (state: State) => boolean) =>
      new Promise<void>((resolve) => {
        const check = () => holds(state) && resolve(void listeners.delete(check));
        listeners.add(check);
        check();
      }),
    use: function usePart<Part>(pick: (state: State) => Part): Part {
      return useSyncExternalStore(subscribe, () => pick(state));
    },
  };
}
