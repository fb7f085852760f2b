import { JsonIndex } from './json-index.ts';

/** One text for all JSON texts that differ only in layout, key order and escapes. Digits stay as written, unless `number` rewrites them. */
export function canonicalJson(text: string, number = (digits: string) => digits): string {
  const index = new JsonIndex(text);
  const parts: string[] = [];
  const todo: (string | number)[] = [0];
  for (let next = todo.pop(); next !== undefined; next = todo.pop()) {
    if (typeof next === 'string') {
      parts.push(next);
      continue;
    }
    const kind = index.kind(next);
    if (kind !== 'object' && kind !== 'array') {
      const written = kind === 'string' ? JSON.stringify(index.string(next)) : index.slice(next);
      parts.push(kind === 'number' ? number(written) : written);
      continue;
    }
    const entries =
      kind === 'array'
        ? index.children(next).map((child) => ['', child] as const)
        : Array.from(index.members(next), ([key, child]) => [`${JSON.stringify(key)}:`, child] as const).sort(
            ([a], [b]) => (a < b ? -1 : 1),
          );
    parts.push(kind === 'array' ? '[' : '{');
    todo.push(kind === 'array' ? ']' : '}');
    entries.reverse().forEach(([key, child], at) => todo.push(child, at < entries.length - 1 ? `,${key}` : key));
  }
  return parts.join('');
}
