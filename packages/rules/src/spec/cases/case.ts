// For tests: a case writes the same traffic twice, once with its fault and once without.
import { type Header, type JsonObject, META } from '@wirebench/wire';
import type { Setup, Traffic } from '../../test-traffic.ts';

/** `either(bad, good)` gives the first when the fault is planted. */
export type Either = <A, B = undefined>(bad: A, good?: B) => A | B;

/** `names` must be in the message of the one finding. `others` are rules that may fire beside it. */
export type Case = [
  rule: string,
  names: string,
  write: (traffic: Traffic, either: Either) => unknown,
  setup?: Setup,
  others?: string[],
];

export const OLD: Setup = { revision: '2025-11-25' };
export const text = { type: 'text', text: 'Hello' };

export const ask = (traffic: Traffic, method: string, params?: JsonObject, more?: JsonObject): number =>
  traffic.call('order', {
    resultType: 'input_required',
    content: undefined,
    inputRequests: { q: { method, params } },
    ...more,
  });

export const formOf = (properties: JsonObject, more?: JsonObject): JsonObject => ({
  message: 'Tell us more',
  requestedSchema: { type: 'object', properties, ...more },
});

export const onSubscription = (id: unknown, more?: JsonObject): JsonObject => ({
  _meta: { [META.subscription]: id },
  ...more,
});

/** Header names and values; undefined leaves a header out. */
type Headers = Record<string, string | undefined>;
const pairs = (headers: Headers) =>
  Object.entries(headers).filter((header): header is Header => header[1] !== undefined);

export const STREAM = { 'Content-Type': 'text/event-stream', 'X-Accel-Buffering': 'no' };

/** Begins an HTTP exchange with the headers that a request for `method` needs. */
export function trip(
  traffic: Traffic,
  method: string,
  headers?: Headers,
  verb = 'POST',
  url = 'https://shop.example/mcp',
  purpose?: string,
) {
  const usual = {
    Accept: 'application/json, text/event-stream',
    'MCP-Protocol-Version': traffic.revision,
    'Mcp-Method': method,
  };
  const http = traffic.add({
    type: 'http-request',
    conn: 1,
    method: verb,
    url,
    purpose,
    headers: pairs({ ...usual, ...headers }),
  });
  return {
    on: { http },
    head: (status = 200, own?: Headers) =>
      traffic.add({
        type: 'http-response',
        http,
        status,
        statusText: '',
        headers: pairs({ 'Content-Type': 'application/json', ...own }),
      }),
    body: (from: 'client' | 'server', body: string | object) =>
      traffic.add({ type: 'http-body', http, from, text: typeof body === 'string' ? body : JSON.stringify(body) }),
    end: () => traffic.add({ type: 'http-end', http }),
  };
}
