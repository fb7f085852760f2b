import { type JsonPath, skipSpace, stringEnd, stringOf } from '@wirebench/wire';

/** The path of the first key that an object of this JSON text has twice. One pass, where spans would take one a level. */
export function duplicateKey(text: string): JsonPath | undefined {
  const open: { keys?: Set<string>; at: string | number }[] = [];
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    const inner = open[open.length - 1];
    if (char === '{') open.push({ keys: new Set(), at: '' });
    else if (char === '[') open.push({ at: 0 });
    else if (char === '}' || char === ']') open.pop();
    else if (char === ',' && typeof inner?.at === 'number') inner.at++;
    else if (char === '"') {
      const end = stringEnd(text, at);
      if (inner?.keys && text[skipSpace(text, end)] === ':') {
        inner.at = stringOf(text, { start: at, end });
        if (inner.keys.has(inner.at)) return structuredClone(open.map((each) => each.at));
        inner.keys.add(inner.at);
      }
      at = end - 1;
    }
  }
  return undefined;
}
