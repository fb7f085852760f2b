import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import { isolatedEnvironment } from '../support/isolation.ts';

export { expect };

const local = (path: string) => fileURLToPath(new URL(path, import.meta.url));
export const WIREBENCH = local('../../dist/wirebench.js');

/** The command line of one of e2e/servers. */
export const ownServer = (name: string, ...args: string[]) => [
  process.execPath,
  local(`../.build/servers/${name}.js`),
  ...args,
];

/** The command line of a published server, such as `everything`. */
export const publishedServer = (name: string, ...args: string[]) => [
  process.execPath,
  local(`../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`),
  ...args,
];

/** Starts processes with a home folder of their own, and ends them all. */
export class Processes {
  private readonly children: ChildProcess[] = [];

  private constructor(readonly home: string) {}

  static async provide(use: (processes: Processes) => Promise<void>): Promise<void> {
    const processes = new Processes(await mkdtemp(join(tmpdir(), 'wirebench-browser-')));
    await use(processes);
    await processes.end();
    await rm(processes.home, { recursive: true, force: true });
  }

  async end(signal?: NodeJS.Signals): Promise<void> {
    const running = this.children.filter((child) => child.exitCode === null && child.signalCode === null);
    await Promise.all(running.map((child) => (child.kill(signal), once(child, 'exit'))));
  }

  /** Gives the first thing that the command prints and that matches `ready`. */
  start([command = '', ...args]: string[], ready = /http:\/\/\S+(?=\s)/, env: NodeJS.ProcessEnv = {}): Promise<string> {
    const child = spawn(command, args, { env: { ...isolatedEnvironment(this.home), ...env } });
    this.children.push(child);
    let output = '';
    return new Promise((resolve, reject) => {
      child.on('exit', () => reject(new Error(`${args.join(' ')} ended early: ${output}`)));
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (chunk: Buffer) => {
          output = (output + chunk.toString()).slice(-10_000);
          const found = ready.exec(output)?.[0];
          if (found) resolve(found);
        });
      }
    });
  }

  /** Starts the built command, and gives its launch link. */
  bridge(...args: string[]): Promise<string> {
    return this.start([process.execPath, WIREBENCH, '--port', '0', '--no-open', ...args]);
  }
}

/** The workbench, by the roles and names that a person would use. */
export class Bench {
  readonly request: Locator;
  readonly result: Locator;
  readonly traffic: Locator;

  constructor(readonly page: Page) {
    this.request = page.getByRole('region', { name: 'Request', exact: true });
    this.result = page.getByRole('region', { name: 'Result', exact: true });
    this.traffic = page.getByRole('grid', { name: 'Traffic' });
  }

  button(name: string, scope: Locator | Page = this.page): Locator {
    return scope.getByRole('button', { name, exact: true });
  }

  async choose(item: string): Promise<void> {
    await this.page.getByRole('searchbox', { name: 'Filter', exact: true }).fill(item);
    await this.page.getByRole('option').getByText(item, { exact: true }).click();
    await expect(this.request.getByRole('heading', { name: item, exact: true })).toBeVisible();
  }

  /** Chooses an item, fills its text boxes and runs it. */
  async run(item: string, fields: Record<string, string> = {}): Promise<Locator> {
    await this.choose(item);
    for (const [name, text] of Object.entries(fields))
      await this.request.getByRole('textbox', { name, exact: true }).fill(text);
    await this.button('Run').click();
    return this.result;
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  expectAccessible(): Promise<void> {
    return expectAccessible(this.page);
  }
}

interface Fixtures {
  processes: Processes;
  /** Starts Wirebench with these arguments and opens its link. The test fails on any error in the page. */
  open: (...args: string[]) => Promise<Bench>;
}

export const test = base.extend<Fixtures>({
  processes: ({}, use) => Processes.provide(use),
  open: async ({ page, processes }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(async (...args) => {
      await page.goto(await processes.bridge(...args));
      return new Bench(page);
    });
    expect(errors).toEqual([]);
  },
});
