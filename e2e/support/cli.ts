// Runs the built command as a person or a script would.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { EventOf, Side, WireEvent } from '@wirebench/wire';
import { afterAll } from 'vitest';
import { freePort } from './free-port.ts';
import { isolatedEnvironment } from './isolation.ts';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export const WIREBENCH = path('../../dist/wirebench.js');
export const ownServer = (name: string): string => path(`../.build/servers/${name}.js`);
export const publishedServer = (name: string): string =>
  path(`../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`);

/** The target for a Node script on stdio. */
export const stdio = (...words: string[]): string[] => ['--', process.execPath, ...words];
export const unruly = (...flags: string[]): string[] => stdio(ownServer('unruly'), ...flags);

const root = mkdtempSync(join(tmpdir(), 'wirebench-cli-'));
const children: Running[] = [];

afterAll(async () => {
  for (const { child } of children) child.kill();
  await Promise.all(children.map(({ closed }) => closed));
  rmSync(root, { recursive: true, force: true });
});

export const tempFolder = (): string => mkdtempSync(join(root, 'run-'));

/** A process, by default Node, with a home folder of its own. It is ended after the file's tests at the latest. */
export class Running {
  readonly child: ChildProcessWithoutNullStreams;
  readonly closed: Promise<this>;
  readonly home = tempFolder();
  stdout = '';
  stderr = '';

  constructor(args: string[], env: NodeJS.ProcessEnv = {}, program = process.execPath) {
    this.child = spawn(program, args, { env: { ...isolatedEnvironment(this.home), ...env } });
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    this.closed = once(this.child, 'close').then(() => this);
    children.push(this);
  }

  get code(): number | null {
    return this.child.exitCode;
  }

  get json(): unknown {
    return JSON.parse(this.stdout) as unknown;
  }

  /** The recording that the command made. */
  get events(): WireEvent[] {
    const folder = join(this.home, 'recordings');
    const lines = readFileSync(join(folder, readdirSync(folder)[0] ?? ''), 'utf8').split('\n');
    return lines.slice(1, -1).map((line) => JSON.parse(line) as WireEvent);
  }

  ofType<Type extends WireEvent['type']>(type: Type): EventOf<Type>[] {
    return this.events.filter((event): event is EventOf<Type> => event.type === type);
  }

  frames(side: Side): string[] {
    return this.ofType('frame').flatMap(({ from, text }) => (from === side ? text : []));
  }

  /** The methods that the command sent, in order. */
  get methods(): string[] {
    return this.frames('client').flatMap((text) => (JSON.parse(text) as { method?: string }).method ?? []);
  }

  /** Waits until the output matches, and gives the match. */
  async says(pattern: RegExp, stream: 'stdout' | 'stderr' = 'stderr'): Promise<string> {
    const ended = this.closed.then(() => true);
    for (let over = false; ; over = (await Promise.race([once(this.child[stream], 'data'), ended])) === true) {
      const match = pattern.exec(this[stream]);
      if (match) return match[0];
      if (over) throw new Error(`The process ended without saying ${pattern}:\n${this.stdout}\n${this.stderr}`);
    }
  }

  /** Waits for the URL that it serves at. */
  url(): Promise<string> {
    return this.says(/http:\S+(?=\n)/, 'stdout');
  }
}

export const start = (...args: string[]): Running => new Running([WIREBENCH, ...args]);
export const wirebench = (...args: string[]): Promise<Running> => start(...args).closed;

/** Starts an HTTP server that prints its URL. */
export async function serving(...args: string[]): Promise<{ server: Running; url: string }> {
  const server = new Running(args);
  return { server, url: await server.url() };
}

export const unrulyHttp = (...flags: string[]) => serving(ownServer('unruly'), '--http', ...flags);

/** Starts server-everything on an HTTP transport, and gives its URL. */
export async function everythingHttp(transport = 'streamableHttp', endpoint = '/mcp'): Promise<string> {
  const port = await freePort();
  await new Running([publishedServer('everything'), transport], { PORT: String(port) }).says(/listening|running/);
  return `http://127.0.0.1:${port}${endpoint}`;
}
