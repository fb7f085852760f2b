import {
  asObject,
  type Exchange,
  isObject,
  type JsonPath,
  LISTS,
  MODERN_REVISION,
  type RequestMessage,
} from '@wirebench/wire';
import type { Group, Report, Seen } from '../group.ts';
import { defineRules, STRUCTURED } from '../rule.ts';
import { mismatches } from '../schema/validate.ts';
import { METHODS } from '../shapes/methods.ts';
import { ANSWERS } from '../shapes/questions.ts';
import { S } from '../shapes/rules.ts';
import { faultsOf } from '../shapes/shape.ts';
import { clip, pathText, quote, requestText } from '../words.ts';
import { type Asking, askingsIn } from './asking.ts';
import { excused, from, itemOf, modern, must, should } from './define.ts';
import { reportFaults } from './shapes.ts';

const CLIENT = modern('basic/patterns/mrtr#client-requirements-basic-workflow');

const R = defineRules({
  'input-required-method': must(
    'server',
    modern('basic/patterns/mrtr#supported-requests'),
    'Only `tools/call`, `resources/read` and `prompts/get` ask for input',
    'Answer this method with a final result or an error.',
  ),
  'input-required-empty': must(
    'server',
    modern('basic/patterns/mrtr#server-requirements-basic-workflow'),
    'An `input_required` result has `inputRequests` or `requestState`',
    'Add the requests that you need answered, or a `requestState` to be retried with.',
  ),
  'retry-state': must(
    'client',
    CLIENT,
    'A retry has the `requestState` exactly as it came, and none if none came',
    'Copy `requestState` from the result into the retry without changing it.',
  ),
  'retry-answers': must(
    'client',
    CLIENT,
    'A retry answers every input request',
    'Put an answer in `inputResponses` under each key of `inputRequests`.',
  ),
  'retry-id': must('client', CLIENT, 'A retry has a new id', 'Send the retry as a new request, with an id of its own.'),
  'form-answer': should(
    'client',
    from(STRUCTURED, 'client/elicitation#form-mode-security'),
    'An accepted form conforms to its schema',
    'Validate the form against `requestedSchema` before sending it.',
  ),
});

/** A result that asked for input. Retries may come on any connection. */
interface Round {
  exchange: Exchange;
  state: unknown;
  askings: Asking[];
}

const REMEMBERED = 64;
const FORM_STEPS = 10_000;
const MAY_ASK = new Set<string>([LISTS.tools.use, LISTS.resources.use, LISTS.prompts.use]);

function checkFormAnswer(
  report: Report,
  seen: Seen,
  question: Asking['params'],
  answer: unknown,
  base: JsonPath,
): void {
  const { action, content = {} } = asObject(answer);
  if (action !== 'accept' || !isObject(question.requestedSchema) || seen.faulty) return;
  const masked = seen.event.masked === true;
  const [first] = mismatches(question.requestedSchema, content, seen.revision, FORM_STEPS, masked).found;
  // The value is the person's, and may be a secret.
  const problem = first?.problem.startsWith('lacks') ? first.problem : 'does not fit its field';
  if (first)
    report(R['form-answer'], `In the client’s answer to a form, ${pathText(['content', ...first.path])} ${problem}.`, {
      path: [...base, 'content', ...first.path],
    });
}

function checkRetry(report: Report, seen: Seen<RequestMessage>, rounds: Round[]): void {
  const { event, message, exchange } = seen;
  const { requestState, inputResponses } = message.params;
  if (!exchange || (requestState ?? inputResponses) === undefined || event.replays !== undefined) return;
  const alike = rounds.filter(
    (round) => round.exchange.method === exchange.method && round.exchange.name === exchange.name,
  );
  if (alike.length === 0) return;
  const subject = `The retry of ${requestText(exchange)}`;
  const answers = asObject(inputResponses);
  const unanswered = ({ askings }: Round) => askings.find(({ key }) => !Object.hasOwn(answers, key));
  const sameState = alike.filter(({ state }) => state === requestState);
  const round =
    sameState.findLast((each) => each.exchange.seq === event.continues) ??
    sameState.findLast((each) => !unanswered(each)) ??
    sameState.at(-1);
  if (!round) {
    const has = requestState === undefined ? 'lacks the requestState' : 'has a requestState other than the one';
    // Once rounds have been forgotten, the state may be that of one of them.
    if (rounds.length < REMEMBERED && alike.every(({ state }) => typeof (state ?? '') === 'string'))
      report(R['retry-state'], `${subject} ${has} that the server gave.`, { path: ['params', 'requestState'] });
    return;
  }
  if (round.exchange.id === exchange.id && round.exchange.conn === exchange.conn)
    report(R['retry-id'], `${subject} has the id ${clip(exchange.id)} of the request before it.`, {
      path: ['id'],
      key: '',
    });
  const missing = unanswered(round);
  if (missing && ANSWERS.has(missing.method))
    report(R['retry-answers'], `${subject} has no answer for ${quote(missing.key)}.`, { path: ['params'] });
  for (const { key, method, params } of round.askings) {
    const [shape, answer, base] = [ANSWERS.get(method), answers[key], ['params', 'inputResponses', key]];
    if (!shape || !isObject(answer)) continue;
    reportFaults(report, faultsOf(shape, answer, S['params-shape'], seen.revision), {
      subject: `The answer to ${quote(key)}`,
      base,
    });
    checkFormAnswer(report, seen, params, answer, base);
  }
}

export const rounds: Group = {
  title: 'Round trips',
  rules: Object.values(R),
  watch(report) {
    const remembered: Round[] = [];
    return {
      request(seen) {
        if (seen.event.from === 'client' && seen.revision === MODERN_REVISION) checkRetry(report, seen, remembered);
      },
      reply(seen) {
        const { message, exchange, asked } = seen;
        if (message.kind !== 'result' || !exchange || !asked) return;
        const { result } = message;
        if (exchange.from === 'server') return checkFormAnswer(report, seen, asked.params, result, ['result']);
        if (result.resultType !== 'input_required') return;
        if (remembered.push({ exchange, state: result.requestState, askings: askingsIn(seen) }) > REMEMBERED)
          remembered.shift();
        if (excused(seen)) return;
        const subject = `The result of ${requestText(exchange)} is input_required`;
        const { inputRequests = {}, requestState } = result;
        if (!MAY_ASK.has(exchange.method) && METHODS.has(exchange.method))
          report(R['input-required-method'], `${subject}, which that method cannot be.`, {
            path: ['result', 'resultType'],
          });
        else if (requestState === undefined && isObject(inputRequests) && Object.keys(inputRequests).length === 0)
          report(R['input-required-empty'], `${subject}, but has neither inputRequests nor a requestState.`, {
            path: ['result'],
            item: itemOf(exchange),
          });
      },
    };
  },
};
