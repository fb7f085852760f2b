// Every secret here holds the word "planted", which must appear in nothing that is written down or sent to the page.
import { readFileSync } from 'node:fs';
import { shellLine } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { openPage, type Page } from '../support/bridge.ts';
import { ownServer, serving, stdio } from '../support/cli.ts';

const LEAKY = ownServer('leaky');
const KEY = 'planted "key" \\ é';
const VARIABLES = [
  `API_KEY=${KEY}`,
  'DB=postgres://me:planted%2Fpassword@db/shop',
  'MAX_TOKENS=100000000',
  'GITHUB_TOKEN',
];
const STDIO = [
  ...VARIABLES.flatMap((variable) => ['--env', variable]),
  ...stdio(LEAKY, '--token', 'planted-flag', '--client-secret=planted-joined', '{"apiKey":"planted-json"}'),
];
const OURS = { GITHUB_TOKEN: 'planted-passed-on', FTP_PASSWORD: 'planted-not-passed-on' };

async function expectNoLeak(page: Page): Promise<string> {
  const written: string[] = [];
  for (const { id: server, recording } of page.servers) {
    const { rows } = await page.ask('rows', { server, from: 0, count: 1000 });
    await page.ask('catalog', { server });
    await page.ask('definition', { server, kind: 'tools', key: 'tell' });
    for (const { seq } of rows) {
      await page.ask('story', { server, run: seq });
      written.push(await page.download(`events/${seq}`, server));
    }
    written.push(readFileSync(recording.path, 'utf8'));
  }
  const all = [...written, JSON.stringify(page.heard), page.bridge.process.stderr].join('\n');
  expect(all).toContain('[masked ');
  expect(all).not.toMatch(/.{0,80}plant/);
  return all;
}

async function useEverything(page: Page): Promise<void> {
  await page.server();
  for (const tool of ['tell', 'fail', 'ask']) await page.call(tool);
  await page.ask('complete', { params: '{}' });
  await page.ask('copies', { method: 'tools/call', params: '{"name":"tell"}' });
}

test('a stdio server’s secrets are masked in stderr, noise, payloads, errors and its crash', async () => {
  const page = await openPage(STDIO, OURS);
  await useEverything(page);
  await page.call('crash');
  await page.server('failed');
  expect(await expectNoLeak(page)).toContain('"MAX_TOKENS":"100000000"');
});

test('an HTTP server’s secrets are masked in its URL, headers, cookies, payloads and refusals', async () => {
  const { url } = await serving(LEAKY, '--http');
  const secretUrl = `${url.replace('//', '//me:planted%40password@')}?api_key=planted%2Fquery&page=2`;
  const headers = ['X-Api-Key: planted-header', 'Cookie: theme=dark; sid=planted-cookie'];
  const page = await openPage(['--url', secretUrl, ...headers.flatMap((header) => ['--header', header])]);
  await useEverything(page);
  const { asked } = await page.until(() => page.servers[0]?.waiting[0]);
  const fresh = `${url}/refuse-to-start?token=planted-second-url`;
  await expect(page.ask('answer', { asked, answers: [], fresh })).rejects.toThrow('The fresh connection failed');
  await page.ask('add', { line: `${url}/not-mcp?token=planted-in-error-page` });
  await page.server('failed', 1);
  expect(await expectNoLeak(page)).not.toContain(btoa('me:planted@password'));
});

test('secrets are masked in every way that a start-up fails', async () => {
  const page = await openPage(['--', 'API_KEY=planted-as-command', 'node']);
  const node = shellLine([process.execPath, LEAKY]);
  const lines = [`${node} exit-at-once`, `${node} refuse-to-start`, 'no-such-command --token planted-flag'];
  for (const line of lines) await page.ask('add', { line: `API_KEY=planted-key ${line}` });
  for (let index = 0; index <= lines.length; index++) await page.server('failed', index);
  await expectNoLeak(page);
});

test('a replay, an edited replay and exact bytes send the secret, never its mask', async () => {
  const page = await openPage(STDIO, OURS);
  await page.server();
  const seq = await page.call('check', { key: KEY });
  const { text } = JSON.parse(await page.download(`events/${seq}`)) as { text: string };
  expect(text).toContain('[masked API_KEY');
  const params = JSON.stringify((JSON.parse(text) as { params: object }).params);
  await page.settled(await page.ask('replay', { seq }));
  await page.settled(await page.ask('replay', { seq, params }));
  await page.settled(await page.ask('sendExact', { text }));
  expect((await page.recordingText()).match(/the key is \w+/g)).toEqual(Array(4).fill('the key is right'));
  await expectNoLeak(page);
});
