// What each kind of catalog item asks for, and the request that its answers make.
import { asArray, asObject, asString, entriesAt, type ListKind, objectText, parseJson, textAt } from '@wirebench/wire';
import { parseTemplate } from 'url-template';

const objectSchema = (properties: [string, object][], required: string[]) =>
  objectText([
    ['type', '"object"'],
    ['properties', objectText(properties.map(([name, schema]) => [name, JSON.stringify(schema)]))],
    ['required', JSON.stringify(required)],
  ]);

function promptSchema(definition: string): string {
  const args = asArray(asObject(parseJson(definition)).arguments)
    .map(asObject)
    .flatMap(({ name, title, description, required }) =>
      typeof name === 'string'
        ? [{ name, required, schema: { type: 'string', title: asString(title), description: asString(description) } }]
        : [],
    );
  return objectSchema(
    args.map(({ name, schema }) => [name, schema]),
    args.flatMap(({ name, required }) => (required === true ? name : [])),
  );
}

const STRING = { type: 'string' };
const EXPLODED = {
  anyOf: [
    { title: 'list', type: 'array', items: STRING },
    { title: 'pairs', type: 'object', additionalProperties: STRING },
  ],
};

/** RFC 6570: a variable with `*` takes a list or pairs, and one after an operator such as `?` or `/` may be left out. */
function templateSchema(template: string): string {
  const variables = [...template.matchAll(/\{([+#./;?&]?)([^{}]+)\}/g)].flatMap(([, operator = '', list = '']) =>
    list.split(',').map((spec) => ({
      name: spec.replace(/\*$|:\d+$/, ''),
      many: spec.endsWith('*'),
      required: operator === '' || operator === '+',
    })),
  );
  const properties = new Map(variables.map(({ name, many }) => [name, many ? EXPLODED : STRING]));
  return objectSchema([...properties], [...new Set(variables.flatMap(({ name, required }) => (required ? name : [])))]);
}

/** The schema of an item's form; a plain resource has none. */
export function formSchema(kind: ListKind, name: string, definition: string): string | undefined {
  if (kind === 'tools') return textAt(definition, ['inputSchema']) ?? '{"type":"object"}';
  if (kind === 'prompts') return promptSchema(definition);
  return kind === 'templates' ? templateSchema(name) : undefined;
}

/** Undefined if a value holds half a character, as it does when a prefix such as `{name:1}` cuts one in two. */
export function expandTemplate(template: string, args: string): string | undefined {
  // A number goes in as its digits.
  const values = entriesAt(args).map(([name, text]) => [name, /^[-\d]/.test(text) ? text : parseJson(text)]);
  try {
    return parseTemplate(template).expand(
      Object.assign(Object.create(null) as Record<string, string>, Object.fromEntries(values) as object),
    );
  } catch {
    return undefined;
  }
}

/** A read names a URI; the others name the item and give arguments. */
export function paramsFor(name: string, uri: string | undefined, args: string, meta: string | undefined): string {
  const own: [string, string][] =
    uri === undefined
      ? [
          ['name', JSON.stringify(name)],
          ['arguments', args],
        ]
      : [['uri', JSON.stringify(uri)]];
  return objectText([...own, ['_meta', meta]]);
}
