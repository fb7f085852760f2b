// A call and its verdict, cut to what the page shows.
import type { Client, Replayed } from '@wirebench/engine';
import {
  asObject,
  bounded,
  cutTo,
  type Expectations,
  formatDuration,
  formatPath,
  type ListedCall,
  parseJson,
  type ReplayStep,
  type ShownVerdict,
  shownDifference,
  subjectOf,
} from '@wirebench/wire';
import { isDestructive } from '../server/destructive.ts';

const PARAMS_CHARS = 2000;
const VALUE_CHARS = 300;
const MOST_DIFFERENCES = 50;
const MOST_IGNORABLE = 4;

function expectationWords({ reply, equals = [], matches = [], isError, noFindings, withinMs }: Expectations): string[] {
  const words = [
    reply !== undefined && (reply.startsWith('{"error"') ? 'the same error' : 'the same result'),
    isError !== undefined && (isError ? 'an error' : 'no error'),
    ...equals.map(([path, value]) => `${path} = ${cutTo(value, VALUE_CHARS)}`),
    ...matches.map(([path, pattern]) => `${path} matches /${pattern}/`),
    noFindings && 'no findings',
    withinMs !== undefined && `within ${formatDuration(withinMs)}`,
  ].filter((each) => typeof each === 'string');
  return words.length > 0 ? words : ['no error'];
}

function shownVerdict({ verdict, seen }: Replayed): ShownVerdict {
  const whole = seen?.call.expect.reply !== undefined;
  const ignorable = verdict.differences.slice(0, MOST_IGNORABLE).filter(({ path }) => whole || path[0] === 'answers');
  return {
    ...verdict,
    differences: bounded(verdict.differences, MOST_DIFFERENCES, shownDifference),
    acceptable: seen !== undefined,
    ignorable: [...new Set(ignorable.map(({ path }) => formatPath(path)))],
  };
}

/** A hand-written file may hold a secret, and the page sees none. */
export function listedCall(client: Client, step: ReplayStep, replayed: Replayed | undefined): ListedCall {
  const { name } = step;
  if ('skipped' in step) return { name, skipped: step.skipped, answers: [], expects: [], destructive: false };
  const { masker } = client.recorder;
  const params = step.params && masker.text(step.params);
  const subject = subjectOf(asObject(parseJson(params)));
  return {
    name,
    method: step.method,
    subject: subject && cutTo(subject, VALUE_CHARS),
    params: params && cutTo(params, PARAMS_CHARS),
    answers: step.answers.map(({ answer }) => cutTo(masker.text(answer), PARAMS_CHARS)),
    earlierAnswers: step.trail && step.trail.count - step.answers.length,
    expects: expectationWords(step.expect).map((words) => masker.text(words)),
    destructive: isDestructive(client, step.method, subject),
    verdict: replayed && shownVerdict(replayed),
  };
}
