import { type ComponentType, useEffect } from 'react';
import { createStore } from './store.ts';

/** A component whose code loads on first use or on `preload`. Suspense would hold it back for up to 300 ms. */
export function deferred<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = createStore<{ Component?: ComponentType<Props>; error?: unknown }>({});
  let loading: Promise<void> | undefined;
  const preload = () => {
    loading ??= load().then(
      (Component) => loaded.set({ Component }),
      (error: unknown) => loaded.set({ error }),
    );
  };
  function Deferred(props: Props) {
    const { Component, error } = loaded.use((state) => state);
    useEffect(preload, []);
    if (error) throw error;
    return Component ? <Component {...props} /> : null;
  }
  return Object.assign(Deferred, { preload });
}
