// Where one JSON Schema refuses a value that another accepts.
import { asArray, asObject, asString, asStrings, type JsonObject } from '../json/values.ts';
import { addTo } from '../maps.ts';
import { type Case, SchemaCases, TooComplex } from './schema-cases.ts';
import { type Limit, tighterLimits } from './schema-limits.ts';

/** `at` leads to a value: null stands for every item of an array, or every member that has no schema of its own. */
export type Narrowing = { at: (string | number | null)[] } & (
  | { kind: 'required' | 'refused' | 'closed' | 'unknown' }
  /** Types and values that are lost. */
  | { kind: 'lost'; types: string[]; values: string[] }
  /** A whole type gave way to these values. */
  | { kind: 'listed'; values: string[] }
  | ({ kind: 'limit' } & Limit)
);

const MOST_STEPS = 500_000;
const MOST_DEPTH = 200;
const MOST_FOUND = 100;

const below = (key: string | number | null, found: Narrowing[]) =>
  found.map(
    (each): Narrowing =>
      key === null && each.kind === 'refused' && each.at.length === 0
        ? { at: [], kind: 'closed' }
        : { ...each, at: [key, ...each.at] },
  );

const namesIn = ({ parts }: Case, pick: (part: JsonObject) => unknown[]) => new Set(asStrings(parts.flatMap(pick)));
const declared = (of: Case, keyword = 'properties') => namesIn(of, (part) => Object.keys(asObject(part[keyword])));
const required = (of: Case) => namesIn(of, (part) => asArray(part.required));

/** The schemas that the member `name` of `properties` or `patternProperties` must meet; with no name, any other member. */
function memberSchemas({ parts }: Case, name?: string, keyword = 'properties'): unknown[] {
  const has = (part: JsonObject) => name !== undefined && Object.hasOwn(asObject(part[keyword]), name);
  const rest = (part: JsonObject) => part.additionalProperties ?? (parts.some(has) || part.unevaluatedProperties);
  return parts.map((part) => (has(part) ? asObject(part[keyword])[name ?? ''] : rest(part)));
}

const tupleOf = (part: JsonObject) => asArray(part.prefixItems ?? part.items);
const itemSchemas = ({ parts }: Case, index: number) =>
  parts.map(
    (part) =>
      tupleOf(part)[index] ?? (Array.isArray(part.items) ? part.additionalItems : part.items) ?? part.unevaluatedItems,
  );

const constrains = (schema: unknown) => schema !== undefined && schema !== true;
const isTag = (each: Narrowing) => each.kind === 'lost' && each.at.length === 1 && each.types.length === 0;

class Comparison {
  private steps = 0;
  private depth = 0;
  private readonly ids = new Map<unknown, number>();
  private readonly known = new Map<string, Narrowing[]>();
  private readonly wide: SchemaCases;
  private readonly narrow: SchemaCases;

  constructor(wide: unknown, narrow: unknown) {
    this.wide = new SchemaCases(wide, this.spend);
    this.narrow = new SchemaCases(narrow, this.spend);
  }

  schemas(wide: unknown[], narrow: unknown[]): Narrowing[] {
    if (!narrow.some(constrains)) return [];
    const key = `${this.keyOf(wide, this.wide)} ${this.keyOf(narrow, this.narrow)}`;
    const known = this.known.get(key);
    if (known) return known;
    if (++this.depth > MOST_DEPTH) throw new TooComplex();
    // A recursive schema comes back to this pair, and has nothing to add there.
    this.known.set(key, []);
    const found = this.cases(this.wide.of(wide), this.narrow.of(narrow));
    this.known.set(key, found);
    this.depth--;
    return found;
  }

  private readonly spend = (steps: number): void => {
    this.steps += steps;
    if (this.steps > MOST_STEPS) throw new TooComplex();
  };

  /** The same for every bare reference to one schema. */
  private keyOf(schemas: unknown[], document: SchemaCases): string {
    const ids = schemas.filter(constrains).map((each) => {
      const schema = (Object.keys(asObject(each)).length === 1 && document.refs.target(asObject(each))) || each;
      if (!this.ids.has(schema)) this.ids.set(schema, this.ids.size);
      return this.ids.get(schema);
    });
    return [...new Set(ids)].join();
  }

  private cases(wide: Case[], narrow: Case[]): Narrowing[] {
    if (narrow.length === 0) return wide.length > 0 ? [{ at: [], kind: 'refused' }] : [];
    const offered = new Map<string, Case[]>();
    for (const each of narrow) {
      const key = each.value ?? each.type;
      addTo(offered, key, each);
    }
    const found = new Map<string, Narrowing>();
    const [types, values] = [new Set<string>(), new Set<string>()];
    const note = (each: Narrowing) => found.size < MOST_FOUND && found.set(JSON.stringify(each), each);
    for (const each of wide) {
      const candidates = [each.value, each.type].flatMap((key) => offered.get(key ?? '') ?? []);
      if (candidates.length > 0) for (const narrowing of this.closest(each, candidates)) note(narrowing);
      else if (each.value !== undefined) values.add(each.value);
      else types.add(each.type);
    }
    const listed = narrow.filter(({ type }) => types.has(type));
    for (const { type } of listed) types.delete(type);
    if (listed.length > 0) note({ at: [], kind: 'listed', values: listed.flatMap(({ value }) => value ?? []) });
    if (types.size + values.size > 0) note({ at: [], kind: 'lost', types: [...types], values: [...values] });
    return [...found.values()];
  }

  /** Nothing if one of the candidates accepts all of `wide`, and else what the nearest one refuses. */
  private closest(wide: Case, candidates: Case[]): Narrowing[] {
    let best: Narrowing[] | undefined;
    const distance = (found: Narrowing[]) => found.length + (found.some(isTag) ? MOST_FOUND : 0);
    for (const candidate of candidates) {
      const found = this.within(wide, candidate);
      if (found.length === 0) return found;
      if (!best || distance(found) < distance(best)) best = found;
    }
    // A branch whose tag is gone was removed, and how it differs from the others is beside the point.
    return (candidates.length > 1 && best?.some(isTag) ? best.filter(isTag) : best) ?? [];
  }

  private within(wide: Case, narrow: Case): Narrowing[] {
    this.spend(1);
    const limits = [...tighterLimits(wide, narrow), ...this.newOutsideRefs(wide, narrow)];
    const own = limits.map((limit): Narrowing => ({ at: [], kind: 'limit', ...limit }));
    if (wide.value !== undefined) return own;
    if (wide.type === 'object') return [...own, ...this.members(wide, narrow)];
    return wide.type === 'array' ? [...own, ...this.items(wide, narrow)] : own;
  }

  private newOutsideRefs(wide: Case, narrow: Case): Limit[] {
    const unknown = narrow.parts.filter(
      (part) => part.$ref !== undefined && this.narrow.refs.target(part) === undefined,
    );
    return unknown
      .filter(({ $ref }) => !wide.parts.some((part) => part.$ref === $ref))
      .map(({ $ref }) => ({ tight: `$ref ${asString($ref)}` }));
  }

  /** A member that only `narrow` declares is left out: nobody was told to send it. */
  private *members(wide: Case, narrow: Case): Generator<Narrowing> {
    const had = required(wide);
    for (const name of required(narrow)) if (!had.has(name)) yield { at: [name], kind: 'required' };
    const pair = (name?: string, keyword?: string) => {
      this.spend(1);
      return this.schemas(memberSchemas(wide, name, keyword), memberSchemas(narrow, name, keyword));
    };
    for (const name of declared(wide)) yield* below(name, pair(name));
    for (const pattern of declared(wide, 'patternProperties')) yield* below(null, pair(pattern, 'patternProperties'));
    yield* below(null, pair());
    const names = ({ parts }: Case) => [{ type: 'string' }, ...parts.map((part) => part.propertyNames)];
    if (narrow.parts.some((part) => part.propertyNames !== undefined))
      yield* below(null, this.schemas(names(wide), names(narrow)));
  }

  private *items(wide: Case, narrow: Case): Generator<Narrowing> {
    const fixed = Math.max(...[...wide.parts, ...narrow.parts].map((part) => tupleOf(part).length));
    for (let index = 0; index <= fixed; index++)
      yield* below(index < fixed ? index : null, this.schemas(itemSchemas(wide, index), itemSchemas(narrow, index)));
  }
}

/** Where `narrow` may refuse a value that `wide` accepts, of those that also meet `given`. */
export function narrowings(wide: unknown, narrow: unknown, given?: JsonObject): Narrowing[] {
  try {
    return new Comparison(wide, narrow).schemas([wide, given], [narrow]);
  } catch (error) {
    if (error instanceof TooComplex) return [{ at: [], kind: 'unknown' }];
    throw error;
  }
}
