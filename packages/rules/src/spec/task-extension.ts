import {
  asArray,
  asObject,
  asString,
  declaredExtension,
  INVALID_PARAMS,
  isFinalStatus,
  type JsonObject,
  MODERN_REVISION,
  type NotificationMessage,
  pollDelay,
  type Reply,
  type RequestMessage,
  readTaskState,
} from '@wirebench/wire';
import type { Group, Seen } from '../group.ts';
import { defineRules } from '../rule.ts';
import { faultsOf, type Shape } from '../shapes/shape.ts';
import { taskHandle, taskState } from '../shapes/tasks.ts';
import { quote, requestText } from '../words.ts';
import { excused, itemOf, modern, must, should } from './define.ts';
import { FinalStatus } from './final-status.ts';
import { reportFaults } from './shapes.ts';

const page = (heading: string) =>
  modern(`https://github.com/modelcontextprotocol/ext-tasks/blob/main/specification/2026-07-28/tasks.md#${heading}`);

const R = defineRules({
  'task-undeclared': must(
    'server',
    page('capability-negotiation'),
    'A server that gives tasks declares the extension, and serves `tasks/*` only to a request that declares it',
    'List the extension in `server/discover`, and answer a request that lacks it with -32021.',
  ),
  'task-method': must(
    'server',
    page('supported-methods'),
    'Only `tools/call` is answered with a task',
    'Give this method its usual result.',
  ),
  'task-shape': must(
    'server',
    page('task-status'),
    'A task has its id, status, times and `ttlMs`, and the `inputRequests`, `result` or `error` of its status',
    'Send every member that the status calls for, and report a tool’s own error as `completed`, with `isError` in its result.',
  ),
  'task-not-durable': must(
    'server',
    page('task-creation'),
    'A task can be polled as soon as its handle is given',
    'Store the task, where every instance can read it, before answering with its handle.',
  ),
  'task-identity': must(
    'server',
    page('task-status'),
    'A task has an id of its own, keeps it, and never leaves a final status',
    'Make each `taskId` from a secure random source, and change nothing after `completed`, `failed` or `cancelled`.',
  ),
  'task-key-reused': must(
    'server',
    page('task-update-requests'),
    'A key of `inputRequests` names one request for the life of its task',
    'Give each request a new key, such as one with a counter.',
  ),
  'task-acknowledgment': must(
    'server',
    page('task-cancellation'),
    '`tasks/update` and `tasks/cancel` have an empty result, and no `tasks/*` result has the type `task`',
    'Answer with `"resultType": "complete"`, and give the task’s state only for `tasks/get`.',
  ),
  'task-notice-unrequested': must(
    'server',
    page('task-status-notifications'),
    '`notifications/tasks` is sent only for a task that a subscription names',
    'Send it on the `subscriptions/listen` stream whose `taskIds` has the task.',
  ),
  'task-answer-key': must(
    'client',
    page('task-update-requests'),
    '`tasks/update` answers only requests that the task has made',
    'Use the keys of the task’s `inputRequests`.',
  ),
  'task-cancel-notification': must(
    'client',
    page('task-cancellation'),
    'A task is not cancelled with `notifications/cancelled`',
    'Send `tasks/cancel` with the task’s id.',
  ),
  'task-poll-interval': should(
    'client',
    page('task-polling'),
    'A task is polled no faster than its `pollIntervalMs`',
    'Wait for the latest `pollIntervalMs` between polls.',
  ),
});

interface Known {
  /** The frame that gave its handle, until a poll has been answered. */
  unpolled?: { conn: number; t: number; ttlMs: number };
  created?: true;
  listened?: true;
  final: FinalStatus;
  /** By key: the request as JSON, and the `seq` of the first state that no longer had it. */
  requests: Map<string, { text: string; left?: number }>;
  polled?: { t: number; waitMs: number };
}

export const taskExtension: Group = {
  title: 'The tasks extension',
  about:
    'A task’s questions and result are also held to the rules for those of any call, and its headers to the HTTP rules.',
  rules: Object.values(R),
  watch(report) {
    // A task outlives its connection.
    const tasks = new Map<unknown, Known>();
    const creators = new Map<string, unknown>();
    const known = (id: unknown): Known => {
      const task: Known = tasks.get(id) ?? { final: new FinalStatus(), requests: new Map() };
      tasks.set(id, task);
      return task;
    };
    const checkShape = (seen: Seen, shape: Shape, body: JsonObject, member: string) =>
      reportFaults(report, faultsOf(shape, body, R['task-shape'], seen.revision), {
        subject: `Task ${quote(body.taskId)}`,
        base: [member],
        about: 'task',
      });

    /** `askedAt` is when this state was asked for: the answer to an earlier poll may be out of date. */
    function checkState(seen: Seen, body: JsonObject, member: string, askedAt: number): void {
      const { taskId } = body;
      const { final, requests } = known(taskId);
      const { seq } = seen.event;
      checkShape(seen, taskState, body, member);
      const problem = final.problemWith(body, seq, askedAt);
      if (problem) report(R['task-identity'], problem, { path: [member, 'status'], key: 'final' });
      const listed = asObject(body.inputRequests);
      for (const [key, request] of requests) if (!Object.hasOwn(listed, key)) request.left ??= seq;
      for (const [key, request] of Object.entries(listed)) {
        const [text, before] = [JSON.stringify(request), requests.get(key)];
        if (before && (before.text !== text || askedAt > (before.left ?? Infinity))) {
          const message = `Task ${quote(taskId)} uses the key ${quote(key)} for a second request.`;
          report(R['task-key-reused'], message, { path: [member, 'inputRequests', key], key: '' });
        }
        requests.set(key, { text });
      }
    }

    function checkCreated(seen: Seen<Reply>, result: JsonObject): void {
      const { exchange, session, event } = seen;
      if (!exchange) return;
      const place = { path: ['result', 'resultType'], item: itemOf(exchange) };
      if (exchange.method !== 'tools/call')
        return report(R['task-method'], `The result of ${requestText(exchange)} is a task.`, place);
      const { server } = session.capabilities;
      if (server && !declaredExtension(server, 'tasks'))
        report(R['task-undeclared'], 'The server gave a task, but has not declared the tasks extension.', place);
      checkShape(seen, taskHandle, result, 'result');
      if (tasks.get(result.taskId)?.created)
        report(R['task-identity'], `A second task has the taskId ${quote(result.taskId)}.`, {
          path: ['result', 'taskId'],
          key: 'second',
        });
      const unpolled = { conn: event.conn, t: event.t, ttlMs: readTaskState(result, 'modern').ttlMs ?? Infinity };
      tasks.set(result.taskId, { created: true, unpolled, final: new FinalStatus(), requests: new Map() });
      creators.set(`${event.conn} ${exchange.id}`, result.taskId);
    }

    function checkServed(seen: Seen<Reply>, method: string, id: unknown): void {
      const { message, event, asked, session } = seen;
      const task = known(id);
      const { unpolled } = task;
      if (method === 'tasks/get') task.unpolled = undefined;
      if (message.kind === 'error') {
        const fresh = unpolled?.conn === event.conn && event.t < unpolled.t + unpolled.ttlMs;
        if (method === 'tasks/get' && fresh && message.error.code === INVALID_PARAMS)
          report(R['task-not-durable'], `The first poll of task ${quote(id)} did not find it.`, {
            path: ['error'],
            key: '',
          });
        return;
      }
      const { result } = message;
      if (!declaredExtension(session.clientCapabilities(asked) ?? {}, 'tasks'))
        report(R['task-undeclared'], `The server served a ${method} that does not declare the tasks extension.`, {
          path: ['result'],
        });
      const stray = method === 'tasks/get' ? undefined : ['taskId', 'status'].find((name) => name in result);
      if (result.resultType === 'task' || stray)
        report(R['task-acknowledgment'], `The result of ${method} has ${stray ?? 'the resultType "task"'}.`, {
          path: ['result', stray ?? 'resultType'],
        });
      if (method !== 'tasks/get') return;
      if (typeof result.taskId === 'string' && result.taskId !== id)
        report(R['task-identity'], `A poll of task ${quote(id)} gave the task ${quote(result.taskId)}.`, {
          path: ['result', 'taskId'],
          key: 'other',
        });
      checkState(seen, result, 'result', asked?.exchange.seq ?? 0);
      const state = readTaskState(result, 'modern');
      const timed = state.pollMs !== undefined && !isFinalStatus(state.status);
      const waitMs = Math.min(pollDelay(state), state.pollMs ?? 0);
      task.polled = timed && seen.asked?.exchange.auto ? { t: seen.asked.t, waitMs } : undefined;
    }

    function checkRequest({ message: { method, params }, event }: Seen<RequestMessage>): void {
      if (method === 'subscriptions/listen')
        for (const id of asArray(asObject(params.notifications).taskIds)) known(id).listened = true;
      const task = method.startsWith('tasks/') ? tasks.get(params.taskId) : undefined;
      if (!task) return;
      const { polled, requests } = task;
      task.polled = undefined;
      // Half, so that neither jitter nor a poll that follows an answer or a notification is blamed.
      if (method === 'tasks/get' && event.auto && polled && event.t - polled.t < polled.waitMs / 2) {
        const message = `The client polled task ${quote(params.taskId)} again before its pollIntervalMs had passed.`;
        report(R['task-poll-interval'], message, { key: '' });
      }
      const unasked = Object.keys(asObject(params.inputResponses)).find((key) => !requests.has(key));
      if (method === 'tasks/update' && task.created && unasked !== undefined)
        report(R['task-answer-key'], `The client answered ${quote(unasked)}, which its task has not asked.`, {
          path: ['params', 'inputResponses', unasked],
        });
    }

    function checkNotice(seen: Seen<NotificationMessage>): void {
      const { event, message } = seen;
      const { params } = message;
      if (message.method === 'notifications/cancelled') {
        const id = event.from === 'client' && creators.get(`${event.conn} ${JSON.stringify(params.requestId)}`);
        if (id) report(R['task-cancel-notification'], `The client cancelled the request that gave task ${quote(id)}.`);
      } else if (event.from === 'server') {
        const task = known(params.taskId);
        task.polled = undefined;
        if (!task.listened && asString(params.taskId) !== undefined)
          report(R['task-notice-unrequested'], `The server reported on task ${quote(params.taskId)} unasked.`, {
            key: '',
          });
        checkState(seen, params, 'params', 0);
      }
    }

    return {
      request(seen) {
        if (seen.revision === MODERN_REVISION) checkRequest(seen);
      },
      notices: (method) => method === 'notifications/tasks' || method === 'notifications/cancelled',
      notification(seen) {
        if (seen.revision === MODERN_REVISION) checkNotice(seen);
      },
      reply(seen) {
        const { message, asked, revision } = seen;
        if (revision !== MODERN_REVISION || asked?.exchange.from !== 'client' || excused(seen)) return;
        const { method } = asked.exchange;
        if (/^tasks\/(get|update|cancel)$/.test(method)) checkServed(seen, method, asked.params.taskId);
        else if (message.kind === 'result' && message.result.resultType === 'task') checkCreated(seen, message.result);
      },
    };
  },
};
