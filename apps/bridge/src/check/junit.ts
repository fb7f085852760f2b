import type { Finding } from '@wirebench/rules';
import { printable } from '../cli/terminal.ts';
import { type CheckReport, fails, repeated, serverName } from './report.ts';

/** XML has no way to write control characters, halves of surrogate pairs or the two non-characters. */
const escaped = (text: string) =>
  printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"\n\r\t]/g, (char) => `&#${char.charCodeAt(0)};`);

function element(name: string, attributes: Record<string, string | number>, inner = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return `<${name}${written.join('')}>${inner}</${name}>`;
}

function testCase(finding: Finding, strict: boolean): string {
  const { rule, severity, message, fix, spec, seq } = finding;
  const detail = escaped(`${severity}: ${message}\nFix: ${fix}\n${spec}\nEvent ${seq}${repeated(finding)}`);
  const inner = fails(finding, strict)
    ? element('failure', { type: severity, message }, detail)
    : element('system-out', {}, detail);
  return element('testcase', { classname: rule, name: message }, inner);
}

/** A test case for the check itself, and one for each finding, which fails if the finding fails the check. */
export function junitReport(report: CheckReport): string {
  const { findings, strict, failure } = report;
  const trouble = failure && element('error', { type: failure.kind, message: failure.message });
  const cases = [
    element('testcase', { classname: 'wirebench', name: 'The check ran' }, trouble),
    ...findings.map((finding) => testCase(finding, strict)),
  ];
  const counts = {
    tests: cases.length,
    failures: findings.filter((finding) => fails(finding, strict)).length,
    errors: failure ? 1 : 0,
  };
  const suite = element('testsuite', { name: serverName(report), ...counts }, `\n${cases.join('\n')}\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', { name: 'wirebench check', ...counts }, `\n${suite}\n`)}`;
}
