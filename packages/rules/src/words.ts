// How messages name things.
import { cutTo, type Exchange, isObject, type JsonPath } from '@wirebench/wire';

const LONGEST = 160;

export const clip = (text: string, longest = LONGEST): string => cutTo(text, longest);

/** A value from the wire, short enough for a message. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'an array';
  if (isObject(value)) return 'an object';
  return typeof value === 'string' ? JSON.stringify(clip(value)) : String(value);
}

/** A path as it is written in code: `result.content[0].text`. */
export function pathText(path: JsonPath): string {
  const steps = path.map((key, index) => {
    if (typeof key === 'number') return `[${key}]`;
    return /^[\w$-]{1,80}$/.test(key) ? `${index > 0 ? '.' : ''}${key}` : `[${quote(key)}]`;
  });
  return clip(steps.join(''), 2 * LONGEST);
}

/** A request as a message names it: `tools/call "search"`. */
export const requestText = ({ method, name }: Pick<Exchange, 'method' | 'name'>): string =>
  name === undefined ? clip(method) : `${clip(method)} ${quote(name)}`;

/** A path without its indexes, so that the same fault in each item of an array is one finding. */
export const pathKey = (path: JsonPath): string => clip(path.filter((key) => typeof key === 'string').join('.'), 400);
