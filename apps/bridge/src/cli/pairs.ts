import { addTo, FieldSchema, type JsonObject, setAt } from '@wirebench/wire';
import { UsageError } from './exit.ts';
import { targetHint } from './flags.ts';
import { complain } from './terminal.ts';

export type Pairs = Map<string, string[]>;

/** The values of `name=value` words, by name. */
export function parsePairs(words: string[]): Pairs {
  const pairs: Pairs = new Map();
  for (const word of words) {
    const at = word.indexOf('=');
    if (at < 1) throw new UsageError(`"${word}" is not name=value. ${targetHint(word)}`);
    addTo(pairs, word.slice(0, at), word.slice(at + 1));
  }
  return pairs;
}

export function onlyValue(name: string, [value = '', ...more]: string[]): string {
  if (more.length > 0) throw new UsageError(`${name} is given more than once, but it is not a list.`);
  return value;
}

function typed(name: string, field: FieldSchema, values: string[]): string {
  const read = (schema: FieldSchema, value: string) => {
    const text = schema.read(value);
    if (text !== undefined) return text;
    throw new UsageError(`${name} takes ${field.describe()}, not "${value}". --args sends any JSON as written.`);
  };
  return values.length > 1 && field.types.includes('array')
    ? `[${values.map((value) => read(field.item, value)).join(',')}]`
    : read(field, onlyValue(name, values));
}

/** The JSON text `args` with the pairs set in it, each typed by the tool's schema. */
export function withPairs(args: string, pairs: Pairs, inputSchema: JsonObject | undefined): string {
  const schema = new FieldSchema(inputSchema);
  const { names } = schema;
  return [...pairs].reduce((text, [name, values]) => {
    const field = schema.property(name);
    if (names.length > 0 && !names.includes(name) && field.types.length === 0)
      complain(`The tool’s schema has no "${name}"; it names ${names.join(', ')}.`);
    return setAt(text, [name], typed(name, field, values));
  }, args);
}
