// What a load came to, in each format.
import {
  formatCount,
  formatLatency,
  LATENCY_FIGURES,
  type LoadReport,
  loadCaveat,
  loadSummary,
  objectText,
} from '@wirebench/wire';
import { type Account, failureMembers } from '../cli/failure.ts';
import { junitText, type TestCase } from '../cli/junit.ts';
import { indent, oneLine } from '../cli/terminal.ts';
import type { Threshold } from './thresholds.ts';

export interface JudgedLoad {
  tool: string;
  report: LoadReport;
  thresholds: Threshold[];
  recording: string;
  /** Why the load could not run to its end. */
  failure?: Account;
}

const BAR_COLUMNS = 40;

function histogramLines({ histogram }: LoadReport): string[] {
  const most = Math.max(...histogram.map(({ count }) => count));
  return histogram.map(({ upToMs, count }) => {
    const bar = '█'.repeat(Math.ceil((BAR_COLUMNS * count) / most));
    return `≤ ${formatLatency(upToMs).padStart(8)}  ${formatCount(count).padStart(formatCount(most).length)}  ${bar}`.trimEnd();
  });
}

export function loadText({ tool, report, thresholds, failure }: JudgedLoad): string {
  const { latencyMs, errorKinds, stopped } = report;
  const section = (title: string, lines: string[]) => (lines.length > 0 ? `${title}\n${indent(lines.join('\n'))}` : []);
  const figures = latencyMs && LATENCY_FIGURES.map((figure) => `${figure} ${formatLatency(latencyMs[figure])}`);
  return [
    [`${oneLine(tool)}: ${loadSummary(report)}`, !failure && stopped, loadCaveat(report)].filter(Boolean).join('\n'),
    section('Latency', figures ? [figures.join(', '), ...histogramLines(report)] : []),
    section(
      'Errors',
      errorKinds.map(({ kind, count, message }) => `${formatCount(count)} × ${kind}: ${oneLine(message)}`),
    ),
    section(
      'Thresholds',
      thresholds.map(({ name, measured, met }) => `${met ? 'ok    ' : 'FAILED'} ${name}: ${measured}`),
    ),
  ]
    .flat()
    .join('\n\n');
}

export function loadJson({ report, thresholds, recording, failure }: JudgedLoad, passed: boolean): string {
  const rounded = (_: string, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(3)) : value);
  const members = Object.entries({ passed, ...report, thresholds, recording });
  return objectText([
    ...members.map(([key, value]) => [key, JSON.stringify(value, rounded)] as const),
    ...failureMembers(failure),
  ]);
}

export function loadJunit(load: JudgedLoad): string {
  const { tool: classname, report, thresholds, failure } = load;
  const ran: TestCase = { classname, name: 'The load ran', seconds: report.seconds, detail: loadText(load) };
  return junitText('wirebench load', classname, [
    { ...ran, outcome: failure && { is: 'error', type: failure.kind, message: failure.message } },
    ...thresholds.map(({ name, measured, met }): TestCase => {
      return { classname, name, outcome: met ? undefined : { is: 'failure', message: `It was ${measured}.` } };
    }),
  ]);
}
