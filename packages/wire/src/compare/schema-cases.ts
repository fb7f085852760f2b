// A JSON Schema as the separate cases of what it accepts, with references followed and combinators multiplied out.
import { asArray, isObject, type JsonObject, jsonTypeOf } from '../json/values.ts';
import { SchemaRefs } from '../schema/refs.ts';
import { canonicalJson } from './canonical.ts';

/** One type, or one value of it, that must meet every one of `parts`. */
export interface Case {
  type: string;
  /** JSON text, where the case is a single value. */
  value?: string;
  parts: JsonObject[];
}

/** The schemas take more work to compare than is allowed. */
export class TooComplex extends Error {}

const TYPES = ['object', 'array', 'string', 'integer', 'number', 'boolean', 'null'];
const FEW_VALUES: Partial<Record<string, unknown[]>> = { boolean: [true, false], null: [null] };

const typeOf = (value: unknown) => (Number.isInteger(value) ? 'integer' : jsonTypeOf(value));

export const valueText = (value: unknown): string =>
  typeof value === 'object' ? canonicalJson(JSON.stringify(value)) : JSON.stringify(value);

/** Whole numbers and the others are cases of their own, so `number` stands for both. */
function admits({ type, nullable }: JsonObject, wanted: string): boolean {
  const named = [type ?? wanted, nullable === true && 'null'].flat();
  return named.includes(wanted) || (wanted === 'integer' && named.includes('number'));
}

function listedValues(parts: JsonObject[]): unknown[] | undefined {
  const lists = parts.flatMap((part) =>
    'const' in part ? [[part.const]] : Array.isArray(part.enum) ? [asArray(part.enum)] : [],
  );
  const others = lists.slice(1).map((list) => new Set(list.map(valueText)));
  return lists[0]?.filter((value) => others.every((list) => list.has(valueText(value))));
}

function casesOf(parts: JsonObject[]): Case[] {
  const types = TYPES.filter((type) => parts.every((part) => admits(part, type)));
  const single = (value: unknown): Case => ({ type: typeOf(value), value: valueText(value), parts });
  const values = listedValues(parts);
  if (values) return values.map(single).filter(({ type }) => types.includes(type));
  return types.flatMap((type) => FEW_VALUES[type]?.map(single) ?? [{ type, parts }]);
}

/** One schema document. Nothing is ever fetched. */
export class SchemaCases {
  readonly refs: SchemaRefs;

  /** `spend` is told of the work done, and may throw `TooComplex`. */
  constructor(
    root: unknown,
    private readonly spend: (steps: number) => void,
  ) {
    this.refs = new SchemaRefs(root);
  }

  /** What meets all of `schemas`. `oneOf` is read as `anyOf`. */
  of(schemas: unknown[]): Case[] {
    const cases: Case[] = [];
    // A choice that is still to be made stands in `todo` as an array.
    const ways = [{ parts: new Set<JsonObject>(), todo: schemas.filter((each) => !Array.isArray(each)) }];
    for (let way = ways.pop(); way; way = ways.pop()) {
      const { parts, todo } = way;
      let next: unknown;
      while (todo.length > 0 && next !== false && !Array.isArray(next)) {
        this.spend(1);
        next = todo.pop();
        if (!isObject(next) || parts.has(next)) continue;
        parts.add(next);
        for (const each of [next.anyOf, next.oneOf]) if (Array.isArray(each)) todo.unshift(each);
        for (const each of [this.refs.target(next), ...asArray(next.allOf)]) if (!Array.isArray(each)) todo.push(each);
      }
      for (const branch of asArray(next).toReversed()) {
        this.spend(parts.size + todo.length);
        ways.push({ parts: new Set(parts), todo: [...todo, branch] });
      }
      if (next !== false && !Array.isArray(next)) for (const each of casesOf([...parts])) cases.push(each);
    }
    this.spend(cases.length);
    return cases;
  }
}
