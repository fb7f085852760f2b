// What a replay came to, in each format.
import { formatDuration, formatPath, objectText, type CallVerdict, verdictTotals } from '@wirebench/wire';
import { differenceJson, differenceText } from '../cli/difference-text.ts';
import { type Account, failureMembers } from '../cli/failure.ts';
import { junitText, type TestCase } from '../cli/junit.ts';
import { indent, oneLine } from '../cli/terminal.ts';

export interface ReplayReport {
  file: string;
  verdicts: CallVerdict[];
  /** The path of this run's own recording, in which a verdict's `call` is an event. */
  recording: string;
  /** Why the replay could not be made, or not to its end. */
  failure?: Account;
}

const NOTHING = 'Nothing was replayed, so this is not a pass.';
const WORDS = { passed: 'ok', failed: 'FAILED', error: 'ERROR', skipped: 'skipped' };

export const replayedNothing = ({ verdicts }: ReplayReport): boolean =>
  verdicts.every(({ status }) => status === 'skipped');

const detailOf = ({ reasons, differences }: CallVerdict) =>
  [...reasons, differenceText(differences)].filter(Boolean).join('\n');

export function verdictText(verdict: CallVerdict): string {
  const { name, status, ms, updated } = verdict;
  const time = ms === undefined ? '' : ` (${formatDuration(ms)})`;
  const word = updated && status === 'passed' ? 'updated' : WORDS[status];
  const detail = detailOf(verdict);
  return `${word.padEnd(8)} ${oneLine(name)}${time}${detail && `\n${indent(detail, ' '.repeat(9))}`}`;
}

export function summaryText(report: ReplayReport): string {
  const { verdicts, failure } = report;
  const updated = verdicts.filter((verdict) => verdict.updated).length;
  const totals = `Replay: ${verdictTotals(verdicts)}${updated > 0 ? `; ${updated} updated` : ''}.`;
  const ending = failure ? ' It did not run to its end.' : replayedNothing(report) ? ` ${NOTHING}` : '';
  return `${verdicts.length > 0 ? '\n' : ''}${totals}${ending}`;
}

export const replayText = (report: ReplayReport): string =>
  [...report.verdicts.map(verdictText), summaryText(report)].join('\n');

export function replayJson({ verdicts, recording, failure }: ReplayReport, passed: boolean): string {
  const calls = verdicts.map(({ name, status, updated, ms, call, reasons, differences }) =>
    objectText([
      ...Object.entries({ name, status, updated, ms: ms && Number(ms.toFixed(3)), seq: call, reasons }).map(
        ([key, value]) => [key, JSON.stringify(value)] as const,
      ),
      ['differences', `[${differences.map(differenceJson).join(',')}]`],
    ]),
  );
  return objectText([
    ['passed', String(passed)],
    ['calls', `[${calls.join(',')}]`],
    ['recording', JSON.stringify(recording)],
    ...failureMembers(failure),
  ]);
}

function testCase(classname: string, verdict: CallVerdict): TestCase {
  const { name, status, ms, reasons, differences, failure } = verdict;
  const message = reasons[0] ?? `It differs at ${formatPath(differences[0]?.path ?? [])}.`;
  const outcome: TestCase['outcome'] =
    status === 'passed' ? undefined : { is: status === 'failed' ? 'failure' : status, type: failure, message };
  return { classname, name, seconds: ms && ms / 1000, outcome, detail: detailOf(verdict) };
}

export function replayJunit(report: ReplayReport): string {
  const { file, verdicts, failure } = report;
  const cases = verdicts.map((verdict) => testCase(file, verdict));
  const message = failure?.message ?? (replayedNothing(report) ? NOTHING : undefined);
  if (message !== undefined)
    cases.push({ classname: file, name: 'The replay ran', outcome: { is: 'error', type: failure?.kind, message } });
  return junitText('wirebench replay', file, cases);
}
