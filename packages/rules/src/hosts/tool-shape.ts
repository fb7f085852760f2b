import { asObject, asString, isObject, type JsonObject, type JsonPath } from '@wirebench/wire';

/** A schema within a tool's `inputSchema`, with its path from the tool. */
export interface Node {
  schema: JsonObject;
  path: JsonPath;
}

/** What hosts look at in a tool. */
export interface ToolShape {
  name: string;
  /** What the server calls itself, which stands in for its name in a host's config. */
  server: string;
  root: JsonObject;
  /** The root first. */
  nodes: Node[];
}

const BY_NAME = new Set(['properties', 'patternProperties', '$defs', 'definitions', 'dependentSchemas']);
const DIRECT = new Set(
  'items prefixItems additionalItems additionalProperties propertyNames contains anyOf oneOf allOf not if then else'.split(
    ' ',
  ),
);

export function toolShape(tool: unknown, server: string): ToolShape {
  const { name, inputSchema } = asObject(tool);
  const nodes: Node[] = isObject(inputSchema) ? [{ schema: inputSchema, path: ['inputSchema'] }] : [];
  for (const { schema, path } of nodes) {
    const add = (child: unknown, ...steps: JsonPath) =>
      isObject(child) && nodes.push({ schema: child, path: [...path, ...steps] });
    for (const [keyword, value] of Object.entries(schema)) {
      if (BY_NAME.has(keyword)) for (const [key, child] of Object.entries(asObject(value))) add(child, keyword, key);
      else if (!DIRECT.has(keyword)) continue;
      else if (Array.isArray(value)) value.forEach((child, index) => add(child, keyword, index));
      else add(value, keyword);
    }
  }
  return { name: asString(name) ?? '', server, root: asObject(inputSchema), nodes };
}
