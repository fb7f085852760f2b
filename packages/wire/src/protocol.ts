import { declaredExtension } from './extensions.ts';
import type { JsonObject } from './json/values.ts';

export const MODERN_REVISION = '2026-07-28';
export const LEGACY_REVISIONS = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'] as const;
export const REVISIONS: readonly string[] = [MODERN_REVISION, ...LEGACY_REVISIONS];

export type Era = 'modern' | 'legacy';
export const eraOf = (revision: string): Era => (revision >= MODERN_REVISION ? 'modern' : 'legacy');

/** Whether this is the request with which either era finds out what a server is. */
export const isOpeningMethod = (method: string | undefined): boolean =>
  method === 'initialize' || method === 'server/discover';

export const META = {
  revision: 'io.modelcontextprotocol/protocolVersion',
  clientInfo: 'io.modelcontextprotocol/clientInfo',
  capabilities: 'io.modelcontextprotocol/clientCapabilities',
  logLevel: 'io.modelcontextprotocol/logLevel',
  serverInfo: 'io.modelcontextprotocol/serverInfo',
  subscription: 'io.modelcontextprotocol/subscriptionId',
} as const;

export const LOG_LEVELS = ['debug', 'info', 'notice', 'warning', 'error', 'critical', 'alert', 'emergency'] as const;

/** For each list: its method, the result's field, the capability behind it, what names an item, and how to use one. */
export const LISTS = {
  tools: { method: 'tools/list', field: 'tools', capability: 'tools', id: 'name', use: 'tools/call' },
  resources: {
    method: 'resources/list',
    field: 'resources',
    capability: 'resources',
    id: 'uri',
    use: 'resources/read',
  },
  templates: {
    method: 'resources/templates/list',
    field: 'resourceTemplates',
    capability: 'resources',
    id: 'uriTemplate',
    use: 'resources/read',
  },
  prompts: { method: 'prompts/list', field: 'prompts', capability: 'prompts', id: 'name', use: 'prompts/get' },
  skills: { method: 'skills/list', field: 'skills', capability: 'resources', id: 'uri', use: 'skills/get' },
} as const;
export type ListKind = keyof typeof LISTS;
export const LIST_KINDS: readonly ListKind[] = ['tools', 'resources', 'templates', 'prompts', 'skills'];

const BY_METHOD = new Map<string, ListKind>(LIST_KINDS.map((kind) => [LISTS[kind].method, kind]));

/** The list that a method asks for, if any. */
export const listKindOf = (method: string): ListKind | undefined => BY_METHOD.get(method);

/** What one item of a list is called. */
export const itemNoun = (kind: ListKind): string => kind.slice(0, -1);

export const perList = <T>(make: (kind: ListKind) => T): Record<ListKind, T> => ({
  tools: make('tools'),
  resources: make('resources'),
  templates: make('templates'),
  prompts: make('prompts'),
  skills: make('skills'),
});

/** Whether a server's capabilities declare a list. Skills are resources that an extension declares. */
export const declaresList = (capabilities: JsonObject, kind: ListKind): boolean =>
  Boolean(kind === 'skills' ? declaredExtension(capabilities, kind) : capabilities[LISTS[kind].capability]);

export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;
/** Until 2025-11-25. Later revisions use `INVALID_PARAMS`. */
export const RESOURCE_NOT_FOUND = -32002;
export const HEADER_MISMATCH = -32020;
export const MISSING_CAPABILITY = -32021;
export const UNSUPPORTED_REVISION = -32022;
export const URL_ELICITATION_REQUIRED = -32042;

/** The errors by which a modern server can be told from a legacy one. */
export const isModernCode = (code: unknown): boolean =>
  code === HEADER_MISMATCH || code === MISSING_CAPABILITY || code === UNSUPPORTED_REVISION;

const ERROR_CODES = new Map([
  [PARSE_ERROR, 'Parse error: the server could not read the frame as JSON.'],
  [INVALID_REQUEST, 'Invalid request: the frame is not a JSON-RPC request that the server accepts.'],
  [METHOD_NOT_FOUND, 'Method not found: the server does not offer this method.'],
  [INVALID_PARAMS, 'Invalid params: an unknown name or URI, or arguments that the server refuses.'],
  [INTERNAL_ERROR, 'Internal error: something failed inside the server; its stderr or log may say what.'],
  [RESOURCE_NOT_FOUND, 'Resource not found, as revisions up to 2025-11-25 report it.'],
  [HEADER_MISMATCH, 'Header mismatch: an HTTP header is missing or disagrees with the body.'],
  [MISSING_CAPABILITY, 'Missing client capability: the request needs one that was not declared.'],
  [UNSUPPORTED_REVISION, 'Unsupported protocol version: the data lists the revisions that the server speaks.'],
  [URL_ELICITATION_REQUIRED, 'URL elicitation required: a page must be visited before the request can succeed.'],
]);

export function explainErrorCode(code: unknown): string {
  if (typeof code !== 'number' || !Number.isInteger(code))
    return 'The error has no integer code, which JSON-RPC requires.';
  const known = ERROR_CODES.get(code);
  if (known) return known;
  if (code <= -32000 && code >= -32019) return 'A code whose meaning is up to the server’s implementation.';
  return code <= -32000 && code >= -32768
    ? 'A reserved code that no specification defines.'
    : 'A code that this server defines.';
}
