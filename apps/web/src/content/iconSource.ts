import { asArray, asObject, asString } from '@wirebench/wire';
import { byteLength, dataUrl, essenceOf, imageTypeOf } from './bytes.ts';

const ALLOWED = new Set(['image/png', 'image/jpeg', 'image/webp', 'image/svg+xml']);
const LONGEST_SOURCE = 200_000;
const MAX_CANDIDATES = 16;

function safeSource(src = ''): string | undefined {
  const [, declared, base64] = (src.length <= LONGEST_SOURCE && /^data:([^,]*);base64,(.+)$/is.exec(src)) || [];
  if (!base64 || !byteLength(base64)) return undefined;
  const type = imageTypeOf(base64);
  const generic = ['', 'application/octet-stream'].includes(essenceOf(declared));
  return type && ALLOWED.has(type) && (generic || essenceOf(declared) === type) ? dataUrl(type, base64) : undefined;
}

/** The data: URL of the first safe icon for this theme, or else for any theme, or else for the other one. */
export function iconSource(icons: unknown, theme: 'light' | 'dark'): string | undefined {
  const rank = (icon: Record<string, unknown>) => (icon.theme === theme ? 0 : icon.theme === undefined ? 1 : 2);
  const candidates = asArray(icons).slice(0, MAX_CANDIDATES).map(asObject);
  for (const icon of candidates.toSorted((a, b) => rank(a) - rank(b))) {
    const source = safeSource(asString(icon.src));
    if (source) return source;
  }
  return undefined;
}
