// The handles of a server's open tasks, kept between runs. An id may be all that it takes to read a task's result.
import { type Client, StoredJson, type TaskKeeper } from '@wirebench/engine';
import {
  asArray,
  asNumber,
  asObject,
  asString,
  type JsonObject,
  messageOf,
  type OpenTask,
  type ServerSpec,
} from '@wirebench/wire';

const file = new StoredJson('tasks.json', 1);
/** A task with no lifetime would otherwise stay for good. */
const MOST_KEPT = 100;

function openIn(stored: unknown): OpenTask[] {
  return asArray(stored).flatMap((entry) => {
    const { id, tool, startedAt, expiresAt } = asObject(entry);
    if (typeof id !== 'string' || (asNumber(expiresAt) ?? Infinity) < Date.now()) return [];
    return { id, tool: asString(tool), startedAt: asNumber(startedAt) ?? 0, expiresAt: asNumber(expiresAt) };
  });
}

function change(stored: JsonObject, key: string, id: string, task: OpenTask | undefined): void {
  const servers = new Map(Object.entries(asObject(stored.servers)).map(([name, tasks]) => [name, openIn(tasks)]));
  servers.set(key, replaced(servers.get(key) ?? [], id, task));
  stored.servers = Object.fromEntries([...servers].filter(([, tasks]) => tasks.length > 0));
}

/** A task that is picked up keeps the name of its tool, which the server does not repeat. */
function replaced(tasks: OpenTask[], id: string, task: OpenTask | undefined): OpenTask[] {
  const tool = task?.tool ?? tasks.find((each) => each.id === id)?.tool;
  return [...tasks.filter((each) => each.id !== id), ...(task ? [{ ...task, tool }] : [])].slice(-MOST_KEPT);
}

export class KeptTasks implements TaskKeeper {
  private known: OpenTask[] = [];
  private writing = Promise.resolve();

  /** `warn` hears why the file could not be read or written; the call goes on regardless. */
  constructor(
    private readonly spec: ServerSpec,
    private readonly client: () => Client,
    private readonly warn: (message: string) => void,
  ) {}

  /** As last read, with this process's changes since. */
  get open(): OpenTask[] {
    return openIn(this.known);
  }

  /** Reads what other runs have left. Rejects if the file cannot be read. */
  async read(): Promise<OpenTask[]> {
    const key = await this.key();
    await this.writing;
    this.known = openIn(asObject(file.read().servers)[key]);
    return this.known;
  }

  keep(task: OpenTask): Promise<void> {
    return this.write(task.id, task);
  }

  drop(id: string): Promise<void> {
    return this.write(id, undefined);
  }

  private async key(): Promise<string> {
    const { serverKey } = await import('../server/server-key.ts');
    return serverKey(this.spec, this.client().recorder.masker.target);
  }

  private write(id: string, task: OpenTask | undefined): Promise<void> {
    this.known = replaced(this.known, id, task);
    this.writing = this.writing
      .then(() => this.key())
      .then((key) => file.update((stored) => change(stored, key, id, task)))
      .catch((error: unknown) => this.warn(`The list of open tasks was not saved. ${messageOf(error)}`));
    return this.writing;
  }
}
