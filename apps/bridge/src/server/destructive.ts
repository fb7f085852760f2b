import type { Client } from '@wirebench/engine';
import { asObject, parseJson } from '@wirebench/wire';

/** Whether this calls a tool that the server now marks as destructive. */
export const isDestructive = (client: Client, method: string, name = ''): boolean =>
  method === 'tools/call' &&
  asObject(asObject(parseJson(client.toolDefinition(name))).annotations).destructiveHint === true;
