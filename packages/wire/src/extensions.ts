import { asObject, isObject, type JsonObject } from './json/values.ts';

/** The extensions that Wirebench implements: each one's identifier, and the JSON text that declares it. */
export const EXTENSIONS = {
  tasks: { id: 'io.modelcontextprotocol/tasks', declares: '{}' },
  apps: { id: 'io.modelcontextprotocol/ui', declares: '{"mimeTypes":["text/html;profile=mcp-app"]}' },
  skills: { id: 'io.modelcontextprotocol/skills', declares: '{}' },
} as const;

export type Extension = keyof typeof EXTENSIONS;

/** An extension's settings, if these capabilities declare it. */
export function declaredExtension(capabilities: JsonObject, extension: Extension): JsonObject | undefined {
  const settings = asObject(capabilities.extensions)[EXTENSIONS[extension].id];
  return isObject(settings) ? settings : undefined;
}
