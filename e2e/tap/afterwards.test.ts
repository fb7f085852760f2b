// What becomes of a tap's recording: in a bridge, and under the other subcommands.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { frame, json, legacy, site } from '../http/site.ts';
import { openPage } from '../support/bridge.ts';
import { Running, stdio, tempFolder, WIREBENCH, wirebench } from '../support/cli.ts';
import { announcementIn, eventually, httpTap, recordingIn } from './tapping.ts';

const SECRET = 'a-key-of-the-host';
const request = (id: number, method: string, params: object) => JSON.stringify({ jsonrpc: '2.0', id, method, params });
const hello = request(1, 'initialize', {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: 'Quill', version: '1' },
});

describe.concurrent('a tapped recording', () => {
  test('is checked, replayed, compared, exported and mocked like any other', async () => {
    const file = join(tempFolder(), 'host.jsonl');
    const order = [
      'call',
      'order_book',
      'isbn=9780000000019',
      '--answer={"edition":"hardback"}',
      '--answer={"city":"Tromsø"}',
    ];
    const host = await wirebench(...order, ...stdio(WIREBENCH, 'tap', '--record', file, '--demo'));
    const own = join(host.home, 'recordings', readdirSync(join(host.home, 'recordings'))[0] ?? '');
    const runs = await Promise.all([
      wirebench('check', file),
      wirebench('replay', file, '--demo'),
      wirebench('diff', file, own),
      wirebench('export', file, '--format', 'otlp', '--out', `${file}.json`),
      wirebench(...order, ...stdio(WIREBENCH, 'mock', file)),
    ]);
    expect(runs.map(({ code, stdout, stderr }) => code && stdout + stderr)).toEqual([0, 0, 0, 0, 0]);
    expect(runs[1].stdout).toContain('order_book');
    expect(runs[4].stdout).toBe(host.stdout);
  });

  test('appears in a bridge, whether it began before it or is over at once, and asks for the secrets that it masks', async () => {
    const env = { WIREBENCH_HOME: tempFolder() };
    const tap = (...args: string[]) => new Running([WIREBENCH, 'tap', ...args], { ...env, SHOP_TOKEN: SECRET });
    await tap(...stdio('-e', '')).closed;
    const early = tap('--env', 'DB_PASSWORD=a-long-password', '--demo');
    early.child.stdin.write(
      `${hello}\n${request(2, 'tools/call', { name: 'search_titles', arguments: { query: SECRET } })}\n`,
    );
    await early.says(/"id":2/, 'stdout');
    const page = await openPage([], env);
    await page.until(() => page.servers[0]?.name === 'Quill → bookshop' && page.servers[0].versions.calls > 1);
    await tap(...stdio('-e', 'process.exit(3)')).closed;
    await page.until(() => page.servers[1]?.recording.following === false);
    expect(page.servers.map(({ tap: state, recording }) => [state?.exit, recording.following])).toEqual([
      [undefined, true],
      ['exited 3', false],
    ]);

    const call = (await page.ask('story', { subject: { method: 'tools/call', name: 'search_titles' } })).call?.seq;
    const { needs, revision } = await page.ask('planTry', { call });
    expect([revision, needs.filter(({ optional }) => !optional).map(({ name }) => name)]).toEqual([
      '2025-06-18',
      ['DB_PASSWORD', 'SHOP_TOKEN'],
    ]);
    await expect(page.ask('tryCall', { call, values: [] })).rejects.toThrow(
      'A value is needed for DB_PASSWORD, SHOP_TOKEN',
    );
    const values: [string, string][] = [
      ['DB_PASSWORD', 'another-password'],
      ['SHOP_TOKEN', SECRET],
    ];
    const { server, params } = await page.ask('tryCall', { call, values });
    expect(params).toContain('"query":"[masked SHOP_TOKEN]"');
    expect(await page.server('ready', 2)).toMatchObject({
      target: { env: { DB_PASSWORD: '[masked DB_PASSWORD]', SHOP_TOKEN: '[masked SHOP_TOKEN]' } },
    });
    expect((await page.ask('tryCall', { call, values })).server).toBe(server);
    expect(JSON.stringify(page.heard)).not.toContain(SECRET);

    await expect(
      page.ask('setBreakpoints', { breakpoints: [{ filter: 'nmae:x', on: 'request', action: 'drop' }] }),
    ).rejects.toThrow('no field');
    await page.ask('setBreakpoints', { breakpoints: [{ filter: '', on: 'request', action: 'hold' }] });
    early.child.stdin.write(`${request(3, 'ping', {})}\n`);
    await page.until(() => page.servers[0]?.tap?.held === 1);
    page.bridge.process.child.kill('SIGKILL');
    await early.says(/"id":3/, 'stdout');
  });

  test('of a saved HTTP server is tried again with that server’s headers, and its snippet names no secret', async () => {
    const server = await site((hit) =>
      hit.method === 'tools/call' ? json(hit, frame(hit.id, { content: [] })) : legacy(hit),
    );
    const home = tempFolder();
    const notes = { url: `${server.url}?api_key=${SECRET}`, headers: { 'X-Api-Key': `${SECRET}-2` } };
    writeFileSync(join(home, 'servers.json'), JSON.stringify({ wirebench: 1, mcpServers: { notes } }));
    const page = await openPage([], { WIREBENCH_HOME: home });
    const snippet = await page.ask('tapSnippet', { listed: (await page.ask('listServers')).saved.servers[0]?.id });
    expect(snippet).toMatchObject({
      kind: 'new',
      run: expect.stringMatching(/ tap --home \S+ --server notes --port \d+$/),
    });
    expect(JSON.stringify(snippet)).not.toContain(SECRET);

    const { url } = await httpTap(notes.url, '--home', home);
    await announcementIn(home);
    for (const body of [hello, request(2, 'tools/call', { name: 'note' })])
      await (await fetch(url, { method: 'POST', body })).text();
    const call = await eventually(() => recordingIn(home).folds.calls.all[0]?.seq);
    await page.until(() => (page.servers[0]?.versions.calls ?? 0) > 0);
    expect(await page.ask('planTry', { call })).toMatchObject({
      needs: [],
      source: expect.stringContaining('“notes”'),
    });
    await page.ask('tryCall', { call, values: [] });
    await page.server('ready', 1);
    expect(server.hits.at(-1)).toMatchObject({
      path: `/mcp?api_key=${SECRET}`,
      headers: { 'x-api-key': `${SECRET}-2` },
    });
  });
});
