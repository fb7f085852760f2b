// Turns the validator's errors into a few statements about the value.
import type { OutputUnit } from '@cfworker/json-schema';
import { asObject, hasMask, type JsonObject, type JsonPath, pointerKeys } from '@wirebench/wire';
import { quote } from '../words.ts';

export interface Mismatch {
  path: JsonPath;
  /** Continues a sentence whose subject is the value at `path`. */
  problem: string;
}

/** These only say that something inside them failed. */
const WRAPPERS =
  /^(properties|patternProperties|additionalProperties|unevaluatedProperties|items|prefixItems|additionalItems|unevaluatedItems|allOf|if|\$ref|\$dynamicRef|\$recursiveRef|dependentSchemas)$/;
const MOST_MISMATCHES = 3;

export function explain(errors: OutputUnit[], root: unknown, masked: boolean): Mismatch[] {
  const found: Mismatch[] = [];
  let choice: string | undefined;
  for (const { keyword, keywordLocation, instanceLocation, error } of errors) {
    // A choice fails as a whole, and its branches say little. The failure of a `false` schema has no place of its own.
    if (choice !== undefined && (keyword === 'false' || keywordLocation.startsWith(`${choice}/`))) continue;
    choice = /^(anyOf|oneOf|contains|propertyNames)$/.test(keyword) ? keywordLocation : undefined;
    if (WRAPPERS.test(keyword)) continue;
    let value = root;
    const path = pointerKeys(instanceLocation).map((key) => {
      const index = Array.isArray(value) ? Number(key) : key;
      value = (value as JsonObject)[key];
      return index;
    });
    if (
      masked &&
      (keyword === 'required'
        ? Object.keys(asObject(value)).some(hasMask)
        : hasMask(JSON.stringify([path.at(-1), value])))
    )
      continue;
    if (found.push(worded(keyword, error, value, path)) === MOST_MISMATCHES) break;
  }
  return found;
}

function worded(keyword: string, error: string, value: unknown, path: JsonPath): Mismatch {
  const missing = keyword === 'required' ? /"([^]*)"\.$/.exec(error)?.[1] : undefined;
  if (missing !== undefined) return { path, problem: `lacks the required ${quote(missing)}` };
  if (keyword === 'false') return { path, problem: 'is not allowed' };
  if (keyword === 'type')
    return { path, problem: `is ${quote(value)}, not of type ${error.replace(/^.*Expected |\.$/g, '')}` };
  if (keyword === 'format') return { path, problem: `is ${quote(value)}, which does not match its pattern` };
  return { path, problem: `is ${quote(value)}, which breaks "${keyword}"` };
}
