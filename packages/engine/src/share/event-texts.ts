import { isObject } from '@wirebench/wire';

/** The fields that hold one of the format's own words. */
const FIXED = new Set([
  'type',
  'from',
  'by',
  'encoding',
  'era',
  'kind',
  'outcome',
  'step',
  'transport',
  'only',
  'startedAt',
]);
const ENCODED_HEADER = /^=\?base64\?(.*)\?=$/s;

/** With `binary`, each character of the text is one byte. */
export type Rewrite = (text: string, binary?: boolean) => string;

function rewriteBytes(base64: string, rewrite: Rewrite): string {
  const bytes = Buffer.from(base64, 'base64').toString('latin1');
  const changed = rewrite(bytes, true);
  return changed === bytes ? base64 : Buffer.from(changed, 'latin1').toString('base64');
}

function rewriteValue(value: unknown, rewrite: Rewrite, fixed: boolean): unknown {
  if (typeof value === 'string') {
    const encoded = ENCODED_HEADER.exec(value)?.[1];
    return encoded === undefined ? rewrite(value) : `=?base64?${rewriteBytes(encoded, rewrite)}?=`;
  }
  if (!Array.isArray(value)) return isObject(value) ? rewriteTexts(value, rewrite, fixed) : value;
  const items = value.map((item) => rewriteValue(item, rewrite, false));
  return items.every((item, index) => item === value[index]) ? value : items;
}

function rewriteField(line: object, key: string, value: unknown, rewrite: Rewrite): unknown {
  if (key === 'text' && 'encoding' in line && typeof value === 'string') return rewriteBytes(value, rewrite);
  // The names of variables are the person's text too.
  if (key === 'env' && isObject(value)) {
    const pairs = Object.entries(value);
    const changed = rewriteValue(pairs, rewrite, false) as typeof pairs;
    return changed === pairs ? value : Object.fromEntries(changed);
  }
  return rewriteValue(value, rewrite, key === 'target');
}

/** An event or a header with every text rewritten, in fields unknown here too; the same object if none changed. */
export function rewriteTexts<Line extends object>(line: Line, rewrite: Rewrite, fixed = true): Line {
  let out = line;
  for (const [key, value] of Object.entries(line)) {
    if (typeof value === 'number' || (fixed && FIXED.has(key))) continue;
    const changed = rewriteField(line, key, value, rewrite);
    if (changed !== value) out = { ...out, [key]: changed };
  }
  return out;
}
