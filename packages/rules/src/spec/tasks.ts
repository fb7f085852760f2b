import {
  asObject,
  asString,
  isFinalStatus,
  isObject,
  type JsonObject,
  type JsonPath,
  RELATED_TASK,
} from '@wirebench/wire';
import type { Group, Seen } from '../group.ts';
import { defineRules, LAST_LEGACY } from '../rule.ts';
import { declares, perSession } from '../session.ts';
import { quote, requestText } from '../words.ts';
import { excused, itemOf, legacy, must } from './define.ts';
import { FinalStatus } from './final-status.ts';
import { knownTools } from './known-tools.ts';

const page = (heading: string) => legacy(`basic/utilities/tasks#${heading}`, LAST_LEGACY);

const R = defineRules({
  'task-support': must(
    'client',
    page('tool-level-negotiation'),
    'A tool is called as a task only if it and the server allow that, and always if it requires that',
    'Follow the tool’s `execution.taskSupport` and the server’s `tasks` capability.',
  ),
  'task-result-kind': must(
    'either',
    page('result-retrieval'),
    'A task is created when one is asked for and supported, and at no other time',
    'Return `task` for a request that has `params.task`, and the usual result for one that has not.',
  ),
  'task-id-duplicate': must(
    'either',
    page('task-id-requirements'),
    'Each task has an id of its own',
    'Make each `taskId` from a secure random source.',
  ),
  'task-status': must(
    'either',
    page('task-status-lifecycle'),
    'A task begins as `working`, is `cancelled` once cancelled, and never leaves a final status',
    'Create tasks as `working`, and change nothing after `completed`, `failed` or `cancelled`.',
  ),
  'task-related': must(
    'either',
    page('associating-task-related-messages'),
    'The result of `tasks/result` names its task in `_meta`',
    'Add `io.modelcontextprotocol/related-task`, with the `taskId`, to the result’s `_meta`.',
  ),
});

export const tasks: Group = {
  title: 'Tasks of 2025-11-25',
  rules: Object.values(R),
  watch(report) {
    const support = knownTools(({ execution }) => asString(asObject(execution).taskSupport) ?? 'forbidden');
    /** By the side that runs the task and its id. */
    const tasksOf = perSession(() => ({ finals: new Map<string, FinalStatus>(), created: new Set<string>() }));

    function checkStatus({ event, session }: Seen, task: JsonObject, path: JsonPath, askedAt: number): void {
      const { finals } = tasksOf(session);
      const key = `${event.from} ${quote(task.taskId)}`;
      const final = finals.get(key) ?? new FinalStatus();
      finals.set(key, final);
      const problem = final.problemWith(task, event.seq, askedAt);
      if (problem) report(R['task-status'], problem, { path: [...path, 'status'], key: 'final' });
    }

    function checkCreated(seen: Seen, { taskId, status }: JsonObject): void {
      const { created } = tasksOf(seen.session);
      const key = `${seen.event.from} ${quote(taskId)}`;
      if (created.has(key))
        report(R['task-id-duplicate'], `A second task has the taskId ${quote(taskId)}.`, {
          path: ['result', 'task', 'taskId'],
          key: '',
        });
      created.add(key);
      if (isFinalStatus(status) || status === 'input_required')
        report(R['task-status'], `Task ${quote(taskId)} began as ${quote(status)}, not as "working".`, {
          path: ['result', 'task', 'status'],
          key: 'first',
        });
    }

    return {
      entry(entry, seen) {
        if (seen.revision === LAST_LEGACY) support.hooks.entry(entry, seen);
      },
      notices: (method) => method === 'notifications/tasks/status' || support.hooks.notices(method),
      notification(seen) {
        if (seen.message.method === 'notifications/tasks/status') checkStatus(seen, seen.message.params, ['params'], 0);
        else support.hooks.notification(seen);
      },
      request({ message: { method, params }, exchange, session }) {
        const { server } = session.capabilities;
        if (method !== 'tools/call' || !exchange || !server) return;
        const mode = declares(server, 'tasks', 'requests', 'tools', 'call')
          ? support.get(session, exchange.name)
          : 'forbidden';
        if (mode === (params.task === undefined ? 'required' : 'forbidden'))
          report(
            R['task-support'],
            `The client sent ${requestText(exchange)} ${mode === 'required' ? 'without' : 'with'} a task, though tasks are ${mode} there.`,
            { path: ['params'] },
          );
      },
      reply(seen) {
        const { message, asked, session, revision } = seen;
        if (message.kind !== 'result' || !asked || revision !== LAST_LEGACY || excused(seen)) return;
        const { result } = message;
        const { exchange, params } = asked;
        const { method } = exchange;
        const wrongKind = (problem: string) =>
          report(R['task-result-kind'], `The result of ${requestText(exchange)} ${problem}.`, {
            path: ['result'],
            item: itemOf(exchange),
          });
        if (method === 'tasks/get' || method === 'tasks/cancel') checkStatus(seen, result, ['result'], exchange.seq);
        if (method === 'tasks/cancel' && typeof result.status === 'string' && result.status !== 'cancelled')
          report(
            R['task-status'],
            `Task ${quote(params.taskId)} is ${quote(result.status)} in the result of tasks/cancel.`,
            { path: ['result', 'status'], key: 'cancel' },
          );
        if (method === 'tasks/result' && asObject(asObject(result._meta)[RELATED_TASK]).taskId !== params.taskId)
          report(
            R['task-related'],
            `The result of tasks/result does not name task ${quote(params.taskId)} under ${RELATED_TASK}.`,
            { path: ['result'], key: '' },
          );
        if (params.task !== undefined && isObject(result.task)) checkCreated(seen, result.task);
        else if (method !== 'tools/call') return;
        else if (isObject(result.task) && result.content === undefined)
          wrongKind('is a task, though none was asked for');
        else if (
          params.task !== undefined &&
          result.isError !== true &&
          /^(optional|required)$/.test(support.get(session, exchange.name) ?? '')
        )
          wrongKind('is not a task, though one was asked for');
      },
    };
  },
};
