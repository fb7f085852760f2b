// In either era, a task never leaves a final status.
import { isFinalStatus, type JsonObject } from '@wirebench/wire';
import { quote } from '../words.ts';

export class FinalStatus {
  private final?: { status: unknown; seq: number };

  /**
   * Notes the task's state in the frame `seq`, and says how it breaks the rule, if it does.
   * `askedAt` is when that state was asked for: the answer to an earlier request may be out of date.
   */
  problemWith({ taskId, status }: JsonObject, seq: number, askedAt: number): string | undefined {
    const { final } = this;
    if (!final && isFinalStatus(status)) this.final = { status, seq };
    if (!final || final.status === status || !(askedAt > final.seq || isFinalStatus(status))) return undefined;
    return `Task ${quote(taskId)} went from ${quote(final.status)} to ${quote(status)}.`;
  }
}
