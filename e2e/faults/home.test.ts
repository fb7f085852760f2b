import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readRecording } from '@wirebench/wire';
import { describe, expect, test } from 'vitest';
import { openPage, type Page } from '../support/bridge.ts';
import { Running, tempFolder, WIREBENCH } from '../support/cli.ts';
import { faulty } from './faulty.ts';

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.endsWith('in-use') && entry.name !== 'last-pruned')
    .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), 'utf8')]);

const saveServer = async (page: Page, name: string) =>
  page.ask('saveForm', { ...(await page.ask('serverForm')), name });

// A limit on the size of its files is, to a process, a full disk.
describe.runIf(process.platform === 'linux').concurrent('on a full disk', () => {
  const cramped = (home: string, ...args: string[]) =>
    new Running(['--fsize=0', process.execPath, WIREBENCH, ...args], { WIREBENCH_HOME: home }, 'prlimit').closed;

  test('each command does its work, names the file that it cannot write, and damages none', async () => {
    const home = tempFolder();
    const [recording, old] = [join(home, 'run.jsonl'), join(home, 'old.har')];
    const call = (...flags: string[]) =>
      new Running([WIREBENCH, 'call', ...flags, ...faulty()], { WIREBENCH_HOME: home });
    await Promise.all([call('echo', '--record', recording).closed, call('dies_in_task', '--detach').closed]);
    writeFileSync(old, 'an earlier export');
    const before = filesIn(home);
    const report = join(tempFolder(), 'report.xml');
    const cases: [args: string[], code: number, stdout: string, file: string][] = [
      [['call', 'echo', '--record', join(home, 'new.jsonl'), ...faulty()], 2, '{}', 'new.jsonl'],
      [['call', 'dies_in_task', '--detach', ...faulty()], 0, 'job', 'tasks.json'],
      [['export', recording, '--format', 'html', '--out', old, '--force'], 2, '', 'old.har'],
      [['check', recording, '--format', 'junit', '--out', report], 2, 'Checked', 'report.xml'],
      [
        ['replay', recording, '--save', join(home, 'calls.json'), '--record', `${report}.jsonl`, ...faulty()],
        2,
        '',
        'calls.json',
      ],
      [['recordings'], 2, '.jsonl', 'recording-summaries.json'],
      [['recordings', 'prune', '--budget', '1GB'], 2, '', 'recordings.json'],
    ];
    for (const [args, code, stdout, file] of cases) {
      const run = await cramped(home, ...args);
      const named = expect.stringMatching(new RegExp(`${file}.*EFBIG`));
      expect([run.code, run.stdout, run.stderr]).toEqual([code, expect.stringContaining(stdout), named]);
    }
    expect(filesIn(home)).toEqual(before);
  });

  test('the page is refused each change, can delete a recording, and the terminal hears what is lost', async () => {
    const page = await openPage(faulty());
    const { process: bridge } = page.bridge;
    const { path } = (await page.server()).recording;
    const call = await page.call('echo');
    await saveServer(page, 'kept');
    const spare = join(bridge.home, 'recordings', 'spare.jsonl');
    const others = () => filesIn(bridge.home).filter(([name]) => name !== basename(path));
    const before = others();
    writeFileSync(spare, readFileSync(path));
    expect(spawnSync('prlimit', [`--pid=${bridge.child.pid}`, '--fsize=0:']).status).toBe(0);

    await expect(saveServer(page, 'other')).rejects.toThrow(/servers\.json.* cannot be written: EFBIG/);
    await expect(page.ask('mute', { rule: 'frame-utf8', muted: true })).rejects.toThrow(/muted-rules\.json.*EFBIG/);
    await expect(page.ask('pinRecording', { file: basename(path), pinned: true })).rejects.toThrow(/EFBIG/);
    await expect(
      page.ask('saveCall', { call, name: 'mine', expect: { whole: true, equals: [], matches: [], noFindings: false } }),
    ).rejects.toThrow(/EFBIG/);
    const headers = { authorization: `Bearer ${page.bridge.token}` };
    const address = `${page.bridge.link.origin}/api/recordings/dropped.jsonl`;
    expect(await (await fetch(address, { method: 'POST', headers, body: readFileSync(path) })).text()).toMatch('EFBIG');
    await page.ask('deleteRecording', { file: 'spare.jsonl' });
    expect(others()).toEqual(before);

    await page.call('echo');
    bridge.child.kill('SIGINT');
    expect((await bridge.closed).stderr).toContain(`The end of the recording ${path} was not saved: EFBIG`);
  });
});

test('two bridges and a command on one home lose none of each other’s changes, and outlast a dead one’s lock', async () => {
  const env = { WIREBENCH_HOME: tempFolder() };
  const lock = join(env.WIREBENCH_HOME, 'muted-rules.json.lock');
  mkdirSync(lock);
  utimesSync(lock, 0, 0);
  const pages = await Promise.all([openPage(faulty(), env), openPage(faulty(), env)]);
  await Promise.all(pages.map((page) => page.server()));
  const rules = ['frame-utf8', 'stdout-noise'];
  await Promise.all([
    new Running([WIREBENCH, 'call', 'echo', ...faulty()], env).closed,
    ...pages.flatMap((page, nth) => [
      page.call('echo'),
      page.ask('mute', { rule: rules[nth], muted: true }),
      page.ask('pinRecording', { file: basename(page.servers[0]?.recording.path ?? ''), pinned: true }),
      ...['a', 'b', 'c'].map(async (name) => {
        const origin = { server: undefined, line: 'node server.js' };
        return page.ask('saveForm', { ...origin, ...(await page.ask('serverForm', origin)), name: name + nth });
      }),
    ]),
  ]);
  for (const page of pages) {
    const { saved } = await page.ask('listServers');
    expect(saved.servers.map(({ name }) => name).sort()).toEqual(['a0', 'a1', 'b0', 'b1', 'c0', 'c1']);
  }
  const files = filesIn(env.WIREBENCH_HOME);
  const textOf = (file: string) => files.find(([name]) => name === file)?.[1] ?? '';
  expect(rules.filter((rule) => textOf('muted-rules.json').includes(rule))).toEqual(rules);
  expect(textOf('recordings.json').match(/"pinned"/g)).toHaveLength(2);
  const recordings = files.flatMap(([name, text = '']) => (name?.endsWith('.jsonl') ? readRecording(text) : []));
  expect(recordings.map(({ folds }) => folds.calls.all.map(({ status }) => status).join())).toEqual(
    Array(3).fill('complete'),
  );
});
