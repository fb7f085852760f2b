import type { Client } from '@wirebench/engine';
import { type Call, expiryOf, isFinalStatus, lifetimeText, pastableWord, statusText } from '@wirebench/wire';
import { oneLine, tell } from '../cli/terminal.ts';

/** An id that starts with a dash would be read as a flag. */
export const idWords = (id: string): string => (id.startsWith('-') ? `--id=${pastableWord(id)}` : pastableWord(id));

/** Tells on stderr how a command's tasks are getting on: a line whenever that has changed. */
export class TaskLines {
  private readonly said = new Map<Call, string>();

  constructor(private readonly client: Client) {}

  catchUp(): void {
    for (const call of this.client.recorder.folds.calls.tasks.all) {
      const { task } = call;
      if (!task || task.gone || task.status === 'unknown') continue;
      const left = (expiryOf(task, this.client.tasks.startedAt) ?? Infinity) - Date.now();
      const overdue = left <= 0 && !isFinalStatus(task.status) && lifetimeText(left);
      const news = [statusText(task.status), task.message, task.problem || overdue].filter(Boolean).join(' · ');
      if (this.said.get(call) === news) continue;
      const lifetime = left > 0 && left < Infinity ? ` (${lifetimeText(left)})` : '';
      tell(oneLine(this.said.has(call) ? `task: ${news}` : `task ${task.id}: ${news}${lifetime}`));
      this.said.set(call, news);
    }
  }

  /** Says what has become of each task that the command did not see to its end. */
  finish(): void {
    for (const { task, reply } of this.client.recorder.folds.calls.tasks.all) {
      if (!task) continue;
      if (task.gone) tell('The server does not know the task: it has expired, was lost in a restart, or is another’s.');
      else if (task.cancel === 'acknowledged') tell('The server has acknowledged the cancellation of the task.');
      else if (task.cancel === 'refused') tell('The server refused to cancel the task.');
      else if (reply === undefined && task.status !== 'unknown' && (task.origin || !isFinalStatus(task.status)))
        if (task.status !== 'cancelled') tell(`To pick the task up: wirebench task ${idWords(task.id)} TARGET`);
    }
  }
}
