import type { Finding } from '@wirebench/rules';
import { junitText, type TestCase } from '../cli/junit.ts';
import { type CheckReport, fails, repeated, serverName } from './report.ts';

function testCase(finding: Finding, strict: boolean): TestCase {
  const { rule, severity, message, fix, spec, seq } = finding;
  return {
    classname: rule,
    name: message,
    outcome: fails(finding, strict) ? { is: 'failure', type: severity, message } : undefined,
    detail: `${severity}: ${message}\nFix: ${fix}\n${spec}\nEvent ${seq}${repeated(finding)}`,
  };
}

/** A test case for the check itself, and one for each finding, which fails if the finding fails the check. */
export function junitReport(report: CheckReport): string {
  const { findings, strict, failure } = report;
  const outcome = failure && ({ is: 'error', type: failure.kind, message: failure.message } as const);
  return junitText('wirebench check', serverName(report), [
    { classname: 'wirebench', name: 'The check ran', outcome },
    ...findings.map((finding) => testCase(finding, strict)),
  ]);
}
