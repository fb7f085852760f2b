import {
  asArray,
  asObject,
  asString,
  DIRECTORY_READ,
  EXTENSIONS,
  isModernCode,
  LIST_KINDS,
  LISTS,
  listKindOf,
  METHOD_NOT_FOUND,
  MODERN_REVISION,
} from '@wirebench/wire';
import type { Group } from '../group.ts';
import { defineRules, STREAMABLE, STRUCTURED } from '../rule.ts';
import { cursorOf, declares } from '../session.ts';
import { quote, requestText } from '../words.ts';
import { advice, always, excused, legacy, must } from './define.ts';
import { methodIn } from './shapes.ts';

const OPERATION = 'basic/lifecycle#operation';

const R = defineRules({
  'capability-undeclared': must(
    'server',
    always('server/tools#capabilities', OPERATION),
    'The server declares each capability that it uses',
    'Add the capability to those that the server declares, or stop using it.',
  ),
  'capability-unserved': must(
    'server',
    always('server/tools#capabilities', OPERATION),
    'The server answers the methods of each capability that it declares',
    'Implement the method, or stop declaring the capability.',
  ),
  'capability-ignored': must(
    'client',
    legacy(OPERATION, STRUCTURED),
    'The client uses only what has been declared',
    'Check the declared capabilities before using a feature.',
  ),
  'embedded-resource-capability': advice(
    'server',
    always('server/tools#embedded-resources'),
    'A server whose tools embed resources also offers `resources`',
    'Declare `resources`, and let clients read the URIs that you embed.',
  ),
});

const SKILLS = ['extensions', EXTENSIONS.skills.id];

/** The server's capability behind each method. */
const NEEDS = new Map<string, string[]>([
  ...LIST_KINDS.flatMap((kind): [string, string[]][] => {
    const { method, use, capability } = LISTS[kind];
    const needs = kind === 'skills' ? SKILLS : [capability];
    return [
      [method, needs],
      [use, needs],
    ];
  }),
  [DIRECTORY_READ, [...SKILLS, 'directoryRead']],
  ['completion/complete', ['completions']],
  ['logging/setLevel', ['logging']],
  ['resources/subscribe', ['resources', 'subscribe']],
  ['notifications/message', ['logging']],
]);

/** Declaring these became a MUST in 2025-06-18. From 2026-07-28 on, it is the subscription that allows them. */
const LEGACY_NOTICES = new Map([
  ['notifications/tools/list_changed', ['tools', 'listChanged']],
  ['notifications/prompts/list_changed', ['prompts', 'listChanged']],
  ['notifications/resources/list_changed', ['resources', 'listChanged']],
  ['notifications/resources/updated', ['resources', 'subscribe']],
]);

/** Here "method not found" may also mean an unknown name, or that there are no templates. */
const MAY_REFUSE = /^(tools\/call|prompts\/get|resources\/read|resources\/templates\/list)$/;

export const capabilities: Group = {
  title: 'Capabilities',
  rules: Object.values(R),
  watch(report) {
    const undeclared = (did: string, needs: string[]) =>
      report(R['capability-undeclared'], `The server ${did}, but does not declare the ${needs.join('.')} capability.`, {
        key: needs.join('.'),
      });
    return {
      notices: (method) =>
        method === 'notifications/roots/list_changed' ||
        (method.startsWith('notifications/') && (NEEDS.has(method) || LEGACY_NOTICES.has(method))),
      notification({ event, message: { method }, session, revision }) {
        const { server, client } = session.capabilities;
        if (event.from === 'client') {
          if (method === 'notifications/roots/list_changed' && client && !declares(client, 'roots', 'listChanged'))
            report(R['capability-ignored'], `The client sent ${method}, but does not declare roots.listChanged.`);
          return;
        }
        const needs =
          NEEDS.get(method) ??
          (revision === MODERN_REVISION || revision < STRUCTURED ? undefined : LEGACY_NOTICES.get(method));
        if (needs && server && !declares(server, ...needs)) undeclared(`sent ${method}`, needs);
      },
      reply(seen) {
        const { message, exchange, session, revision, asked, trip } = seen;
        const { server } = session.capabilities;
        if (exchange?.from !== 'client' || !server || excused(seen) || !methodIn(exchange.method, revision)) return;
        const { method } = exchange;
        const changing = ['tools', 'prompts', 'resources'].find((name) => declares(server, name, 'listChanged'));
        const needs = method === 'subscriptions/listen' && changing ? [changing, 'listChanged'] : NEEDS.get(method);
        if (!needs || (needs[0] === 'completions' && revision < STREAMABLE)) return;
        const declared = declares(server, ...needs);
        const kind = listKindOf(method);
        if (message.kind === 'result') {
          const { result } = message;
          const offered = kind
            ? result[LISTS[kind].field]
            : method === 'completion/complete'
              ? asObject(result.completion).values
              : [result];
          if (!declared && asArray(offered).length > 0 && result.isError !== true && method !== 'logging/setLevel')
            undeclared(`answered ${method}`, needs);
          const index =
            method === 'tools/call'
              ? asArray(result.content).findIndex((block) => asObject(block).type === 'resource')
              : -1;
          if (index >= 0 && !declares(server, 'resources'))
            report(
              R['embedded-resource-capability'],
              `The result of ${requestText(exchange)} embeds a resource, but the server does not declare resources.`,
              { path: ['result', 'content', index], key: '' },
            );
          return;
        }
        const { code, message: said } = message.error;
        const name = needs.join('.');
        if (!declared && code === METHOD_NOT_FOUND && !exchange.auto)
          report(R['capability-ignored'], `The client sent ${method}, but the server does not declare ${name}.`, {
            seq: exchange.seq,
          });
        // Other statuses are about credentials, sessions or load.
        const reached = [200, 500].includes(trip?.response?.status ?? 200);
        const refused =
          code === METHOD_NOT_FOUND || (kind && reached && !isModernCode(code) && cursorOf(asked) === undefined);
        if (declared && refused && !MAY_REFUSE.test(method))
          report(
            R['capability-unserved'],
            `The server declares ${name}, but answered ${method} with error ${quote(code)} (${quote(asString(said) ?? '')}).`,
            { path: ['error'], key: method },
          );
      },
    };
  },
};
