import { type Exchange, MODERN_REVISION, type NotificationMessage, otherSide, RecentMap } from '@wirebench/wire';
import type { Group, Seen } from '../group.ts';
import { defineRules } from '../rule.ts';
import { type Asked, perSession } from '../session.ts';
import { clip, quote, requestText } from '../words.ts';
import { always, itemOf, legacy, modern, must, should } from './define.ts';

const PROGRESS = always('basic/patterns/progress', 'basic/utilities/progress');
const CANCELLING = always(
  'basic/patterns/cancellation#behavior-requirements',
  'basic/utilities/cancellation#behavior-requirements',
);

const R = defineRules({
  'progress-token-unknown': must(
    'either',
    PROGRESS,
    'Progress names a token that a request gave',
    'Send progress only if the request has `_meta.progressToken`, and copy that token with its type unchanged.',
  ),
  'progress-token-in-use': must(
    'either',
    PROGRESS,
    'No two open requests have the same progress token',
    'Use the request’s id as its progress token.',
  ),
  'progress-not-increasing': must(
    'either',
    PROGRESS,
    '`progress` increases with each notification',
    'Send a notification only when `progress` has grown.',
  ),
  'progress-after-reply': must(
    'either',
    PROGRESS,
    'Progress stops when the request has been answered',
    'Stop the timer or task that reports progress before sending the response.',
  ),
  'cancel-unknown': must(
    'either',
    CANCELLING,
    'A cancellation names a request that the same side sent',
    'Put the id of your own request in `requestId`, with its type unchanged.',
  ),
  'cancel-initialize': must(
    'client',
    legacy('basic/utilities/cancellation#behavior-requirements'),
    '`initialize` is never cancelled',
    'Close the connection instead.',
  ),
  'cancel-by-server': must(
    'server',
    modern('basic/patterns/cancellation#behavior-requirements'),
    'The server cancels nothing but a subscription',
    'End any other request with an error response.',
  ),
  'cancel-ignored': should(
    'either',
    CANCELLING,
    'Nothing more is sent for a request that has been cancelled',
    'Stop the work when `notifications/cancelled` arrives, and send no progress or response for it.',
  ),
});

/** What arrives sooner after a cancellation may have crossed it on the way. */
const CROSSING_MS = 500;
const [TOKEN, PROGRESS_VALUE] = [
  ['params', 'progressToken'],
  ['params', 'progress'],
];

interface Token {
  exchange: Exchange;
  last: number;
  /** A task goes on reporting after its request has been answered. */
  task: boolean;
  /** Two requests have it, so nothing says which of them progress is for. */
  shared: boolean;
}

export const progress: Group = {
  title: 'Progress and cancellation',
  rules: Object.values(R),
  watch(report) {
    const tokensOf = perSession((session) => {
      const side = () => new RecentMap<unknown, Token>(({ task, exchange }) => task || session.open.has(exchange.seq));
      return { client: side(), server: side() };
    });

    function checkCancelled({ event }: Seen, asked: Asked | undefined, what: string): void {
      if (asked?.cancelledAt === undefined || event.t - asked.cancelledAt < CROSSING_MS) return;
      const { exchange } = asked;
      const text = `The ${event.from} sent ${what} for ${requestText(exchange)} (id ${clip(exchange.id)}) well after it was cancelled.`;
      report(R['cancel-ignored'], text, { item: itemOf(exchange), key: '' });
    }

    function progressed(seen: Seen<NotificationMessage>): void {
      const { event, message, session } = seen;
      const { progressToken, progress: now } = message.params;
      if (typeof progressToken !== 'string' && !Number.isInteger(progressToken)) return;
      const token = tokensOf(session)[otherSide(event.from)].get(progressToken);
      if (!token)
        return report(
          R['progress-token-unknown'],
          `The ${event.from} sent progress with the progressToken ${quote(progressToken)}, which no request gave.`,
          { path: TOKEN, key: '' },
        );
      const { exchange, last, shared } = token;
      if (shared) return;
      // On another HTTP stream it may only have been overtaken by the reply.
      if (!session.open.has(exchange.seq) && !token.task && (event.http === exchange.http || session.sse))
        return report(
          R['progress-after-reply'],
          `The ${event.from} sent progress for ${requestText(exchange)} after its reply.`,
          { path: TOKEN, item: itemOf(exchange) },
        );
      checkCancelled(seen, seen.asked, 'progress');
      if (typeof now !== 'number') return;
      token.last = now;
      if (now <= last)
        report(R['progress-not-increasing'], `The progress of ${requestText(exchange)} went from ${last} to ${now}.`, {
          path: PROGRESS_VALUE,
          item: itemOf(exchange),
          key: '',
        });
    }

    function cancelled({ event, message, session, revision }: Seen<NotificationMessage>): void {
      const { requestId } = message.params;
      if (typeof requestId !== 'string' && !Number.isSafeInteger(requestId)) return;
      const byServer = event.from === 'server' && revision === MODERN_REVISION;
      const exchange = session.sent[byServer ? 'client' : event.from].get(JSON.stringify(requestId));
      const place = { path: ['params', 'requestId'], key: '' };
      const named = `The ${event.from} cancelled the id ${quote(requestId)}`;
      if (byServer && exchange?.method !== 'subscriptions/listen')
        report(R['cancel-by-server'], `${named}, which is not that of a subscription.`, place);
      else if (!exchange) report(R['cancel-unknown'], `${named}, which none of its requests has.`, place);
      else if (exchange.method === 'initialize')
        report(R['cancel-initialize'], `${named}, which is that of initialize.`, place);
      const asked = exchange && session.open.get(exchange.seq);
      if (asked && exchange.from === event.from) asked.cancelledAt ??= event.t;
    }

    return {
      request({ event, asked, session }) {
        if (!asked) return;
        const { exchange, meta } = asked;
        const tokens = tokensOf(session);
        if (meta.progressToken === undefined) return;
        const holder = tokens[event.from].get(meta.progressToken);
        const shared = holder && session.awaits(holder.exchange);
        if (shared)
          report(
            R['progress-token-in-use'],
            `${requestText(exchange)} has the progressToken ${quote(meta.progressToken)}, as has ${requestText(holder.exchange)}, which is still open.`,
            { path: ['params', '_meta', 'progressToken'], key: '' },
          );
        tokens[event.from].set(meta.progressToken, { exchange, last: -Infinity, task: false, shared: shared === true });
      },
      notices: (method) => method === 'notifications/progress' || method === 'notifications/cancelled',
      notification: (seen) => (seen.message.method === 'notifications/progress' ? progressed(seen) : cancelled(seen)),
      reply(seen) {
        const { message, asked, session } = seen;
        if (message.kind !== 'result' || !asked) return;
        if (asked.exchange.method !== 'subscriptions/listen') checkCancelled(seen, asked, 'a result');
        const token = tokensOf(session)[asked.exchange.from].get(asked.meta.progressToken);
        if (token && (message.result.task !== undefined || message.result.resultType === 'task')) token.task = true;
      },
    };
  },
};
