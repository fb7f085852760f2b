import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openPage } from '../support/bridge.ts';
import { ownServer, Running, stdio, tempFolder, WIREBENCH, wirebench } from '../support/cli.ts';

const BANK = stdio(ownServer('bank'));
const PLANTED = /tr0ub4dor|4711|ghp_/;
const SECRETS = { WIREBENCH_SECRET_PHRASE: 'tr0ub4dor "&3"', WIREBENCH_SECRET_PIN: '4711' };
const ANSWER = JSON.stringify({ phrase: SECRETS.WIREBENCH_SECRET_PHRASE });

test('saved calls keep out a typed password and a token, and replay names what it needs', async () => {
  const folder = tempFolder();
  const [recording, file] = [join(folder, 'run.jsonl'), join(folder, 'calls.json')];
  await wirebench(
    'call',
    'sign_in',
    '--args',
    '{"user":"ada","pin":4711}',
    '--answer',
    ANSWER,
    '--record',
    recording,
    ...BANK,
  );
  const saving = await wirebench('replay', recording, '--save', file, ...BANK);
  expect(saving).toMatchObject({ code: 0, stderr: expect.stringMatching(/SECRET_PIN, WIREBENCH_SECRET_PHRASE/) });
  const written = readFileSync(file, 'utf8');
  expect(written).not.toMatch(PLANTED);
  expect(written).toContain('Welcome, ada (PIN [masked secret]). Use [masked secret] from now on.');

  const replay = (env: NodeJS.ProcessEnv, ...flags: string[]) =>
    new Running([WIREBENCH, 'replay', file, ...flags, ...BANK], env).closed;
  const [given, wrong, unset] = await Promise.all([
    replay(SECRETS),
    replay({ ...SECRETS, WIREBENCH_SECRET_PHRASE: 'another one' }),
    replay({ WIREBENCH_SECRET_PIN: '4711' }),
  ]);
  expect([given.code, wrong.code, unset.code]).toEqual([0, 1, 1]);
  expect(unset.stdout).toContain('Set WIREBENCH_SECRET_PHRASE');

  writeFileSync(file, written.replace('Welcome', 'Hello'));
  expect((await replay(SECRETS, '--update')).code).toBe(0);
  expect(readFileSync(file, 'utf8')).toBe(written);
});

test('a call that is saved in the page runs at once, and a second password gets a variable of its own', async () => {
  const page = await openPage(BANK);
  await page.server();
  const needs: string[][] = [];
  for (const phrase of [SECRETS.WIREBENCH_SECRET_PHRASE, 'tr0ub4dor the second']) {
    const script = [[['phrase', JSON.stringify({ action: 'accept', content: { phrase } })] as [string, string]]];
    const params = '{"name":"sign_in","arguments":{"user":"ada","pin":4711}}';
    const call = await page.ask('call', { method: 'tools/call', params, script });
    await expect.poll(async () => (await page.ask('story', { run: call })).call?.status).toBe('complete');
    const { name } = await page.ask('saveDraft', { call });
    const whole = needs.length === 1;
    const equals = whole ? [] : ['.result.content[0].text'];
    needs.push(await page.ask('saveCall', { call, name, expect: { whole, equals, matches: [], noFindings: false } }));
  }
  expect(needs).toEqual([
    ['WIREBENCH_SECRET_PIN', 'WIREBENCH_SECRET_PHRASE'],
    ['WIREBENCH_SECRET_PIN', 'WIREBENCH_SECRET_PHRASE_2'],
  ]);
  const { file, calls } = await page.ask('suite');
  expect(readFileSync(file?.path ?? '', 'utf8')).not.toMatch(PLANTED);
  await page.ask('runSuite', { names: calls.map(({ name }) => name) });
  await expect
    .poll(async () => (await page.ask('suite')).calls.map(({ verdict }) => verdict?.status))
    .toEqual(['passed', 'passed']);
});
