// Secrets are planted by every route, servers repeat them, and every feature that writes is used in one home folder.
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Hosting } from '../host/hosting.ts';
import { GuardedServer } from '../sign-in/guarded-server.ts';
import { ownServer, Running, serving, stdio, tempFolder, WIREBENCH } from '../support/cli.ts';
import { isolatedEnvironment } from '../support/isolation.ts';
import { standIn } from '../support/providers/stand-in.ts';
import { filesIn, leaksIn } from './leaks.ts';

const LEAKY = ownServer('leaky');
const KEY = 'planted "key" \\ é';
const STDIO = [
  ...[`API_KEY=${KEY}`, 'DB=postgres://me:planted%2Fpassword@db/shop', 'GITHUB_TOKEN'].flatMap((each) => [
    '--env',
    each,
  ]),
  ...stdio(LEAKY, '--token', 'planted-flag', '{"apiKey":"planted-json"}'),
];

const home = tempFolder();
const at = (name: string) => join(home, name);
const ENV = {
  ...isolatedEnvironment(home),
  BROWSER: `node ${ownServer('../conformance/browser')}`,
  GITHUB_TOKEN: 'planted-passed-on',
  FTP_PASSWORD: 'planted-not-passed-on',
};
const WRITTEN = [
  'recordings',
  'conversations',
  'presentations',
  'saved-calls',
  'taps',
  'servers.json',
  'tasks.json',
  'models.json',
  'recording-summaries.json',
];
const outputs: [name: string, text: string][] = [];

/** A result on stdout is the server's as it was received. All else that is printed is a log or a report. */
async function run(code: number, ...args: string[]): Promise<void> {
  const done = await new Running([WIREBENCH, ...args], ENV).closed;
  expect(done.code, done.stderr).toBe(code);
  const name = args.slice(0, 2).join(' ');
  outputs.push([`stderr of ${name}`, done.stderr]);
  if (!['call', 'list'].includes(args[0] ?? '') || args.includes('--login'))
    outputs.push([`stdout of ${name}`, done.stdout]);
}

async function overStdio(): Promise<void> {
  await run(0, 'call', 'tell', '--args', JSON.stringify({ key: KEY }), '--record', at('stdio.jsonl'), ...STDIO);
  await run(1, 'call', 'fail', ...STDIO);
  await run(4, 'call', 'ask', ...STDIO);
  await run(3, 'call', 'crash', ...STDIO);
  await run(0, 'call', 'task', '--task', '--detach', ...STDIO);
  await run(1, 'check', '--call', 'tell', '--format', 'sarif', '--out', at('check.sarif'), ...STDIO);
  await run(1, 'load', 'fail', '-n', '2', '--format', 'junit', '--out', at('load.xml'), ...STDIO);
  await run(0, 'replay', at('stdio.jsonl'), '--save', at('calls.json'), ...STDIO);
  await run(1, 'replay', at('calls.json'), '--format', 'junit', '--out', at('replay.xml'), ...STDIO, 'changed');

  const tap = new Running([WIREBENCH, 'tap', ...STDIO], ENV);
  tap.child.stdin.end('{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"tell"}}\n');
  expect((await tap.closed).stdout).toContain('planted-not-passed-on');
}

async function overHttp(url: string): Promise<void> {
  const secretUrl = `${url.replace('//', '//me:planted%40password@')}?api_key=planted%2Fquery`;
  const headers = ['--header', 'X-Api-Key: planted-header', '--header', 'Cookie: sid=planted-cookie'];
  await run(0, 'call', 'tell', '--record', at('http.jsonl'), ...headers, '--url', secretUrl);
  await run(3, 'list', ...headers, '--url', secretUrl.replace('/mcp', '/not-mcp'));
  await run(3, 'list', ...headers, '--url', secretUrl.replace('/mcp', '/refuse-to-start'));
  for (const ending of ['html', 'har', 'otlp.json', 'jsonl'])
    await run(0, 'export', at('http.jsonl'), '--payloads', '--out', at(`export.${ending}`));

  const tap = new Running([WIREBENCH, 'tap', ...headers, '--url', `${url}?api_key=planted-tap-query`], ENV);
  const tapped = await tap.says(/http:\S+(?=\n)/, 'stdout');
  await run(
    0,
    'call',
    'tell',
    '--header',
    'Authorization: Bearer planted-by-the-host',
    '--record',
    join(tempFolder(), 'host'),
    '--url',
    tapped,
  ).finally(() => tap.child.kill());
  await tap.closed;
  outputs.push(['the tap', tap.stdout + tap.stderr]);
}

async function signingIn(): Promise<void> {
  const server = await GuardedServer.start();
  onTestFinished(() => server.close());
  await run(0, 'call', 'tell', '--login', '--record', at('sign-in.jsonl'), '--url', server.url);
  await run(0, 'export', at('sign-in.jsonl'), '--out', at('sign-in.har'));
}

/** Gives the secrets that do not hold the word. */
async function inThePage(): Promise<string[]> {
  const model = await standIn('openai');
  onTestFinished(() => model.close());
  const config = join(tempFolder(), 'mcp.json');
  const entry = { command: process.execPath, args: [LEAKY, '${input:key}'], env: { API_KEY: KEY } };
  writeFileSync(config, JSON.stringify({ inputs: [{ id: 'key', password: true }], servers: { leaky: entry } }));
  const page = await Hosting.start(['--config', config, '--server', 'leaky', '--var', 'key=planted-input'], ENV);
  const call = await page.call('tell', { key: KEY });
  await page.ask('saveForm', await page.ask('serverForm'));
  await page.ask('saveCall', {
    call,
    name: `with ${KEY}`,
    expect: { whole: true, equals: [], matches: [], noFindings: false },
  });
  await page.ask('copies', { method: 'tools/call', params: JSON.stringify({ name: 'tell', arguments: { key: KEY } }) });
  await page.ask('annotate', { step: '1.note', note: `The key is ${KEY}` });
  await page.ask('annotate', { server: undefined, step: '1.note', note: `The key is ${KEY}` });

  await page.ask('chooseModel', model.choice);
  model.will({ text: `You said ${model.key}`, calls: [{ name: 'tell', arguments: '{}' }] }, { text: 'Done.' });
  await page.ask('say', { text: `My key is ${KEY}` });
  await page.ask('allowCall', await page.proposed());
  await page.state('person');
  await page.ask('listServers');
  await page.ask('listRecordings');
  page.bridge.process.child.kill();
  const { stderr } = await page.bridge.process.closed;
  outputs.push(['the socket', JSON.stringify(page.heard)], ['the bridge', stderr]);
  outputs.push(...model.requests.map(({ text }): [string, string] => ['the model', text.replaceAll(model.key, '')]));
  return [model.key, page.bridge.token];
}

test('no secret is written anywhere but in the credential store', async () => {
  const { url } = await serving(LEAKY, '--http');
  const [others] = await Promise.all([inThePage(), overStdio(), overHttp(url), signingIn()]);
  await run(1, 'diff', at('stdio.jsonl'), at('http.jsonl'));
  await run(0, 'recordings', '--json');

  const files = filesIn(home);
  const folders = files.map(([name]) => name.split(/[/\\]/)[0]);
  expect(folders).toEqual(expect.arrayContaining(WRITTEN));
  expect(leaksIn([...files, ...outputs], others)).toEqual([expect.stringMatching(/^credentials\.json: /)]);
  if (process.platform !== 'win32') expect(statSync(at('credentials.json')).mode & 0o777).toBe(0o600);
});
