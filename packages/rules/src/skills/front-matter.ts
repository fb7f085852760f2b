import { isObject, type JsonObject, type JsonPath, messageOf } from '@wirebench/wire';
import { parse } from 'yaml';

/** The parser cannot be interrupted. Real front matter is a hundred times shorter. */
export const LONGEST_FRONT_MATTER = 128 * 1024;

export function parseFrontMatter(yaml: string): { fields: JsonObject } | { problem: string } {
  try {
    // The check for repeated keys takes quadratic time.
    const options = { maxAliasCount: 100, uniqueKeys: false, prettyErrors: false, logLevel: 'error' } as const;
    const fields: unknown = parse(yaml, options);
    return isObject(fields) ? { fields } : { problem: 'it is not a mapping of fields' };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

export interface FieldDifference {
  path: JsonPath;
  inFile: unknown;
  inEntry: unknown;
}

const own = (holder: object, key: string): unknown =>
  Object.hasOwn(holder, key) ? (holder as JsonObject)[key] : undefined;

/** Goes no deeper than the entry, which is JSON, so YAML that refers to itself ends too. */
export function* fieldDifferences(
  inFile: unknown,
  inEntry: unknown,
  isHidden: (value: unknown) => boolean,
  path: JsonPath = [],
): Generator<FieldDifference> {
  const lists = Array.isArray(inFile) && Array.isArray(inEntry);
  if (lists || (isObject(inFile) && isObject(inEntry))) {
    const keys = [...new Set([...Object.keys(inEntry), ...Object.keys(inFile)])];
    const hiddenKey = keys.some(isHidden);
    for (const key of keys) {
      const [left, right] = [own(inFile, key), own(inEntry, key)];
      if (hiddenKey && (left === undefined || right === undefined)) continue;
      yield* fieldDifferences(left, right, isHidden, [...path, lists ? Number(key) : key]);
    }
  } else if (inFile !== inEntry) {
    const inBoth = inFile !== undefined && inEntry !== undefined;
    if (!(inBoth && (isHidden(inFile) || isHidden(inEntry)))) yield { path, inFile, inEntry };
  }
}
