// What a tap adds to a direct connection. docs/tap.md gives the method.
import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { buildIfStale } from '../../scripts/workspace.mjs';
import { median } from './timing.ts';

const ROUND_TRIPS = 5000;
const STARTS = 21;
const FLOOD_MB = 1024;

// The servers do next to nothing, so that the tap's share is all that differs.
const REPLY = `(line) => JSON.stringify({ jsonrpc: '2.0', id: JSON.parse(line).id, result: { content: [{ type: 'text', text: 'x'.repeat(size) }] } })`;
const stdioServer = (size = 100) => [
  '-e',
  `const size = ${size}, reply = ${REPLY};
  require('readline').createInterface({ input: process.stdin }).on('line', (line) => process.stdout.write(reply(line) + '\\n'));`,
];
const httpServer = (size = 100) => [
  '-e',
  `const size = ${size}, reply = ${REPLY};
  const server = require('http').createServer(async (request, response) => {
    const body = reply(await require('stream/consumers').text(request));
    response.writeHead(200, { 'content-type': 'application/json', 'content-length': body.length }).end(body);
  }).listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port + '/mcp'));`,
];

buildIfStale();
const home = mkdtempSync(join(tmpdir(), 'wirebench-bench-'));
const children = new Map<ChildProcessWithoutNullStreams, Promise<unknown>>();

/** A tap writes to the home as it ends, so the home goes last. */
async function finish(code: number): Promise<void> {
  for (const child of children.keys()) child.kill();
  await Promise.all(children.values());
  rmSync(home, { recursive: true, force: true });
  process.exit(code);
}
process.on('SIGINT', () => void finish(130));

function node(args: string[]): ChildProcessWithoutNullStreams {
  const child = spawn(process.execPath, args, { env: { WIREBENCH_HOME: home, API_KEY: 'a-secret-to-look-for' } });
  children.set(child, once(child, 'close'));
  return child;
}

const tap = (...args: string[]) => [resolve('dist/wirebench.js'), 'tap', ...args];
const tapped = (server: string[]) => tap('--', process.execPath, ...server);
const urlOf = async ({ stdout }: ChildProcessWithoutNullStreams) => String(await once(stdout, 'data')).trim();

let lastId = 0;
const call = () =>
  JSON.stringify({ jsonrpc: '2.0', id: ++lastId, method: 'tools/call', params: { name: 'echo', arguments: { n: 1 } } });

type Ask = () => Promise<unknown>;

function overStdio({ stdin, stdout }: ChildProcessWithoutNullStreams): Ask {
  let answered = () => {};
  stdout.on('data', (chunk: Buffer) => chunk.at(-1) === 0x0a && answered());
  return () =>
    new Promise<void>((done) => {
      answered = done;
      stdin.write(`${call()}\n`);
    });
}

function overHttp(url: string): Ask {
  const options = {
    method: 'POST',
    agent: new Agent({ keepAlive: true }),
    headers: { Authorization: 'Bearer a-token-to-mask' },
  };
  return () =>
    new Promise((done, fail) =>
      request(url, options, (response) => done(text(response)))
        .on('error', fail)
        .end(call()),
    );
}

/** The median of each, taking turns so that a change in the machine's load falls on both. */
async function sideBySide(count: number, ...asks: Ask[]): Promise<number[]> {
  const samples = asks.map((): number[] => []);
  for (let round = 0; round < count; round++)
    for (const [index, ask] of asks.entries()) {
      const began = performance.now();
      await ask();
      samples[index]?.push(performance.now() - began);
    }
  return samples.map(median);
}

const firstReply =
  (args: string[]): Ask =>
  async () => {
    const child = node(args);
    await overStdio(child)();
    child.stdin.end();
  };

/** The tap's resident memory after each quarter of the flood. */
async function memory({ pid }: ChildProcessWithoutNullStreams, ask: Ask, replyBytes: number): Promise<number[]> {
  const readings: number[] = [];
  for (let quarter = 0; quarter < 4; quarter++) {
    for (let sent = 0; sent < (FLOOD_MB / 4) * 2 ** 20; sent += replyBytes) await ask();
    readings.push(
      Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024),
    );
  }
  return readings;
}

const verdict = (met: boolean) => (met ? 'met' : 'missed');

function timeRow(figure: string, [direct = 0, through = 0]: number[], most: number): string[] {
  const ms = (value: number) => `${value.toFixed(most > 10 ? 0 : 2)} ms`;
  return [
    figure,
    ms(direct),
    ms(through),
    ms(through - direct),
    `at most ${most} ms: ${verdict(through - direct <= most)}`,
  ];
}

function memoryRow(figure: string, readings: number[]): string[] {
  const growth = (readings.at(-1) ?? 0) - (readings[0] ?? 0);
  return [figure, '', `${readings.join(', ')} MB`, `${growth} MB`, `flat, within 20 MB: ${verdict(growth <= 20)}`];
}

async function httpPair(size?: number) {
  const url = await urlOf(node(httpServer(size)));
  const child = node(tap('--url', url));
  return { child, direct: overHttp(url), through: overHttp(await urlOf(child)) };
}

const FLOOD_REPLY = 2 ** 16;
const [small, large, flooded] = [await httpPair(), await httpPair(FLOOD_REPLY), node(tapped(stdioServer(FLOOD_REPLY)))];
const rows = [
  ['Figure', 'Direct', 'Through the tap', 'Added', 'Target'],
  ['---', '---', '---', '---', '---'],
  timeRow(
    'stdio round trip',
    await sideBySide(ROUND_TRIPS, overStdio(node(stdioServer())), overStdio(node(tapped(stdioServer())))),
    0.3,
  ),
  timeRow('HTTP round trip', await sideBySide(ROUND_TRIPS, small.direct, small.through), 1),
  timeRow(
    'start to first reply',
    await sideBySide(STARTS, firstReply(stdioServer()), firstReply(tapped(stdioServer()))),
    80,
  ),
  memoryRow('memory over 1 GB, stdio', await memory(flooded, overStdio(flooded), FLOOD_REPLY)),
  memoryRow('memory over 1 GB, HTTP', await memory(large.child, large.through, FLOOD_REPLY)),
];
console.log(rows.map((row) => `| ${row.join(' | ')} |`).join('\n'));
console.log(
  `\nNode ${process.versions.node}; ${availableParallelism()} cores of ${cpus()[0]?.model}; load ${loadavg()[0]?.toFixed(1)}.`,
);
await finish(0);
