import { percentDecoded } from '../links.ts';

/** The keys of a JSON pointer that is written as a URI fragment. */
export const pointerKeys = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((key) => percentDecoded(key).replaceAll('~1', '/').replaceAll('~0', '~'));

/** What such a pointer points to, if anything. */
export function pointedTo(root: unknown, pointer: string): unknown {
  let value = root;
  for (const key of pointerKeys(pointer)) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  return value;
}
