// A task as a frame tells it, the same in both forms: the extension, and the core feature of 2025-11-25.
import { startOf } from '../cut.ts';
import { declaredExtension } from '../extensions.ts';
import { objectText, setAt } from '../json/edit.ts';
import { kindOf, textAt } from '../json/spans.ts';
import { asNumber, asObject, asString, type JsonObject, parseJson } from '../json/values.ts';
import { LONGEST_TIMER_MS } from '../limits.ts';
import type { Message } from '../message.ts';
import type { Era } from '../protocol.ts';

export const RELATED_TASK = 'io.modelcontextprotocol/related-task';
export const TASK_NOTICES = new Set(['notifications/tasks', 'notifications/tasks/status']);
const ABOUT_ONE = new Set(['tasks/get', 'tasks/update', 'tasks/cancel', 'tasks/result']);

export interface TaskState {
  /** As the server said it, which may be none of the five that exist. */
  status: string;
  message?: string;
  /** By the server's clock, in milliseconds since 1970. */
  createdAt?: number;
  updatedAt?: number;
  /** Counted from its creation; `null` is no limit. */
  ttlMs?: number | null;
  pollMs?: number;
}

/** The task that a call became, or that it picked up. */
export interface Task extends TaskState {
  id: string;
  form: Era;
  /** The request that it came from, and the frame that gave it with that frame's `t`. None if it was picked up. */
  origin?: { request: number; frame: number; t: number };
  polls: number;
  cancel?: 'asked' | 'acknowledged' | 'refused';
  /** What went wrong with the latest request about it. */
  problem?: string;
  /** The server no longer knows it. */
  gone?: true;
}

export const isFinalStatus = (status: unknown): boolean =>
  status === 'completed' || status === 'failed' || status === 'cancelled';

const short = (value: unknown, length: number) => (typeof value === 'string' ? startOf(value, length) : undefined);
const timeOf = (value: unknown) => Date.parse(asString(value) ?? '') || undefined;

export function readTaskState(body: JsonObject, form: Era): TaskState {
  const [ttl, poll] = form === 'modern' ? [body.ttlMs, body.pollIntervalMs] : [body.ttl, body.pollInterval];
  return {
    status: short(body.status, 40) ?? 'unknown',
    message: short(body.statusMessage, 500),
    createdAt: timeOf(body.createdAt),
    updatedAt: timeOf(body.lastUpdatedAt),
    ttlMs: ttl === null ? null : asNumber(ttl),
    pollMs: asNumber(poll),
  };
}

/** The task that a result gives in place of the usual one. `asked` is whether its request had `params.task`. */
export function createdTask(result: JsonObject, asked: boolean) {
  const form: Era = result.resultType === 'task' ? 'modern' : 'legacy';
  const body = form === 'modern' ? result : asObject(asked ? result.task : undefined);
  return typeof body.taskId === 'string' ? { id: body.taskId, form, body } : undefined;
}

/** The id of the one task that a request or a notification is about. */
export function taskIdIn(message: Message): string | undefined {
  if (message.kind !== 'request' && message.kind !== 'notification') return undefined;
  const { method, params } = message;
  if (ABOUT_ONE.has(method) || TASK_NOTICES.has(method)) return asString(params.taskId);
  if (method !== 'subscriptions/listen') return asString(asObject(asObject(params._meta)[RELATED_TASK]).taskId);
  const { taskIds, ...others } = asObject(params.notifications);
  const alone = Array.isArray(taskIds) && taskIds.length === 1 && Object.keys(others).length === 0;
  return alone ? asString(taskIds[0]) : undefined;
}

/** A result that says which 2025-11-25 task it is about or, without an id, one that does not say. */
export function relatedTo(result: string, taskId: string | undefined): string {
  const path = ['_meta', RELATED_TASK];
  const meta = textAt(result, ['_meta']) ?? '{}';
  const needless = taskId === undefined && textAt(result, path) === undefined;
  if (needless || kindOf(result) !== 'object' || kindOf(meta) !== 'object') return result;
  const changed = setAt(meta, [RELATED_TASK], taskId === undefined ? undefined : JSON.stringify({ taskId }));
  return setAt(result, ['_meta'], changed === '{}' ? undefined : changed);
}

/** Where a frame that reports on a task has it: a notification in `params`, a reply in `result`. */
export const taskMember = (frame: string): string => (textAt(frame, ['method']) === undefined ? 'result' : 'params');

/** Whether a call's last frame holds its result or error inside a task's state. */
export const endsInState = (task: Task | undefined): boolean =>
  task?.form === 'modern' && (task.status === 'completed' || task.status === 'failed') && !task.gone;

/** The frame that ended a call, as the reply that the call would have had if it had not become a task. */
export function ownReplyOf(task: Task | undefined, frame: string): string {
  if (!endsInState(task)) return frame;
  const member = task?.status === 'failed' ? 'error' : 'result';
  const inner = textAt(frame, [taskMember(frame), member]);
  const id = textAt(frame, ['id']) ?? 'null';
  return inner === undefined ? frame : objectText(Object.entries({ jsonrpc: '"2.0"', id, [member]: inner }));
}

/**
 * When a task's lifetime ends, by our clock. `startedAt` is when the recording began. The server's own
 * `createdAt` counts only for a task that was picked up, since its clock may differ.
 */
export function expiryOf({ origin, createdAt, ttlMs }: Task, startedAt: number): number | undefined {
  const born = origin ? startedAt + origin.t : createdAt;
  return born === undefined || typeof ttlMs !== 'number' ? undefined : born + ttlMs;
}

/** What is left of a lifetime, in its largest whole unit. */
export function lifetimeText(leftMs: number): string {
  if (leftMs <= 0) return 'past its lifetime';
  const seconds = Math.ceil(leftMs / 1000);
  if (seconds < 120) return `expires in ${seconds} s`;
  if (seconds < 7200) return `expires in ${Math.floor(seconds / 60)} min`;
  return `expires in ${seconds < 172_800 ? `${Math.floor(seconds / 3600)} h` : `${Math.floor(seconds / 86_400)} days`}`;
}

export const statusText = (status: string): string => status.replace('_', ' ');

const DEFAULT_POLL_MS = 1000;
const SHORTEST_POLL_MS = 100;
const MINUTE_MS = 60_000;

/** The server's interval, unless that would flood it, or is so long that the task could be gone before it is asked. */
export function pollDelay({ pollMs = DEFAULT_POLL_MS, ttlMs }: TaskState): number {
  const longest = Math.max((ttlMs ?? Infinity) / 2, MINUTE_MS);
  return Math.min(Math.max(pollMs, SHORTEST_POLL_MS), longest, LONGEST_TIMER_MS);
}

/** Whether a 2025-11-25 server lets tools be called as tasks. */
export const offersToolTasks = (capabilities: JsonObject): boolean =>
  asObject(asObject(asObject(capabilities.tasks).requests).tools).call !== undefined;

export const offersTasks = (capabilities: JsonObject): boolean =>
  offersToolTasks(capabilities) || declaredExtension(capabilities, 'tasks') !== undefined;

/** A 2025-11-25 tool's `taskSupport`, as far as its server lets that count. */
export function taskSupportOf(capabilities: JsonObject, definition: string | undefined): string {
  const own = asString(parseJson(textAt(definition ?? '{}', ['execution', 'taskSupport'])));
  return (offersToolTasks(capabilities) && own) || 'forbidden';
}

/** The params of a 2025-11-25 `tools/call`, asking for a task. A `task` that is there already stays. */
export const askingForTask = (params: string): string =>
  kindOf(params) === 'object' && textAt(params, ['task']) === undefined ? setAt(params, ['task'], '{}') : params;
