// The few words that stand for a task's frames in the traffic grid.
import type { Frame } from '../events.ts';
import type { Call, Round } from '../folds/call.ts';
import { FAILURE_WORDS, preview, TOOL_ERROR } from '../folds/row-text.ts';
import type { Row } from '../folds/row.ts';
import { asObject, asString, type JsonObject } from '../json/values.ts';
import type { Reply } from '../message.ts';
import { readableText } from '../payload.ts';
import { questionsIn } from '../questions.ts';
import { statusText } from './task.ts';

type Words = Pick<Row, 'status' | 'text' | 'tone'>;

export function describeTaskState({ status, statusMessage, result }: JsonObject): Words {
  const text = preview(asString(statusMessage) ?? '') || undefined;
  if (asObject(result).isError === true) return { status: TOOL_ERROR, text, tone: 'bad' };
  return {
    status: preview(statusText(asString(status) ?? 'no status')),
    text,
    tone: status === 'failed' ? 'bad' : undefined,
  };
}

/** For the reply that gives a call its task, and for a poll's. */
export function describeTaskReply({ task }: Call, row: Row, reply: Reply): Words | undefined {
  if (!task || reply.kind !== 'result') return undefined;
  if (task.origin?.request === row.seq) return { status: 'task created' };
  return row.task && row.method === 'tasks/get' ? describeTaskState(reply.result) : undefined;
}

export function describeRound({ keys, silent }: Round, frame: Frame): Pick<Row, 'text' | 'asks'> {
  const asked = questionsIn(readableText(frame), 'task', keys).map(({ message }) => message);
  return { text: preview(asked.join(' · ')), asks: silent ? undefined : true };
}

export function taskHeading({ task, status, failure }: Call): string {
  if (failure) return FAILURE_WORDS[failure.kind];
  if (task?.gone) return 'task gone';
  return status === 'tool-error' ? TOOL_ERROR : statusText(task?.status ?? '');
}
