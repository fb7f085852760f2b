import { isObject, objectText } from '@wirebench/wire';

/** JSON text that goes into a request as it is. */
export class Verbatim {
  constructor(readonly text: string) {}
}

/** As `JSON.stringify`, which on Node 20 has no way to keep digits. Providers refuse half a surrogate pair. */
export function requestJson(value: unknown): string {
  if (value instanceof Verbatim) return value.text;
  if (Array.isArray(value)) return `[${value.map(requestJson).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(typeof value === 'string' ? Buffer.from(value).toString() : value);
  return objectText(Object.entries(value).map(([key, each]) => [key, each === undefined ? each : requestJson(each)]));
}

/** Providers refuse an empty list where they take a missing one. */
export const unlessEmpty = <Item>(list: Item[] | undefined): Item[] | undefined => (list?.length ? list : undefined);
