// The built bridge: where a key may go, and what is remembered.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { KeyInput, SamplingProgress } from '@wirebench/wire';
import { expect, onTestFinished, test } from 'vitest';
import { openPage, type Page } from '../support/bridge.ts';
import { ownServer, stdio, tempFolder } from '../support/cli.ts';
import { MODEL } from '../support/providers/dialect.ts';
import { standIn } from '../support/providers/stand-in.ts';

const SAMPLER = stdio(ownServer('sampler'));
const params = '{"maxTokens":9,"messages":[{"role":"user","content":{"type":"text","text":"Hi"}}]}';

async function ending(page: Page, run: string): Promise<SamplingProgress['end']> {
  return (await page.ask('followSampling', { run, have: Number.MAX_SAFE_INTEGER })).end;
}

test('a typed key is kept for its endpoint alone, in one private file, and outlives a restart', async () => {
  const [model, other] = await Promise.all([standIn('openai'), standIn('openai')]);
  for (const each of [model, other]) onTestFinished(() => each.close());
  const home = tempFolder();
  const env = { WIREBENCH_HOME: home, OTHER_KEY: other.key };
  const choose = (page: Page, url: string, key: KeyInput) =>
    page.ask('chooseModel', { provider: 'openai', endpoint: { url, model: ` ${MODEL} `, key } });
  const first = await openPage([], env);
  expect(await first.ask('modelSettings')).toEqual({ chosen: 'person', endpoints: {} });
  const saved = await choose(first, ` ${model.url}/chat/completions/`, {
    from: 'typed',
    value: `"Bearer ${model.key}"\n`,
  });
  expect(saved.endpoints.openai).toEqual({ url: model.url, model: MODEL, key: { from: 'stored' } });

  const page = await openPage(SAMPLER, env);
  await page.server();
  expect(await page.ask('modelSettings')).toEqual(saved);
  const refusals: [string, KeyInput, string][] = [
    [other.url, { from: 'stored' }, 'only to the endpoint it was typed for'],
    [other.url, { from: 'variable', name: model.key }, 'That variable was not set'],
    [other.url, { from: 'typed', value: 'sk-…' }, 'outside ASCII'],
    [`${other.url}?key=${model.key}`, { from: 'none' }, 'or a query'],
    ['localhost:11434', { from: 'none' }, 'starts with http://'],
    ['http://models.invalid/v1', { from: 'typed', value: model.key }, 'unencrypted'],
  ];
  for (const [url, key, why] of refusals) await expect(choose(page, url, key)).rejects.toThrow(why);
  await expect(page.ask('startSampling', { params, url: other.url, model: MODEL })).rejects.toThrow('nothing was sent');
  expect([...model.requests, ...other.requests]).toEqual([]);

  model.will({ text: `Your key is ${model.key}` }, { hold: true, text: 'Wait' });
  const sample = (url: string, asked?: number) => page.ask('startSampling', { params, url, model: MODEL, asked });
  expect(await ending(page, await sample(model.url))).toMatchObject({ reply: { text: 'Your key is [masked key]' } });

  const call = await page.ask('call', { method: 'tools/call', params: '{"name":"research"}' });
  const run = await sample(model.url, await page.until(() => page.servers[0]?.waiting[0]?.asked));
  await page.ask('followSampling', { run, have: 0 });
  await page.ask('cancel', { call });
  expect(await ending(page, run)).toBe('stopped');
  await model.requests[1]?.closed;

  const holders = () =>
    readdirSync(home, { recursive: true, encoding: 'utf8' }).filter(
      (name) => statSync(join(home, name)).isFile() && readFileSync(join(home, name), 'utf8').includes(model.key),
    );
  expect(holders()).toEqual(['credentials.json']);
  expect(statSync(join(home, 'credentials.json')).mode & 0o777).toBe(0o600);
  await choose(page, other.url, { from: 'variable', name: '$OTHER_KEY' });
  expect(await ending(page, await sample(other.url))).toHaveProperty('reply');
  expect(holders()).toEqual([]);
  for (const { heard, bridge } of [first, page])
    expect(JSON.stringify(heard) + bridge.process.stdout + bridge.process.stderr).not.toContain(model.key);
});

test('a damaged file is named and left alone, and a choice still holds for the run', async () => {
  const home = tempFolder();
  writeFileSync(join(home, 'models.json'), '{"chosen":');
  const page = await openPage([], { WIREBENCH_HOME: home });
  expect(await page.ask('modelSettings')).toMatchObject({
    chosen: 'person',
    problem: expect.stringContaining('damaged'),
  });
  const endpoint = { url: 'https://models.invalid/v1/', model: MODEL, key: { from: 'none' } } as const;
  expect(await page.ask('chooseModel', { provider: 'anthropic', endpoint })).toMatchObject({
    chosen: 'anthropic',
    endpoints: { anthropic: { url: 'https://models.invalid' } },
    problem: expect.stringContaining('holds until Wirebench stops'),
  });
  expect(readFileSync(join(home, 'models.json'), 'utf8')).toBe('{"chosen":');
});
