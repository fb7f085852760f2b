import type { Diagnosis, DiagnosisStep } from '@wirebench/wire';
import { oneLine } from './terminal.ts';

const MARKS: Record<DiagnosisStep['state'], string> = { passed: '✓', failed: '✗', skipped: '–', 'not reached': ' ' };

export function diagnosisText({ steps, evidence, fix, remedies }: Diagnosis): string {
  const note = ({ state, detail }: DiagnosisStep) => {
    if (state === 'failed') return evidence ? `failed: ${evidence}` : 'failed';
    return state === 'passed' ? (detail ?? '') : state;
  };
  const width = Math.max(...steps.map(({ name }) => name.length));
  return [
    ...steps.map((step) => `  ${MARKS[step.state]} ${step.name.padEnd(width)}  ${oneLine(note(step))}`.trimEnd()),
    `Fix: ${oneLine(fix)}`,
    ...remedies.flatMap(({ flags }) => (flags === undefined ? [] : `  ${oneLine(flags)}`)),
  ].join('\n');
}
