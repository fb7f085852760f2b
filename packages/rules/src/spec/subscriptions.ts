import { asArray, asObject, type JsonObject, META, MODERN_REVISION, type NotificationMessage } from '@wirebench/wire';
import type { Group, Seen } from '../group.ts';
import { defineRules } from '../rule.ts';
import { type Asked, perSession } from '../session.ts';
import { clip, quote } from '../words.ts';
import { advice, excused, legacy, modern, must, should } from './define.ts';

const page = (heading: string) => modern(`basic/patterns/subscriptions#${heading}`);

const R = defineRules({
  'subscription-unrequested': must(
    'server',
    page('opening-a-stream'),
    'The server sends only the changes that a subscription asked for',
    'Send a change only on an open `subscriptions/listen` whose filter names it.',
  ),
  'subscription-id': must(
    'server',
    page('receiving-notifications'),
    'Everything on a subscription has its id in `_meta`',
    'Copy the id of the `subscriptions/listen` request into `_meta`, as `io.modelcontextprotocol/subscriptionId`.',
  ),
  'subscription-unacknowledged': must(
    'server',
    page('acknowledgment'),
    'A subscription begins with its acknowledgment',
    'Send `notifications/subscriptions/acknowledged` before anything else on the subscription.',
  ),
  'subscription-acknowledgment': must(
    'server',
    page('acknowledgment'),
    'The acknowledgment names only what was asked for',
    'Acknowledge the part of the requested filter that you support, and no more.',
  ),
  'subscription-dropped': should(
    'server',
    page('graceful-closure'),
    'A server that ends a subscription answers its request first',
    'Send the result of `subscriptions/listen` before closing the stream.',
  ),
  'resource-update-unrequested': advice(
    'server',
    legacy('server/resources#subscriptions'),
    'Updates are sent only to a client that has subscribed',
    'Send `notifications/resources/updated` only after `resources/subscribe`.',
  ),
});

const ACKNOWLEDGED = 'notifications/subscriptions/acknowledged';
/** The member of the filter that asks for each notification. */
const FILTERS = new Map([
  ['notifications/tools/list_changed', 'toolsListChanged'],
  ['notifications/prompts/list_changed', 'promptsListChanged'],
  ['notifications/resources/list_changed', 'resourcesListChanged'],
  ['notifications/resources/updated', 'resourceSubscriptions'],
]);
const ID_PATH = ['params', '_meta', META.subscription];

interface Subscription {
  asked: Asked;
  filter: JsonObject;
  acknowledged: boolean;
}

const asksFor = (filter: JsonObject, name: string) => filter[name] === true || asArray(filter[name]).length > 0;

export const subscriptions: Group = {
  title: 'Subscriptions',
  rules: Object.values(R),
  watch(report) {
    const stateOf = perSession(() => ({ byId: new Map<string, Subscription>(), watched: false }));

    function acknowledge({ message }: Seen<NotificationMessage>, subscription: Subscription): void {
      const { filter } = subscription;
      const granted = asObject(message.params.notifications);
      const asked = new Set(asArray(filter.resourceSubscriptions));
      const extra = [...FILTERS.values()].find((name) =>
        Array.isArray(granted[name])
          ? granted[name].some((uri) => !asked.has(uri))
          : asksFor(granted, name) && !asksFor(filter, name),
      );
      if (extra)
        report(
          R['subscription-acknowledgment'],
          `The acknowledgment grants ${extra} that the subscription did not ask for.`,
          { path: ['params', 'notifications', extra] },
        );
    }

    function delivered(seen: Seen<NotificationMessage>, id: unknown): void {
      const { session, trip } = seen;
      const { method } = seen.message;
      const { byId } = stateOf(session);
      const wanted = FILTERS.get(method);
      const named = id === undefined ? undefined : byId.get(JSON.stringify(id));
      const unrequested = (why: string) =>
        report(R['subscription-unrequested'], `The server sent ${clip(method)}${why}.`, {
          path: ['method'],
          key: method,
        });
      if (!named) {
        const fitting = [...byId.values()].filter(({ filter, acknowledged }) =>
          wanted ? asksFor(filter, wanted) : !acknowledged,
        );
        if (fitting.length === 0 && (wanted || byId.size === 0))
          return unrequested(', which no subscription asked for');
        // The acknowledgment did come, so what follows it is not early.
        if (method === ACKNOWLEDGED && fitting[0]) fitting[0].acknowledged = true;
        const has =
          id === undefined
            ? `no ${META.subscription} in its _meta`
            : `the subscriptionId ${quote(id)}, which no open subscription has`;
        return report(R['subscription-id'], `The server’s ${clip(method)} has ${has}.`, {
          path: ID_PATH,
          key: typeof id,
        });
      }
      if (named.asked.faulty) return;
      const early = !named.acknowledged;
      named.acknowledged = true;
      if (method === ACKNOWLEDGED) return acknowledge(seen, named);
      if (early)
        report(
          R['subscription-unacknowledged'],
          `The server sent ${clip(method)} on subscription ${quote(id)} before acknowledging it.`,
          { key: '' },
        );
      const carrier = trip?.carried?.asked;
      if (wanted && !asksFor(named.filter, wanted))
        unrequested(` on subscription ${quote(id)}, which did not ask for ${wanted}`);
      else if (carrier && carrier !== named.asked)
        unrequested(` on the stream of ${clip(carrier.exchange.method)}, not on that of its subscription`);
      else if (method === 'notifications/progress' || method === 'notifications/message')
        unrequested(' on a subscription, though it belongs to a request');
    }

    return {
      request({ message: { method, params, id }, asked, session }) {
        if (method === 'resources/subscribe') stateOf(session).watched = true;
        if (method === 'subscriptions/listen' && asked)
          stateOf(session).byId.set(id, { asked, filter: asObject(params.notifications), acknowledged: false });
      },
      notices: (method) => method !== 'notifications/cancelled',
      notification(seen) {
        const { event, revision, session } = seen;
        const { method, params } = seen.message;
        if (event.from !== 'server') return;
        if (revision === MODERN_REVISION) {
          const id = params._meta === undefined ? undefined : asObject(params._meta)[META.subscription];
          if (id !== undefined || method === ACKNOWLEDGED || FILTERS.has(method)) delivered(seen, id);
        } else if (method === 'notifications/resources/updated' && session.settled && !stateOf(session).watched)
          report(
            R['resource-update-unrequested'],
            `The server sent an update of ${quote(params.uri)}, though the client has subscribed to nothing.`,
            { key: '' },
          );
      },
      reply(seen) {
        const { message, exchange, session } = seen;
        if (exchange?.method !== 'subscriptions/listen') return;
        const { byId } = stateOf(session);
        const subscription = byId.get(exchange.id);
        byId.delete(exchange.id);
        if (message.kind !== 'result' || excused(seen) || !subscription) return;
        const id = asObject(message.result._meta)[META.subscription];
        if (!subscription.acknowledged && subscription.asked.cancelledAt === undefined)
          report(
            R['subscription-unacknowledged'],
            'The server answered subscriptions/listen without ever acknowledging it.',
            { key: '' },
          );
        else if (JSON.stringify(id) !== exchange.id)
          report(
            R['subscription-id'],
            `The result of subscriptions/listen does not have its id, ${clip(exchange.id)}, as ${META.subscription}.`,
            { path: ['result', '_meta'], key: typeof id },
          );
      },
      event(event, failed, { trip, session }) {
        const gone = event.type === 'exit' && !event.asked;
        const late = event.type === 'failure' && event.kind === 'timeout' && failed?.method === 'subscriptions/listen';
        const waiting = ({ acknowledged, asked }: Subscription) =>
          !acknowledged && !asked.faulty && (late ? asked.exchange === failed : session.awaits(asked.exchange));
        if ((gone || late) && [...stateOf(session).byId.values()].some(waiting)) {
          const how = gone ? 'exited without acknowledging' : 'never acknowledged';
          report(R['subscription-unacknowledged'], `The server ${how} subscriptions/listen.`, { key: '' });
        }
        if (event.type !== 'http-end' || event.error !== undefined || trip?.response?.status !== 200) return;
        const exchange = trip.carried?.asked?.exchange;
        if (exchange?.method === 'subscriptions/listen' && session.open.has(exchange.seq))
          report(R['subscription-dropped'], 'The server closed the stream of subscriptions/listen without a result.');
      },
    };
  },
};
