// Checks of parsed JSON's shape, for data that comes from outside.
import { isObject } from './json/values.ts';

export type Check = (value: unknown) => boolean;

/** A check for each field of `T`, so that a new field cannot go unchecked. */
export type Shape<T> = Record<keyof T, Check>;

export const isString: Check = (value) => typeof value === 'string';
export const isNumber: Check = (value) => typeof value === 'number';
export const isBoolean: Check = (value) => typeof value === 'boolean';

export const oneOf =
  (...allowed: readonly unknown[]): Check =>
  (value) =>
    allowed.includes(value);

export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);

export const maybeText = optional(isString);
export const maybeNumber = optional(isNumber);

export const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);

export const isPairs = listOf((pair) => Array.isArray(pair) && pair.length === 2 && pair.every(isString));

/** The first field of `value` that fails its check. */
export function wrongField(shape: Record<string, Check>, value: Record<string, unknown>): string | undefined {
  for (const field in shape) if (!shape[field]?.(value[field])) return field;
  return undefined;
}

export const shaped =
  (shape: Record<string, Check>): Check =>
  (value) =>
    isObject(value) && wrongField(shape, value) === undefined;
