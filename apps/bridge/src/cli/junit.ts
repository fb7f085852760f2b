import { printable } from './terminal.ts';

export interface TestCase {
  classname: string;
  name: string;
  seconds?: number;
  /** Without it, the case has passed. */
  outcome?: { is: 'failure' | 'error' | 'skipped'; type?: string; message: string };
  detail?: string;
}

/** XML has no way to write control characters, halves of surrogate pairs or the two non-characters. */
const escaped = (text: string) =>
  printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"\n\r\t]/g, (char) => `&#${char.charCodeAt(0)};`);

function element(name: string, attributes: Record<string, string | number | undefined>, inner = ''): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${escaped(String(value))}"`,
  );
  return `<${name}${written.join('')}>${inner}</${name}>`;
}

function testCase({ classname, name, seconds, outcome, detail = '' }: TestCase): string {
  const inner = outcome
    ? element(outcome.is, { type: outcome.type, message: outcome.message }, escaped(detail))
    : detail && element('system-out', {}, escaped(detail));
  return element('testcase', { classname, name, time: seconds?.toFixed(3) }, inner);
}

/** One suite, named `suite`, in a report named for the command that made it. */
export function junitText(command: string, suite: string, cases: TestCase[]): string {
  const count = (is: string) => cases.filter(({ outcome }) => outcome?.is === is).length;
  const counts = { tests: cases.length, failures: count('failure'), errors: count('error') };
  const lines = `\n${cases.map(testCase).join('\n')}\n`;
  const inner = element('testsuite', { name: suite, ...counts, skipped: count('skipped') || undefined }, lines);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', { name: command, ...counts }, `\n${inner}\n`)}`;
}
