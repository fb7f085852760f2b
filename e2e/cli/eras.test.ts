import { describe, expect, test } from 'vitest';
import { type Running, unruly, unrulyHttp, wirebench } from '../support/cli.ts';

const echo = (...rest: string[]) => wirebench('call', 'echo', ...rest);
const settled = (run: Running) => [run.code, run.stdout, run.ofType('ready')[0]?.revision];
const LEGACY = [0, '{}\n', '2025-11-25'];
const MODERN = [0, '{}\n', '2026-07-28'];

describe.concurrent('detecting the era', () => {
  test.for(['-32601', '-32602', '-32600', '0', '-32022', 'no-id', 'empty', 'ignore', 'exit'])(
    'a legacy stdio server whose response to the probe is %s',
    async (probe) => {
      const run = await echo(...unruly('--era=legacy', `--probe=${probe}`));
      expect(settled(run)).toEqual(LEGACY);
      expect(run.methods).toEqual(['server/discover', 'initialize', 'notifications/initialized', 'tools/call']);
      expect(run.stderr).not.toContain('unknown id');
    },
  );

  test.for(['-32000', 'no-id', 'text', 'ignore'])(
    'a legacy HTTP server whose response to the probe is %s',
    async (probe) => {
      const { url } = await unrulyHttp('--era=legacy', `--probe=${probe}`);
      expect(settled(await echo('--url', url))).toEqual(LEGACY);
    },
  );

  test('a modern server hears no initialize, and gets _meta with every request', async () => {
    const run = await echo('text=a', ...unruly());
    expect(run.methods).toEqual(['server/discover', 'tools/list', 'tools/call']);
    const _meta = {
      'io.modelcontextprotocol/protocolVersion': '2026-07-28',
      'io.modelcontextprotocol/clientInfo': { name: 'wirebench' },
      'io.modelcontextprotocol/clientCapabilities': { elicitation: { form: {}, url: {} } },
    };
    for (const frame of run.frames('client')) expect(JSON.parse(frame)).toMatchObject({ params: { _meta } });
  });

  test('a slow modern-only server is waited for past --timeout, with its stderr shown', async () => {
    const run = await echo('--timeout=2', ...unruly('--start-ms=4000'));
    expect(settled(run)).toEqual(MODERN);
    expect(run.stderr).toMatch(/Waiting for the server.*\n.*warming up\n.*still loading\n$/);
  });

  test('a slow dual-era server ends up modern', async () => {
    expect(settled(await echo(...unruly('--era=dual', '--start-ms=3000')))).toEqual(MODERN);
  });

  test.for(['-32601', 'ignore', 'exit'])('a slow legacy server whose response to the probe is %s', async (probe) => {
    expect(settled(await echo(...unruly('--era=legacy', `--probe=${probe}`, '--start-ms=2500')))).toEqual(LEGACY);
  });

  test.for([[[]], [['--strict']]])('a legacy server may choose an older revision, with %j', async ([flags = []]) => {
    const run = await echo(...unruly('--era=legacy', '--revision=2024-11-05', ...flags));
    expect(settled(run)).toEqual([0, '{}\n', '2024-11-05']);
  });

  test('a legacy server that chooses an unknown revision can still be debugged', async () => {
    const run = await echo(...unruly('--era=legacy', '--revision=1999-01-01'));
    expect([run.code, run.stderr]).toEqual([0, expect.stringContaining('unknown revision "1999-01-01"')]);
  });

  test.for([
    '--era=modern',
    '--era=modern --start-ms=2500',
    '--era=legacy --strict',
    '--era=legacy --strict --probe=ignore',
  ])('no common revision is named as such, with %s', async (flags) => {
    const run = await echo(...unruly('--revision=2099-01-01', ...flags.split(' ')));
    expect(run.code).toBe(3);
    expect(run.stderr).toContain('No common revision: the server speaks 2099-01-01');
    expect(run.methods).not.toContain('tools/call');
  });
});

describe.concurrent('--protocol', () => {
  test('pins a legacy revision, with no probe', async () => {
    const run = await echo('--protocol=2025-03-26', ...unruly('--era=dual'));
    expect(settled(run)).toEqual([0, '{}\n', '2025-03-26']);
    expect(run.methods[0]).toBe('initialize');
  });

  test.for([
    ['2026-07-28', ['--era=legacy'], 'pinned to 2026-07-28'],
    ['2025-11-25', ['--era=modern'], 'the server speaks 2026-07-28'],
    ['2025-11-25', ['--era=legacy', '--revision=2024-11-05'], 'answered with 2024-11-05'],
  ] as const)('%s against %s fails instead of falling back', async ([revision, flags, said]) => {
    const run = await echo(`--protocol=${revision}`, ...unruly(...flags));
    expect([run.code, run.stderr]).toEqual([3, expect.stringContaining(said)]);
    expect(run.methods).toHaveLength(1);
  });
});
