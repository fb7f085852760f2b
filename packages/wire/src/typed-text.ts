// Turns what a person types for one field into JSON text, by the field's schema. Digits are kept as typed.
import { kindOf } from './json/spans.ts';
import {
  asArray,
  asObject,
  asString,
  asStrings,
  isObject,
  type JsonObject,
  jsonTypeOf,
  parseJson,
} from './json/values.ts';
import { SchemaRefs } from './schema/refs.ts';

const isWhole = (digits: string) => Number.isInteger(Number(digits));

/** All that a schema says about one place, gathered through `$ref`, `allOf`, `anyOf` and `oneOf`. */
export class FieldSchema {
  private readonly parts: JsonObject[];

  constructor(
    private readonly root: unknown,
    starts: unknown[] = [root],
    private readonly refs = new SchemaRefs(root),
  ) {
    // A set is walked while it grows, and takes each part once, so a cycle of references ends.
    const parts = new Set(starts.filter(isObject));
    for (const each of parts) {
      const { allOf, anyOf, oneOf } = each;
      const more = [refs.target(each), ...asArray(allOf), ...asArray(anyOf), ...asArray(oneOf)];
      for (const part of more.filter(isObject)) parts.add(part);
    }
    this.parts = [...parts];
  }

  get names(): string[] {
    return [...new Set(this.parts.flatMap((part) => Object.keys(asObject(part.properties))))];
  }

  requires(name: string): boolean {
    return this.parts.some((part) => asArray(part.required).includes(name));
  }

  property(name: string): FieldSchema {
    return new FieldSchema(
      this.root,
      this.parts.map(({ properties, additionalProperties }) => asObject(properties)[name] ?? additionalProperties),
      this.refs,
    );
  }

  get item(): FieldSchema {
    return new FieldSchema(
      this.root,
      this.parts.map((part) => part.items),
      this.refs,
    );
  }

  /** The values of `enum` and `const`. */
  get choices(): unknown[] {
    return this.parts.flatMap((part) => ('const' in part ? [part.const] : asArray(part.enum)));
  }

  /** Empty if the schema allows anything. */
  get types(): string[] {
    const named = this.parts.flatMap(({ type }) => asStrings([type].flat()));
    return [...new Set([...named, ...this.choices.map(jsonTypeOf)])];
  }

  /** A few words for what fits, such as `string | null` or `paperback | hardback`. */
  describe(): string {
    const own = (field: FieldSchema) =>
      field.choices.map((choice) => asString(choice) ?? JSON.stringify(choice)).join(' | ') ||
      field.types.join(' | ') ||
      'any';
    return own(this).replace(/^array\b/, () => `list of ${own(this.item)}`);
  }

  /** The JSON text for `text`, or undefined if it can be none of the types. One item stands for a list of one. */
  read(text: string): string | undefined {
    const single = this.readValue(text);
    const item = single === undefined && this.types.includes('array') ? this.item.readValue(text) : undefined;
    return single ?? (item === undefined ? undefined : `[${item}]`);
  }

  private readValue(text: string): string | undefined {
    const { types } = this;
    const kind = parseJson(text) === undefined ? undefined : kindOf(text);
    if (this.choices.includes(text)) return JSON.stringify(text);
    if (types.length === 0) return kind ? text.trim() : JSON.stringify(text);
    if (kind && kind !== 'string' && types.includes(kind)) return text.trim();
    const asText = types.includes('string');
    // A fraction for an integer is the server's to refuse, unless it can be meant as text.
    if (kind === 'number' && types.includes('integer') && (isWhole(text) || !asText)) return text.trim();
    return asText ? JSON.stringify(text) : undefined;
  }
}
