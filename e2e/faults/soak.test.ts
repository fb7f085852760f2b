import { shellLine } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { BRIDGE_ARGS, bridgeOf, Page } from '../support/bridge.ts';
import { Running } from '../support/cli.ts';
import { faultyUrl, VITALS } from './faulty.ts';

// A shell starts fifty times as fast as Node. Every result suits every request.
const RESULT = '{"resultType":"complete","supportedVersions":["2026-07-28"],"capabilities":{},"content":[]}';
const LIGHT = `n=0; while read -r line; do n=$((n + 1)); echo log >&2; echo '{"jsonrpc":"2.0","id":'$n',"result":${RESULT}}'; done`;

type Vitals = Record<'heap' | 'files' | 'children' | 'handles', number>;

test.runIf(process.platform === 'linux')(
  '200 cycles of connect, call and disconnect leave no process, handle or memory behind',
  { timeout: 180_000 },
  async () => {
    const bridge = new Running(['--expose-gc', '--require', VITALS, ...BRIDGE_ARGS]);
    const page = new Page(await bridgeOf(bridge));
    const lines = [shellLine(['sh', '-c', LIGHT]), await faultyUrl('SSE')];
    async function cycles(count: number): Promise<void> {
      for (let cycle = 0; cycle < count; cycle++) {
        const server = await page.ask('add', { line: lines[cycle % 2], server: undefined });
        await page.until(() => page.servers[0]?.id === server);
        await page.server();
        const run = await page.call('echo');
        expect((await page.ask('story', { run })).call?.status).toBe('complete');
        await page.ask('findings');
        await page.ask('remove');
        page.heard.length = 1;
      }
    }
    async function vitals(): Promise<Vitals> {
      bridge.stderr = '';
      bridge.child.kill('SIGUSR2');
      return JSON.parse(await bridge.says(/(?<=vitals ).*(?=\n)/)) as Vitals;
    }

    // The first cycles load and compile what every later one uses.
    await cycles(20);
    await expect.poll(vitals, { timeout: 30_000 }).toMatchObject({ children: 0 });
    const before = await vitals();
    await cycles(200);
    // Timers that are still due hold the last few cycles for a while. A leak of 5 kB a cycle would stay.
    const grown = async () => (await vitals()).heap - before.heap;
    await expect.poll(grown, { timeout: 30_000, interval: 500 }).toBeLessThan(1e6);
    const noMore = (now: Vitals) => now.children === 0 && now.files <= before.files && now.handles <= before.handles;
    await expect.poll(vitals, { timeout: 30_000 }).toSatisfy(noMore);
  },
);
