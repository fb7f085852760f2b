// One thing that a host is known to do with tools, and the pieces that such checks are made of.
import { asArray, asObject, type HostEffect, type JsonObject, type JsonPath, MODERN_REVISION } from '@wirebench/wire';
import { KEYWORDS } from '../schema/keywords.ts';
import type { Dialect } from '../schema/dialects.ts';
import { faultsOf } from '../shapes/shape.ts';
import { SCHEMA_INVALID } from '../spec/schemas.ts';
import { pathText } from '../words.ts';
import type { ToolShape } from './tool-shape.ts';

export interface Fault {
  /** From the tool. */
  path: JsonPath;
  /** What is there, as a clause: "its name has a dot". */
  what: string;
}

export interface Quirk {
  /** What the host does about it. */
  effect: HostEffect;
  title: string;
  fix: string;
  source: string;
  /** When the source saw it, as YYYY-MM, if it says. */
  seen?: string;
  /** It holds for most tools, or another rule says it already, so it is a finding only where its host is named. */
  routine?: true;
  inTool?(tool: ToolShape): Fault | undefined;
  /** The most tools that the host takes. */
  mostTools?: number;
}

type Test = (tool: ToolShape) => Fault | undefined;

/** `allowed` is the inside of a character class. */
export function nameWithin(allowed: string, longest = Infinity): Test {
  const other = new RegExp(`[^${allowed}]`, 'u');
  return ({ name }) => {
    const char = other.exec(name)?.[0];
    if (char !== undefined) return { path: ['name'], what: `its name has the character ${JSON.stringify(char)}` };
    if (name.length <= longest) return undefined;
    return { path: ['name'], what: `its name has ${name.length} characters, and the limit is ${longest}` };
  };
}

export const at = (path: JsonPath, what: string): Fault => ({ path, what: `${pathText(path)} ${what}` });

/** The first schema of which `wrong` has something to say. */
export const anySchema =
  (wrong: (schema: JsonObject) => string | false | undefined): Test =>
  ({ nodes }) => {
    for (const { schema, path } of nodes) {
      const what = wrong(schema);
      if (what) return at(path, what);
    }
    return undefined;
  };

const uses = (schema: JsonObject, keywords: string[]) => {
  const used = keywords.find((keyword) => keyword in schema);
  return used && `uses ${used}`;
};

export const anyKeyword = (...keywords: string[]): Test => anySchema((schema) => uses(schema, keywords));

export const rootKeyword =
  (...keywords: string[]): Test =>
  ({ root }) => {
    const used = keywords.find((keyword) => keyword in root);
    return used === undefined ? undefined : at(['inputSchema', used], 'is at the top level');
  };

/** The first keyword that is wrong in the host's dialect, whichever one the schema declares. */
export const invalidIn =
  (dialect: Dialect): Test =>
  ({ nodes }) => {
    for (const { schema, path } of nodes)
      for (const [keyword, value] of Object.entries(schema)) {
        // A tuple has a quirk of its own.
        const shape = keyword === 'items' && Array.isArray(value) ? undefined : KEYWORDS[dialect].get(keyword);
        const [fault] = shape ? faultsOf(shape, value, SCHEMA_INVALID, MODERN_REVISION) : [];
        if (fault?.rule === SCHEMA_INVALID) return at([...path, keyword, ...fault.path], fault.problem);
      }
    return undefined;
  };

export const hasType = ({ type }: JsonObject, name: string): boolean => type === name || asArray(type).includes(name);

export const typeList: Test = anySchema(({ type }) => Array.isArray(type) && 'has a list of types');

/** The first name in `required` that is not among the `properties`. */
export const unknownRequired = ({ required, properties }: JsonObject): unknown =>
  asArray(required).find((name) => typeof name === 'string' && !Object.hasOwn(asObject(properties), name));
