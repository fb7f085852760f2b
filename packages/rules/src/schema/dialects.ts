import type { JsonObject } from '@wirebench/wire';

export type Dialect = '4' | '7' | '2019-09' | '2020-12';

const DIALECTS: [RegExp, Dialect][] = [
  [/^https?:\/\/json-schema\.org\/draft\/2020-12\/schema#?$/, '2020-12'],
  [/^https?:\/\/json-schema\.org\/draft\/2019-09\/schema#?$/, '2019-09'],
  [/^https?:\/\/json-schema\.org\/draft-0[67]\/schema#?$/, '7'],
  [/^https?:\/\/json-schema\.org\/draft-04\/schema#?$/, '4'],
];

/** Before 2025-11-25 no default was named, and the SDKs wrote draft-07. Undefined for a dialect that is not known. */
export function dialectOf({ $schema }: JsonObject, revision: string): Dialect | undefined {
  if (typeof $schema !== 'string') return revision >= '2025-11-25' ? '2020-12' : '7';
  return DIALECTS.find(([pattern]) => pattern.test($schema))?.[1];
}
