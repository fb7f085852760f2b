import {
  HEADER_MISMATCH,
  hasMask,
  METHOD_NOT_FOUND,
  MISSING_CAPABILITY,
  MODERN_REVISION,
  oncePer,
  readableText,
  UNSUPPORTED_REVISION,
} from '@wirebench/wire';
import type { Group, Report } from '../group.ts';
import { BATCHING, defineRules, STREAMABLE } from '../rule.ts';
import { headerOf, isStream, type Session, type Trip } from '../session.ts';
import { clip, quote, requestText } from '../words.ts';
import { from, legacy, modern, must, should } from './define.ts';
import { SENDING } from './http-requests.ts';

const page = (heading: string) => modern(`basic/transports/streamable-http#${heading}`);
const LISTENING = legacy('basic/transports#listening-for-messages-from-the-server', STREAMABLE);

const R = defineRules({
  'http-content-type': must(
    'server',
    SENDING,
    'A request is answered with `application/json` or `text/event-stream`',
    'Set `Content-Type` to `application/json`, or to `text/event-stream` for a stream.',
  ),
  'http-body': must(
    'server',
    SENDING,
    'A successful POST of a request carries MCP messages, ending with its response',
    'Send the JSON-RPC response as the body, or as the `data` of the stream’s last event.',
  ),
  'http-accepted': must(
    'server',
    SENDING,
    'A notification or response that is accepted gets status 202 and no body',
    'Answer a POST that holds no request with `202 Accepted` and an empty body.',
  ),
  'http-error-status': must(
    'server',
    page('protocol-version-header'),
    'Error -32601 comes with status 404, and -32020, -32021 and -32022 with 400',
    'Send the HTTP status that belongs to the error’s code.',
  ),
  'http-result-status': must(
    'server',
    SENDING,
    'A result comes with a status of success',
    'Send results with status 200, also those that have `isError`.',
  ),
  'http-after-reply': should(
    'server',
    from(
      STREAMABLE,
      'basic/transports/streamable-http#receiving-messages',
      'basic/transports#sending-messages-to-the-server',
    ),
    'A request’s stream ends with its response',
    'Close the stream after the response.',
  ),
  'http-buffering': should(
    'server',
    page('receiving-messages'),
    'An event stream has `X-Accel-Buffering: no`',
    'Add `X-Accel-Buffering: no`, so that proxies pass events on at once.',
  ),
  'http-get': must(
    'server',
    LISTENING,
    'A GET is answered with an event stream or with 405',
    'Answer GET with `405 Method Not Allowed` if you offer no stream.',
  ),
  'http-get-reply': must(
    'server',
    LISTENING,
    'No response is sent on a GET stream, unless that resumes another',
    'Send each response on the POST that carried its request.',
  ),
  'http-session-id': must(
    'server',
    legacy('basic/transports#session-management', STREAMABLE),
    'A session id has only visible ASCII characters',
    'Use a random UUID as the session id.',
  ),
  'http-session-minted': should(
    'server',
    page('earlier-streamable-http-revisions'),
    'No session id is given out',
    'Leave `Mcp-Session-Id` out of responses to requests of this revision.',
  ),
});

const STATUSES = new Map<unknown, number>([
  [METHOD_NOT_FOUND, 404],
  [HEADER_MISMATCH, 400],
  [MISSING_CAPABILITY, 400],
  [UNSUPPORTED_REVISION, 400],
]);
const succeeded = ({ response }: Trip) => response !== undefined && response.status >= 200 && response.status < 300;
const typeOf = ({ response }: Trip) => headerOf(response, 'content-type');

/** Other statuses are about credentials, load or a stream that is already open. */
const refusesGetOddly = (trip: Trip, status: number) =>
  trip.request.purpose === undefined && (status === 404 || status === 501 || (succeeded(trip) && !isStream(trip)));

/** Checks the head of a response that has turned out to be the server's considered answer. */
function checkHead(report: Report, trip: Trip, what: string, revision: string): void {
  const place = { seq: trip.response?.seq, key: '' };
  const [type, id] = [typeOf(trip), headerOf(trip.response, 'mcp-session-id')];
  const subject = `The HTTP response to ${what}`;
  if (!/^(application\/json|text\/event-stream)\s*(;|$)/i.test(type ?? ''))
    report(
      R['http-content-type'],
      `${subject} has ${type === undefined ? 'no Content-Type' : `Content-Type ${quote(type)}`}.`,
      place,
    );
  if (isStream(trip) && headerOf(trip.response, 'x-accel-buffering')?.toLowerCase() !== 'no')
    report(R['http-buffering'], `${subject} is an event stream without X-Accel-Buffering: no.`, place);
  if (id !== undefined && revision === MODERN_REVISION)
    report(R['http-session-minted'], `${subject} has an Mcp-Session-Id header.`, place);
  else if (id !== undefined && !/^[!-~]+$/.test(id) && !hasMask(id))
    report(R['http-session-id'], `${subject} has an Mcp-Session-Id with characters that are not visible ASCII.`, place);
}

export const httpResponses: Group = {
  title: 'HTTP responses',
  about: 'These are for Streamable HTTP, not for the older HTTP+SSE transport.',
  rules: Object.values(R),
  watch(report) {
    /** What has come in each response so far. */
    const bodyOf = oncePer<Trip, { frames: number; odd?: true; replied?: true; noise?: string }>(() => ({ frames: 0 }));
    const oddGets = new WeakMap<Session, Trip>();

    /** A 404 may also say that the session is over, until a later request shows that it is not. */
    function checkGet(latest: Trip, session: Session): void {
      if (latest.carried?.what === 'initialize') oddGets.delete(session);
      const get = oddGets.get(session);
      if (!get?.response) return;
      const { status, seq } = get.response;
      const id = status === 404 ? headerOf(get.request, 'mcp-session-id') : undefined;
      const alive = latest.request.seq > seq && succeeded(latest) && headerOf(latest.request, 'mcp-session-id') === id;
      if (id !== undefined && (!alive || headerOf(get.request, 'last-event-id') !== undefined)) return;
      oddGets.delete(session);
      report(
        R['http-get'],
        `The server answered GET with status ${status} and Content-Type ${quote(typeOf(get) ?? '')}.`,
        { seq, key: '' },
      );
    }

    function ended(trip: Trip, session: Session): void {
      const { carried, response } = trip;
      if (!carried || !response || carried.deliberate) return;
      // A 500 is the server's own handler failing. Other refusals may come from a gateway, or be about credentials.
      const crashed = response.status === 500 && carried.asked !== undefined;
      if (!succeeded(trip) && !crashed) return;
      const { frames, noise, odd } = bodyOf(trip);
      const { asked, what } = carried;
      const place = { seq: response.seq, key: '' };
      if (!asked) {
        const body = frames > 0 || noise !== undefined;
        if (response.status !== 202 || body)
          report(
            R['http-accepted'],
            `The server answered the POST of ${clip(what)} with status ${response.status}${body ? ' and a body' : ''}.`,
            place,
          );
        return;
      }
      const { exchange } = asked;
      if (session.detects(asked) || asked.faulty || asked.cancelledAt !== undefined || (odd && !crashed)) return;
      // A legacy stream may be resumed, and a subscription has a rule of its own.
      const mayEnd =
        isStream(trip) && (session.revision !== MODERN_REVISION || exchange.method === 'subscriptions/listen');
      if (noise !== undefined && !crashed)
        report(
          R['http-body'],
          `The HTTP response to ${requestText(exchange)} holds ${noise}, which is not an MCP message.`,
          { ...place, key: 'noise' },
        );
      else if (session.open.has(exchange.seq) && !mayEnd)
        report(
          R['http-body'],
          `The HTTP response to ${requestText(exchange)}, with status ${response.status}, ended without a JSON-RPC response.`,
          place,
        );
    }

    return {
      frame(seen) {
        const { event, trip, session, message, exchange, asked, revision } = seen;
        if (!trip?.response || event.from !== 'server' || session.sse) return;
        const body = bodyOf(trip);
        const carrier = trip.carried?.asked;
        const replies = message.kind === 'result' || message.kind === 'error';
        if (message.kind === 'malformed' || (replies && !exchange)) body.odd = true;
        const considered =
          carrier && !carrier.faulty && !carrier.deliberate && (message.kind !== 'error' || !session.detects(carrier));
        if (body.frames++ === 0 && considered && succeeded(trip) && session.settled)
          checkHead(report, trip, requestText(carrier.exchange), revision);
        if (
          body.replied &&
          !replies &&
          carrier &&
          message.kind !== 'malformed' &&
          message.method !== 'notifications/progress'
        )
          report(
            R['http-after-reply'],
            `The server sent ${clip(message.method)} on the stream of ${requestText(carrier.exchange)} after its response.`,
            { key: '' },
          );
        if (!replies || !asked) return;
        if (revision !== BATCHING) body.replied = true;
        const { status } = trip.response;
        const subject = `${message.kind === 'error' ? 'error for' : 'result of'} ${requestText(asked.exchange)}`;
        const due = message.kind === 'error' ? STATUSES.get(message.error.code) : undefined;
        if (trip.request.method === 'GET' && !trip.carried && headerOf(trip.request, 'last-event-id') === undefined)
          report(R['http-get-reply'], `The ${subject} came on the GET stream.`, { key: '' });
        else if (message.kind === 'result' && status >= 400)
          report(R['http-result-status'], `The ${subject} came with status ${status}.`, { key: '' });
        // Once a stream has begun, its status cannot be changed.
        else if (
          message.kind === 'error' &&
          due !== undefined &&
          due !== status &&
          body.frames === 1 &&
          !asked.deliberate &&
          !session.detects(asked) &&
          !(due === 404 && asked.exchange.name !== undefined)
        )
          report(
            R['http-error-status'],
            `The ${subject} has code ${quote(message.error.code)} and status ${status}, not ${due}.`,
            { seq: trip.response.seq, key: quote(message.error.code) },
          );
      },
      event(event, _, { session, trip }) {
        if (!trip || session.sse) return;
        if (event.type === 'http-response' && session.settled) {
          if (trip.request.method === 'GET' && !trip.carried && refusesGetOddly(trip, event.status))
            oddGets.set(session, trip);
          checkGet(trip, session);
        }
        // Events of other names are no concern of MCP's.
        if (event.type === 'noise' && !event.text.startsWith('event:'))
          bodyOf(trip).noise ??= quote(readableText(event));
        if (event.type === 'http-end' && event.error === undefined) ended(trip, session);
      },
    };
  },
};
