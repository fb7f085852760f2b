import { listKindOf, otherSide, parseJson, type Reply } from '@wirebench/wire';
import type { Group, Report, Seen } from '../group.ts';
import { defineRules } from '../rule.ts';
import { type Asked, perSession } from '../session.ts';
import { clip, requestText } from '../words.ts';
import { always, itemOf, legacy, must, turnedAway } from './define.ts';

const REQUESTS = always('basic#requests');
const RESPONSES = always('basic#responses');

const R = defineRules({
  'request-id': must(
    'either',
    REQUESTS,
    'A request’s id is a string or an integer',
    'Give each request a string or an integer as its `id`.',
  ),
  'request-id-in-use': must(
    'either',
    REQUESTS,
    'No two open requests have the same id',
    'Take each id from a counter.',
  ),
  'request-id-reused': must(
    'either',
    legacy('basic#requests'),
    'An id is used once in a session',
    'Take each id from a counter that lasts as long as the session.',
  ),
  'notification-id': must(
    'either',
    always('basic#notifications'),
    'A notification has no id',
    'Leave `id` out of notifications.',
  ),
  'reply-id': must(
    'either',
    RESPONSES,
    'A response has the id of an open request, and notifications get none',
    'Copy the request’s `id` with its type unchanged, and send nothing in return for a message that has no id.',
  ),
  'reply-duplicate': must(
    'either',
    RESPONSES,
    'A request gets one response',
    'Return after sending the response, so that no second one follows.',
  ),
  'request-unanswered': must(
    'server',
    RESPONSES,
    'A request gets a response',
    'Catch failures in the handler, and answer with an error.',
  ),
});

interface Ids {
  /** The last reply that could not be read or paired. It explains a request that seems unanswered. */
  stray: number;
}

function checkUnpaired(report: Report, seen: Seen<Reply>): void {
  const { event, message, session } = seen;
  const asker = otherSide(event.from);
  const waiting = [...session.open.values()].filter(({ exchange }) => exchange.from === asker);
  if (message.kind === 'error') {
    if (turnedAway(seen) || !session.settled || waiting.some(({ faulty }) => faulty)) return;
    if (session.provocations[asker] > 0) {
      session.provocations[asker]--;
      return;
    }
  }
  const id = clip(message.id);
  const earlier = session.sent[asker].get(message.id);
  if (earlier) {
    const text = `The ${event.from} answered ${requestText(earlier)} (id ${id}) a second time.`;
    return report(R['reply-duplicate'], text, { path: ['id'], key: earlier.method, item: itemOf(earlier) });
  }
  const bare = (text: string) => text.replaceAll('"', '');
  const meant = waiting.find(({ exchange }) => bare(exchange.id) === bare(message.id))?.exchange;
  const latest = waiting.findLast(({ exchange }) => exchange.method !== 'subscriptions/listen')?.exchange;
  const hint = latest ? `; ${requestText(latest)} is waiting with id ${clip(latest.id)}` : '';
  let text = `The ${event.from} sent a response with id ${id}, which no request has${hint}.`;
  if (meant)
    text = `The reply to ${requestText(meant)} has id ${id}, but the request’s id is ${clip(meant.id)}: the type differs.`;
  if (id === 'null') text = `The ${event.from} sent a response with no id, as if to a notification${hint}.`;
  report(R['reply-id'], text, { path: ['id'], key: meant ? 'type' : id === 'null' ? id : '' });
}

export const ids: Group = {
  title: 'Ids',
  rules: Object.values(R),
  watch(report) {
    const idsOf = perSession<Ids>(() => ({ stray: 0 }));
    function unanswered({ exchange, deliberate, faulty }: Asked, { stray }: Ids, how: string): void {
      if (deliberate || faulty || exchange.from === 'server' || stray > exchange.seq) return;
      const place = { seq: exchange.seq, item: itemOf(exchange), key: how };
      report(R['request-unanswered'], `The server ${how} ${requestText(exchange)}.`, place);
    }
    return {
      frame({ message, event, session }) {
        if (message.kind === 'malformed') idsOf(session).stray = event.seq;
      },
      request({ event, message: { id, method }, asked, session }) {
        const earlier = asked?.namesake;
        const has = `The ${event.from}’s ${clip(method)} has id ${clip(id)}`;
        const place = { path: ['id'], key: '' };
        if (method.startsWith('notifications/'))
          report(R['notification-id'], `${has}, but is a notification.`, { ...place, key: method });
        else if (!id.startsWith('"') && !Number.isInteger(parseJson(id))) report(R['request-id'], `${has}.`, place);
        else if (earlier && session.awaits(earlier) && session.settled)
          report(R['request-id-in-use'], `${has}, as has ${requestText(earlier)}, which is still open.`, place);
        else if (earlier && !event.auto)
          report(R['request-id-reused'], `${has}, as had an earlier ${requestText(earlier)}.`, place);
      },
      reply(seen) {
        const { event, message, exchange, session, asked } = seen;
        if (!exchange) {
          idsOf(session).stray = event.seq;
          checkUnpaired(report, seen);
        } else if (
          message.id !== exchange.id &&
          !turnedAway(seen) &&
          asked &&
          !asked.faulty &&
          !session.detects(asked)
        ) {
          const text = `The error for ${requestText(exchange)} has id ${clip(message.id)}, not ${clip(exchange.id)}.`;
          report(R['reply-id'], text, { path: ['id'], key: 'error' });
        }
      },
      event(event, exchange, { session }) {
        if (event.type === 'noise' && /^\s*[{[]/.test(event.text)) idsOf(session).stray = event.seq;
        if (!session.settled) return;
        // Only what a server can answer at once: a slow tool breaks no rule.
        const asked = event.type === 'failure' && event.kind === 'timeout' && session.open.get(exchange?.seq ?? 0);
        if (asked && (asked.exchange.method === 'ping' || listKindOf(asked.exchange.method)))
          unanswered(asked, idsOf(session), 'never answered');
        if (event.type !== 'exit' || event.asked) return;
        const open = [...session.open.values()].filter(
          ({ exchange: each }) => each.method !== 'subscriptions/listen' && session.awaits(each),
        );
        const last = open.at(-1);
        if (last && !open.some(({ deliberate }) => deliberate))
          unanswered(last, idsOf(session), 'exited without answering');
      },
    };
  },
};
