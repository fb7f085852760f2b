import { createStore } from './store.ts';
import { withoutSecrets } from './withoutSecrets.ts';

const PREFIX = 'wirebench.';
/** The keys of what a person types for a server. */
const TYPED = /^(draft|meta|answer|compose)\./;
const values = new Map<string, unknown>();
const changes = createStore(0);
/** The names of the secret fields under each start of a key. */
const marks = new Map<string, string[]>();
let holdsSecret: ((text: string) => Promise<boolean>) | undefined;

function read(key: string): unknown {
  if (!values.has(key)) values.set(key, JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? undefined);
  return values.get(key);
}

/** Secrets stay out of the browser's storage, so they last only until the page closes. */
function persist(key: string, value: unknown): void {
  const drop = () => localStorage.removeItem(PREFIX + key);
  const text = withoutSecrets(
    value,
    [...marks].flatMap(([place, names]) => (key.startsWith(place) ? names : [])),
  );
  if (text === undefined) return drop();
  try {
    localStorage.setItem(PREFIX + key, text);
  } catch {
    // Past the browser's quota the value lasts until the page closes; an older one must not come back in its place.
    return drop();
  }
  if (TYPED.test(key)) void holdsSecret?.(text).then((holds) => holds && values.get(key) === value && drop());
}

/** The page knows a target's secrets only by their masks, so it needs `check` to find one that was typed. */
export function findSecretsWith(check: typeof holdsSecret): void {
  holdsSecret = check;
}

export function store(key: string, value: unknown): void {
  values.set(key, value);
  changes.set(changes.get() + 1);
  persist(key, value);
}

/** Takes fields of these names out of what is stored under the keys that start with `place`, now and later. */
export function keepOut(place: string, names: string[]): void {
  if (names.length === 0) return;
  marks.set(place, names);
  for (const key of values.keys()) if (key.startsWith(place)) persist(key, values.get(key));
}

export const stored = <Value>(key: string) => read(key) as Value | undefined;

/** State that survives switching away and reloading. */
export function useStored<Value>(key: string): [Value | undefined, (value: Value | undefined) => void] {
  return [changes.use(() => stored<Value>(key)), (value) => store(key, value)];
}

export function forget(which: (key: string) => boolean): void {
  const saved = Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  const held = [...values].flatMap(([key, value]) => (value === undefined ? [] : key));
  for (const key of [...saved, ...held].filter(which)) store(key, undefined);
}
