// What the page may rely on, whether its source is a bridge or the offline viewer's memory.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createViews, readRecording, type ServerState } from '@wirebench/wire';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { memorySource } from '../../apps/web/src/offline/memorySource.ts';
import { bridgeSource } from '../../apps/web/src/source/bridgeSource.ts';
import { dial } from '../../apps/web/src/source/dial.ts';
import type { Link, Source } from '../../apps/web/src/source/source.ts';
import { startBridge } from '../support/bridge.ts';
import { tempFolder } from '../support/cli.ts';

const FIXTURE = readFileSync(new URL('../../packages/wire/fixtures/recording-v1.jsonl', import.meta.url), 'utf8');
const LARGE = { seq: FIXTURE.split('\n').length - 1, t: 99, type: 'stderr', conn: 1, text: 'é'.repeat(200_000) };
const TEXT = `${FIXTURE}${JSON.stringify(LARGE)}\n{"seq":`;
const reference = readRecording(TEXT);
const views = createViews(reference.folds, reference);
const ALL = { from: 0, count: 100 };

/** The page's own client, with as much of a browser around it as it uses. */
async function overBridge(): Promise<Source> {
  const path = join(tempFolder(), 'fixture.jsonl');
  writeFileSync(path, TEXT);
  const { link, token } = await startBridge([path]);
  const { fetch } = globalThis;
  class Socket extends WebSocket {
    // A browser's socket does not throw when the bridge ends.
    override onerror = () => {};
  }
  vi.stubGlobal('location', new URL(link.origin));
  vi.stubGlobal('localStorage', { getItem: () => token });
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('WebSocket', Socket);
  vi.stubGlobal('fetch', (to: string, init: RequestInit) => fetch(new URL(to, link), init));
  return bridgeSource(dial);
}

describe.for([
  ['a bridge', overBridge],
  ['memory', () => memorySource(Promise.resolve(TEXT))],
] as const)('the source over %s', ([, make]) => {
  let source: Source;
  let link: Link | undefined;
  let state: ServerState | undefined;
  let server = '';

  beforeAll(async () => {
    source = await make();
    source.subscribe({ link: (now) => (link = now), state: async ([only]) => void (state = only) });
    server = await vi.waitUntil(() => state?.recording.progress === undefined && state?.id, 30_000);
  });

  test('tells of the recording, and that it has all been read', () => {
    expect(link).toBe('open');
    expect(state).toMatchObject({
      name: 'shop.js',
      connection: { status: 'recorded' },
      recording: { startedAt: Date.parse(reference.header.startedAt), torn: true },
      versions: { seq: LARGE.seq },
    });
    expect(state?.recording.progress).toBeUndefined();
  });

  test('gives the catalog, calls, rounds, rows and sequence', async () => {
    expect(await source.ask('catalog', { server })).toEqual(views.catalog({}));
    expect(await source.ask('calls', { server, ...ALL })).toEqual(views.calls(ALL));
    expect(await source.ask('story', { server, run: 9 })).toEqual(views.story({ run: 9 }));
    expect(await source.ask('sequence', { server, ...ALL })).toEqual(views.sequence(ALL));
    const { rows } = await source.ask('rows', { server, ...ALL });
    expect(rows.map(({ mark: _, ...row }) => row)).toEqual(views.rows(ALL).rows);
    const search = () => source.ask('rows', { server, ...ALL, filter: 'Café' });
    let found = await search();
    while (found.untested > 0) found = await search();
    expect(found).toMatchObject({ total: 1, rows: [{ seq: 11 }] });
  });

  test('leaves a large event out of a view, and gives it when asked', async () => {
    expect((await source.ask('detail', { server, seq: LARGE.seq }))?.first).toEqual({ seq: LARGE.seq });
    expect(await source.event(server, LARGE.seq)).toEqual(LARGE);
    await expect(source.event(server, LARGE.seq + 1)).rejects.toThrow('no event');
  });

  test('gives findings, and a new state when a rule is muted', async () => {
    const [gravest] = await source.ask('findings', { server });
    const { rule = '' } = gravest ?? {};
    const before = state?.versions.findings;
    expect(gravest?.severity).toBe('error');
    await source.ask('mute', { server, rule, muted: true });
    await expect.poll(() => state?.findings.muted).toEqual([rule]);
    expect(state?.versions.findings).not.toBe(before);
    expect((await source.ask('findings', { server })).map((each) => each.rule)).not.toContain(rule);
  });

  test('refuses to send, and to answer for another recording', async () => {
    await expect(source.ask('call', { server, method: 'ping' })).rejects.toThrow('nothing can be sent');
    await expect(source.ask('catalog', { server: 'another' })).rejects.toThrow('no longer open');
  });
});
