import { asObject, asString, eachSchema, type JsonObject, type JsonPath } from '@wirebench/wire';

/** A schema within a tool's `inputSchema`, with its path from the tool. */
interface Node {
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

export function toolShape(tool: unknown, server: string): ToolShape {
  const { name, inputSchema } = asObject(tool);
  const nodes: Node[] = [];
  eachSchema(inputSchema, (schema, path) => nodes.push({ schema, path: [...path] }), ['inputSchema']);
  return { name: asString(name) ?? '', server, root: asObject(inputSchema), nodes };
}
