import { createViews, Folds, hostWord } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { Findings } from '../findings.ts';
import { hosts } from '../hosts/index.ts';
import { probeLink, probes } from '../probes/index.ts';
import { Traffic, tool } from '../test-traffic.ts';
import { createFindingViews } from './index.ts';

/** A listing with a name that hosts refuse, then a failed probe, folded as a recording is read back. */
function recording() {
  const traffic = new Traffic({ groups: [] });
  const listed = traffic.list('tools', [tool('fine'), tool('a.b')]);
  const probed = traffic.ask('nothing', {}, {}, { experiment: probeLink('unknown-method') });
  const [folds, findings, muted] = [new Folds(), new Findings([hosts, probes]), new Set<string>()];
  folds.observe((step) => findings.push(step));
  for (const event of traffic.events) folds.push(event);
  const { views, markOf, counts } = createFindingViews(folds, findings, muted);
  const store = { read: (seq: number) => traffic.events[seq - 1]!, size: () => 0 };
  const marks = { of: markOf, epoch: 0 };
  const { rows } = createViews(folds, store, marks);
  const marked = (filter?: string) =>
    rows({ from: 0, count: 9, filter }).rows.map(({ method, mark }) => `${method} ${mark}`);
  const mute = (rule: string) => (muted.add(rule), marks.epoch++);
  return { views, counts, marked, mute, listed, probed };
}

test('errors come first, and each finding leads to its row, its item and its path', () => {
  const { views, listed, probed } = recording();
  expect(views.findings({}).map(({ rule }) => rule)).toEqual([
    'probe-unknown-method',
    'host-claude-name',
    'host-openai-name',
    'host-vscode-name',
  ]);
  expect(views.rowOf({ seq: listed })).toBe(listed - 1);
  expect(views.findingsOn({ row: listed - 1 })[0]).toMatchObject({ seq: listed, path: ['result', 'tools', 1, 'name'] });
  expect(views.findingsOn({ call: probed - 1 })).toMatchObject([{ rule: 'probe-unknown-method' }]);
  expect(views.findingsOn({ item: { kind: 'tools', key: 'a.b' } })).toHaveLength(3);
  expect(views.itemMarks({}).tools).toEqual([['a.b', 'note']]);
});

test('rows are marked and found by has:, until their rule is muted', () => {
  const { marked, mute, counts } = recording();
  expect(marked('has:finding')).toEqual(['tools/list note', 'nothing error']);
  expect([marked('-has:finding'), marked('has:warning,error')]).toEqual([
    ['server/discover undefined'],
    ['nothing error'],
  ]);
  mute('probe-unknown-method');
  expect([marked('has:finding'), counts()]).toEqual([['tools/list note'], { error: 0, warning: 0, note: 3 }]);
});

test('the table of hosts puts the most refused tool first', () => {
  const { hosts: titles, refused, rows, total } = recording().views.hostTable({ count: 1 });
  expect([titles, refused, total]).toEqual([
    ['Claude', 'OpenAI', 'OpenAI strict', 'Gemini', 'Cursor', 'VS Code'],
    [1, 1, 2, 0, 0, 0],
    2,
  ]);
  expect(rows.map(({ key, cells }) => [key, ...cells.map(hostWord)].join(' '))).toEqual([
    'a.b refused refused refused ok ok warning',
  ]);
});
