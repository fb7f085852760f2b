// Joins what is said about a task to the call that became it. Task ids alone make the links, so a tap needs no others.
import type { Failure, Frame } from '../events.ts';
import type { Call, CallStatus, Round } from '../folds/call.ts';
import type { Exchange } from '../folds/exchanges.ts';
import { preview } from '../folds/row-text.ts';
import { asObject, asString, isObject, type JsonObject } from '../json/values.ts';
import type { Message, Reply, RequestMessage } from '../message.ts';
import { INVALID_PARAMS, META } from '../protocol.ts';
import { createdTask, isFinalStatus, readTaskState, type Task, taskIdIn } from './task.ts';

/** What a task's news can do to its call. */
export interface CallMoves {
  isLive(call: Call): boolean;
  ask(call: Call, frame: Frame, id: string): Round;
  resume(call: Call, round: Round, t: number, answer: number | undefined): void;
  end(call: Call, t: number, status: CallStatus, failure?: Failure): void;
}

const CANCELLED: Failure = { kind: 'cancelled', message: 'The task was cancelled.' };

const isOpen = ({ by, humanMs }: Round) => by === 'task' && humanMs === undefined;

export class TaskFold {
  /** The calls that have a task. */
  readonly all: Call[] = [];
  /** By id, and by connection and id: a handle outlives its connection, but two processes may give the same id. */
  private readonly byId = new Map<string, Call>();
  /** The `seq` of each request about a task, with the keys that it answers. */
  private readonly requests = new Map<number, string[]>();
  /** For each call, the keys that have been asked and that the server still lists. */
  private readonly asked = new WeakMap<Call, Set<string>>();

  constructor(private readonly moves: CallMoves) {}

  /** The call whose task a request or a notification is about. */
  callOf(conn: number, message: Message): Call | undefined {
    const id = this.byId.size > 0 ? taskIdIn(message) : undefined;
    return id === undefined ? undefined : (this.byId.get(`${conn} ${id}`) ?? this.byId.get(` ${id}`));
  }

  /** Whether a request is about its call's task, and so not one whose reply or failure simply ends the call. */
  concerns(request: number): boolean {
    return this.requests.has(request);
  }

  /** Whether this reply is a task. Its call has then become one, or has failed for want of a valid one. */
  created(call: Call, frame: Frame, reply: Message, { seq, asTask, method }: Exchange): boolean {
    if (reply.kind !== 'result' || method.startsWith('tasks/')) return false;
    const made = method === 'tools/call' && createdTask(reply.result, asTask === true);
    if (!made) {
      if (reply.result.resultType !== 'task') return false;
      const fault = method === 'tools/call' ? 'has no taskId' : 'only tools/call may become';
      this.moves.end(call, frame.t, 'failed', {
        kind: 'transport',
        message: `The server answered with a task, which ${fault}.`,
      });
      return true;
    }
    const origin = { request: seq, frame: frame.seq, t: frame.t };
    this.adopt(call, { id: made.id, form: made.form, origin, polls: 0, ...readTaskState(made.body, made.form) });
    return true;
  }

  /** The call begins with this poll of a task that was made elsewhere. */
  pickedUp(call: Call, frame: Frame, request: RequestMessage): void {
    const id = asString(request.params.taskId) ?? '';
    const form = META.revision in asObject(request.params._meta) ? 'modern' : 'legacy';
    call.name = preview(id);
    this.adopt(call, { id, form, status: 'unknown', polls: 0 });
    this.sent(call, frame, request);
  }

  sent(call: Call, frame: Frame, { method, params }: RequestMessage): void {
    const { task } = call;
    const keys = Object.keys(asObject(params.inputResponses));
    this.requests.set(frame.seq, keys);
    if (!task) return;
    if (this.moves.isLive(call)) call.conn = frame.conn;
    if (method === 'tasks/get') task.polls++;
    else if (method === 'tasks/cancel') task.cancel = 'asked';
    else if (method === 'tasks/update') {
      task.problem = undefined;
      const open = call.rounds.filter(isOpen);
      const meant = keys.length === 0 ? open.slice(0, 1) : open.filter((round) => shares(round, keys));
      for (const round of meant) {
        this.moves.resume(call, round, frame.t, frame.seq);
        this.forget(
          call,
          round.keys?.filter((key) => !keys.includes(key)),
        );
      }
    }
  }

  replied(call: Call, frame: Frame, reply: Reply, { seq, method, id }: Exchange): void {
    const { task } = call;
    if (!task || method === 'subscriptions/listen') return;
    if (method === 'tasks/cancel') return this.cancelAnswered(call, task, frame, reply);
    if (method === 'tasks/result') {
      if (call.failure?.kind === 'cancelled' && reply.kind === 'error') return;
      const status = reply.kind === 'error' ? 'error' : statusOf(reply.result);
      // The result may overtake the poll that would have said so.
      if (!isFinalStatus(task.status))
        Object.assign(task, { status: status === 'complete' ? 'completed' : 'failed', message: undefined });
      return this.finish(call, frame, status, seq);
    }
    if (reply.kind === 'result') {
      if (method !== 'tasks/get') return;
      if (task.problem?.startsWith(method)) task.problem = undefined;
      return this.reported(call, frame, reply.result, id, seq);
    }
    const unknown = method === 'tasks/get' && reply.error.code === INVALID_PARAMS;
    if (!unknown && seq !== call.seq)
      return this.failed(call, seq, method, asString(reply.error.message) ?? 'the server sent an error.');
    if (!this.moves.isLive(call)) return;
    if (unknown) task.gone = true;
    this.finish(call, frame, 'error', seq);
  }

  /** A request about the task came to nothing. The task goes on, and what was to be answered is asked again. */
  failed(call: Call, request: number, method: string, why: string): void {
    if (!call.task || method === 'subscriptions/listen') return;
    if (this.moves.isLive(call)) call.task.problem = preview(`${method} failed: ${why}`);
    this.forget(call, this.requests.get(request));
  }

  /** A poll's result or a notification. `request` is the poll. */
  reported(call: Call, frame: Frame, body: JsonObject, id = '', request?: number): void {
    const { task } = call;
    if (!task || call.reply !== undefined) return;
    const state = readTaskState(body, task.form);
    // A poll's reply and a notification travel apart, so the older of them may come last.
    if ((state.updatedAt ?? Infinity) < (task.updatedAt ?? 0) && !isFinalStatus(state.status)) return;
    Object.assign(task, state, { pollMs: state.pollMs ?? task.pollMs });
    const live = this.moves.isLive(call);
    if (state.status === 'cancelled') return live ? this.moves.end(call, frame.t, 'failed', CANCELLED) : undefined;
    if (task.form === 'legacy') return;
    if (!isFinalStatus(state.status)) return live ? this.questions(call, frame, body, id, request) : undefined;
    const member = state.status === 'failed' ? 'error' : 'result';
    const payload = body[member];
    if (isObject(payload)) this.finish(call, frame, member === 'error' ? 'error' : statusOf(payload), request);
    // A notification that lacks it is made good by the next poll.
    else if (live && request !== undefined) {
      const message = `The server says that the task has ${state.status}, but gives no ${member}.`;
      this.moves.end(call, frame.t, 'failed', { kind: 'transport', message });
    }
  }

  private adopt(call: Call, task: Task): void {
    call.task = task;
    this.all.push(call);
    this.byId.set(`${call.conn} ${task.id}`, call).set(` ${task.id}`, call);
  }

  private cancelAnswered(call: Call, task: Task, frame: Frame, reply: Reply): void {
    task.cancel = reply.kind === 'result' ? 'acknowledged' : 'refused';
    if (reply.kind === 'error') return;
    if (task.form === 'legacy') this.reported(call, frame, reply.result);
    // A client need not poll again. If it does and the work was finished after all, the result still counts.
    if (this.moves.isLive(call)) this.moves.end(call, frame.t, 'failed', CANCELLED);
  }

  private finish(call: Call, frame: Frame, status: CallStatus, request = call.request): void {
    if (call.reply !== undefined) return;
    Object.assign(call, { reply: frame.seq, request });
    if (call.task) call.task.problem = undefined;
    if (this.moves.isLive(call)) this.moves.end(call, frame.t, status);
    else Object.assign(call, { status, failure: undefined });
  }

  /** Every state repeats all that is outstanding. What is new in it is a round, and what has left it is withdrawn. */
  private questions(call: Call, frame: Frame, { inputRequests }: JsonObject, id: string, poll = frame.seq): void {
    const listed = asObject(inputRequests);
    const keys = Object.keys(listed);
    for (const round of call.rounds.filter((each) => isOpen(each) && !shares(each, keys))) {
      round.outlived = true;
      this.moves.resume(call, round, frame.t, undefined);
    }
    const known = this.asked.get(call);
    const fresh = keys.filter((key) => !known?.has(key));
    this.asked.set(call, new Set(keys));
    if (fresh.length === 0) return;
    const round = this.moves.ask(call, frame, id);
    Object.assign(round, { keys: fresh, poll });
    round.silent = fresh.every((key) => asObject(listed[key]).method === 'roots/list') || undefined;
  }

  private forget(call: Call, keys: string[] = []): void {
    for (const key of keys) this.asked.get(call)?.delete(key);
  }
}

const shares = (round: Round, keys: string[]) => round.keys?.some((key) => keys.includes(key));
const statusOf = (result: JsonObject): CallStatus => (result.isError === true ? 'tool-error' : 'complete');
