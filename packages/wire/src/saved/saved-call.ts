// A call to send again, with its answers and what is expected of it. JSON is held as text, so that digits stay.
import type { Difference } from '../diff.ts';
import type { Failure } from '../events.ts';
import { objectText } from '../json/edit.ts';
import { entriesAt } from '../json/spans.ts';
import { formatCount } from '../units.ts';

export const SAVED_CALLS_VERSION = 1;

export interface SavedAnswer {
  /** The question's key in a modern round. */
  key?: string;
  /** The question's params. Only the members that are here are compared. */
  question?: string;
  /** The client's result; `null` gives none, which is how sampling is refused. */
  answer: string;
}

export interface Expectations {
  /** The whole reply, as `{"result": …}` or `{"error": …}`. */
  reply?: string;
  equals?: [path: string, value: string][];
  matches?: [path: string, pattern: string][];
  isError?: boolean;
  noFindings?: true;
  withinMs?: number;
}

export interface SavedCall {
  name: string;
  method: string;
  params?: string;
  answers: SavedAnswer[];
  expect: Expectations;
  /** Paths to leave out when replies and questions are compared. */
  ignore: string[];
}

/** A point in a tree of forks, named by the answers that lead to it. Branches share the points before their fork. */
export interface Trail {
  count: number;
  answer?: SavedAnswer;
  before?: Trail;
}

export function* trailBack(trail: Trail | undefined): Generator<Trail> {
  for (let point = trail; point; point = point.before) yield point;
}

/**
 * A call that a replay sends. `seq` and `tookMs` are those of a recorded call. In a tree of forks, `trail` has all
 * its answers, and `answers` only those from its fork on.
 */
export type SentStep = SavedCall & { seq?: number; tookMs?: number; trail?: Trail };

/** One call of a replay, or the reason why it is left out. */
export type ReplayStep = SentStep | { seq?: number; name: string; skipped: string };

/** The step as a call that needs no other before it. */
export const standingAlone = ({ trail, ...step }: SentStep): SentStep =>
  trail ? { ...step, answers: [...trailBack(trail)].flatMap(({ answer }) => answer ?? []).reverse() } : step;

/** How one step went. An `error` is a call that could not be sent or got no reply, and so could not be judged. */
export interface CallVerdict {
  name: string;
  status: 'passed' | 'failed' | 'error' | 'skipped';
  reasons: string[];
  /** What was expected is on the left. */
  differences: Difference[];
  /** The `seq` of the call that was sent, and the server's time for it. */
  call?: number;
  ms?: number;
  failure?: Failure['kind'];
  /** The file has accepted the differences. */
  updated?: true;
}

const listText = (items: string[]) => (items.length > 0 ? `[${items.join(',')}]` : undefined);
const mapText = (entries: [string, string][] = []) => (entries.length > 0 ? objectText(entries) : undefined);

const answerText = ({ key, question, answer }: SavedAnswer) =>
  objectText([
    ['key', JSON.stringify(key)],
    ['question', question],
    ['answer', answer],
  ]);

/** A call as an entry of a saved-calls file. */
export const savedCallText = ({ name, method, params, answers, expect, ignore }: SavedCall): string =>
  objectText([
    ['name', JSON.stringify(name)],
    ['method', JSON.stringify(method)],
    ['params', params],
    ['answers', listText(answers.map(answerText))],
    ['ignore', listText(ignore.map((path) => JSON.stringify(path)))],
    [
      'expect',
      objectText([
        ['isError', JSON.stringify(expect.isError)],
        ['equals', mapText(expect.equals)],
        ['matches', mapText(expect.matches?.map(([path, pattern]) => [path, JSON.stringify(pattern)]))],
        ['noFindings', JSON.stringify(expect.noFindings)],
        ['withinMs', JSON.stringify(expect.withinMs)],
        ...entriesAt(expect.reply ?? '{}'),
      ]),
    ],
  ]);

/** "3 passed, 1 failed". */
export function verdictTotals(verdicts: readonly Pick<CallVerdict, 'status'>[]): string {
  const words = { passed: 'passed', failed: 'failed', error: 'could not be run', skipped: 'skipped' };
  const totals = Object.entries(words).flatMap(([status, word]) => {
    const { length } = verdicts.filter((verdict) => verdict.status === status);
    return length > 0 ? `${formatCount(length)} ${word}` : [];
  });
  return totals.join(', ') || 'no calls';
}
