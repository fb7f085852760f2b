import {
  asObject,
  eachSchema,
  hasMask,
  isOpeningMethod,
  type JsonObject,
  META,
  MODERN_REVISION,
  modernHeaders,
  type RequestMessage,
  sameHeaderValue,
} from '@wirebench/wire';
import type { Group, Seen } from '../group.ts';
import { defineRules, STREAMABLE, STRUCTURED } from '../rule.ts';
import { type Asked, headerOf, perSession } from '../session.ts';
import { clip, quote, requestText } from '../words.ts';
import { from, legacy, modern, must } from './define.ts';
import { knownTools } from './known-tools.ts';

export const SENDING = from(
  STREAMABLE,
  'basic/transports/streamable-http#sending-messages',
  'basic/transports#sending-messages-to-the-server',
);

const R = defineRules({
  'http-accept': must(
    'client',
    SENDING,
    'A POST accepts both JSON and an event stream',
    'Send `Accept: application/json, text/event-stream`.',
  ),
  'http-mirror': must(
    'client',
    modern('basic/transports/streamable-http#request-metadata'),
    '`MCP-Protocol-Version`, `Mcp-Method`, `Mcp-Name` and `Mcp-Param-*` mirror the body',
    'Copy each of these values from the body into its header, in base64 where it is not plain ASCII.',
  ),
  'http-mirror-unchecked': must(
    'server',
    modern('basic/transports/streamable-http#server-validation'),
    'A request whose headers do not mirror its body is refused',
    'Compare the headers with the body, and answer a difference with status 400 and error -32020.',
  ),
  'http-version-header': must(
    'client',
    legacy('basic/transports#protocol-version-header', STRUCTURED),
    'Each request after `initialize` has `MCP-Protocol-Version`',
    'Send the negotiated revision in `MCP-Protocol-Version`.',
  ),
  'http-session-omitted': must(
    'client',
    legacy('basic/transports#session-management', STREAMABLE),
    'Each request after `initialize` has the session’s id, if it has one',
    'Send the `Mcp-Session-Id` that came with the result of `initialize`.',
  ),
});

/** The definition of a tool, if any of its parameters is mirrored. */
function mirroring({ inputSchema }: JsonObject): string | undefined {
  let mirrors = false;
  eachSchema(inputSchema, (schema) => (mirrors ||= 'x-mcp-header' in schema));
  return mirrors ? JSON.stringify({ inputSchema }) : undefined;
}

export const httpRequests: Group = {
  title: 'HTTP requests',
  rules: Object.values(R),
  watch(report) {
    const tools = knownTools(mirroring);
    const stateOf = perSession(() => ({ hasId: false }));
    const mismatched = new WeakMap<Asked, string>();

    function checkMirror({ trip, text, message, session, asked, event }: Seen<RequestMessage>): void {
      if (!trip || !asked || asObject(message.params._meta)[META.revision] === undefined) return;
      for (const [name, due] of modernHeaders(MODERN_REVISION, text, message, (tool) => tools.get(session, tool))) {
        const sent = headerOf(trip.request, name.toLowerCase());
        if (sent !== undefined && (sameHeaderValue(sent, due) || hasMask(sent) || event.masked)) continue;
        const has =
          sent === undefined ? `no ${name} header` : `${name}: ${quote(sent)}, where the body says ${quote(due)}`;
        mismatched.set(asked, has);
        report(R['http-mirror'], `The POST of ${requestText(asked.exchange)} has ${has}.`, {
          seq: trip.request.seq,
          key: name,
        });
      }
    }

    return {
      ...tools.hooks,
      entry(entry, seen) {
        if (seen.trip && seen.revision === MODERN_REVISION) tools.hooks.entry(entry, seen);
      },
      frame({ event, trip, session, message, revision }) {
        if (!trip || event.from !== 'client' || session.sse) return;
        const { request } = trip;
        const method = 'method' in message ? message.method : 'a reply';
        const lacks = (what: string) => `The POST of ${clip(method)} has ${what}.`;
        const place = { seq: request.seq, key: '' };
        const accept = headerOf(request, 'accept') ?? '';
        if (!/application\/json/i.test(accept) || !/text\/event-stream/i.test(accept))
          report(R['http-accept'], lacks(`Accept: ${quote(accept)}`), place);
        if (!session.settled || isOpeningMethod(method)) return;
        if (headerOf(request, 'mcp-protocol-version') === undefined)
          report(R['http-version-header'], lacks(`no MCP-Protocol-Version header, which ${revision} requires`), place);
        if (stateOf(session).hasId && headerOf(request, 'mcp-session-id') === undefined)
          report(R['http-session-omitted'], lacks('no Mcp-Session-Id header'), place);
      },
      request(seen) {
        if (seen.event.from === 'client' && seen.revision === MODERN_REVISION && !seen.session.sse) checkMirror(seen);
      },
      reply({ message, asked, session, trip, deliberate }) {
        if (message.kind !== 'result' || !asked || deliberate) return;
        if (asked.exchange.method === 'initialize')
          stateOf(session).hasId = headerOf(trip?.response, 'mcp-session-id') !== undefined;
        const has = mismatched.get(asked);
        if (has)
          report(
            R['http-mirror-unchecked'],
            `The server served ${requestText(asked.exchange)}, though its POST has ${has}.`,
            { key: '' },
          );
      },
    };
  },
};
