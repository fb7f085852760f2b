import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ownServer, stdio, tempFolder, WIREBENCH, wirebench } from '../support/cli.ts';

const SKILLED = ['--env', 'SHOP_API_KEY=sk-0123456789', ...stdio(ownServer('skilled'))];
const GUIDE = 'skill://billing/refunds/docs/guide.md';
const KIND = 'skill://support/refunds/SKILL.md';

const skillFindings = (json: unknown) =>
  (json as { findings: { rule: string }[] }).findings.filter(({ rule }) => rule.startsWith('skill'));

test('read verifies a skill’s file, listed or not, and says when it does not match', async () => {
  const [altered, unlisted, secret] = await Promise.all([
    wirebench('read', GUIDE, ...SKILLED),
    wirebench('read', 'skill://hidden/SKILL.md', ...SKILLED),
    wirebench('read', 'skill://support/refunds/key.txt', ...SKILLED),
  ]);
  expect([altered.code, unlisted.code, secret.code]).toEqual([1, 0, 0]);
  expect(altered.stdout).toContain('Refund [everything]');
  expect(altered.stderr).toContain(`${GUIDE} has 33 bytes, but the manifest says 30.`);
  expect([unlisted.methods.slice(1), unlisted.stderr]).toEqual([['skills/get', 'resources/read'], '']);
  expect(secret.stderr).toContain('masks a secret');
});

test('check reads files only on request; its recording gives the same findings, a mock and a diff', async () => {
  const [checked, edited] = [join(tempFolder(), 'checked.jsonl'), join(tempFolder(), 'edited.jsonl')];
  const [plain, live, listed, demo] = await Promise.all([
    wirebench('check', '--json', ...SKILLED),
    wirebench('check', '--verify-skills', '--json', '--record', checked, ...SKILLED),
    wirebench('list', 'skills', '--json', '--record', edited, ...SKILLED, '--edited'),
    wirebench('check', '--verify-skills', '--strict', '--demo'),
  ]);
  expect(plain.methods).not.toContain('resources/read');
  expect(skillFindings(live.json).map(({ rule }) => rule)).toEqual([
    'skill-file-mismatch',
    'skill-name-clash',
    'skill-dynamic',
  ]);
  expect(listed.json).toMatchObject({ skills: [{}, { uri: KIND }, { resources: 'dynamic' }] });
  expect([demo.code, demo.stdout]).toEqual([0, expect.stringContaining('1 skill, 3 skill files')]);

  const [reopened, mocked, diff] = await Promise.all([
    wirebench('check', checked, '--json'),
    wirebench('read', GUIDE, ...stdio(WIREBENCH, 'mock', checked)),
    wirebench('diff', checked, edited),
  ]);
  expect(skillFindings(reopened.json)).toEqual(skillFindings(live.json));
  expect(mocked.stderr).toContain('has 33 bytes');
  expect(mocked.methods).not.toContain('skills/list');
  expect(diff.stdout).toContain(`skill ${KIND}`);
});

test('an extension that is switched off for a server is refused, and not passed over', async () => {
  const [, command, ...args] = stdio(ownServer('skilled'));
  const config = join(tempFolder(), 'servers.json');
  writeFileSync(config, JSON.stringify({ wirebench: 1, mcpServers: { shop: { command, args, capabilities: [] } } }));
  const commands = ['list skills', 'check --verify-skills', 'task 1 --cancel'];
  const runs = await Promise.all(commands.map((words) => wirebench(...words.split(' '), '--config', config)));
  for (const { code, stderr, methods } of runs)
    expect([code, stderr, methods]).toEqual([2, expect.stringContaining('switched off'), ['server/discover']]);
});
