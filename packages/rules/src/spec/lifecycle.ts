import {
  asArray,
  asObject,
  isObject,
  LEGACY_REVISIONS,
  META,
  METHOD_NOT_FOUND,
  MODERN_REVISION,
  type NotificationMessage,
  type RequestMessage,
} from '@wirebench/wire';
import type { Group, Report, Seen } from '../group.ts';
import { appliesTo, defineRules } from '../rule.ts';
import { headerOf, perSession } from '../session.ts';
import { METHODS } from '../shapes/methods.ts';
import { clip, quote, requestText } from '../words.ts';
import { advice, always, excused, legacy, modern, must, should } from './define.ts';
import { lacksBody } from './shapes.ts';

const OPENING = legacy('basic/lifecycle#initialization');
const META_FIELDS = modern('basic#meta');

const R = defineRules({
  'initialize-first': must(
    'client',
    OPENING,
    'A session begins with `initialize`, its result, and `notifications/initialized`',
    'Send `initialize`, wait for its result, and send `notifications/initialized` before any other request.',
  ),
  'request-before-initialized': should(
    'server',
    OPENING,
    'The server asks nothing but `ping` before `notifications/initialized`',
    'Wait for `notifications/initialized` before sending requests.',
  ),
  'initialize-version': must(
    'server',
    legacy('basic/lifecycle#version-negotiation'),
    '`initialize` is answered with a revision that has a handshake',
    'Answer with the client’s `protocolVersion` if you support it, and otherwise with the latest legacy revision that you do.',
  ),
  'ping-reply': must(
    'either',
    legacy('basic/utilities/ping#behavior-requirements'),
    '`ping` is answered with an empty result',
    'Answer `ping` with `{}`.',
  ),
  'discover-missing': must(
    'server',
    always(`https://modelcontextprotocol.io/specification/${MODERN_REVISION}/server/discover`),
    'A server that speaks 2026-07-28 implements `server/discover`',
    'Answer `server/discover` with your `supportedVersions` and `capabilities`.',
  ),
  'request-meta': must(
    'client',
    META_FIELDS,
    'Every request has the protocol version and the client’s capabilities in `_meta`',
    'Add `protocolVersion` and `clientCapabilities`, under `io.modelcontextprotocol/`, to every request’s `_meta`.',
  ),
  'client-info': should(
    'client',
    META_FIELDS,
    'Every request names the client',
    'Add `io.modelcontextprotocol/clientInfo` to every request’s `_meta`.',
  ),
  'server-info': should(
    'server',
    modern('server/discover#discoverresult'),
    'The result of `server/discover` names the server',
    'Add `io.modelcontextprotocol/serverInfo` to the result’s `_meta`.',
  ),
  'server-info-each': advice(
    'server',
    META_FIELDS,
    'Every result names the server, unless the server is set not to',
    'Add `io.modelcontextprotocol/serverInfo` to every result’s `_meta`.',
  ),
  'server-request': must(
    'server',
    modern('basic/patterns/mrtr'),
    'The server sends no requests',
    'Return an `input_required` result with `inputRequests`, and read the answers from the retry.',
  ),
  'method-misused': must(
    'either',
    always('schema'),
    'A method is used in a revision that has it, by the side that may send it, and with an id if it is a request',
    'Use only the methods of the revision in use, each in its own direction.',
  ),
  'notification-unknown': advice(
    'either',
    always('schema'),
    'A method under `notifications/` is one that the revision or an extension defines',
    'Check the method’s spelling, since receivers drop notifications that they do not know.',
  ),
});

/** A revision that the first SDKs spoke before any was published. */
const KNOWN: readonly unknown[] = [...LEGACY_REVISIONS, '2024-10-07'];

function checkMethod(
  report: Report,
  { event, message, revision, session }: Seen<RequestMessage | NotificationMessage>,
): void {
  const { method, kind } = message;
  const known = METHODS.get(method);
  const misused = (how: string) =>
    report(R['method-misused'], `The ${event.from} sent ${method}${how}.`, { path: ['method'] });
  if (!known) {
    const { extensions, experimental } = session.capabilities.server ?? {};
    if (
      method.startsWith('notifications/') &&
      event.from === 'server' &&
      session.settled &&
      !extensions &&
      !experimental
    )
      report(R['notification-unknown'], `The server sent ${quote(method)}, which ${revision} does not define.`, {
        path: ['method'],
      });
  } else if (known.from !== undefined && known.from !== event.from) misused(`, which only a ${known.from} sends`);
  else if (kind === 'notification' && !method.startsWith('notifications/')) misused(' with no id, but it is a request');
  // The two openings are how a client finds the era, and tasks live on as an extension.
  else if (session.settled && !appliesTo(known, revision) && !/^server\/discover$|^initialize$|tasks\//.test(method))
    misused(`, which ${revision} does not have`);
}

export const lifecycle: Group = {
  title: 'Lifecycle and methods',
  about:
    'Clients find a server’s era by trying `server/discover` and `initialize`, so a refusal of either is no fault.',
  rules: Object.values(R),
  watch(report) {
    const stateOf = perSession(() => ({
      stage: 'new' as 'new' | 'asked' | 'answered' | 'initialized',
      /** The reply that refused `server/discover`. */
      refusal: 0,
      anonymous: false,
    }));

    function shownModern(state: { refusal: number }, how = `speaks ${MODERN_REVISION}, but`): void {
      if (state.refusal > 0)
        report(R['discover-missing'], `The server ${how} answered server/discover with "method not found".`, {
          seq: state.refusal,
        });
      state.refusal = 0;
    }

    function checkModernRequest({ message: { method, params }, asked }: Seen<RequestMessage>): void {
      if (!asked || !isObject(params._meta ?? {})) return;
      const missing = [META.revision, META.capabilities].filter((key) => asked.meta[key] === undefined);
      const lacks = (keys: string[]) => `The client’s ${clip(method)} has no ${keys.join(' or ')} in its _meta.`;
      const place = { path: ['params', '_meta'], key: missing.join() };
      if (missing.length > 0) report(R['request-meta'], lacks(missing), place);
      else if (asked.meta[META.clientInfo] === undefined) report(R['client-info'], lacks([META.clientInfo]), place);
    }

    return {
      notices: (method) => method !== 'notifications/progress',
      notification(seen) {
        if (seen.event.from === 'client' && seen.message.method === 'notifications/initialized')
          stateOf(seen.session).stage = 'initialized';
        if (seen.message.method !== 'notifications/message' || seen.event.from === 'client') checkMethod(report, seen);
      },
      request(seen) {
        const { event, message, session, revision, trip } = seen;
        const { method } = message;
        const state = stateOf(session);
        if (method.startsWith('notifications/')) return;
        if (event.from === 'server' && revision === MODERN_REVISION)
          return report(R['server-request'], `The server sent the request ${clip(method)}.`, { path: ['method'] });
        checkMethod(report, seen);
        if (revision === MODERN_REVISION) return checkModernRequest(seen);
        if (method === 'initialize' && state.stage !== 'initialized') state.stage = 'asked';
        if (/^(initialize|ping|server\/discover)$/.test(method) || state.stage === 'initialized') return;
        // A recording may begin in the middle of a session.
        if (state.stage === 'new' && (session.settled || headerOf(trip?.request, 'mcp-session-id'))) return;
        const awaited = { new: 'initialize', asked: 'the result of initialize', answered: 'notifications/initialized' };
        const rule = R[event.from === 'client' ? 'initialize-first' : 'request-before-initialized'];
        report(rule, `The ${event.from} sent ${clip(method)} before ${awaited[state.stage]}.`, { key: '' });
      },
      reply(seen) {
        const { message, exchange, session, revision, event } = seen;
        if (!exchange || excused(seen)) return;
        const { method } = exchange;
        const state = stateOf(session);
        if (message.kind === 'error') {
          const { code, data } = message.error;
          if (method === 'server/discover' && code === METHOD_NOT_FOUND) state.refusal = event.seq;
          if (asArray(asObject(data).supported).includes(MODERN_REVISION)) shownModern(state);
          // A server that speaks only this revision should name it in its refusal of `initialize`.
          if (method === 'initialize' && JSON.stringify(message.error).includes(MODERN_REVISION)) shownModern(state);
          if (method === 'initialize' && code === METHOD_NOT_FOUND) shownModern(state, 'has no initialize, and also');
          if (method === 'ping' && code === METHOD_NOT_FOUND)
            report(R['ping-reply'], `The ${event.from} answered ping with "method not found".`, {
              path: ['error', 'code'],
            });
          return;
        }
        const { result } = message;
        if (method === 'ping' && Object.keys(result).some((key) => key !== '_meta' && key !== 'resultType'))
          report(R['ping-reply'], `The ${event.from} answered ping with a result that is not empty.`, {
            path: ['result'],
          });
        if (method === 'initialize') {
          if (state.stage === 'asked') state.stage = 'answered';
          const { protocolVersion } = result;
          if (typeof protocolVersion === 'string' && !KNOWN.includes(protocolVersion))
            report(
              R['initialize-version'],
              `The result of initialize has protocolVersion ${quote(protocolVersion)}, which is not a legacy revision.`,
              { path: ['result', 'protocolVersion'] },
            );
        }
        if (revision !== MODERN_REVISION || event.from !== 'server' || lacksBody(seen)) return;
        if (result.resultType !== undefined) shownModern(state);
        if (
          asObject(result._meta)[META.serverInfo] !== undefined ||
          state.anonymous ||
          method === 'subscriptions/listen'
        )
          return;
        state.anonymous = method === 'server/discover';
        const text = `The result of ${requestText(exchange)} has no ${META.serverInfo} in its _meta.`;
        report(R[state.anonymous ? 'server-info' : 'server-info-each'], text, { path: ['result'], key: '' });
      },
    };
  },
};
