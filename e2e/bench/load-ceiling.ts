// How fast `wirebench load` can go: against a server that does nothing, beside a client that does nothing either.
// Usage: node scripts/run-ts.mjs e2e/bench/load-ceiling.ts, after a build.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { formatRate, type LoadReport, MODERN_REVISION } from '@wirebench/wire';
import { medianOf } from './timing.ts';

const SELF = fileURLToPath(import.meta.url);
const CALLS = 10_000;
const TRIALS = 3;

function echo(frame: string): string {
  const { id, method } = JSON.parse(frame) as { id: number; method: string };
  const result =
    method === 'server/discover' ? { supportedVersions: [MODERN_REVISION], capabilities: {} } : { content: [] };
  return JSON.stringify({ jsonrpc: '2.0', id, result: { resultType: 'complete', ...result } });
}

function serve(transport: string): void {
  if (transport === 'stdio')
    return void createInterface(process.stdin).on('line', (line) => process.stdout.write(`${echo(line)}\n`));
  const server = createServer((incoming, response) => {
    void text(incoming).then((body) => response.setHeader('content-type', 'application/json').end(echo(body)));
  }).listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`));
}

type Send = (frame: string) => Promise<unknown>;

async function bareRate(send: Send, concurrency: number): Promise<number> {
  const began = performance.now();
  let id = 0;
  const work = async () => {
    while (id < CALLS)
      await send(JSON.stringify({ jsonrpc: '2.0', id: ++id, method: 'tools/call', params: { name: 'echo' } }));
  };
  await Promise.all(Array.from({ length: concurrency }, work));
  return CALLS / ((performance.now() - began) / 1000);
}

function wirebenchRate(target: string[], concurrency: number): number {
  const home = mkdtempSync(join(tmpdir(), 'wirebench-load-'));
  const args = ['dist/wirebench.js', 'load', 'echo', '-n', `${CALLS}`, '-c', `${concurrency}`, '--json', ...target];
  const output = execFileSync(process.execPath, args, { env: { ...process.env, WIREBENCH_HOME: home }, stdio: 'pipe' });
  rmSync(home, { recursive: true });
  return (JSON.parse(output.toString()) as LoadReport).perSecond;
}

async function measure(transport: string): Promise<void> {
  const server = spawn(process.execPath, [SELF, transport]);
  const lines = createInterface(server.stdout);
  const [url] = transport === 'http' ? ((await once(lines, 'line')) as [string]) : [];
  const waiting: ((line: string) => void)[] = [];
  lines.on('line', (line) => waiting.shift()?.(line));
  const agent = new Agent({ keepAlive: true, timeout: 1000 });
  const send: Send = (frame) =>
    new Promise<string>((resolve) => {
      if (url) return void request(url, { method: 'POST', agent }, (reply) => resolve(text(reply))).end(frame);
      waiting.push(resolve);
      server.stdin.write(`${frame}\n`);
    }).then((reply): unknown => JSON.parse(reply));
  const target = url ? ['--url', url] : ['--', process.execPath, SELF, transport];
  for (const concurrency of [1, 32]) {
    const bare = await medianOf(TRIALS, () => bareRate(send, concurrency));
    agent.destroy();
    const ours = await medianOf(TRIALS, () => Promise.resolve(wirebenchRate(target, concurrency)));
    console.log(
      `${transport}, ${concurrency} at a time: ${formatRate(ours)} a second; a bare client ${formatRate(bare)}`,
    );
  }
  server.kill();
}

if (process.argv[2]) serve(process.argv[2]);
else for (const transport of ['stdio', 'http']) await measure(transport);
