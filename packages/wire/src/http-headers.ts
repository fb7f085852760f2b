// The headers that mirror a request's body on Streamable HTTP, from 2026-07-28 on.
import type { Header } from './events.ts';
import { textAt } from './json/spans.ts';
import { asObject, asString, parseJson } from './json/values.ts';
import { type Message, subjectOf } from './message.ts';
import { readableText } from './payload.ts';
import { META } from './protocol.ts';

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const NAMED_METHODS = new Set(['tools/call', 'resources/read', 'prompts/get']);
const TASK_METHODS = new Set(['tasks/get', 'tasks/update', 'tasks/cancel']);

export const isHeaderName = (name: string): boolean => TOKEN.test(name);

function headerValue(value: string): string {
  const plain =
    /^[\t\x20-\x7e]*$/.test(value) &&
    value === value.trim() &&
    !(value.startsWith('=?base64?') && value.endsWith('?='));
  return plain
    ? value
    : `=?base64?${btoa(Array.from(new TextEncoder().encode(value), (byte) => String.fromCharCode(byte)).join(''))}?=`;
}

/** A client may use base64 where it need not, and write a number in any way. */
export function sameHeaderValue(sent: string, due: string): boolean {
  const encoded = /^=\?base64\?((?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?)\?=$/.exec(
    sent.slice(0, 65_536),
  )?.[1];
  const plain = encoded === undefined ? sent : headerValue(readableText({ text: encoded, encoding: 'base64' }));
  return plain === due || (plain !== '' && due !== '' && Number(plain) === Number(due));
}

/** An integer is mirrored in plain decimal, however the body writes it. */
function plainValue(text: string): string {
  const value = parseJson(text);
  return typeof value === 'string' || Number.isSafeInteger(value) ? String(value) : text;
}

function paramHeaders(schema: unknown, args: string): Header[] {
  return Object.entries(asObject(asObject(schema).properties)).flatMap(([key, property]): Header[] => {
    const text = textAt(args, [key]);
    if (text === undefined || text === 'null' || text.startsWith('[')) return [];
    if (text.startsWith('{')) return paramHeaders(property, text);
    const name = asString(asObject(property)['x-mcp-header']);
    return name !== undefined && isHeaderName(name) ? [[`Mcp-Param-${name}`, headerValue(plainValue(text))]] : [];
  });
}

/** `toolDefinition` gives a tool's JSON text, for its `x-mcp-header` parameters. */
export function modernHeaders(
  revision: string,
  text: string,
  message: Message,
  toolDefinition: (name: string) => string | undefined,
): Header[] {
  if (message.kind !== 'request' && message.kind !== 'notification') return [['MCP-Protocol-Version', revision]];
  const { method, params } = message;
  const headers: Header[] = [
    ['MCP-Protocol-Version', headerValue(asString(asObject(params._meta)[META.revision]) ?? revision)],
    ['Mcp-Method', headerValue(method)],
  ];
  if (TASK_METHODS.has(method) && typeof params.taskId === 'string')
    return [...headers, ['Mcp-Name', headerValue(params.taskId)]];
  const name = method === 'resources/read' ? asString(params.uri) : subjectOf(params);
  if (name === undefined || !NAMED_METHODS.has(method)) return headers;
  const schema = method === 'tools/call' ? asObject(parseJson(toolDefinition(name))).inputSchema : undefined;
  return [
    ...headers,
    ['Mcp-Name', headerValue(name)],
    ...paramHeaders(schema, textAt(text, ['params', 'arguments']) ?? '{}'),
  ];
}
