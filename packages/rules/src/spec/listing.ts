import { asArray, asObject, LISTS, type ListKind, listKindOf, MODERN_REVISION } from '@wirebench/wire';
import type { Group } from '../group.ts';
import { ENDLESS_PAGES, isEmptyPage } from '../lists.ts';
import { defineRules } from '../rule.ts';
import { cursorOf, declares, perSession } from '../session.ts';
import { quote } from '../words.ts';
import { always, excused, modern, must, should, turnedAway } from './define.ts';

const PAGINATION = always('server/utilities/pagination#implementation-guidelines');

const R = defineRules({
  'cursor-loop': should(
    'server',
    PAGINATION,
    'Following `nextCursor` leads to the end of the list',
    'Advance the cursor on every page, and leave `nextCursor` out of the last.',
  ),
  'cursor-refused': should(
    'server',
    PAGINATION,
    'The server accepts the cursors that it gave',
    'Make cursors stable, and give one only if there is a page behind it.',
  ),
  'cursor-altered': must(
    'client',
    PAGINATION,
    'The client sends a cursor back as it came',
    'Copy `nextCursor` into `cursor` without reading or changing it.',
  ),
  'cache-scope-pages': must(
    'server',
    modern('server/utilities/caching#interaction-with-pagination'),
    'All pages of a list have the same `cacheScope`',
    'Use one `cacheScope` for the whole list.',
  ),
  'item-duplicate': should(
    'server',
    always('server/resources#resource'),
    'No two resources, templates, prompts, skills or arguments of a prompt have the same name or URI',
    'Give each one an identifier of its own, and list it once.',
  ),
  'list-change-unannounced': should(
    'server',
    always('server/tools#list-changed-notification'),
    'A server that declares `listChanged` says when the list changes',
    'Send the `list_changed` notification whenever an item is added or removed.',
  ),
});

interface Paging {
  /** Every cursor given on this connection, and those of the listing in progress. */
  given: Set<string>;
  chain: Set<string>;
  /** How many pages in a row have been empty. */
  empty?: number;
  next?: unknown;
  scope?: unknown;
  /** The request that began the listing in progress. */
  began: number;
  last?: { names: string[]; began: number };
}

export const listing: Group = {
  title: 'Lists and pagination',
  rules: Object.values(R),
  watch(report) {
    const stateOf = perSession(() => ({
      lists: new Map<ListKind, Paging>(),
      /** By capability: the latest notice of a change, and since when the client has been listening for one. */
      noticed: new Map<string, number>(),
      listening: new Map<string, number>(),
    }));
    return {
      notices: (method) => /\/(list_changed|acknowledged)$/.test(method),
      notification({ event, message: { method, params }, session }) {
        if (method.endsWith('/list_changed')) stateOf(session).noticed.set(method.split('/')[1] ?? '', event.seq);
        if (method !== 'notifications/subscriptions/acknowledged') return;
        const { listening } = stateOf(session);
        listening.clear();
        for (const [name, on] of Object.entries(asObject(params.notifications)))
          if (on === true) listening.set(name.replace('ListChanged', ''), event.seq);
      },
      request({ message: { method }, session, asked, event }) {
        const kind = listKindOf(method);
        const [cursor, given] = [cursorOf(asked), kind && stateOf(session).lists.get(kind)?.given];
        if (cursor !== undefined && given?.size && !given.has(cursor) && !event.masked)
          report(
            R['cursor-altered'],
            `The client’s ${method} has the cursor ${quote(cursor)}, which the server never gave.`,
            { path: ['params', 'cursor'], key: method },
          );
      },
      reply(seen) {
        const { message, exchange, session, asked } = seen;
        const kind = exchange && listKindOf(exchange.method);
        if (!kind || excused(seen)) return;
        const { method } = exchange;
        const { lists } = stateOf(session);
        const paging: Paging = lists.get(kind) ?? { given: new Set(), chain: new Set(), began: 0 };
        lists.set(kind, paging);
        const cursor = cursorOf(asked);
        const follows = cursor !== undefined && paging.next === cursor;
        if (message.kind === 'error') {
          if (follows && !turnedAway(seen))
            report(
              R['cursor-refused'],
              `The server answered ${method} with error ${quote(message.error.code)} for its own cursor ${quote(cursor)}.`,
              { path: ['error'], key: method },
            );
          return;
        }
        const { nextCursor, cacheScope } = message.result;
        if (cursor === undefined) Object.assign(paging, { chain: new Set(), scope: cacheScope, began: exchange.seq });
        const scopes = [paging.scope, cacheScope];
        if (follows && scopes.includes('public') && scopes.includes('private'))
          report(
            R['cache-scope-pages'],
            `A later page of ${method} has cacheScope ${quote(cacheScope)}, but the first has ${quote(paging.scope)}.`,
            { path: ['result', 'cacheScope'], key: method },
          );
        paging.next = nextCursor;
        if (typeof nextCursor !== 'string') return;
        paging.empty = follows && isEmptyPage(kind, message.result) ? (paging.empty ?? 0) + 1 : 0;
        if (paging.empty === ENDLESS_PAGES)
          report(
            R['cursor-loop'],
            `${method} gave ${ENDLESS_PAGES} empty pages in a row, each with a new nextCursor, so the list seems never to end.`,
            { path: ['result', 'nextCursor'], key: method },
          );
        if (follows && paging.chain.has(nextCursor))
          report(
            R['cursor-loop'],
            `${method} gave the nextCursor ${quote(nextCursor)} again, so the list never ends.`,
            { path: ['result', 'nextCursor'], key: method },
          );
        paging.given.add(nextCursor);
        paging.chain.add(nextCursor);
      },
      entry({ item, name, label, value, path }) {
        if (item.kind === 'tools') return;
        if (name !== '' && item.key !== name)
          report(R['item-duplicate'], `${label} is listed more than once.`, {
            item,
            path: [...path, LISTS[item.kind].id],
          });
        const names = new Set<unknown>();
        for (const [index, argument] of asArray(asObject(value).arguments).entries()) {
          const { name: each } = asObject(argument);
          if (typeof each === 'string' && names.has(each))
            report(R['item-duplicate'], `${label} has the argument ${quote(each)} more than once.`, {
              item,
              path: [...path, 'arguments', index, 'name'],
            });
          names.add(each);
        }
      },
      list({ kind, entries }, { session, revision, event }) {
        const { lists, noticed, listening } = stateOf(session);
        const paging = lists.get(kind);
        // No notice is defined for skills.
        if (!paging || kind === 'skills') return;
        const { last } = paging;
        const names = entries.map(({ name }) => name);
        paging.last = { names, began: paging.began };
        const { method, capability } = LISTS[kind];
        if (!last || (noticed.get(capability) ?? 0) > last.began) return;
        const [before, now] = [new Set(last.names), new Set(names)];
        const changed = names.find((name) => !before.has(name)) ?? last.names.find((name) => !now.has(name));
        // Over HTTP a notice travels on another stream, which may be closed or slower.
        const heard =
          event.http === undefined &&
          (revision !== MODERN_REVISION || (listening.get(capability) ?? Infinity) < last.began);
        if (changed !== undefined && heard && declares(session.capabilities.server, capability, 'listChanged'))
          report(
            R['list-change-unannounced'],
            `${method} ${now.has(changed) ? 'gained' : 'lost'} ${quote(changed)} with no notifications/${capability}/list_changed.`,
            { key: method },
          );
      },
    };
  },
};
