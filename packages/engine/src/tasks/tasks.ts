import {
  askingForTask,
  asObject,
  asString,
  type Call,
  type Failure,
  parseJson,
  type Step,
  type Task,
  taskSupportOf,
} from '@wirebench/wire';
import type { Outcome } from '../pending.ts';
import { Follower } from './follower.ts';
import type { TaskHost, TaskManner } from './host.ts';

const SWITCHED_OFF: Failure = {
  kind: 'stopped',
  message: 'The server answered with a task, but tasks are switched off for it, so the task was not followed.',
};
const LEFT: Failure = {
  kind: 'stopped',
  message: 'Wirebench stopped following the task. It goes on at the server, and can be picked up by its id.',
};
/** A server that extends a lifetime at every poll should not cost a write each time. */
const REWRITE_MS = 5000;

/** One client's tasks: whether to ask for one, following each, and keeping the handles of those that are open. */
export class Tasks {
  private readonly following = new Map<number, { follower: Follower; done: Promise<Outcome> }>();

  constructor(private readonly host: TaskHost) {
    host.recorder.folds.observe((step) => this.notice(step));
  }

  /** When the recording began, in milliseconds since 1970. */
  get startedAt(): number {
    return this.host.startedAt;
  }

  get enabled(): boolean {
    return this.host.settings().features.includes('tasks');
  }

  get busy(): boolean {
    return this.following.size > 0;
  }

  /** A request's params as they are sent: a 2025-11-25 tool that works no other way is asked for a task. */
  params<Text extends string | undefined>(method: string, params: Text): Text | string {
    if (method !== 'tools/call' || params === undefined || !this.enabled) return params;
    if (this.host.ready().dialect.era === 'modern') return params;
    const { masker, folds } = this.host.recorder;
    const capabilities = folds.catalog.identity?.capabilities ?? {};
    if (capabilities.tasks === undefined) return params;
    const definition = folds.catalog.definition('tools', masker.text(asString(asObject(parseJson(params)).name) ?? ''));
    return taskSupportOf(capabilities, definition) === 'required' ? askingForTask(params) : params;
  }

  /** The call that follows the task with this id. */
  callOf(id: string): number | undefined {
    return [...this.following].find(([, { follower }]) => follower.id === id)?.[0];
  }

  /** `cancelled` is why the call was cancelled while its task was on the way. */
  follow(call: Call, task: Task, manner: TaskManner, cancelled?: Failure): Promise<Outcome> {
    const follower = new Follower(this.host, call, task, manner);
    if (cancelled) follower.end(cancelled, true);
    else if (!this.enabled) follower.end(SWITCHED_OFF, false);
    else if (manner.detach) follower.end(LEFT, false);
    const done = this.keeping(follower, manner).finally(() => this.following.delete(call.seq));
    this.following.set(call.seq, { follower, done });
    return done;
  }

  /** Whether there was a task to cancel. */
  cancel(call: number, why: Failure): boolean {
    this.following.get(call)?.follower.end(why, true);
    return this.following.has(call);
  }

  /** Stops following every task, once any cancellation has gone out and every handle is kept. */
  async leave(): Promise<void> {
    const all = [...this.following.values()];
    for (const { follower } of all) follower.end(LEFT, false);
    await Promise.all(all.map(({ done }) => done));
  }

  private async keeping(follower: Follower, { answerer }: TaskManner): Promise<Outcome> {
    // Nobody comes back for the task of a replay or a load run.
    const keeper = answerer ? undefined : this.host.keeper;
    const { id, call } = follower;
    let kept: { expiresAt?: number; written: Promise<void> } | undefined;
    const keep = () => {
      const { expiresAt } = follower;
      if (!keeper || (kept && Math.abs((kept.expiresAt ?? 0) - (expiresAt ?? 0)) < REWRITE_MS)) return;
      const { origin, createdAt = Date.now() } = call.task ?? {};
      const startedAt = origin ? this.host.startedAt + origin.t : createdAt;
      kept = { expiresAt, written: keeper.keep({ id, tool: origin && call.name, startedAt, expiresAt }) };
    };
    if (call.task?.origin) keep();
    const outcome = await follower.run(keep);
    await (follower.settled ? keeper?.drop(id) : kept?.written);
    return outcome;
  }

  private notice(step: Step): void {
    if (!this.busy) return;
    this.following.get(this.host.recorder.folds.calls.about(step)?.seq ?? 0)?.follower.wake();
  }
}
