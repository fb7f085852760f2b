// Every file on a disk may share one storage, and a sandboxed frame has none, so the viewer keeps its own in memory.
const values = new Map<string, string>();

Object.defineProperty(window, 'localStorage', {
  value: {
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => void values.set(key, value),
    removeItem: (key) => void values.delete(key),
  } satisfies Partial<Storage>,
});
