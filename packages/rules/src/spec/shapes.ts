import {
  asObject,
  type JsonPath,
  LOG_LEVELS,
  type Message,
  MODERN_REVISION,
  type NotificationMessage,
  type Reply,
  type RequestMessage,
  textAt,
  UNSUPPORTED_REVISION,
} from '@wirebench/wire';
import type { Group, ItemRef, Report, Seen } from '../group.ts';
import { appliesTo, LAST_LEGACY, type Rule } from '../rule.ts';
import { ITEMS } from '../shapes/content.ts';
import {
  createdTask,
  errorShape,
  inputRequired,
  METHODS,
  type Method,
  paramsMeta,
  resultMeta,
} from '../shapes/methods.ts';
import { S } from '../shapes/rules.ts';
import { type Fault, faultsOf, type Shape } from '../shapes/shape.ts';
import { pathKey, pathText, requestText } from '../words.ts';
import { excused, itemOf, turnedAway } from './define.ts';
import { frameText } from './framing.ts';

/** Reports the faults of the value at `base`, which `subject` names. Faults with the same `about` may be repeats. */
export function reportFaults(
  report: Report,
  faults: readonly Fault[],
  { subject, base, item, about = subject }: { subject: string; base: JsonPath; item?: ItemRef; about?: string },
): void {
  for (const { rule, path, problem } of faults) {
    const text = path.length > 0 ? `${subject}: ${pathText(path)} ${problem}.` : `${subject} ${problem}.`;
    report(rule, text, { path: [...base, ...path], item, key: `${about} ${pathKey(path)}` });
  }
}

/** A body that is not an object reads as an empty one. The envelope's finding says so, and its members need none. */
export function lacksBody({ message, text }: Seen<Exclude<Message, { kind: 'malformed' }>>): boolean {
  const name = 'params' in message ? 'params' : message.kind;
  return Object.keys(asObject(asObject(message)[name])).length === 0 && !(textAt(text, [name]) ?? '{').startsWith('{');
}

export function methodIn(name: string, revision: string): Method | undefined {
  const method = METHODS.get(name);
  return method && appliesTo(method, revision) ? method : undefined;
}

function resultShape({ asked, exchange, revision }: Seen, { resultType, task, content }: Record<string, unknown>) {
  if (resultType === 'input_required') return revision === MODERN_REVISION ? inputRequired : undefined;
  if (revision === MODERN_REVISION && resultType !== undefined && resultType !== 'complete') return undefined;
  if (task !== undefined && (asked?.params.task !== undefined || (revision === LAST_LEGACY && !content)))
    return createdTask;
  return methodIn(exchange?.method ?? '', revision)?.result;
}

const LEVELS = new Set<unknown>(LOG_LEVELS);

/** The usual forms of the two notifications that come in floods, told several times faster than their shapes can. */
function isPlainNotice({ method, params }: NotificationMessage): boolean {
  if (params._meta !== undefined) return false;
  if (method === 'notifications/message') {
    const { level, logger = '', data } = params;
    return LEVELS.has(level) && typeof logger === 'string' && data !== undefined;
  }
  const { progressToken: token, progress, total = 0, message = '' } = params;
  const counts = typeof progress === 'number' && typeof total === 'number' && typeof message === 'string';
  return counts && (typeof token === 'string' || Number.isInteger(token)) && method === 'notifications/progress';
}

export const shapes: Group = {
  title: 'Message shapes and content',
  about: 'A member that is `null` is not one that is left out. Members that a revision does not define are allowed.',
  rules: Object.values(S),
  watch(report) {
    function checkParamsBy(shape: Shape, seen: Seen<RequestMessage | NotificationMessage>): void {
      const faults = faultsOf(shape, seen.message.params, S['params-shape'], seen.revision);
      if (faults.length > 0 && !lacksBody(seen))
        reportFaults(report, faults, { subject: frameText(seen), base: ['params'] });
    }
    function checkParams(seen: Seen<RequestMessage | NotificationMessage>): void {
      const { params, method } = seen.message;
      const shape = methodIn(method, seen.revision)?.params;
      if (shape) checkParamsBy(shape, seen);
      if (params._meta !== undefined) checkParamsBy(paramsMeta, seen);
    }
    function checkReply(seen: Seen<Reply>, shape: Shape | undefined, value: unknown, rule: Rule, about?: string): void {
      const faults = shape ? faultsOf(shape, value, rule, seen.revision) : [];
      if (faults.length === 0 || lacksBody(seen)) return;
      const { exchange, message } = seen;
      const subject = exchange
        ? `The ${message.kind} ${message.kind === 'error' ? 'for' : 'of'} ${requestText(exchange)}`
        : 'An error';
      reportFaults(report, faults, {
        subject,
        base: [message.kind],
        about,
        item: about ? undefined : itemOf(exchange),
      });
    }
    return {
      request: checkParams,
      notification(seen) {
        if (!isPlainNotice(seen.message)) checkParams(seen);
      },
      reply(seen) {
        const { message, text } = seen;
        if (message.kind === 'error') {
          // The probe of versions has a rule of its own for a list that is missing.
          const judged =
            seen.probe !== undefined &&
            message.error.code === UNSUPPORTED_REVISION &&
            !asObject(message.error.data).supported;
          if (!judged && (!turnedAway(seen) || text.includes('"jsonrpc"')))
            checkReply(seen, errorShape(message.error.code), message.error, S['error-shape'], 'error');
        } else if (!excused(seen)) {
          const { result } = message;
          // What asks for input without saying so has one fault, which is its resultType.
          const unmarked =
            result.resultType === undefined && (result.inputRequests ?? result.requestState) !== undefined;
          if (!unmarked) checkReply(seen, resultShape(seen, result), result, S['result-shape']);
          checkReply(seen, resultMeta, result, S['result-shape'], '_meta');
        }
      },
      entry({ item, value, label, path }, { revision }) {
        const faults = faultsOf(ITEMS[item.kind], value, S['item-shape'], revision);
        reportFaults(report, faults, { subject: label, base: path, item, about: '' });
      },
    };
  },
};
