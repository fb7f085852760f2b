import {
  asObject,
  declaredExtension,
  EXTENSIONS,
  type JsonObject,
  listKindOf,
  MODERN_REVISION,
  type Reply,
  SKILLS_GET,
} from '@wirebench/wire';
import type { Group, Report, Seen } from '../group.ts';
import { defineRules } from '../rule.ts';
import { quote, requestText } from '../words.ts';
import { advice, excused, itemOf, legacy, modern, must } from './define.ts';
import { lacksBody } from './shapes.ts';

const CACHEABLE = modern('server/utilities/caching#cacheable-results');

const R = defineRules({
  'result-type-missing': must(
    'server',
    modern('basic#result-responses'),
    'Every result has a `resultType`',
    'Add `"resultType": "complete"` to every final result, and `"input_required"` to one that asks for input.',
  ),
  'result-type-unknown': must(
    'server',
    modern('basic#resulttype'),
    '`resultType` is `complete`, `input_required` or a value of an extension that the client declared',
    'Use `complete` or `input_required`, unless the request declares an extension that adds a value.',
  ),
  'result-type-legacy': must(
    'server',
    legacy('basic/lifecycle#operation'),
    'A legacy client is not sent an `input_required` result',
    'In a legacy session, send the question as a request of its own.',
  ),
  'cache-hints-missing': must(
    'server',
    CACHEABLE,
    'The results of discovery, lists and `resources/read` have `ttlMs` and `cacheScope`',
    'Add both, such as `"ttlMs": 0` and `"cacheScope": "private"`, which allow no caching.',
  ),
  'cache-hints-invalid': must(
    'server',
    modern('server/utilities/caching#cacheable-model'),
    '`ttlMs` is an integer of 0 or more, and `cacheScope` is `public` or `private`',
    'Send `ttlMs` as whole milliseconds from 0 up, and `cacheScope` as `public` or `private`.',
  ),
  'cache-hints-interim': advice(
    'server',
    CACHEABLE,
    'An `input_required` result has no cache hints',
    'Add `ttlMs` and `cacheScope` to the final result only.',
  ),
});

function checkHints(report: Report, method: string, subject: string, { ttlMs, cacheScope }: JsonObject): void {
  const missing = Object.entries({ ttlMs, cacheScope }).flatMap(([name, value]) => (value === undefined ? name : []));
  if (missing.length > 0)
    report(R['cache-hints-missing'], `${subject} has no ${missing.join(' and no ')}.`, {
      path: ['result'],
      key: `${method} ${missing.join()}`,
    });
  const invalid = (name: string, value: unknown, what: string) =>
    report(R['cache-hints-invalid'], `${subject} has ${name} ${quote(value)}, not ${what}.`, {
      path: ['result', name],
      key: `${method} ${name}`,
    });
  if (ttlMs !== undefined && !(Number.isInteger(ttlMs) && (ttlMs as number) >= 0))
    invalid('ttlMs', ttlMs, 'an integer of 0 or more');
  if (cacheScope !== undefined && cacheScope !== 'public' && cacheScope !== 'private')
    invalid('cacheScope', cacheScope, '"public" or "private"');
}

/** Whether a result is the final one of its request, and so has the members of its method. */
export const isFinal = ({ resultType, inputRequests, requestState, task }: JsonObject): boolean =>
  resultType === undefined ? (inputRequests ?? requestState ?? task) === undefined : resultType === 'complete';

const KNOWN_EXTENSIONS: string[] = Object.values(EXTENSIONS).map(({ id }) => id);

/** Of the known extensions, only tasks adds a value. Any other may add any. */
function isSupported(resultType: unknown, client: JsonObject): boolean {
  if (resultType === 'complete' || resultType === 'input_required') return true;
  if (resultType === 'task' && declaredExtension(client, 'tasks')) return true;
  const declared = Object.keys(asObject(client.extensions));
  return typeof resultType === 'string' && declared.some((id) => !KNOWN_EXTENSIONS.includes(id));
}

export const results: Group = {
  title: 'Result types and cache hints',
  rules: Object.values(R),
  watch: (report) => ({
    reply(seen: Seen<Reply>) {
      const { message, exchange, asked, session } = seen;
      if (message.kind !== 'result' || exchange?.from !== 'client' || excused(seen) || lacksBody(seen)) return;
      const { result } = message;
      const { resultType } = result;
      const { method } = exchange;
      const subject = `The result of ${requestText(exchange)}`;
      const path = ['result', 'resultType'];
      if (resultType === 'input_required')
        report(R['result-type-legacy'], `${subject} is input_required, which ${seen.revision} does not have.`, {
          path,
          item: itemOf(exchange),
        });
      if (seen.revision !== MODERN_REVISION) return;
      if (resultType === undefined)
        report(R['result-type-missing'], `${subject} has no resultType.`, { path: ['result'], key: '' });
      else if (!isSupported(resultType, session.clientCapabilities(asked) ?? {}))
        report(R['result-type-unknown'], `${subject} has resultType ${quote(resultType)}.`, {
          path,
          key: quote(resultType),
        });
      if (!['server/discover', 'resources/read', SKILLS_GET].includes(method) && !listKindOf(method)) return;
      if (isFinal(result)) checkHints(report, method, subject, result);
      else if (resultType === 'input_required' && (result.ttlMs ?? result.cacheScope) !== undefined)
        report(R['cache-hints-interim'], `${subject} asks for input, and has cache hints.`, {
          path: ['result'],
          key: '',
        });
    },
  }),
};
