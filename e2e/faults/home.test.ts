import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readRecording } from '@wirebench/wire';
import { describe, expect, test } from 'vitest';
import { Hosting } from '../host/hosting.ts';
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
    const [report, fresh] = [join(home, 'report.xml'), join(home, 'fresh.xml')];
    for (const path of [old, report]) writeFileSync(path, 'an earlier one');
    const before = filesIn(home);
    const cases: [args: string[], code: number, stdout: string, file: string][] = [
      [['call', 'echo', '--record', join(home, 'new.jsonl'), ...faulty()], 2, '{}', 'new.jsonl'],
      [['call', 'dies_in_task', '--detach', ...faulty()], 0, 'job', 'tasks.json'],
      [['export', recording, '--format', 'html', '--out', old, '--force'], 2, '', 'old.har'],
      [['check', recording, '--format', 'junit', '--out', report], 2, 'Checked', 'report.xml'],
      [['load', 'echo', '-n', '1', '--out', fresh, ...faulty()], 2, 'echo', 'fresh.xml'],
      [['replay', recording, '--save', join(home, 'calls.json'), ...faulty()], 2, '', 'calls.json'],
      [['replay', recording, '--save', `${fresh}.json`, '--record', `${fresh}.jsonl`, ...faulty()], 2, '', 'fresh'],
      [['tap', '--', 'echo', 'passed on'], 0, 'passed on', '.jsonl'],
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
    const endpoint = {
      url: 'http://127.0.0.1:9/v1',
      model: 'one',
      key: { from: 'typed', value: 'a-first-key' },
    } as const;
    await page.ask('chooseModel', { provider: 'openai', endpoint });
    await page.ask('chooseModel', { provider: 'person' });
    await page.ask('say', { text: 'An earlier conversation' });
    await page.ask('newConversation');
    const [earlier] = await page.ask('keptConversations');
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
    const changed = { ...endpoint, key: { from: 'typed', value: 'a-second-key' } } as const;
    const unsaved = (file: string) => new RegExp(`until Wirebench stops.*${file}.*EFBIG`);
    expect((await page.ask('chooseModel', { provider: 'openai', endpoint: changed })).problem).toMatch(
      unsaved('credentials.json'),
    );
    expect((await page.ask('chooseModel', { provider: 'person' })).problem).toMatch(unsaved('models.json'));
    await page.ask('continueConversation', { conversation: earlier?.id });
    expect((await page.ask('followHost')).problem).toMatch(/conversation cannot be written.*EFBIG/);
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

test.skipIf(process.platform === 'win32')(
  'a report goes through a link or into a pipe, and keeps a file’s mode',
  async () => {
    const [file, link] = [join(tempFolder(), 'file.json'), join(tempFolder(), 'link.json')];
    writeFileSync(file, 'earlier', { mode: 0o640 });
    symlinkSync(file, link);
    const words = [process.execPath, WIREBENCH, 'load', 'echo', '-n', '1', '--format', 'junit', '--out'];
    const load = (out: string) => new Running(['-c', '"$@" | cat', 'sh', ...words, out, ...faulty()], {}, 'sh').closed;
    const [piped] = await Promise.all([load('/dev/stdout'), load(link)]);
    expect([piped.stdout, readFileSync(file, 'utf8')]).toEqual(Array(2).fill(expect.stringContaining('<testsuites')));
    expect(statSync(file).mode & 0o777).toBe(0o640);
  },
);

test('conversations are pruned, oldest first, but none that is in use or that a pinned recording needs', async () => {
  const page = await Hosting.start(faulty());
  const { home } = page.bridge.process;
  const left = async () => (await page.ask('keptConversations')).map(({ title }) => title.replace(/ .*/, '')).sort();
  let day = 0;
  async function converse(where: Hosting, title: string, tool?: string) {
    await where.ask('newConversation');
    await where.ask('say', { text: `${title} ${'x'.repeat(50_000)}` });
    if (tool) await where.run(tool).then(() => where.given());
    utimesSync(join(home, 'conversations', `${(await where.state()).id}.jsonl`), ++day * 86_400, day * 86_400);
  }
  const pin = (pinned: boolean) =>
    page.ask('pinRecording', { file: basename(page.servers[0]?.recording.path ?? ''), pinned });
  await converse(await Hosting.start(undefined, { WIREBENCH_HOME: home }), 'open');
  await converse(page, 'needed', 'echo');
  for (const title of ['old', 'later', 'newest']) await converse(page, title);
  await page.ask('newConversation');
  await pin(true);

  const prune = new Running([WIREBENCH, 'recordings', 'prune', '--budget', '1.8MB'], { WIREBENCH_HOME: home });
  expect((await prune.closed).stdout).toContain('and 1 conversation.');
  expect(await left()).toEqual(['later', 'needed', 'newest', 'open']);
  await pin(false);
  await page.ask('setRecordingBudget', { size: '1kB' });
  expect(await left()).toEqual(['newest', 'open']);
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
