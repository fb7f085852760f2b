import { byRule, type Finding, hostTable } from '@wirebench/rules';
import { formatCount, hostWord } from '@wirebench/wire';
import { indent, oneLine, printable } from '../cli/terminal.ts';
import { type CheckReport, coverage, repeated, serverName, tally } from './report.ts';

/** How many findings of one rule are spelled out. */
const SHOWN = { error: 20, warning: 10, note: 1 };
const LONGEST_NAME = 48;

const line = (finding: Finding) =>
  `${finding.side === 'client' ? 'The client: ' : ''}${oneLine(finding.message)} [event ${finding.seq}${repeated(finding)}]`;

function section(group: [Finding, ...Finding[]], verbose: boolean): string {
  const [{ severity, rule, fix, spec }] = group;
  const shown = verbose ? group : group.slice(0, SHOWN[severity]);
  const rest = group.length - shown.length;
  const more = rest > 0 ? [`… and ${formatCount(rest)} more`] : [];
  if (severity === 'note' && !verbose) return [`note     ${rule}:`, ...shown.map(line), ...more].join(' ');
  return `${severity.padEnd(8)} ${rule}\n${indent([...shown.map(line), ...more, `Fix: ${fix}`, spec].join('\n'), '    ')}\n`;
}

function table({ folds }: CheckReport): string {
  const { hosts, rows, refused } = hostTable(folds);
  const name = (key: string) => printable(oneLine(key)).slice(0, LONGEST_NAME);
  const lines = [
    ['Tool', ...hosts],
    ...rows.map(({ key, cells }) => [name(key), ...cells.map(hostWord)]),
    ['Refused', ...refused.map(formatCount)],
  ];
  const widths = ['', ...hosts].map((_, at) =>
    lines.reduce((most, cells) => Math.max(most, cells[at]?.length ?? 0), 0),
  );
  const padded = lines.map((cells) => cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  '));
  return `${padded.map((each) => each.trimEnd()).join('\n')}\nFrom dated reports, not from live hosts. --verbose --host NAME gives the reasons and sources.\n`;
}

export function readableReport(report: CheckReport, { verbose = false, withTable = false }): string {
  const { findings, recording, failure } = report;
  const brief = !verbose && findings.some(({ severity }) => severity === 'note');
  const aboutHosts = !withTable && findings.some(({ rule }) => rule.startsWith('host-'));
  const hints = `--verbose gives every note with its fix${aboutHosts ? '; --host-table shows tools by hosts' : ''}.\n`;
  return [
    ...byRule(findings).map((group) => section(group, verbose)),
    ...(brief ? [hints] : []),
    ...(withTable ? [table(report)] : []),
    oneLine(
      `${failure ? 'Could not finish checking' : 'Checked'} ${serverName(report)} (${coverage(report)}): ${tally(report)}.`,
    ),
    ...(findings.length > 0 || failure ? [`The events are in ${recording}`] : []),
  ].join('\n');
}
