import { createStore } from './store.ts';

const PREFIX = 'wirebench.';
const values = new Map<string, unknown>();
const changes = createStore(0);

function read(key: string): unknown {
  if (!values.has(key)) values.set(key, JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? undefined);
  return values.get(key);
}

export function store(key: string, value: unknown): void {
  values.set(key, value);
  changes.set(changes.get() + 1);
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Past the browser's quota the value lasts until the page closes; an older one must not come back in its place.
    localStorage.removeItem(PREFIX + key);
  }
}

export const stored = <Value>(key: string) => read(key) as Value | undefined;

/** State that survives switching away and reloading. */
export function useStored<Value>(key: string): [Value | undefined, (value: Value | undefined) => void] {
  return [changes.use(() => stored<Value>(key)), (value) => store(key, value)];
}

export function forget(which: (key: string) => boolean): void {
  const saved = Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  for (const key of saved.filter(which)) store(key, undefined);
}
