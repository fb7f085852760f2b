// A recorded call that became a task of the extension is one again. It goes on by the answers given, not by polls.
import {
  type Answers,
  asString,
  BoundedMap,
  INVALID_PARAMS,
  objectText,
  type Question,
  readMessage,
  setAt,
  textAt,
} from '@wirebench/wire';
import { MockError } from './miss.ts';

const MOST_KEPT = 1000;

export class MockTask {
  /** The members that its status adds to the handle. */
  private detail: Record<string, string | undefined> = { status: '"working"' };
  private waiting?: { open: Question[]; given: Answers; go(answers: Answers): void };

  /** `handle` is the JSON text of the result that gives the task. */
  constructor(readonly handle: string) {}

  get state(): string {
    const open = this.waiting?.open.map(({ key, method, params }): [string, string] => [
      key,
      objectText(Object.entries({ method: JSON.stringify(method), params })),
    ]);
    const detail = open ? { status: '"input_required"', inputRequests: objectText(open) } : this.detail;
    const members = { resultType: '"complete"', content: undefined, statusMessage: undefined, ...detail };
    return Object.entries(members).reduce((text, [name, value]) => setAt(text, [name], value), this.handle);
  }

  ask(open: Question[]): Promise<Answers> {
    return new Promise((go) => (this.waiting = { open, given: [], go }));
  }

  update(answers: Answers): void {
    const { waiting } = this;
    if (!waiting) return;
    waiting.given.push(...answers.filter(([key]) => waiting.open.some((question) => question.key === key)));
    waiting.open = waiting.open.filter((question) => !answers.some(([key]) => key === question.key));
    if (waiting.open.length > 0) return;
    this.waiting = undefined;
    waiting.go(waiting.given);
  }

  /** Ends it with the reply that the call would have had, or with none as cancelled. */
  end(reply?: string): void {
    if (this.detail.status !== '"working"') return;
    this.waiting = undefined;
    if (reply === undefined) this.detail = { status: '"cancelled"' };
    else if (readMessage(reply).kind === 'error') this.detail = { status: '"failed"', error: textAt(reply, ['error']) };
    else this.detail = { status: '"completed"', result: textAt(reply, ['result']) };
  }
}

export class MockTasks {
  private readonly byId = new BoundedMap<string, MockTask>(MOST_KEPT);
  private readonly uses = new Map<string, number>();

  /** The first use of a recorded handle has its id, and each later one a number after that. */
  create(id: string, recorded: string): MockTask {
    const count = (this.uses.get(id) ?? 0) + 1;
    this.uses.set(id, count);
    const taskId = count === 1 ? id : `${id}-${count}`;
    const now = new Date().toISOString();
    const own = Object.entries({ taskId, status: 'working', createdAt: now, lastUpdatedAt: now });
    const task = new MockTask(
      own.reduce((text, [name, value]) => setAt(text, [name], JSON.stringify(value)), recorded),
    );
    this.byId.set(taskId, task);
    return task;
  }

  /** The result for a request about one of these tasks; undefined if it is about none. */
  serve(method: string, id: unknown, answers: () => Answers): string | undefined {
    if (!/^tasks\/(get|update|cancel)$/.test(method)) return undefined;
    const task = this.byId.get(asString(id) ?? '');
    if (!task) throw new MockError(INVALID_PARAMS, 'it has given no task with this id since it started.');
    if (method === 'tasks/get') return task.state;
    if (method === 'tasks/update') task.update(answers());
    else task.end();
    return '{"resultType":"complete"}';
  }
}
